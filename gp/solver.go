package gp

import (
	"errors"

	"gpscope/gp/internal/linalg"
)

// A solver holds the prior covariance K of sorted inputs in some structure.
type solver interface {
	// factor factorises C = K + diag(variance). It returns errInexact if its
	// structure would cost more than the given relative error.
	factor(variance []float64, tolerance float64) (factor, error)
}

var (
	errSingular = errors.New("the covariance of the observations is singular")
	errInexact  = errors.New("the noise is too small for the structured solver")
)

// minPivot is the share of an observation's variance that must be left, given
// the others, for it to count as more than rounding error.
const minPivot = 1e-13

// A factor is a factorisation of C. Its vectors are in sorted order.
type factor interface {
	logDet() float64

	solve(y []float64) solution

	// variances returns the posterior variance of f at the inputs.
	variances() []float64

	project(q query) projection

	// gradient adds ½ Σ aᵀ ∂K b − ½ tr(C⁻¹ ∂K), summed over the pairs, to dst
	// for each parameter. It returns tr(C⁻¹ diag(variance)).
	gradient(dst []float64, pairs []pair) float64
}

type pair struct{ a, b []float64 }

// solution is C⁻¹y with what its factor needs to turn it into predictions.
type solution struct {
	y, alpha  []float64
	quadratic float64   // yᵀC⁻¹y
	weights   []float64 // of basis functions
	base      *solution // of the solver under a low-rank one
}

// probe asks for f or its slope at x.
type probe struct {
	x     float64
	slope bool
}

// query asks about the whole process or one top-level term of it.
type query struct {
	probes []probe // by increasing x
	part   int     // a term's index, or whole
}

const whole = -1

// projection is the posterior at a query's probes.
type projection struct {
	mean     func(solution) []float64
	variance []float64
	// covariance returns a function, for one goroutine's use, that adds the
	// covariance of the probes columns[c] and rows[i] to dst[c][i].
	covariance func() covarianceFunc
}

type covarianceFunc = func(dst *linalg.Four, columns, rows []int)
