package probit

import (
	"fmt"
	"math"

	"gpscope/gp"
	"gpscope/normal"
)

// prepare checks the arguments, and returns the prior and the labels as ±1.
func prepare(k gp.Kernel, x, labels []float64) (prior *gp.Prior, signs []float64, err error) {
	if err := checkLabels(x, labels); err != nil {
		return nil, nil, err
	}
	signs = make([]float64, len(labels))
	for i, label := range labels {
		signs[i] = 2*label - 1
	}
	if prior, err = gp.NewPrior(k, x); err != nil {
		return nil, nil, err
	}
	for _, at := range x {
		if k.Cov(at, at) > maxVariance {
			return nil, nil, fmt.Errorf("kernel: its variance at x = %v is past the limit of %g for classification", at, maxVariance)
		}
	}
	return prior, signs, nil
}

func checkLabels(x, labels []float64) error {
	if len(labels) != len(x) {
		return fmt.Errorf("y: its length is %d, but that of x is %d", len(labels), len(x))
	}
	for i, label := range labels {
		if label != 0 && label != 1 {
			return fmt.Errorf("y[%d]: a label must be 0 or 1, not %v", i, label)
		}
	}
	return nil
}

func newSites(n int) gp.Sites {
	return gp.Sites{Mean: make([]float64, n), Variance: make([]float64, n)}
}

// vague is the variance of a site that says nothing, such as that of a label
// which the others make certain. The true one may overflow.
const vague = 1e60

// maxVariance is the prior variance past which rounding errors would swamp the
// unit noise of the labels.
const maxVariance = 1e12

// matchSite returns the site that, times the Gaussian N(mean, variance), has the
// moments of Φ(sign·f) times that Gaussian (R&W equations 3.58 and 3.59). With a
// variance of 0 it is the Taylor expansion of log Φ at the mean.
//
// In this form nothing cancels, and the site's mean stays finite as its
// precision goes to 0.
func matchSite(sign, mean, variance float64) (siteMean, siteVariance float64) {
	scale := math.Sqrt(1 + variance)
	ratio, excess := normal.MillsExcess(sign * mean / scale)
	curvature := ratio * excess // in (0, 1)
	siteVariance = (1 + variance*(1-curvature)) / curvature
	if !(siteVariance < vague) {
		siteVariance = vague
	}
	return mean + sign*scale/excess, siteVariance
}

// logDensity returns log N(x | 0, variance).
func logDensity(x, variance float64) float64 {
	return -(x*x/variance + math.Log(2*math.Pi*variance)) / 2
}
