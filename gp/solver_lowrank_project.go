package gp

import (
	"slices"

	"gpscope/gp/internal/linalg"
)

// coveredResidual is the share of a probe's variance that the basis functions
// may miss for them still to give its covariance with the inputs. The error in
// that is at most the geometric mean of this and pivotedResidual.
const coveredResidual = 1e-11

// project follows R&W equation 2.42: to the base's posterior it adds uᵀA⁻¹u,
// where u is the basis functions at a probe less the base's regression on them.
//
// The pivots were chosen for the inputs, and do not cover every probe: not one
// beyond the data, for instance. For such an exposed probe they miss a small
// part e of its covariance with the inputs, which is then computed in full.
func (f *lowRankFactor) project(q query) projection {
	k, m, r := f.terms.kernel(q.part), len(q.probes), len(f.columns)
	base, features := f.under.project(q), f.features(k, q.probes)
	_, diagonal := f.under.(noiseFactor)

	regressed := make([][]float64, 0, r)
	for j := 0; j < r && !diagonal; j++ {
		regressed = append(regressed, base.mean(f.under.solve(f.columns[j])))
	}
	variance, exposed := slices.Clone(base.variance), make([]bool, m)
	crossed := make([][]float64, m) // the base's regression on e
	missed, scratch := make([]float64, len(f.x)), make([]float64, len(f.x))
	whitened := f.chol.Whiten(m, func(u []float64, i int) (from, to int) {
		p, phi := q.probes[i], features[i].Values
		prior := probeCov(k, p, p)
		unexplained := prior - linalg.Dot(phi, phi)
		variance[i] += unexplained
		if exposed[i] = !(unexplained <= coveredResidual*prior && unexplained >= -coveredResidual*prior); exposed[i] {
			crossCov(missed, k, p, f.x)
			linalg.Subtract(missed, phi, f.columns)
			linalg.Dots(u, f.baseInverse(missed, scratch), f.columns)
			if !diagonal {
				crossed[i] = base.mean(f.under.solve(missed))
				variance[i] -= 2 * crossed[i][i]
			}
		}
		for j := range u {
			u[j] = phi[j] - u[j]
		}
		for j, mean := range regressed {
			u[j] -= mean[i]
		}
		return 0, r
	})
	for i, u := range whitened {
		variance[i] += linalg.Dot(u.Values, u.Values)
	}

	return projection{
		variance: variance,
		mean: func(s solution) []float64 {
			mean, cross, counted := base.mean(*s.base), make([]float64, len(f.x)), make([]float64, r)
			linalg.Dots(counted, s.alpha, f.columns)
			for i, p := range q.probes {
				if mean[i] += features[i].Dot(s.weights); exposed[i] {
					// This is eᵀα. The errors of α cancel in it, as they would not in kᵀα.
					crossCov(cross, k, p, f.x)
					mean[i] += linalg.Dot(cross, s.alpha) - features[i].Dot(counted)
				}
			}
			return mean
		},
		covariance: func() covarianceFunc {
			addBase, scratch := base.covariance(), f.chol.Scratch()
			return func(dst *linalg.Four, columns, rows []int) {
				addBase(dst, columns, rows)
				linalg.AddProducts(dst, 1, whitened, columns, rows, scratch)
				addPriorCov(dst, k, inf, q.probes, columns, rows)
				linalg.AddProducts(dst, -1, features, columns, rows, scratch)
				if !diagonal {
					subtractSymmetric(dst, crossed, columns, rows)
				}
			}
		},
	}
}

// features returns the basis functions at the probes, for a part k of the terms.
func (l *lowRank) features(k Kernel, probes []probe) []linalg.Sparse {
	at := make([]float64, len(l.pivots))
	for j, pivot := range l.pivots {
		at[j] = l.x[pivot]
	}
	return l.triangle().Whiten(len(probes), func(dst []float64, i int) (from, to int) {
		crossCov(dst, k, probes[i], at)
		return 0, len(at)
	})
}

// subtractSymmetric subtracts a block of M + Mᵀ, whose nil rows are zero.
func subtractSymmetric(dst *linalg.Four, m [][]float64, columns, rows []int) {
	for c, j := range columns {
		for i, row := range rows {
			if m[j] != nil {
				dst[c][i] -= m[j][row]
			}
			if m[row] != nil {
				dst[c][i] -= m[row][j]
			}
		}
	}
}
