package gp

import (
	"errors"
	"math"
	"slices"
	"sync/atomic"

	"gonum.org/v1/gonum/mat"
)

// Posterior is a Gaussian process conditioned on observations.
//
// Its methods take inputs in any order, repeated or none. At an input that is
// not finite, or where the kernel overflows, a result is not finite either.
type Posterior struct {
	prior    *Prior
	mean     float64
	variance []float64 // of the sites, sorted, jitter included
	jitter   float64
	factor   factor
	solution solution
	// last saves projecting twice when Samples follows Predict on one grid.
	last atomic.Pointer[view]
}

// Predict returns the mean and standard deviation of f at each input. A new
// observation there would have the variance sd² + noise².
func (p *Posterior) Predict(at []float64) (mean, sd []float64) {
	return p.predict(at, ofValues, whole)
}

// Covariance returns the joint covariance of f at the inputs. For no inputs it
// is an empty matrix.
func (p *Posterior) Covariance(at []float64) *mat.SymDense {
	if len(at) == 0 {
		return &mat.SymDense{}
	}
	return mat.NewSymDense(len(at), p.covariance(at))
}

// Samples returns count joint draws of f at the inputs.
//
// Sample i depends on the seed and on i, not on count. For a fixed seed it is a
// continuous function of the hyperparameters and the observations, and it
// keeps its broad shape on a finer grid over the same range.
func (p *Posterior) Samples(at []float64, count int, seed uint64) [][]float64 {
	return p.sample(at, ofValues, count, seed)[0]
}

// Terms returns the posterior mean and standard deviation of each term of a
// kernel that is a [Sum], or of the one term of any other kernel. The means add
// up to that of Predict, less the prior mean.
func (p *Posterior) Terms(at []float64) (means, sds [][]float64) {
	for part := range topLevel(p.prior.kernel) {
		mean, sd := p.predict(at, ofValues, part)
		means, sds = append(means, mean), append(sds, sd)
	}
	return means, sds
}

// Weights returns the w for which the posterior mean at one input is
// m + Σ w[i] (y[i] − m), with m the prior mean.
func (p *Posterior) Weights(at float64) []float64 {
	cross := make([]float64, len(p.prior.x))
	crossCov(cross, p.prior.kernel, probe{x: at}, p.prior.x)
	return p.prior.order.unsort(p.factor.solve(cross).alpha)
}

// Marginals returns the mean and variance of f at the observed inputs, faster
// than Predict would.
func (p *Posterior) Marginals() (mean, variance []float64) {
	return p.Fitted(), p.prior.order.unsort(p.factor.variances())
}

// Fitted returns the mean of f at the observed inputs, at almost no cost.
func (p *Posterior) Fitted() []float64 {
	mean := slices.Clone(p.solution.y)
	for i, v := range p.variance {
		mean[i] += p.mean - v*p.solution.alpha[i]
	}
	return p.prior.order.unsort(mean)
}

// Jitter returns the variance that had to be added to the noise of every
// observation. It is 0 unless their covariance was singular to rounding.
func (p *Posterior) Jitter() float64 { return p.jitter }

// ErrNoDerivative is the error for the slope of a process that has none.
var ErrNoDerivative = errors.New("kernel: Matérn 1/2 (matern12) has no derivative: its functions are not differentiable anywhere")

// Slope is the posterior of the derivative f′, which is a Gaussian process too.
type Slope struct{ of *Posterior }

// Derivative returns the posterior of f′, or [ErrNoDerivative].
func (p *Posterior) Derivative() (*Slope, error) {
	if p.prior.kernel.traits(0).jagged {
		return nil, ErrNoDerivative
	}
	return &Slope{p}, nil
}

// Predict returns the mean and standard deviation of f′ at each input.
func (s *Slope) Predict(at []float64) (mean, sd []float64) {
	return s.of.predict(at, ofSlopes, whole)
}

// Samples returns count joint draws of f′ at the inputs, as [Posterior.Samples]
// does of f. They are not the slopes of those; see [Posterior.SamplesWithSlopes].
func (s *Slope) Samples(at []float64, count int, seed uint64) [][]float64 {
	return s.of.sample(at, ofSlopes, count, seed)[0]
}

// SamplesWithSlopes returns the draws of [Posterior.Samples], each with its own
// slope at the same inputs, or [ErrNoDerivative].
func (p *Posterior) SamplesWithSlopes(at []float64, count int, seed uint64) (values, slopes [][]float64, err error) {
	if _, err := p.Derivative(); err != nil {
		return nil, nil, err
	}
	draws := p.sample(at, ofBoth, count, seed)
	return draws[0], draws[1], nil
}

// deviation takes the root of a variance that rounding may have made negative.
func deviation(variance float64) float64 {
	if variance < 0 && finite(variance) {
		return 0
	}
	return math.Sqrt(variance)
}
