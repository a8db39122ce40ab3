package gp

import "gpscope/gp/internal/linalg"

// weightSpaceError times a signal-to-noise ratio of variances estimates the
// relative error of solving for the weights of basis functions.
const weightSpaceError = 1e-15

// basisKernel is a base kernel that is Σ φⱼ(x) φⱼ(x′) to rounding level, for
// known functions φ whose structure makes the work for each input small.
type basisKernel interface {
	basis(scale float64, x []float64) basis
	basisWork(in layout) basisWork
}

// basisWork is the nanoseconds to factorise, to solve and to predict once.
type basisWork struct{ factor, solve, probe float64 }

// basis is the matrix Φ of such functions at sorted inputs. Below, V is the
// diagonal of the noise, and z the inverse of A = I + ΦᵀV⁻¹Φ.
type basis interface {
	gram(noise []float64) gram

	// correlate returns Φᵀv, and combine sets dst to Φ·weights.
	correlate(v []float64) []float64
	combine(dst, weights []float64)

	// features appends the functions at a probe, at most width of them, to dst.
	// They are incomplete if the probe has others, which no input has.
	features(dst []float64, p probe) (known linalg.Sparse, complete bool)
	width() int

	// variances returns the diagonal of Φ z Φᵀ.
	variances(z []linalg.Sparse) []float64

	// gradient returns that of [factor] for the base kernel, and tr(C⁻¹K).
	gradient(z []linalg.Sparse, noise []float64, pairs []pair) (byParams []float64, freedom float64)
}

// gram is ΦᵀV⁻¹Φ, in the form that [linalg.Factor] takes.
type gram struct {
	size, band int
	largest    float64 // about its norm
	fill       func(dst []float64, i, from int)
}

// weightSpace serves one term by regression on the weights of its basis (R&W
// section 2.1), whose posterior precision is A.
type weightSpace struct {
	term  term
	basis basis
}

func (s *weightSpace) factor(variance []float64, tolerance float64) (factor, error) {
	g := s.basis.gram(variance)
	if !(weightSpaceError*g.largest <= tolerance) {
		return nil, errInexact
	}
	chol := linalg.Factor(g.size, 0, func(i int) int { return max(0, i-g.band) }, func(dst []float64, i, from int) {
		g.fill(dst, i, from)
		dst[i-from]++
	})
	if chol == nil {
		return nil, errInexact
	}
	return &weightFactor{s, variance, chol}, nil
}

type weightFactor struct {
	*weightSpace
	noise noiseFactor
	chol  *linalg.Cholesky
}

func (f *weightFactor) logDet() float64 { return f.chol.LogDet() + f.noise.logDet() }

func (f *weightFactor) solve(y []float64) solution {
	alpha := f.noise.divide(make([]float64, len(y)), y)
	weights := f.basis.correlate(alpha)
	f.chol.Solve(weights)
	f.basis.combine(alpha, weights)
	quadratic := linalg.Dot(weights, weights)
	for i, v := range f.noise {
		residual := y[i] - alpha[i]
		alpha[i] = residual / v
		quadratic += residual * alpha[i]
	}
	return solution{y: y, alpha: alpha, weights: weights, quadratic: quadratic}
}

func (f *weightFactor) variances() []float64 { return f.basis.variances(f.chol.Inverse()) }

func (f *weightFactor) gradient(dst []float64, pairs []pair) (noiseTrace float64) {
	byParams, freedom := f.basis.gradient(f.chol.Inverse(), f.noise, pairs)
	f.term.addGradient(dst, byParams...)
	return float64(len(f.noise)) - freedom
}

// project uses the posterior of the weights. The functions that no input has,
// which only a probe away from the data meets, keep their prior.
func (f *weightFactor) project(q query) projection {
	m, width := len(q.probes), f.basis.width()
	if !f.term.in(q.part) {
		return zeroProjection(m)
	}
	known, exposed, store := make([]linalg.Sparse, m), make([]bool, m), make([]float64, m*width)
	for i, p := range q.probes {
		features, complete := f.basis.features(store[i*width:][:0], p)
		known[i], exposed[i] = features, !complete
	}
	whitened := f.chol.Whiten(m, func(dst []float64, i int) (from, to int) {
		return known[i].From, known[i].From + copy(dst[known[i].From:], known[i].Values)
	})
	variance := make([]float64, m)
	for i, p := range q.probes {
		variance[i] = linalg.Dot(whitened[i].Values, whitened[i].Values)
		if exposed[i] {
			variance[i] += probeCov(f.term.kernel, p, p) - linalg.Dot(known[i].Values, known[i].Values)
		}
	}
	return projection{
		variance: variance,
		mean:     func(s solution) []float64 { return sparseDots(known, s.weights) },
		covariance: func() covarianceFunc {
			scratch := f.chol.Scratch()
			return func(dst *linalg.Four, columns, rows []int) {
				linalg.AddProducts(dst, 1, whitened, columns, rows, scratch)
				addUnexplained(dst, f.term.kernel, q.probes, known, exposed, columns, rows)
			}
		},
	}
}

// addUnexplained adds, for the pairs of exposed probes, the prior covariance
// less the part of it that their features account for.
func addUnexplained(dst *linalg.Four, k Kernel, probes []probe, features []linalg.Sparse, exposed []bool, columns, rows []int) {
	for c, j := range columns {
		if !exposed[j] {
			continue
		}
		for i, row := range rows {
			if exposed[row] {
				dst[c][i] += probeCov(k, probes[j], probes[row]) - features[j].Overlap(features[row])
			}
		}
	}
}
