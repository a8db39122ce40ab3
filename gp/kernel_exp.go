package gp

import "math"

// Exp returns the kernel exp(k(x, x′)). It overflows where k exceeds 709.
func Exp(k Kernel) Kernel { return exponential{k} }

type exponential struct{ inner Kernel }

func (k exponential) Cov(x, y float64) float64 { return math.Exp(k.inner.Cov(x, y)) }

func (k exponential) String() string { return k.expr().String() }

func (k exponential) expr() Expr { return Expr{Op: opExp}.of(k.inner) }

func (k exponential) grad(dst []float64, x, y float64) (float64, int) {
	inner, n := k.inner.grad(dst, x, y)
	cov := math.Exp(inner)
	multiply(dst[:n], cov)
	return cov, n
}

func (k exponential) jet(x, y float64) jet {
	j := k.inner.jet(x, y)
	cov := math.Exp(j.k)
	return jet{cov, cov * j.dx, cov * j.dy, cov * (j.dxy + j.dx*j.dy)}
}

func (k exponential) traits(span float64) traits {
	// The series of exp multiplies k by itself, which widens its spectrum.
	t := k.inner.traits(span)
	widening := 1.5 + math.Sqrt(k.inner.Cov(0, 0))
	t.reach, t.rank, t.unfolded, t.cost = inf, 20+widening*t.rank, 20+widening*t.unfolded, t.cost+25
	return t
}
