package gp

// RBF is the squared-exponential kernel σf² exp(−r²/2ℓ²), where r = |x − x′|.
// Its functions are infinitely smooth.
type RBF struct {
	Amplitude float64 // σf, "sf" in text
	Length    float64 // ℓ, "l"
}

var rbfForm = form[Kernel]{
	Form{"rbf", "RBF", `\sigma_f^2 \exp\left(-\frac{r^2}{2\ell^2}\right)`, []Param{amplitudeParam, lengthParam}},
	func(v []float64) Kernel { return RBF{v[0], v[1]} },
}

// Cov implements [Kernel].
func (k RBF) Cov(x, y float64) float64 {
	s := (x - y) / k.Length
	return k.Amplitude * k.Amplitude * decay(s*s/2)
}

func (k RBF) multiplyRow(dst []float64, x float64, y []float64) {
	for i, at := range y {
		s := (x - at) / k.Length
		dst[i] *= k.Amplitude * k.Amplitude * decay(s*s/2)
	}
}

func (k RBF) String() string { return k.expr().String() }

func (k RBF) expr() Expr { return rbfForm.with(k.Amplitude, k.Length) }

func (k RBF) grad(dst []float64, x, y float64) (float64, int) {
	cov, s := k.Cov(x, y), scaledDistance(x, y, k.Length)
	dst[0], dst[1] = 2*cov, cov*s*s
	return cov, 2
}

func (k RBF) jet(x, y float64) jet {
	cov, s := k.Cov(x, y), scaledDistance(x, y, k.Length)
	curvature := cov / k.Length / k.Length
	return stationaryJet(cov, curvature*(y-x), curvature*(s*s-1))
}

func (k RBF) traits(span float64) traits {
	rank := 8 + 2.6*span/k.Length
	return traits{reach: 8.8 * k.Length, rank: rank, unfolded: rank, cost: 20, stationary: true}
}
