package normal

// Below tailStart, tailTerms terms of Laplace's continued fraction for φ/Φ
// reach rounding level.
const (
	tailStart = -6
	tailTerms = 24
)

// InverseMills returns the inverse Mills ratio φ(z)/Φ(z), the derivative of
// [LogCDF]. It tends to −z as z falls and to 0 as z grows.
func InverseMills(z float64) float64 {
	ratio, _ := MillsExcess(z)
	return ratio
}

// MillsExcess returns the inverse Mills ratio and its excess over −z, that is
// ratio + z, without the cancellation which that sum suffers in the lower
// tail. The second derivative of [LogCDF] is −ratio·excess.
func MillsExcess(z float64) (ratio, excess float64) {
	if z > tailStart {
		ratio = PDF(z) / CDF(z)
		return ratio, ratio + z
	}
	// φ(z)/Φ(z) = t + 1/(t + 2/(t + 3/(t + …))) with t = −z.
	for i := tailTerms; i > 0; i-- {
		excess = float64(i) / (excess - z)
	}
	return excess - z, excess
}
