package gp

// Scale returns the kernel c·k(x, x′). The factor c must be positive; it
// multiplies the variance, not the amplitude.
func Scale(c float64, k Kernel) Kernel { return scaled{c, k} }

type scaled struct {
	c     float64
	inner Kernel
}

var scaleForm = Form{Name: opScale, Params: []Param{scaleParam}}

func (k scaled) Cov(x, y float64) float64 { return k.c * k.inner.Cov(x, y) }

func (k scaled) String() string { return k.expr().String() }

func (k scaled) expr() Expr { return scaleForm.with(k.c).of(k.inner) }

func (k scaled) grad(dst []float64, x, y float64) (float64, int) {
	cov, n := k.inner.grad(dst[1:], x, y)
	dst[0] = cov
	multiply(dst[:1+n], k.c)
	return k.c * cov, 1 + n
}

func (k scaled) jet(x, y float64) jet { return k.inner.jet(x, y).times(jet{k: k.c}) }

func (k scaled) traits(span float64) traits { return k.inner.traits(span) }
