package normal

import "math"

// Quantile returns the z at which Φ(z) = p: −Inf at 0, +Inf at 1, and NaN
// outside [0, 1].
func Quantile(p float64) float64 {
	switch {
	case !(p >= 0 && p <= 1):
		return math.NaN()
	case p == 0:
		return math.Inf(-1)
	case p > 0.75:
		return -Quantile(1 - p)
	case p >= 0.25:
		return math.Sqrt2 * math.Erfinv(2*p-1)
	}
	// In the tail 2p − 1 would round p away. Newton's method on the concave
	// log Φ climbs to the root from this start, which lies below it.
	logP := math.Log(p)
	if p < 0x1p-1022 { // math.Log is wrong for subnormal numbers on amd64.
		logP = math.Log(p*0x1p100) - 100*math.Ln2
	}
	z := -math.Sqrt(-2 * logP)
	for {
		step := (logP - LogCDF(z)) / InverseMills(z)
		z += step
		if step < 1e-9 {
			return z
		}
	}
}
