package gp

// Linear is the kernel σb² + σf² x x′, whose functions are straight lines.
type Linear struct {
	Amplitude float64 // σf, "sf" in text: the standard deviation of the slope
	Bias      float64 // σb, "sb": that of the value at x = 0; it may be 0
}

var linearForm = form[Kernel]{
	Form{"linear", "Linear", `\sigma_b^2 + \sigma_f^2\,x\,x'`, []Param{{"sf", 1, UnitSlope}, biasParam}},
	func(v []float64) Kernel { return Linear{v[0], v[1]} },
}

// Cov implements [Kernel].
func (k Linear) Cov(x, y float64) float64 { return k.Bias*k.Bias + (k.Amplitude*x)*(k.Amplitude*y) }

func (k Linear) String() string { return k.expr().String() }

func (k Linear) expr() Expr { return linearForm.with(k.Amplitude, k.Bias) }

func (k Linear) grad(dst []float64, x, y float64) (float64, int) {
	dst[0], dst[1] = 2*(k.Amplitude*x)*(k.Amplitude*y), 2*k.Bias*k.Bias
	return k.Cov(x, y), 2
}

func (k Linear) jet(x, y float64) jet {
	variance := k.Amplitude * k.Amplitude
	return jet{k.Cov(x, y), variance * y, variance * x, variance}
}

func (Linear) traits(float64) traits { return traits{reach: inf, rank: 2, unfolded: 2, cost: 8} }
