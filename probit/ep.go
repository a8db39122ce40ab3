package probit

import (
	"math"

	"gpscope/gp"
	"gpscope/normal"
)

const (
	maxSweeps     = 300
	siteTolerance = 1e-8 // in standard deviations of the marginals
)

// EP returns the approximation of expectation propagation, which matches the
// mean and variance that each label gives f in the light of all the others
// (R&W section 3.6). Each label is 0 or 1. It is usually very close to the true
// posterior, and is the method to prefer.
//
// Besides the limits of package gp, the prior variance at each input may be at
// most 1e12.
func EP(k gp.Kernel, x, labels []float64) (*Posterior, error) {
	prior, signs, err := prepare(k, x, labels)
	if err != nil {
		return nil, err
	}
	n := len(x)
	p, cavities := &Posterior{sites: newSites(n)}, newSites(n)
	// All sites are updated together, so that a sweep is one conditioning step.
	// They are iterated as precisions, then precisions times means.
	natural, wanted, residual := make([]float64, 2*n), make([]float64, 2*n), make([]float64, 2*n)
	for i, sign := range signs {
		natural[i], natural[n+i] = toNatural(matchSite(sign, 0, k.Cov(x[i], x[i])))
	}
	var mixer mixer
	var settler settler
	for sweep := 0; ; sweep++ {
		for i := range n {
			p.sites.Mean[i], p.sites.Variance[i] = natural[n+i]/natural[i], 1/natural[i]
		}
		if p.latent, err = prior.Condition(p.sites); err != nil {
			return nil, err
		}
		mean, variance := p.latent.Marginals()
		for i, sign := range signs {
			cavities.Mean[i], cavities.Variance[i] = cavity(mean[i], variance[i], p.sites.Mean[i], p.sites.Variance[i])
			wanted[i], wanted[n+i] = toNatural(matchSite(sign, cavities.Mean[i], cavities.Variance[i]))
			// What the change of site does to the marginal, in its own units.
			byPrecision, byShift := wanted[i]-natural[i], wanted[n+i]-natural[n+i]
			residual[i], residual[n+i] = byPrecision*variance[i], (byShift-mean[i]*byPrecision)*math.Sqrt(math.Abs(variance[i]))
		}
		move := norm(residual)
		if p.converged = settler.settled(move, siteTolerance); p.converged || sweep == maxSweeps {
			break
		}
		mixer.step(natural, wanted, residual, move)
	}

	// R&W equation 3.65: the sites' evidence, with each site scaled to give its
	// cavity the same mass as the label does.
	p.logML = p.latent.LogML()
	for i, sign := range signs {
		mean, variance := cavities.Mean[i], cavities.Variance[i]
		p.logML += normal.LogCDF(sign*mean/math.Sqrt(1+variance)) - logDensity(mean-p.sites.Mean[i], variance+p.sites.Variance[i])
	}
	// At the fixed point the sites' own movement has no effect (R&W equation 5.27).
	p.gradient = func() []float64 {
		gradient := p.latent.Gradient()
		return gradient[:len(gradient)-1]
	}
	return p, nil
}

func toNatural(mean, variance float64) (precision, shift float64) {
	return 1 / variance, mean / variance
}

// cavity divides a marginal by its own site (R&W equation 3.56).
func cavity(mean, variance, siteMean, siteVariance float64) (cavityMean, cavityVariance float64) {
	if variance < 0 {
		variance = 0
	}
	own := variance / siteVariance // the site's share of the precision
	others := 1 - own
	if others < 1e-12 {
		others = 1e-12
	}
	return (mean - own*siteMean) / others, variance / others
}
