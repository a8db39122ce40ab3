package gp

// Modulate returns the kernel f(x) k(x, x′) f(x′), whose functions are those
// of k times the shape f. A [Fall] on one kernel plus a [Step] on another, at
// the same place, is a change-point kernel.
func Modulate(f Shape, k Kernel) Kernel { return modulated{f, k} }

type modulated struct {
	shape Shape
	inner Kernel
}

func (k modulated) Cov(x, y float64) float64 {
	return k.shape.Value(x) * k.shape.Value(y) * k.inner.Cov(x, y)
}

func (k modulated) String() string { return k.expr().String() }

func (k modulated) expr() Expr {
	if k.shape == nil {
		return Expr{}
	}
	return k.shape.expr().of(k.inner)
}

func (k modulated) grad(dst []float64, x, y float64) (float64, int) {
	cov, n := k.inner.grad(dst[2:], x, y)
	fx, slopeX, offsetX := k.shape.local(x)
	fy, slopeY, offsetY := k.shape.local(y)
	multiply(dst[2:2+n], fx*fy)
	// A shape depends on (x − at)/width alone.
	dst[0] = -cov * (slopeX*fy + fx*slopeY)
	dst[1] = -cov * (slopeX*offsetX*fy + fx*slopeY*offsetY)
	return fx * fy * cov, 2 + n
}

func (k modulated) jet(x, y float64) jet {
	fx, slopeX, _ := k.shape.local(x)
	fy, slopeY, _ := k.shape.local(y)
	return k.inner.jet(x, y).times(jet{fx * fy, slopeX * fy, fx * slopeY, slopeX * slopeY})
}

func (k modulated) traits(span float64) traits {
	// A shape only scales rows and columns, but in a sum it keeps its term
	// from sharing basis functions with the others.
	t := k.inner.traits(span)
	t.unfolded, t.cost, t.stationary = 2*t.unfolded, t.cost+50, false
	return t
}
