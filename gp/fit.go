package gp

import (
	"context"
	"fmt"
	"slices"
)

// FitOptions adjusts [Fit]. The zero value fits everything, with restarts.
type FitOptions struct {
	Mean     float64 // the constant prior mean
	FixNoise bool    // keep the noise as it is given
	// Locked marks the parameters to keep, in the order of [Params]. Nil locks none.
	Locked []bool
	// Restarts is the number of local searches besides the one from the given
	// values. Zero picks a number to suit the kernel; negative means none.
	Restarts int
	Seed     uint64 // of the restarts
	// Progress, if not nil, is called before each evaluation with the rough
	// share of the work that is done, which rises from 0 to 1.
	Progress func(done float64)
	// Trace records every search's path, and takes each to its optimum.
	Trace bool
}

// FitResult is the best model that a fit found.
type FitResult struct {
	Kernel       Kernel
	Noise, LogML float64
	// AtBound lists the parameters that ended on a bound of the search, as
	// indices into [Params]. The index past the last is the noise.
	AtBound []int
	// Runs starts with the search from the given values, unless those fail.
	Runs []Run
}

// Run is one local search.
type Run struct {
	// Path holds each step's values of [Params] followed by the noise, in
	// natural units. It is nil without [FitOptions.Trace].
	Path  [][]float64
	LogML float64 // where it ended
}

// Fit maximises the log marginal likelihood of [Regress] over the parameters of
// k and the noise. The result is never worse than the given values.
//
// Bounds and restarts are scaled to the data, and periods are sought in its
// spectrum, so the given values may be far off. The same arguments give the
// same result. If ctx ends first, Fit returns its error.
func Fit(ctx context.Context, k Kernel, x, y []float64, noise float64, opts FitOptions) (FitResult, error) {
	s, err := regressionSearch(ctx, k, x, y, noise, opts)
	if err != nil {
		return FitResult{}, err
	}
	return s.run()
}

// Model is the result of inference, as far as fitting needs it.
type Model interface {
	LogML() float64
	// Gradient starts with the derivatives that [Posterior.Gradient] starts with.
	Gradient() []float64
}

// Inference approximates the posterior of a latent function of about unit
// scale, under some likelihood that has no parameters of its own.
type Inference func(k Kernel, x, y []float64) (Model, error)

// FitLatent is [Fit] for another likelihood than Gaussian noise. It ignores the
// options Mean and FixNoise, and the noise in its result is 0.
func FitLatent(ctx context.Context, infer Inference, k Kernel, x, y []float64, opts FitOptions) (FitResult, error) {
	opts.Mean, opts.FixNoise = 0, true
	if err := checkFit(k, x, y, 0, opts); err != nil {
		return FitResult{}, err
	}
	s := newSearch(ctx, k, 0, newLatentSummary(x, y), opts)
	s.infer = func(k Kernel, x, y []float64, _ float64) (Model, error) { return infer(k, x, y) }
	return s.run()
}

func regressionSearch(ctx context.Context, k Kernel, x, y []float64, noise float64, opts FitOptions) (*search, error) {
	if err := checkFit(k, x, y, noise, opts); err != nil {
		return nil, err
	}
	centred := slices.Clone(y)
	for i := range centred {
		centred[i] -= opts.Mean
	}
	s := newSearch(ctx, k, noise, newSummary(x, centred), opts)
	s.infer = func(k Kernel, x, y []float64, noise float64) (Model, error) { return Regress(k, x, y, noise) }
	return s, nil
}

func checkFit(k Kernel, x, y []float64, noise float64, opts FitOptions) error {
	if err := checkProblem(k, x); err != nil {
		return err
	}
	if count := len(Params(k)); opts.Locked != nil && len(opts.Locked) != count {
		return fmt.Errorf("locked: got %d flags for %d parameters", len(opts.Locked), count)
	}
	if opts.Restarts > MaxRestarts {
		return fmt.Errorf("restarts: %d, but the limit is %d", opts.Restarts, MaxRestarts)
	}
	return checkObservations(y, len(x), noise, opts.Mean)
}
