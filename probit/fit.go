package probit

import (
	"context"
	"errors"

	"gpscope/gp"
)

// Method is an approximation: [EP] or [Laplace].
type Method func(k gp.Kernel, x, labels []float64) (*Posterior, error)

// Fit maximises a method's log marginal likelihood over the parameters of k, by
// the search of [gp.Fit]. It ignores the options Mean and FixNoise, and the
// noise in its result is 0.
func Fit(ctx context.Context, method Method, k gp.Kernel, x, labels []float64, opts gp.FitOptions) (gp.FitResult, error) {
	if method == nil {
		return gp.FitResult{}, errors.New("method: must be EP or Laplace, not nil")
	}
	if err := checkLabels(x, labels); err != nil {
		return gp.FitResult{}, err
	}
	return gp.FitLatent(ctx, func(k gp.Kernel, x, labels []float64) (gp.Model, error) {
		p, err := method(k, x, labels)
		if err == nil && !p.converged {
			err = errors.New("method: it does not converge with this kernel")
		}
		return p, err
	}, k, x, labels, opts)
}
