package gp

import (
	"math"
	"slices"
)

// LogML returns the log marginal likelihood, log p(y | x) (R&W equation 5.8).
func (p *Posterior) LogML() float64 {
	dataFit, complexity := p.Evidence()
	return dataFit + complexity - float64(len(p.variance))*math.Log(2*math.Pi)/2
}

// Evidence returns the two parts of LogML that depend on the model, −½ yᵀC⁻¹y
// and −½ log |C|, where C is the covariance of the observations. The third part
// is −(n/2) log 2π.
func (p *Posterior) Evidence() (dataFit, complexity float64) {
	// Subtracting from 0 gives 0 for no points, where negating would give −0.
	return 0 - p.solution.quadratic/2, 0 - p.factor.logDet()/2
}

// Gradient returns the derivatives of LogML by the logarithm of each parameter,
// in the order of [Params], and last by that of the noise. A position is
// differentiated as it is, not in logarithms. For [Sites], the noise is a common
// factor on their standard deviations.
func (p *Posterior) Gradient() []float64 {
	return p.gradient(p.solution.alpha)
}

// GradientWith returns, in the order of Gradient but without the noise, the
// derivatives of LogML + Σ c[i]·Fitted()[i]. Laplace's approximation needs it,
// because its sites move with the posterior mean (R&W section 5.5.1). It panics
// unless c has an element for each observation.
func (p *Posterior) GradientWith(c []float64) []float64 {
	// The fitted mean changes by V C⁻¹ ∂K α.
	weighted := p.prior.order.sort(c)
	for i, v := range p.variance {
		weighted[i] *= 2 * v
	}
	left := slices.Clone(p.factor.solve(weighted).alpha)
	for i, alpha := range p.solution.alpha {
		left[i] += alpha
	}
	return p.gradient(left)[:p.prior.params]
}

// gradient returns ½ leftᵀ ∂C α − ½ tr(C⁻¹ ∂C).
func (p *Posterior) gradient(left []float64) []float64 {
	gradient, alpha := make([]float64, p.prior.params+1), p.solution.alpha
	byNoise := -p.factor.gradient(gradient, []pair{{left, alpha}})
	var total float64
	for i, v := range p.variance {
		byNoise, total = byNoise+left[i]*v*alpha[i], total+v
	}
	if p.jitter > 0 && p.prior.trace > 0 {
		// Jitter is in proportion to the trace of K, and moves with it.
		share := p.jitter * float64(len(alpha)) / total
		add, weight := p.prior.dense.terms.accumulator(gradient), []float64{byNoise * share / 2 / p.prior.trace}
		for i, x := range p.prior.x {
			add(x, p.prior.x[i:i+1], weight)
		}
		byNoise *= 1 - share
	}
	gradient[p.prior.params] = byNoise
	return gradient
}
