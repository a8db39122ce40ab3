package gp

// Constant is the kernel σf², whose functions are level lines.
type Constant struct {
	Amplitude float64 // σf, "sf" in text
}

var constantForm = form[Kernel]{
	Form{"constant", "Constant", `\sigma_f^2`, []Param{amplitudeParam}},
	func(v []float64) Kernel { return Constant{v[0]} },
}

// Cov implements [Kernel].
func (k Constant) Cov(_, _ float64) float64 { return k.Amplitude * k.Amplitude }

func (k Constant) String() string { return k.expr().String() }

func (k Constant) expr() Expr { return constantForm.with(k.Amplitude) }

func (k Constant) grad(dst []float64, x, y float64) (float64, int) {
	dst[0] = 2 * k.Cov(x, y)
	return k.Cov(x, y), 1
}

func (k Constant) jet(x, y float64) jet { return jet{k: k.Cov(x, y)} }

func (Constant) traits(float64) traits {
	return traits{reach: inf, rank: 1, unfolded: 1, cost: 6, stationary: true}
}
