package gp

import (
	"math"
	"slices"
)

// stateSpace serves a sum of Matérn terms in linear time, as a Markov chain
// along the sorted inputs.
type stateSpace struct {
	terms terms
	x     []float64
	moves []transition
}

// The loadings of a chain.
const (
	loadObserved = iota
	loadValue
	loadSlope
)

func newStateSpace(ts terms, x []float64) *stateSpace {
	s := &stateSpace{terms: ts, x: x}
	s.moves = s.movesAlong(x)
	return s
}

func (s *stateSpace) matern(t int) matern {
	m := s.terms[t].leaf.(markovKernel).matern()
	m.amplitude *= math.Sqrt(s.terms[t].scale)
	return m
}

// movesAlong returns the transitions into each x. The first is zero, since the
// chain starts from the prior.
func (s *stateSpace) movesAlong(x []float64) []transition {
	w := len(s.terms)
	moves := make([]transition, len(x)*w)
	for t := range w {
		scale := s.matern(t).scale
		for i := 1; i < len(x); i++ {
			moves[i*w+t] = transitionOver(scaledDistance(x[i], x[i-1], scale))
		}
	}
	return moves
}

// newChain returns a chain, not yet filtered, whose probes look at one part.
func (s *stateSpace) newChain(steps []step, moves []transition, part int) *chain {
	w := len(s.terms)
	observed, value, slope := make([]vec3, w), make([]vec3, w), make([]vec3, w)
	for t, term := range s.terms {
		m := s.matern(t)
		observed[t] = m.loading()
		if term.in(part) {
			value[t], slope[t] = observed[t], drift.backward(observed[t]).times(1/m.scale)
		}
	}
	loadings := [][]vec3{loadObserved: observed, loadValue: value, loadSlope: slope}
	return &chain{width: w, loadings: loadings, steps: steps, moves: moves}
}

func (s *stateSpace) factor(variance []float64, _ float64) (factor, error) {
	c := s.newChain(make([]step, len(s.x)), s.moves, whole)
	if !c.filter(variance, nil) {
		return nil, errSingular
	}
	return &stateSpaceFactor{s, c, variance}, nil
}

type stateSpaceFactor struct {
	*stateSpace
	chain    *chain
	variance []float64
}

func (f *stateSpaceFactor) logDet() float64 { return f.chain.logDet() }

func (f *stateSpaceFactor) solve(y []float64) solution {
	alpha := slices.Clone(y)
	quadratic := f.chain.residuals(alpha)
	for i := range alpha {
		alpha[i] *= f.chain.steps[i].precision
	}
	return solution{y: y, alpha: alpha, quadratic: quadratic}
}

func (f *stateSpaceFactor) variances() []float64 {
	result := make([]float64, len(f.x))
	f.chain.smooth(func(i int, l *lookback) {
		step := &f.chain.steps[i]
		left := f.variance[i] * step.precision
		result[i] = left * (step.predicted - left*l.explained)
	})
	return result
}

// gradient takes the trace through the filter's predicted covariance
// P = I − A D Aᵀ, by which the derivative of −½ log |C| is −N/2. A term's
// variance scales its process noise I − A Aᵀ, and its length scales every gap.
func (f *stateSpaceFactor) gradient(dst []float64, pairs []pair) (noiseTrace float64) {
	w := len(f.terms)
	c := f.newChain(make([]step, len(f.x)), f.moves, whole)
	history := make([]mat3, 0, len(f.x)*w*w)
	c.filter(f.variance, func(explained []mat3) { history = append(history, explained...) })

	byAmplitude, byLength, scales := make([]float64, w), make([]float64, w), make([]float64, w)
	for t := range w {
		scales[t] = f.matern(t).scale
	}
	c.smooth(func(i int, l *lookback) {
		noiseTrace += f.variance[i] * c.inverseDiagonal(i, l)
		for s := range w {
			n, move := &l.information[s*w+s], f.moves[i*w+s]
			kept := mat3{vec3{1, 0, 0}, vec3{0, 1, 0}, vec3{0, 0, 1}}
			kept.forward(move, move)
			byAmplitude[s] += n.a.dot(kept.a) + n.b.dot(kept.b) + n.c.dot(kept.c) - (n.a.a + n.b.b + n.c.c)
			gap := scaledDistance(f.x[i], f.x[max(i-1, 0)], scales[s])
			for t := range w {
				n, d := &l.information[t*w+s], &history[(i*w+t)*w+s]
				byLength[s] -= gap * (n.a.dot(drift.forward(d.a)) + n.b.dot(drift.forward(d.b)) + n.c.dot(drift.forward(d.c)))
			}
		}
	})

	carried := make([]vec3, len(f.x))
	for t, term := range f.terms {
		for _, p := range pairs {
			for _, p := range [2]pair{p, {p.b, p.a}} {
				amplitude, length := f.orderedPairs(t, p, carried)
				byAmplitude[t], byLength[t] = byAmplitude[t]+amplitude, byLength[t]+length/2
			}
		}
		term.addGradient(dst, byAmplitude[t], byLength[t])
	}
	return noiseTrace
}

// orderedPairs returns Σ aᵢ k(xᵢ, xⱼ) bⱼ over i < j, plus half the diagonal, for
// one term, and the derivative of that sum by log ℓ. It overwrites carried.
func (f *stateSpaceFactor) orderedPairs(t int, p pair, carried []vec3) (total, byLength float64) {
	m, w := f.matern(t), len(f.terms)
	h := m.loading()
	var left, right vec3
	for i, a := range p.a {
		left = f.moves[i*w+t].forward(left)
		carried[i] = left
		total += p.b[i] * h.dot(left.plus(a/2, h))
		left = left.plus(a, h)
	}
	for i := len(f.x) - 1; i > 0; i-- {
		right = right.plus(p.b[i], h)
		byLength -= scaledDistance(f.x[i], f.x[i-1], m.scale) * right.dot(drift.forward(carried[i]))
		right = f.moves[i*w+t].backward(right)
	}
	return total, byLength
}
