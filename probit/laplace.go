package probit

import (
	"math"

	"gpscope/gp"
	"gpscope/normal"
)

const (
	maxNewtonSteps = 200
	modeTolerance  = 1e-9 // relative to 1 + |f|
)

// Laplace returns the Gaussian at the mode of the posterior that has the
// posterior's curvature there (R&W algorithm 3.1). Each label is 0 or 1.
//
// It is a little faster than [EP]. But where the labels are nearly separable
// and the amplitude is large, the mode is far from the mean, and the
// probabilities stay too close to ½.
func Laplace(k gp.Kernel, x, labels []float64) (*Posterior, error) {
	prior, signs, err := prepare(k, x, labels)
	if err != nil {
		return nil, err
	}
	p := &Posterior{sites: newSites(len(x))}
	now := latent{make([]float64, len(x)), make([]float64, len(x))}
	var settler settler
	for step := 0; ; step++ {
		for i, f := range now.f {
			p.sites.Mean[i], p.sites.Variance[i] = matchSite(signs[i], f, 0)
		}
		// Newton's step is to the posterior mean under these sites.
		if p.latent, err = prior.Condition(p.sites); err != nil {
			return nil, err
		}
		next := latent{p.latent.Fitted(), make([]float64, len(x))}
		var move float64
		for i, f := range next.f {
			next.alpha[i] = (p.sites.Mean[i] - f) / p.sites.Variance[i]
			move = max(move, math.Abs(f-now.f[i])/(1+math.Abs(f)))
		}
		if p.converged = settler.settled(move, modeTolerance); p.converged || step == maxNewtonSteps {
			break
		}
		now = now.towards(next, signs)
	}

	// R&W equation 3.32: the sites' evidence, with each site scaled to equal its
	// label's likelihood at the mode.
	p.logML = p.latent.LogML()
	for i, f := range now.f {
		p.logML += normal.LogCDF(signs[i]*f) - logDensity(f-p.sites.Mean[i], p.sites.Variance[i])
	}
	p.gradient = func() []float64 { return laplaceGradient(p.latent, signs) }
	return p, nil
}

// latent is values of f at the inputs, with α = K⁻¹f.
type latent struct{ f, alpha []float64 }

// logPosterior is Ψ of R&W equation 3.12, up to a constant.
func (l latent) logPosterior(signs []float64) (sum float64) {
	for i, f := range l.f {
		sum += normal.LogCDF(signs[i]*f) - l.alpha[i]*f/2
	}
	return sum
}

// towards halves the step to next, in place, until it does not go downhill.
func (l latent) towards(next latent, signs []float64) latent {
	const halvings = 30
	floor := l.logPosterior(signs)
	floor -= 1e-6 * (1 - floor)
	for j := 0; j < halvings && next.logPosterior(signs) < floor; j++ {
		for i := range next.f {
			next.f[i], next.alpha[i] = (l.f[i]+next.f[i])/2, (l.alpha[i]+next.alpha[i])/2
		}
	}
	return next
}

// laplaceGradient adds to the sites' gradient the effect of the mode's movement
// on the curvature W (R&W equations 5.21 to 5.24).
func laplaceGradient(latent *gp.Posterior, signs []float64) []float64 {
	mode, byMode := latent.Marginals()
	for i, f := range mode {
		ratio, excess := normal.MillsExcess(signs[i] * f)
		third := signs[i] * ratio * (excess*(excess+ratio) - 1) // −dW/df
		byMode[i] *= third / 2
	}
	return latent.GradientWith(byMode)
}
