package gp

import "math"

// A Matérn process of order 1/2, 3/2 or 5/2 is a fixed combination of three
// states that are white noise passed through a chain of Laguerre filters. The
// states have the identity as their stationary covariance, and over a scaled
// distance s their mean is multiplied by
//
//	              ⎡1  −2s  2s² − 2s⎤
//	A(s) = e^−s · ⎢0   1     −2s   ⎥ .
//	              ⎣0   0      1    ⎦
//
// So k = hᵀA(s)h for a loading h that depends on the order alone.

// vec3 is the state of one Matérn term.
type vec3 struct{ a, b, c float64 }

func (v vec3) dot(w vec3) float64 { return v.a*w.a + v.b*w.b + v.c*w.c }

func (v vec3) times(t float64) vec3 { return vec3{t * v.a, t * v.b, t * v.c} }

// plus returns v + t·w.
func (v vec3) plus(t float64, w vec3) vec3 { return vec3{v.a + t*w.a, v.b + t*w.b, v.c + t*w.c} }

func dotStates(v, w []vec3) (sum float64) {
	for i := range v {
		sum += v[i].dot(w[i])
	}
	return sum
}

// transition is an upper triangular Toeplitz matrix, given by its first row.
type transition vec3

// drift is the derivative of A(s) at 0.
var drift = transition{-1, -2, -2}

func transitionOver(s float64) transition {
	e := decay(s)
	return transition{e, -2 * s * e, 2 * s * (s - 1) * e}
}

// forward returns A v.
func (t transition) forward(v vec3) vec3 {
	return vec3{t.a*v.a + t.b*v.b + t.c*v.c, t.a*v.b + t.b*v.c, t.a * v.c}
}

// backward returns Aᵀv.
func (t transition) backward(v vec3) vec3 {
	return vec3{t.a * v.a, t.b*v.a + t.a*v.b, t.c*v.a + t.b*v.b + t.a*v.c}
}

// mat3 is one block of a matrix over states, by rows.
type mat3 struct{ a, b, c vec3 }

func (m *mat3) apply(v vec3) vec3 { return vec3{m.a.dot(v), m.b.dot(v), m.c.dot(v)} }

// addOuter adds u vᵀ.
func (m *mat3) addOuter(u, v vec3) {
	m.a, m.b, m.c = m.a.plus(u.a, v), m.b.plus(u.b, v), m.c.plus(u.c, v)
}

// forward replaces M by S M Tᵀ.
func (m *mat3) forward(s, t transition) {
	a, b, c := t.forward(m.a), t.forward(m.b), t.forward(m.c)
	m.a, m.b, m.c = a.times(s.a).plus(s.b, b).plus(s.c, c), b.times(s.a).plus(s.b, c), c.times(s.a)
}

// backward replaces M by Sᵀ M T.
func (m *mat3) backward(s, t transition) {
	a, b, c := t.backward(m.a), t.backward(m.b), t.backward(m.c)
	m.a, m.b, m.c = a.times(s.a), a.times(s.b).plus(s.a, b), a.times(s.c).plus(s.b, b).plus(s.a, c)
}

// markovKernel is a kernel with such a state.
type markovKernel interface{ matern() matern }

// loading returns the h with k = hᵀA(s)h.
func (m matern) loading() vec3 {
	h := vec3{1, 0, 0}
	if m.c2 != 0 {
		h = vec3{1, -2, 1}
	} else if m.c1 != 0 {
		h = vec3{1, -1, 0}
	}
	return h.times(m.amplitude / math.Sqrt(h.dot(h)))
}
