package gp

import (
	"slices"

	"gpscope/gp/internal/linalg"
)

// lowRank adds smooth terms, as a few basis functions Φ, to whatever another
// solver serves (R&W section 2.7). With B for the base's C, and
// A = I + ΦᵀB⁻¹Φ for the posterior precision of the weights,
//
//	C⁻¹ = B⁻¹ − B⁻¹Φ A⁻¹ ΦᵀB⁻¹,   |C| = |A| |B|.
type lowRank struct {
	*pivoted
	terms terms
	x     []float64
	base  solver
}

func (l *lowRank) factor(variance []float64, tolerance float64) (factor, error) {
	base, err := l.base.factor(variance, tolerance)
	if err != nil {
		return nil, err
	}
	// Matérn terms act as noise, by what each input leaves unknown about the next.
	markov, _ := base.(*stateSpaceFactor)
	var signalToNoise float64
	for i, v := range variance {
		if markov != nil {
			v += markov.chain.steps[i].predicted
		}
		signalToNoise += l.diagonal[i] / v
	}
	if !(weightSpaceError*signalToNoise <= tolerance) {
		return nil, errInexact
	}
	f := &lowRankFactor{lowRank: l, variance: variance, under: base}
	scratch := make([]float64, len(l.x))
	f.chol = linalg.Factor(len(l.columns), 0, linalg.Full, func(dst []float64, i, _ int) {
		linalg.Dots(dst, f.baseInverse(l.columns[i], scratch), l.columns[:i+1])
		dst[i]++
	})
	if f.chol == nil {
		return nil, errInexact
	}
	return f, nil
}

type lowRankFactor struct {
	*lowRank
	variance []float64
	under    factor           // of B
	chol     *linalg.Cholesky // of A
}

// baseInverse returns B⁻¹y, in scratch if B is diagonal. That case is called
// once for each basis function, and would otherwise double the garbage.
func (f *lowRankFactor) baseInverse(y, scratch []float64) []float64 {
	if noise, ok := f.under.(noiseFactor); ok {
		return noise.divide(scratch, y)
	}
	return f.under.solve(y).alpha
}

func (f *lowRankFactor) logDet() float64 { return f.under.logDet() + f.chol.LogDet() }

func (f *lowRankFactor) solve(y []float64) solution {
	weights, residual := make([]float64, len(f.columns)), make([]float64, len(y))
	linalg.Dots(weights, f.baseInverse(y, residual), f.columns)
	f.chol.Solve(weights)
	copy(residual, y)
	linalg.Subtract(residual, weights, f.columns)
	base := f.under.solve(residual)
	return solution{y: y, alpha: base.alpha, weights: weights, base: &base, quadratic: base.quadratic + linalg.Dot(weights, weights)}
}

// eachCorrection visits the vectors z with C⁻¹ = B⁻¹ − Σ z zᵀ, which are the
// columns of B⁻¹Φ L⁻ᵀ up to sign. It reuses their storage.
func (f *lowRankFactor) eachCorrection(visit func(z []float64)) {
	weights, mixed := make([]float64, len(f.columns)), make([]float64, len(f.x))
	for j := range weights {
		clear(weights)
		weights[j] = 1
		f.chol.Backward(weights)
		clear(mixed)
		linalg.Subtract(mixed, weights, f.columns[:j+1])
		visit(f.baseInverse(mixed, mixed))
	}
}

func (f *lowRankFactor) variances() []float64 {
	result := f.under.variances()
	f.eachCorrection(func(z []float64) {
		for i, v := range f.variance {
			result[i] += (v * z[i]) * (v * z[i])
		}
	})
	return result
}

func (f *lowRankFactor) gradient(dst []float64, pairs []pair) (noiseTrace float64) {
	f.ownGradient(dst, pairs)
	_, diagonal := f.under.(noiseFactor)
	pairs = slices.Clone(pairs)
	f.eachCorrection(func(z []float64) {
		for i, v := range f.variance {
			noiseTrace -= v * z[i] * z[i]
		}
		if !diagonal {
			z = slices.Clone(z)
			pairs = append(pairs, pair{z, z})
		}
	})
	return noiseTrace + f.under.gradient(dst, pairs)
}

// ownGradient differentiates K = W K(p, x), where p are the pivots and
// W = K(x, p) K(p, p)⁻¹ interpolates from them:
//
//	∂K = ∂K(x, p) Wᵀ + W ∂K(p, x) − W ∂K(p, p) Wᵀ.
func (f *lowRankFactor) ownGradient(dst []float64, pairs []pair) {
	r := len(f.columns)
	interpolants, later := make([][]float64, r), make([]float64, r)
	for j := r - 1; j >= 0; j-- {
		for i := j; i < r; i++ {
			later[i] = f.columns[j][f.pivots[i]]
		}
		interpolants[j] = slices.Clone(f.columns[j])
		linalg.Subtract(interpolants[j], later[j+1:], interpolants[j+1:])
		multiply(interpolants[j], 1/later[j])
	}
	add, atPivots := f.terms.accumulator(dst), later
	for j, w := range interpolants {
		// g is minus the column of (Σ (a bᵀ + b aᵀ)/2 − C⁻¹) W.
		g := f.solve(w).alpha
		for _, p := range pairs {
			linalg.Subtract(g, []float64{linalg.Dot(p.b, w) / 2, linalg.Dot(p.a, w) / 2}, [][]float64{p.a, p.b})
		}
		linalg.Dots(atPivots, g, interpolants)
		for i, pivot := range f.pivots {
			g[pivot] -= atPivots[i] / 2
		}
		multiply(g, -1)
		add(f.x[f.pivots[j]], f.x, g)
	}
}
