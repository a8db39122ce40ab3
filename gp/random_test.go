package gp

import (
	"math"
	"math/rand/v2"
	"testing"

	"gpscope/gp/gptest"
)

// source makes seeded random kernels and data for the property tests.
type source struct{ *rand.Rand }

func newSource(seed int) source { return source{rand.New(rand.NewPCG(uint64(seed), 1))} }

func (s source) between(low, high float64) float64 { return low + (high-low)*s.Float64() }

func (s source) logBetween(low, high float64) float64 { return low * math.Pow(high/low, s.Float64()) }

// node returns a form's node with each value within a factor of 2 of its default.
func (s source) node(f Form) Expr {
	e := f.with()
	for i, p := range e.Params {
		if e.Params[i].Value *= s.logBetween(0.5, 2); p.Unit == UnitPosition {
			e.Params[i].Value = s.between(-3, 3)
		}
	}
	return e
}

func (s source) expr(depth int) Expr {
	choice := s.IntN(8)
	switch {
	case depth == 0 || choice == 0:
		return s.node(bases[s.IntN(len(bases))].Form)
	case choice <= 4:
		e := Expr{Op: []string{opSum, opProduct}[choice%2]}
		for range 2 + s.IntN(2) {
			e.Args = append(e.Args, s.expr(depth-1))
		}
		return e
	case choice == 5:
		// The scale keeps the exponential of a linear kernel moderate.
		return Expr{Op: opExp, Args: []Expr{{opScale, []Param{{"c", 0.03, UnitNone}}, []Expr{s.expr(0)}}}}
	}
	e := s.node(scaleForm)
	if choice == 6 {
		e = s.node(shapes[s.IntN(len(shapes))].Form)
	}
	e.Args = []Expr{s.expr(depth - 1)}
	return e
}

// inputs returns n values in [−5, 5]: scattered, partly repeated, or in two clusters.
func (s source) inputs(n int) []float64 {
	x, style := make([]float64, n), s.IntN(3)
	for i := range x {
		switch x[i] = s.between(-5, 5); {
		case style == 1 && i%4 == 3:
			x[i] = x[s.IntN(i)]
		case style == 2:
			x[i] = math.Copysign(4, x[i]) + x[i]/5
		}
	}
	return x
}

func (s source) data(n int, noise float64) (x, y []float64) {
	x = s.inputs(n)
	for _, at := range x {
		y = append(y, math.Sin(at)+noise*s.NormFloat64())
	}
	return x, y
}

// everyKernel runs a test on each base kernel and on random combinations.
func everyKernel(t *testing.T, test func(t *testing.T, k Kernel, s source)) {
	for i := range 3*len(bases) + 100 {
		s := newSource(i)
		e := s.expr(1 + i%3)
		if i < 3*len(bases) {
			e = s.node(bases[i/3].Form)
		}
		k, err := e.Kernel()
		gptest.Must(t, err)
		t.Run(e.Op, func(t *testing.T) {
			if test(t, k, s); t.Failed() {
				t.Log("the kernel was", k)
			}
		})
	}
}

func linspace(from, to float64, n int) []float64 {
	x := make([]float64, n)
	for i := range x {
		x[i] = from + (to-from)*float64(i)/float64(n-1)
	}
	return x
}

func parse(t testing.TB, text string) Kernel {
	t.Helper()
	k, err := Parse(text)
	gptest.Must(t, err)
	return k
}

func regress(t testing.TB, k Kernel, x, y []float64, noise float64, opts ...Option) *Posterior {
	t.Helper()
	post, err := Regress(k, x, y, noise, opts...)
	gptest.Must(t, err)
	return post
}
