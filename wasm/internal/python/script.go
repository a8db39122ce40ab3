// Package python writes a scikit-learn and Matplotlib script that reproduces a regression plot.
package python

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"gpscope/gp"
)

// Plot is everything that a regression plot shows.
type Plot struct {
	Kernel         gp.Kernel
	Noise          float64   // standard deviation
	Jitter         float64   // variance that was added to make the covariance factorise
	Mean           float64   // constant prior mean
	X, Y           []float64 // without points, the plot is of the prior
	Low, High      float64   // the range of x
	Resolution     int
	Samples        int
	Seed           uint64
	Width          float64 // half the band's width, in standard deviations
	NoisyBand      bool    // the band is for a new observation, not for the function
	XLabel, YLabel string
}

// Script gives a program that leaves the function's mean and sd on grid, prints the log marginal
// likelihood and draws the plot. A kernel that scikit-learn lacks is an error.
func Script(p Plot) (string, error) {
	if err := p.check(); err != nil {
		return "", err
	}
	kernel, err := kernelCode(gp.Describe(p.Kernel))
	if err != nil {
		return "", err
	}
	var s script
	s.writeModel(p, kernel)
	s.writeFit(p)
	s.writeFigure(p)
	return s.String(), nil
}

func (p Plot) check() error {
	numbers := slices.Concat([]float64{p.Noise, p.Jitter, p.Mean, p.Low, p.High, p.Width}, p.X, p.Y)
	switch {
	case len(p.X) != len(p.Y):
		return fmt.Errorf("points: %d values of x but %d of y", len(p.X), len(p.Y))
	case slices.ContainsFunc(numbers, func(v float64) bool { return math.IsNaN(v) || math.IsInf(v, 0) }):
		return errors.New("the plot holds a number that is not finite")
	case p.Resolution < 2:
		return fmt.Errorf("resolution must be at least 2, not %d", p.Resolution)
	}
	_, err := gp.Describe(p.Kernel).Kernel()
	return err
}

type script struct{ strings.Builder }

// linef writes one or more lines of the script.
func (s *script) linef(format string, args ...any) { fmt.Fprintf(&s.Builder, format+"\n", args...) }

func (s *script) writeModel(p Plot, kernel string) {
	s.linef(`"""Gaussian-process regression, exported from gpscope."""

import matplotlib.pyplot as plt
import numpy as np
from sklearn.gaussian_process import GaussianProcessRegressor
from sklearn.gaussian_process.kernels import %s
`, strings.Join(classesIn(kernel), ", "))
	if len(p.X) > 0 {
		s.linef("x = %s\ny = %s\n", array(p.X), array(p.Y))
	}
	s.linef("# %s\nkernel = %s", p.Kernel, kernel)
	s.linef("noise = %s  # standard deviation", number(p.Noise))
	s.linef("prior_mean = %s", number(p.Mean))
	s.linef("grid = np.linspace(%s, %s, %d)\n", number(p.Low), number(p.High), p.Resolution)
}

func (s *script) writeFit(p Plot) {
	if len(p.X) == 0 {
		s.linef(`# A regressor that has seen no data gives the prior.
model = GaussianProcessRegressor(kernel)
print("log marginal likelihood:", 0.0)`)
	} else {
		s.writeConditioning(p)
		s.linef(`print("log marginal likelihood:", model.log_marginal_likelihood_value_)`)
	}
	s.linef(`
# The mean and standard deviation of the function itself, without the noise.
mean, sd = model.predict(grid[:, None], return_std=True)
mean = mean + prior_mean
`)
}

func (s *script) writeConditioning(p Plot) {
	if n := float64(len(p.X)); n > gp.MaxDense {
		s.linef("# scikit-learn factorises the whole covariance matrix, which takes %.2g GB.", 8*n*n/1e9)
	}
	s.linef("# optimizer=None keeps the hyperparameters as they are above.")
	floor := p.roundingLevel()
	if p.Jitter == 0 && p.Noise*p.Noise > floor {
		s.linef(`model = GaussianProcessRegressor(kernel, alpha=noise**2, optimizer=None)
model.fit(x[:, None], y - prior_mean)`)
		return
	}
	// scikit-learn's dense solver can fail where a structured one needed less jitter, or none.
	s.linef(`# With so little noise, the covariance may need a tiny variance added to factorise.
jitter = %s
for attempt in range(16):
    model = GaussianProcessRegressor(kernel, alpha=noise**2 + jitter, optimizer=None)
    try:
        model.fit(x[:, None], y - prior_mean)
        break
    except np.linalg.LinAlgError:
        jitter = max(10 * jitter, %.0e)
print("jitter:", jitter)`, number(p.Jitter), floor)
}

// roundingLevel is a variance below which noise does not keep a Cholesky factorisation from failing.
func (p Plot) roundingLevel() float64 {
	trace := 0.0
	for _, x := range p.X {
		trace += p.Kernel.Cov(x, x)
	}
	return min(max(1e-15*trace, 1e-300), 1e300)
}

func (s *script) writeFigure(p Plot) {
	spread, band := "sd", "± "+number(p.Width)+" sd"
	if p.NoisyBand {
		spread, band = "np.hypot(sd, noise)", band+", with noise"
	}
	s.linef(`fig, ax = plt.subplots(figsize=(8, 4.5), constrained_layout=True)
half = %s * %s
ax.fill_between(grid, mean - half, mean + half, alpha=0.2, label=%q)
ax.plot(grid, mean, linewidth=2, label="mean")`, number(p.Width), spread, band)
	if p.Samples > 0 {
		// NumPy takes a seed of 32 bits.
		s.linef(`# These samples come from the same distribution as gpscope's, but are other draws.
samples = prior_mean + model.sample_y(grid[:, None], %d, random_state=%d)
lines = ax.plot(grid, samples, color="C1", linewidth=0.8, alpha=0.7, zorder=1.5)
lines[0].set_label("samples")`, p.Samples, uint32(p.Seed))
	}
	if len(p.X) > 0 {
		s.linef(`ax.plot(x, y, "k.", label="data")`)
	}
	s.linef(`ax.set_xlim(grid[0], grid[-1])
ax.set_xlabel(%s)
ax.set_ylabel(%s)
ax.legend()
plt.show()`, label(p.XLabel, "x"), label(p.YLabel, "y"))
}
