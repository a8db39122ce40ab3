// Package normal evaluates the normal distribution, with small relative error
// far into both tails.
//
// The functions are those of the standard normal; [Dist] shifts and scales
// them. A NaN argument gives NaN.
package normal

import "math"

const (
	invSqrt2Pi = 1 / (math.Sqrt2 * math.SqrtPi)
	logSqrt2Pi = 0.91893853320467274178032973640562
)

// PDF returns the density φ(z).
func PDF(z float64) float64 {
	return invSqrt2Pi * math.Exp(-z*z/2)
}

// CDF returns Φ(z), the probability of a value below z. It underflows to 0
// below z = −38.5, where [LogCDF] still serves. The upper tail 1 − Φ(z) is
// CDF(−z).
func CDF(z float64) float64 {
	return math.Erfc(-z/math.Sqrt2) / 2
}

// LogCDF returns log Φ(z).
func LogCDF(z float64) float64 {
	switch {
	case z > 0:
		return math.Log1p(-CDF(-z))
	case z > tailStart:
		return math.Log(CDF(z))
	}
	return -z*z/2 - logSqrt2Pi - math.Log(InverseMills(z))
}
