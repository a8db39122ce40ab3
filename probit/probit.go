// Package probit does Gaussian-process classification in one dimension.
//
// A latent function f has a zero-mean Gaussian-process prior, and a label is 1
// with probability Φ(f(x)) and otherwise 0. The posterior of f is not Gaussian.
// [EP] and [Laplace] approximate it by one that is, and [Exact] samples it:
//
//	class, err := probit.EP(k, x, labels)
//	p := class.Prob(grid)
//
// Both approximations replace each label by a Gaussian site and repeat
// [gp.Prior.Condition], so they have the solvers and the limits of package gp.
// They always start afresh: results depend on the arguments alone.
//
// Comments cite Rasmussen and Williams, Gaussian Processes for Machine
// Learning (2006), as R&W.
package probit

import (
	"math"

	"gpscope/gp"
	"gpscope/normal"
)

// Posterior is a Gaussian approximation to the posterior of the latent function.
type Posterior struct {
	latent    *gp.Posterior
	sites     gp.Sites
	logML     float64
	gradient  func() []float64
	converged bool
}

// Predict returns the mean and standard deviation of f at each input.
func (p *Posterior) Predict(at []float64) (mean, sd []float64) { return p.latent.Predict(at) }

// Prob returns the probability of the label 1 at each input, Φ(μ/√(1 + σ²))
// (R&W equation 3.82).
func (p *Posterior) Prob(at []float64) []float64 {
	prob, sd := p.Predict(at)
	for i, mean := range prob {
		prob[i] = Average(mean, sd[i])
	}
	return prob
}

// Average returns the mean of Φ(f) for a Gaussian f.
func Average(mean, sd float64) float64 { return normal.CDF(mean / math.Hypot(1, sd)) }

// Samples returns count joint draws of f, as [gp.Posterior.Samples] does. Φ of
// a draw is a draw of the probability.
func (p *Posterior) Samples(at []float64, count int, seed uint64) [][]float64 {
	return p.latent.Samples(at, count, seed)
}

// LogML returns the approximate log marginal likelihood of the labels.
func (p *Posterior) LogML() float64 { return p.logML }

// Gradient returns the derivatives of LogML by the kernel's parameters, in the
// order and on the scales of [gp.Posterior.Gradient]. There is no noise.
func (p *Posterior) Gradient() []float64 { return p.gradient() }

// Converged reports whether the iteration settled. If it did not, the posterior
// is that of its last step.
func (p *Posterior) Converged() bool { return p.converged }
