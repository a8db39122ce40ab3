package gp

// Option adjusts [Regress].
type Option func(*settings)

type settings struct{ mean float64 }

// WithMean gives the prior a constant mean, instead of zero.
func WithMean(mean float64) Option {
	return func(s *settings) { s.mean = mean }
}

// Regress returns the posterior of f given y[i] = f(x[i]) + ε, where f has the
// kernel k and each ε is independent with standard deviation noise. With no
// points it returns the prior.
//
// If the observations cannot be told apart from so little noise, Regress adds
// some and reports it in [Posterior.Jitter]. An error names the argument that
// is at fault.
func Regress(k Kernel, x, y []float64, noise float64, opts ...Option) (*Posterior, error) {
	var s settings
	for _, opt := range opts {
		opt(&s)
	}
	if err := checkObservations(y, len(x), noise, s.mean); err != nil {
		return nil, err
	}
	prior, err := NewPrior(k, x)
	if err != nil {
		return nil, err
	}
	centred, variance := prior.order.sort(y), make([]float64, len(y))
	for i := range centred {
		centred[i] -= s.mean
		variance[i] = noise * noise
	}
	post, err := prior.condition(centred, variance)
	if err != nil {
		return nil, err
	}
	post.mean = s.mean
	return post, nil
}
