package gp

import "math"

// Periodic is the kernel σf² exp(−2 sin²(πr/p)/ℓ²), whose functions repeat
// exactly with period p.
type Periodic struct {
	Amplitude float64 // σf, "sf" in text
	Length    float64 // ℓ, "l": a pure number, small for much detail in a period
	Period    float64 // p, "p"
}

var periodicForm = form[Kernel]{
	Form{
		"periodic", "Periodic", `\sigma_f^2 \exp\left(-\frac{2\sin^2(\pi r/p)}{\ell^2}\right)`,
		[]Param{amplitudeParam, {"l", lengthParam.Value, UnitNone}, periodParam},
	},
	func(v []float64) Kernel { return Periodic{v[0], v[1], v[2]} },
}

// Cov implements [Kernel].
func (k Periodic) Cov(x, y float64) float64 {
	s := math.Sin(k.phase(x, y)) / k.Length
	return k.Amplitude * k.Amplitude * decay(2*s*s)
}

// phase returns π(x − y)/p less whole periods, which drop out exactly.
func (k Periodic) phase(x, y float64) float64 {
	turns := (x - y) / k.Period
	return math.Pi * (turns - math.RoundToEven(turns))
}

// parts returns the covariance, and the sine and cosine of the phase over ℓ.
func (k Periodic) parts(x, y float64) (cov, s, c float64) {
	s, c = math.Sincos(k.phase(x, y))
	s, c = s/k.Length, c/k.Length
	return k.Amplitude * k.Amplitude * decay(2*s*s), s, c
}

func (k Periodic) String() string { return k.expr().String() }

func (k Periodic) expr() Expr { return periodicForm.with(k.Amplitude, k.Length, k.Period) }

func (k Periodic) grad(dst []float64, x, y float64) (float64, int) {
	cov, s, c := k.parts(x, y)
	dst[0], dst[1], dst[2] = 2*cov, 4*cov*s*s, 4*cov*s*c*math.Pi*(x-y)/k.Period
	return cov, 3
}

func (k Periodic) jet(x, y float64) jet {
	cov, s, c := k.parts(x, y)
	w := 2 * math.Pi / k.Period
	return stationaryJet(cov, -2*w*cov*s*c, w*w*cov*(4*s*s*c*c+s*s-c*c))
}

func (k Periodic) traits(span float64) traits {
	perPeriod := 10 + 16/k.Length
	unfolded := 8 + perPeriod*span/k.Period
	return traits{reach: inf, rank: min(perPeriod, unfolded), unfolded: unfolded, cost: 40, repeats: true, stationary: true}
}
