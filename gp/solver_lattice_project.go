package gp

import (
	"math"
	"slices"

	"gpscope/gp/internal/linalg"
)

// project uses the posterior of the weights for the bells that reach an input.
// The other bells, which only a probe away from the data has, keep their prior.
func (f *latticeFactor) project(q query) projection {
	m := len(q.probes)
	if !f.term.in(q.part) {
		return zeroProjection(m)
	}
	known := make([]linalg.Sparse, m) // each probe's bells among the nodes
	exposed := make([]bool, m)        // whether it has other bells too
	store := make([]float64, m*windowSize)
	for i, p := range q.probes {
		known[i] = f.knownBells(store[i*windowSize:][:0], p)
		exposed[i] = len(known[i].Values) < windowSize
	}
	whitened := f.chol.Whiten(m, func(dst []float64, i int) (from, to int) {
		return known[i].From, known[i].From + copy(dst[known[i].From:], known[i].Values)
	})
	variance := make([]float64, m)
	for i, p := range q.probes {
		variance[i] = linalg.Dot(whitened[i].Values, whitened[i].Values)
		if exposed[i] {
			variance[i] += probeCov(f.term, p, p) - linalg.Dot(known[i].Values, known[i].Values)
		}
	}
	return projection{
		variance: variance,
		mean:     func(s solution) []float64 { return sparseDots(known, s.weights) },
		covariance: func() covarianceFunc {
			scratch := f.chol.Scratch()
			return func(dst *linalg.Four, columns, rows []int) {
				linalg.AddProducts(dst, 1, whitened, columns, rows, scratch)
				addUnexplained(dst, f.term.Kernel, q.probes, known, exposed, columns, rows)
			}
		},
	}
}

// knownBells appends the values at a probe of the bells that are nodes to dst.
func (l *lattice) knownBells(dst []float64, p probe) linalg.Sparse {
	if !(math.Abs(p.x) < 2*maxBellIndex*l.bells.spacing) {
		return linalg.Sparse{}
	}
	var w window
	first, at := l.bells.locate(p.x)
	l.bells.fill(&w, at)
	if p.slope {
		l.bells.differentiate(&w, at)
	}
	from, _ := slices.BinarySearch(l.nodes, first)
	for _, node := range l.nodes[from:] {
		if node >= first+windowSize {
			break
		}
		dst = append(dst, w[node-first])
	}
	return linalg.Sparse{From: from, Values: dst}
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
