package gp

import (
	"slices"
	"sort"
	"sync/atomic"

	"gpscope/gp/internal/linalg"
)

// dense serves every kernel by a Cholesky factor of C (R&W algorithm 2.1). It
// skips only the pairs of inputs that are beyond the kernel's reach.
type dense struct {
	terms    terms
	x        []float64
	reach    float64
	minPivot float64
	// gram keeps the lower rows of K once variances has needed them, since an
	// iteration that asks for variances will factorise again.
	gram atomic.Pointer[[]linalg.Sparse]
}

func newDense(ts terms, x []float64) *dense {
	return &dense{terms: ts, x: x, minPivot: minPivot, reach: ts.kernel(whole).traits(0).reach}
}

// firstNear returns the first input that is not too far left of x to matter.
func (d *dense) firstNear(x float64) int { return sort.SearchFloat64s(d.x, x-d.reach) }

func (d *dense) factor(variance []float64, _ float64) (factor, error) {
	k, gram := d.terms.kernel(whole), d.gram.Load()
	first := func(i int) int { return d.firstNear(d.x[i]) }
	chol := linalg.Factor(len(d.x), d.minPivot, first, func(dst []float64, i, from int) {
		if gram != nil {
			row := (*gram)[i]
			copy(dst[row.From-from:], row.Values)
		} else {
			near := first(i)
			crossCov(dst[near-from:], k, probe{x: d.x[i]}, d.x[near:i+1])
		}
		dst[i-from] += variance[i]
	})
	if chol == nil {
		return nil, errSingular
	}
	return &denseFactor{d, variance, chol}, nil
}

func (d *dense) gramRows() []linalg.Sparse {
	if gram := d.gram.Load(); gram != nil {
		return *gram
	}
	k, rows := d.terms.kernel(whole), make([]linalg.Sparse, len(d.x))
	for i, x := range d.x {
		from := d.firstNear(x)
		rows[i] = linalg.Sparse{From: from, Values: make([]float64, i+1-from)}
		crossCov(rows[i].Values, k, probe{x: x}, d.x[from:i+1])
	}
	d.gram.Store(&rows)
	return rows
}

type denseFactor struct {
	*dense
	variance []float64
	chol     *linalg.Cholesky
}

func (f *denseFactor) logDet() float64 { return f.chol.LogDet() }

func (f *denseFactor) solve(y []float64) solution {
	weights := slices.Clone(y)
	f.chol.Forward(weights)
	alpha := slices.Clone(weights)
	f.chol.Backward(alpha)
	return solution{y: y, alpha: alpha, weights: weights, quadratic: linalg.Dot(weights, weights)}
}

// variances takes the diagonal of K C⁻¹ V, which unlike V − V C⁻¹ V survives
// sites of almost no precision.
func (f *denseFactor) variances() []float64 {
	result, inverse := make([]float64, len(f.x)), f.chol.Inverse()
	for i, row := range f.gramRows() {
		z := inverse[i].Values[row.From-inverse[i].From:]
		result[i] = linalg.Dot(row.Values, z)
		for j, k := range row.Values[:i-row.From] {
			result[row.From+j] += k * z[j]
		}
	}
	for i, v := range f.variance {
		result[i] *= v
	}
	return result
}

func (f *denseFactor) project(q query) projection {
	k := f.terms.kernel(q.part)
	whitened := f.chol.Whiten(len(q.probes), func(dst []float64, i int) (from, to int) {
		p := q.probes[i]
		from, to = f.firstNear(p.x), sort.Search(len(f.x), func(j int) bool { return f.x[j] > p.x+f.reach })
		crossCov(dst[from:], k, p, f.x[from:to])
		return from, to
	})
	variance := make([]float64, len(q.probes))
	for i, p := range q.probes {
		variance[i] = probeCov(k, p, p) - linalg.Dot(whitened[i].Values, whitened[i].Values)
	}
	return projection{
		variance: variance,
		mean:     func(s solution) []float64 { return sparseDots(whitened, s.weights) },
		covariance: func() covarianceFunc {
			addPrior, scratch := priorCovariance(k, f.reach, q.probes), f.chol.Scratch()
			return func(dst *linalg.Four, columns, rows []int) {
				addPrior(dst, columns, rows)
				linalg.AddProducts(dst, -1, whitened, columns, rows, scratch)
			}
		},
	}
}

func sparseDots(vectors []linalg.Sparse, full []float64) []float64 {
	dots := make([]float64, len(vectors))
	for i, v := range vectors {
		dots[i] = v.Dot(full)
	}
	return dots
}

// gradient follows R&W equation 5.9, over the lower triangle.
func (f *denseFactor) gradient(dst []float64, pairs []pair) (noiseTrace float64) {
	add, weights := f.terms.accumulator(dst), make([]float64, len(f.x))
	for i, z := range f.chol.Inverse() {
		from := f.firstNear(f.x[i])
		for j := from; j <= i; j++ {
			weights[j] = -z.Values[j-z.From]
		}
		for _, p := range pairs {
			a, b := p.a[i]/2, p.b[i]/2
			for j := from; j <= i; j++ {
				weights[j] += a*p.b[j] + b*p.a[j]
			}
		}
		weights[i] /= 2
		add(f.x[i], f.x[from:i+1], weights[from:])
		noiseTrace += f.variance[i] * z.Values[i-z.From]
	}
	return noiseTrace
}
