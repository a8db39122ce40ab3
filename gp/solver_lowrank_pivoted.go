package gp

import (
	"math"

	"gpscope/gp/internal/linalg"
)

// pivotedResidual is the share of each input's variance that a pivoted
// factorisation may leave out: a few roundings.
const pivotedResidual = 2e-15

// pivoted is K = Φ Φᵀ to rounding level, by Cholesky's method with the input
// that is least explained as each pivot. The columns of Φ are basis functions.
type pivoted struct {
	columns  [][]float64
	pivots   []int     // an input's index for each column
	diagonal []float64 // of K
}

// newPivoted returns nil if the rank of K is above maxRank.
func newPivoted(k Kernel, x []float64, maxRank int) *pivoted {
	n := len(x)
	p := &pivoted{diagonal: make([]float64, n)}
	left, inverse := make([]float64, n), make([]float64, n) // unexplained share, 1/diagonal
	for i, at := range x {
		if p.diagonal[i] = k.Cov(at, at); p.diagonal[i] > 1e-300 {
			left[i], inverse[i] = 1, 1/p.diagonal[i]
		}
	}
	var row []float64
	for {
		pivot, most := -1, pivotedResidual
		for i, share := range left {
			if share > most {
				pivot, most = i, share
			}
		}
		if pivot < 0 {
			return p
		}
		if len(p.columns) >= maxRank {
			return nil
		}
		column := make([]float64, n)
		crossCov(column, k, probe{x: x[pivot]}, x)
		row = p.appendRow(row[:0], pivot, len(p.columns))
		linalg.Subtract(column, row, p.columns)
		root := math.Sqrt(most * p.diagonal[pivot])
		for i, v := range column {
			v /= root
			column[i] = v
			left[i] -= v * v * inverse[i]
		}
		for _, done := range p.pivots {
			column[done] = 0
		}
		column[pivot], left[pivot] = root, 0
		p.columns, p.pivots = append(p.columns, column), append(p.pivots, pivot)
	}
}

// appendRow appends the first count basis functions at input i to dst.
func (p *pivoted) appendRow(dst []float64, i, count int) []float64 {
	for _, column := range p.columns[:count] {
		dst = append(dst, column[i])
	}
	return dst
}

// triangle returns the rows of Φ at the pivots, which are the Cholesky factor
// of the pivots' own covariance.
func (p *pivoted) triangle() *linalg.Cholesky {
	return linalg.Triangle(len(p.pivots), func(dst []float64, i int) { p.appendRow(dst[:0], p.pivots[i], i+1) })
}
