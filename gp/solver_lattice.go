package gp

import (
	"math"
	"slices"

	"gpscope/gp/internal/linalg"
)

// lattice serves one RBF term of any length in linear time, as regression on
// the weights of its bells (R&W section 2.1). Their posterior precision
// A = I + ΦᵀV⁻¹Φ is banded. And since a product of two bells is a narrower bell
// at their midpoint, the first two diagonals of ΦᵀV⁻¹Φ determine the others.
type lattice struct {
	term   term
	bells  *bells
	nodes  []int64 // the lattice indices of the bells that reach an input
	first  []int32 // for each input, where its window starts among nodes
	places []place
}

func newLattice(t term, x []float64) *lattice {
	k := t.leaf.(RBF)
	k.Amplitude *= math.Sqrt(t.scale)
	l := &lattice{term: t, bells: newBells(k), first: make([]int32, len(x)), places: make([]place, len(x))}
	next := int64(math.MinInt64)
	for i, at := range x {
		var first int64
		first, l.places[i] = l.bells.locate(at)
		for next = max(next, first); next < first+windowSize; next++ {
			l.nodes = append(l.nodes, next)
		}
		l.first[i] = int32(len(l.nodes) - windowSize)
	}
	return l
}

// near returns the part of a vector over nodes that lies in input i's window.
func (l *lattice) near(v []float64, i int) *window { return (*window)(v[l.first[i]:]) }

// midpoint returns how element (i, j) of ΦᵀV⁻¹Φ, for j ≤ i, follows from the
// element (middle + odd, middle): it is weight times that.
func (l *lattice) midpoint(i, j int) (middle, odd int, weight float64) {
	if apart := i - j; apart <= bellBand && l.nodes[i]-l.nodes[j] == int64(apart) {
		return (i + j) >> 1, apart & 1, l.bells.overlap[apart] / l.bells.overlap[apart&1]
	}
	return 0, 0, 0
}

func (l *lattice) factor(variance []float64, tolerance float64) (factor, error) {
	r := len(l.nodes)
	moments := [2][]float64{make([]float64, r), make([]float64, r)}
	var w window
	for i, p := range l.places {
		l.bells.fill(&w, p)
		precision, square, cross := 1/variance[i], l.near(moments[0], i), l.near(moments[1], i)
		// Products of bells nearer the window's ends are below rounding level.
		for j := 4; j < windowSize-4; j += 4 {
			a, b, c, d := precision*w[j], precision*w[j+1], precision*w[j+2], precision*w[j+3]
			square[j], square[j+1], square[j+2], square[j+3] = square[j]+a*w[j], square[j+1]+b*w[j+1], square[j+2]+c*w[j+2], square[j+3]+d*w[j+3]
			cross[j], cross[j+1], cross[j+2], cross[j+3] = cross[j]+a*w[j+1], cross[j+1]+b*w[j+2], cross[j+2]+c*w[j+3], cross[j+3]+d*w[j+4]
		}
	}
	if !(weightSpaceError*slices.Max(moments[0]) <= tolerance) {
		return nil, errInexact
	}
	chol := linalg.Factor(r, 0, func(i int) int { return max(0, i-bellBand) }, func(dst []float64, i, from int) {
		for j := range dst {
			middle, odd, weight := l.midpoint(i, from+j)
			dst[j] = weight * moments[odd][middle]
		}
		dst[i-from]++
	})
	if chol == nil {
		return nil, errInexact
	}
	return &latticeFactor{l, variance, chol}, nil
}

type latticeFactor struct {
	*lattice
	variance []float64
	chol     *linalg.Cholesky
}

func (f *latticeFactor) logDet() float64 { return f.chol.LogDet() + sumLogs(f.variance) }

func (f *latticeFactor) solve(y []float64) solution {
	weights, alpha := make([]float64, len(f.nodes)), make([]float64, len(y))
	var w window
	for i, p := range f.places {
		f.bells.fill(&w, p)
		f.near(weights, i).add(y[i]/f.variance[i], &w)
	}
	f.chol.Solve(weights)
	quadratic := linalg.Dot(weights, weights)
	for i, p := range f.places {
		f.bells.fill(&w, p)
		residual := y[i] - linalg.Dot(w[:], weights[f.first[i]:])
		alpha[i] = residual / f.variance[i]
		quadratic += residual * alpha[i]
	}
	return solution{y: y, alpha: alpha, weights: weights, quadratic: quadratic}
}

// add adds t·v.
func (w *window) add(t float64, v *window) {
	for j := 0; j < windowSize; j += 4 {
		w[j], w[j+1], w[j+2], w[j+3] = w[j]+t*v[j], w[j+1]+t*v[j+1], w[j+2]+t*v[j+2], w[j+3]+t*v[j+3]
	}
}

// fold sums a symmetric matrix Z onto its first two diagonals, so that
// φᵀZφ = Σ φⱼ (folded[0][j] φⱼ + folded[1][j] φⱼ₊₁) for the bells φ at any x.
// If spread is set, each element is first multiplied by (i − j)².
func (f *latticeFactor) fold(z []linalg.Sparse, spread bool) (folded [2][]float64) {
	folded = [2][]float64{make([]float64, len(z)), make([]float64, len(z))}
	for i, row := range z {
		for j := max(0, i-bellBand); j <= i; j++ {
			middle, odd, weight := f.midpoint(i, j)
			if spread {
				weight *= float64((i - j) * (i - j))
			}
			if j < i {
				weight *= 2
			}
			folded[odd][middle] += weight * row.Values[j-row.From]
		}
	}
	return folded
}

func (f *latticeFactor) variances() []float64 {
	folded, result := f.fold(f.chol.Inverse(), false), make([]float64, len(f.places))
	var w window
	for i, p := range f.places {
		f.bells.fill(&w, p)
		square, cross := f.near(folded[0], i), f.near(folded[1], i)
		var sum float64
		for j := 4; j < windowSize-4; j += 2 {
			sum += w[j]*(square[j]*w[j]+cross[j]*w[j+1]) + w[j+1]*(square[j+1]*w[j+1]+cross[j+1]*w[j+2])
		}
		result[i] = sum
	}
	return result
}

// gradient holds the lattice still, so that ∂φⱼ/∂log ℓ = φⱼ (2c d² − ½) at a
// distance of d spacings, and uses log |C| = log |A| + log |V|.
func (f *latticeFactor) gradient(dst []float64, pairs []pair) (noiseTrace float64) {
	z, c := f.chol.Inverse(), f.bells.c
	folded, spread := f.fold(z, false), f.fold(z, true)
	var freedom, byLength float64 // freedom is tr(C⁻¹K)
	var w window
	for i, p := range f.places {
		f.bells.fill(&w, p)
		square, cross := f.near(folded[0], i), f.near(folded[1], i)
		spreadSquare, spreadCross := f.near(spread[0], i), f.near(spread[1], i)
		var variance, widened float64
		for j := 4; j < windowSize-4; j++ {
			d, on, between := p.distance(j), w[j]*w[j], w[j]*w[j+1]
			variance += on*square[j] + between*cross[j]
			widened += on*(4*d*d*square[j]+spreadSquare[j]) + between*((2*d-1)*(2*d-1)*cross[j]+spreadCross[j])
		}
		freedom += variance / f.variance[i]
		byLength -= (c*widened - variance) / (2 * f.variance[i])
	}
	byAmplitude := -freedom
	for _, p := range pairs {
		a, widenedA := f.gather(p.a)
		b, widenedB := a, widenedA
		if &p.a[0] != &p.b[0] {
			b, widenedB = f.gather(p.b)
		}
		byAmplitude += linalg.Dot(a, b)
		byLength += (linalg.Dot(a, widenedB) + linalg.Dot(widenedA, b)) / 2
	}
	f.term.addGradient(dst, byAmplitude, byLength)
	return float64(len(f.places)) - freedom
}

// gather returns Φᵀv and its derivative by log ℓ.
func (l *lattice) gather(v []float64) (plain, widened []float64) {
	plain, widened = make([]float64, len(l.nodes)), make([]float64, len(l.nodes))
	var w window
	for i, p := range l.places {
		l.bells.fill(&w, p)
		l.near(plain, i).add(v[i], &w)
		near := l.near(widened, i)
		for j, bell := range &w {
			d := p.distance(j)
			near[j] += v[i] * bell * (2*l.bells.c*d*d - 0.5)
		}
	}
	return plain, widened
}
