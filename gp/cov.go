package gp

import (
	"math"

	"gpscope/gp/internal/linalg"
)

// probeCov returns the prior covariance of two probes.
func probeCov(k Kernel, p, q probe) float64 {
	if !p.slope && !q.slope {
		return k.Cov(p.x, q.x)
	}
	j := k.jet(p.x, q.x)
	switch {
	case !q.slope:
		return j.dx
	case !p.slope:
		return j.dy
	}
	return j.dxy
}

// crossCov sets dst[i] to the prior covariance of the probe and f(x[i]).
func crossCov(dst []float64, k Kernel, p probe, x []float64) {
	dst = dst[:len(x)]
	if p.slope {
		for i, at := range x {
			dst[i] = k.jet(p.x, at).dx
		}
		return
	}
	for i := range dst {
		dst[i] = 1
	}
	multiplyRow(dst, k, p.x, x)
}

// rowKernel is a kernel with a loop of its own for multiplyRow. That is optional,
// but in WebAssembly the calls for each element cost as much as the arithmetic.
type rowKernel interface {
	multiplyRow(dst []float64, x float64, y []float64)
}

// multiplyRow multiplies each dst[i] by k(x, y[i]).
func multiplyRow(dst []float64, k Kernel, x float64, y []float64) {
	if k, ok := k.(rowKernel); ok {
		k.multiplyRow(dst, x, y)
		return
	}
	for i, at := range y {
		dst[i] *= k.Cov(x, at)
	}
}

// priorCovariance returns the [covarianceFunc] of a prior. On an even grid, a
// stationary kernel takes one value for each lag.
func priorCovariance(k Kernel, reach float64, probes []probe) covarianceFunc {
	// A short period would magnify the rounding of the grid.
	if t := k.traits(0); !t.stationary || t.repeats || !evenlySpaced(probes) {
		return func(dst *linalg.Four, columns, rows []int) { addPriorCov(dst, k, reach, probes, columns, rows) }
	}
	m := len(probes)
	byLag := make([]float64, 2*m) // from −m
	for lag := range m {
		byLag[m+lag] = k.Cov(0, float64(lag)*spacing(probes))
		byLag[m-lag] = byLag[m+lag]
	}
	return func(dst *linalg.Four, columns, rows []int) {
		for c, j := range columns {
			column, fromJ := dst[c], byLag[m-j:]
			for i, row := range rows {
				column[i] += fromJ[row]
			}
		}
	}
}

func spacing(probes []probe) float64 {
	return (probes[len(probes)-1].x - probes[0].x) / float64(len(probes)-1)
}

// evenlySpaced reports whether the probes are of values on a grid that is even to the rounding of its span.
func evenlySpaced(probes []probe) bool {
	if len(probes) < 3 {
		return false
	}
	step := spacing(probes)
	for i, p := range probes {
		if p.slope || !(math.Abs(p.x-probes[0].x-float64(i)*step) <= 0x1p-51*step*float64(len(probes))) {
			return false
		}
	}
	return true
}

// addPriorCov is the [covarianceFunc] of a prior with the given reach.
func addPriorCov(dst *linalg.Four, k Kernel, reach float64, probes []probe, columns, rows []int) {
	for c, j := range columns {
		column, p := dst[c], probes[j]
		for i, row := range rows {
			switch q := probes[row]; {
			case math.Abs(p.x-q.x) > reach:
			case p.slope || q.slope:
				column[i] += probeCov(k, p, q)
			default:
				column[i] += k.Cov(p.x, q.x)
			}
		}
	}
}
