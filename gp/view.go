package gp

import (
	"math"
	"slices"

	"gpscope/gp/internal/draw"
	"gpscope/gp/internal/linalg"
)

// quantities says what is probed at each input: for each, whether it is the slope.
type quantities []bool

var (
	ofValues = quantities{false}
	ofSlopes = quantities{true}
	ofBoth   = quantities{false, true}
)

// grid is a caller's inputs as solvers want them: finite, sorted and distinct.
type grid struct {
	x     []float64
	index []int // of each of the caller's inputs in x, or −1
}

func newGrid(at []float64) grid {
	keys, g := make([]float64, len(at)), grid{x: make([]float64, 0, len(at)), index: make([]int, len(at))}
	for i, x := range at {
		if finite(x) {
			keys[i] = x
		}
	}
	for _, i := range sortedOrder(keys) {
		if !finite(at[i]) {
			g.index[i] = -1
			continue
		}
		if len(g.x) == 0 || at[i] != g.x[len(g.x)-1] {
			g.x = append(g.x, at[i])
		}
		g.index[i] = len(g.x) - 1
	}
	return g
}

// spread returns value(j) for the place j of each of the caller's inputs.
func (g grid) spread(value func(j int) float64) []float64 {
	result := make([]float64, len(g.index))
	for i, j := range g.index {
		if result[i] = math.NaN(); j >= 0 {
			result[i] = value(j)
		}
	}
	return result
}

// view is the posterior at a query's probes.
type view struct {
	query
	projection
	means []float64 // with the prior mean
}

func (p *Posterior) view(x []float64, of quantities, part int) *view {
	q := query{make([]probe, 0, len(x)*len(of)), part}
	for _, at := range x {
		for _, slope := range of {
			q.probes = append(q.probes, probe{at, slope})
		}
	}
	if v := p.last.Load(); v != nil && v.part == part && slices.Equal(v.probes, q.probes) {
		return v
	}
	v := &view{query: q, projection: p.factor.project(q)}
	v.means = v.mean(p.solution)
	for i, probe := range q.probes {
		if part == whole && !probe.slope {
			v.means[i] += p.mean
		}
	}
	p.last.Store(v)
	return v
}

// predictBatch bounds the memory of a prediction at very many inputs.
const predictBatch = 2048

func (p *Posterior) predict(at []float64, of quantities, part int) (mean, sd []float64) {
	g := newGrid(at)
	var means, variances []float64
	for batch := range slices.Chunk(g.x, predictBatch) {
		v := p.view(batch, of, part)
		means, variances = append(means, v.means...), append(variances, v.variance...)
	}
	return g.spread(func(j int) float64 { return means[j] }), g.spread(func(j int) float64 { return deviation(variances[j]) })
}

// covariance returns the posterior covariance of f by rows.
func (p *Posterior) covariance(at []float64) []float64 {
	g := newGrid(at)
	v, m := p.view(g.x, ofValues, whole), len(g.x)
	add, block := v.covariance(), linalg.NewFour(m)
	all, distinct := make([]int, m), make([]float64, m*m)
	for j := range all {
		all[j] = j
	}
	for columns := range slices.Chunk(all, linalg.Tile) {
		for _, column := range block {
			clear(column)
		}
		add(&block, columns, all[columns[0]:])
		for c, j := range columns {
			for i := j + 1; i < m; i++ {
				distinct[i*m+j], distinct[j*m+i] = block[c][i-columns[0]], block[c][i-columns[0]]
			}
			distinct[j*m+j] = max(v.variance[j], 0)
		}
	}
	if len(at) == m && slices.IsSorted(at) {
		return distinct
	}
	rows := make([]float64, 0, len(at)*len(at))
	for _, i := range g.index {
		rows = append(rows, g.spread(func(j int) float64 {
			if i < 0 {
				return math.NaN()
			}
			return distinct[i*m+j]
		})...)
	}
	return rows
}

// sample returns count joint draws of each quantity.
func (p *Posterior) sample(at []float64, of quantities, count int, seed uint64) [][][]float64 {
	results := make([][][]float64, len(of))
	if count <= 0 {
		return results
	}
	g := newGrid(at)
	v := p.view(g.x, of, whole)
	prior := make([]float64, len(v.probes))
	for i, probe := range v.probes {
		prior[i] = probeCov(p.prior.kernel, probe, probe)
	}
	gaussian := draw.Gaussian{Stride: len(of), Repeats: p.prior.kernel.traits(0).repeats, Variance: v.variance, Prior: prior, AddCovariance: v.covariance()}
	for _, deviations := range gaussian.Draw(count, seed) {
		for q := range of {
			results[q] = append(results[q], g.spread(func(j int) float64 {
				return v.means[j*len(of)+q] + deviations[j*len(of)+q]
			}))
		}
	}
	return results
}
