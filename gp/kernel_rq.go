package gp

import "math"

// RQ is the rational quadratic kernel σf² (1 + r²/2αℓ²)^−α, a mixture of
// [RBF] kernels of many lengths. It tends to RBF as α grows.
type RQ struct {
	Amplitude float64 // σf, "sf" in text
	Length    float64 // ℓ, "l"
	Alpha     float64 // α, "alpha"
}

var rqForm = form[Kernel]{
	Form{
		"rq", "Rational quadratic", `\sigma_f^2 \left(1+\frac{r^2}{2\alpha\ell^2}\right)^{-\alpha}`,
		[]Param{amplitudeParam, lengthParam, {"alpha", 1, UnitNone}},
	},
	func(v []float64) Kernel { return RQ{v[0], v[1], v[2]} },
}

// Cov implements [Kernel].
func (k RQ) Cov(x, y float64) float64 {
	cov, _, _ := k.parts(x, y)
	return cov
}

// parts returns the covariance, u = r²/2αℓ² and log(1 + u).
func (k RQ) parts(x, y float64) (cov, u, log float64) {
	s := scaledDistance(x, y, k.Length)
	if u = s * s / (2 * k.Alpha); u > math.MaxFloat64 {
		u = math.MaxFloat64
	}
	log = math.Log1p(u)
	return k.Amplitude * k.Amplitude * decay(k.Alpha*log), u, log
}

func (k RQ) String() string { return k.expr().String() }

func (k RQ) expr() Expr { return rqForm.with(k.Amplitude, k.Length, k.Alpha) }

func (k RQ) grad(dst []float64, x, y float64) (float64, int) {
	cov, u, log := k.parts(x, y)
	share := u / (1 + u)
	dst[0], dst[1], dst[2] = 2*cov, 2*cov*k.Alpha*share, cov*k.Alpha*(share-log)
	return cov, 3
}

func (k RQ) jet(x, y float64) jet {
	cov, u, _ := k.parts(x, y)
	curvature := cov / (1 + u) / k.Length / k.Length
	return stationaryJet(cov, curvature*(y-x), curvature*(2*(k.Alpha+1)*(u/(1+u))-1))
}

func (k RQ) traits(span float64) traits {
	// The poles at r = ±iℓ√(2α) set how slowly the spectrum decays.
	rank := 8 + (2.6+5.5/math.Sqrt(k.Alpha))*span/k.Length
	return traits{reach: k.Length * math.Sqrt(2*k.Alpha*math.Expm1(39/k.Alpha)), rank: rank, unfolded: rank, cost: 50, stationary: true}
}
