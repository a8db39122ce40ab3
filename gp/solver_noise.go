package gp

import (
	"math"

	"gpscope/gp/internal/linalg"
)

// noiseOnly serves the kernel that is zero, for which C is diagonal. It is what
// lies under the low-rank solver when every term is smooth.
type noiseOnly struct{}

func (noiseOnly) factor(variance []float64, _ float64) (factor, error) {
	return noiseFactor(variance), nil
}

type noiseFactor []float64

func (f noiseFactor) logDet() float64 { return sumLogs(f) }

func (f noiseFactor) solve(y []float64) solution {
	alpha := f.divide(make([]float64, len(y)), y)
	return solution{y: y, alpha: alpha, quadratic: linalg.Dot(y, alpha)}
}

func (f noiseFactor) divide(dst, y []float64) []float64 {
	dst, y = dst[:len(f)], y[:len(f)]
	for i, v := range f {
		dst[i] = y[i] / v
	}
	return dst
}

func (f noiseFactor) variances() []float64 { return make([]float64, len(f)) }

func (noiseFactor) project(q query) projection { return zeroProjection(len(q.probes)) }

func (f noiseFactor) gradient([]float64, []pair) float64 { return float64(len(f)) }

// zeroProjection is that of a process which is zero at all its probes.
func zeroProjection(probes int) projection {
	return projection{
		variance:   make([]float64, probes),
		mean:       func(solution) []float64 { return make([]float64, probes) },
		covariance: func() covarianceFunc { return func(*linalg.Four, []int, []int) {} },
	}
}

// sumLogs returns Σ log v, with one logarithm for each run of equal values.
func sumLogs(values []float64) (sum float64) {
	var log float64
	for i, v := range values {
		if i == 0 || v != values[i-1] {
			log = math.Log(v)
		}
		sum += log
	}
	return sum
}
