package gp

import (
	"errors"
	"fmt"
	"math"

	"gpscope/gp/internal/linalg"
)

// Prior is a zero-mean Gaussian process prepared for observations at fixed
// inputs. It is the way to condition on the same inputs many times, as
// approximate inference does; for plain regression, use [Regress].
type Prior struct {
	kernel     Kernel
	params     int
	order      order
	x          []float64 // sorted
	trace      float64   // of K
	structured solver    // nil if the dense solver is the better or only one
	dense      *dense
}

// Sites are independent Gaussian observations, one of each input: f(x[i]) is
// seen to be Mean[i], with an error of Variance[i].
type Sites struct {
	Mean, Variance []float64
}

// NewPrior prepares the process with kernel k for observations at x.
func NewPrior(k Kernel, x []float64) (*Prior, error) {
	if err := checkProblem(k, x); err != nil {
		return nil, err
	}
	ts := splitTerms(k)
	p := &Prior{kernel: k, params: len(Params(k)), order: sortedOrder(x)}
	p.x = p.order.sort(x)
	for _, at := range p.x {
		if p.trace += k.Cov(at, at); !(p.trace < 1e300) {
			return nil, fmt.Errorf("kernel: its variance overflows at x = %v", at)
		}
	}
	p.dense = newDense(ts, p.x)
	in := layoutOf(p.x)
	if !finite(in.span) {
		return nil, errors.New("x: the distance from the least to the greatest overflows")
	}
	if plan, work := cheapestPlan(ts, in, usualGrid); work < inf && !preferDense(ts, in, work) {
		p.structured = plan.solver(p.x)
	}
	if p.structured == nil && len(x) > MaxDense {
		return nil, denseLimitError(len(x))
	}
	if p.structured != nil && len(x) > manyPoints {
		p.dense.minPivot *= float64(len(x))
	}
	return p, nil
}

// Condition returns the posterior given the sites. Regression is one such
// step; Laplace's method and expectation propagation repeat it.
func (p *Prior) Condition(s Sites) (*Posterior, error) {
	if err := checkColumn("site mean", s.Mean, len(p.x)); err != nil {
		return nil, err
	}
	if err := checkColumn("site variance", s.Variance, len(p.x)); err != nil {
		return nil, err
	}
	for i, v := range s.Variance {
		if v < 0 {
			return nil, fmt.Errorf("site variance[%d]: must not be negative, but is %v", i, v)
		}
	}
	return p.condition(p.order.sort(s.Mean), p.order.sort(s.Variance))
}

// firstJitter times the trace of K, which bounds its largest eigenvalue, is the
// first variance tried on a singular C. It leaves about six digits.
const firstJitter = 1e-10

// condition takes over sorted y and variance.
func (p *Prior) condition(y, variance []float64) (*Posterior, error) {
	f, err := p.factor(variance)
	var jitter float64
	for share := firstJitter; err != nil && share < 1; share *= 10 {
		// A kernel may vanish at every input, and then gives no scale.
		next := share * p.trace
		if next < 1e-290 {
			next = share
		}
		for i := range variance {
			variance[i] += next - jitter
		}
		jitter = next
		f, err = p.factor(variance)
	}
	if err != nil {
		return nil, fmt.Errorf("kernel: %w, and its parameters may overflow at this scale of x", errSingular)
	}
	post := &Posterior{prior: p, factor: f, variance: variance, jitter: jitter, solution: f.solve(y)}
	if !finite(post.solution.quadratic) {
		return nil, errors.New("y: its size overflows at this scale of the kernel and the noise")
	}
	return post, nil
}

// factor tries the structured solver and then, if that cannot be accurate with
// so little noise, the dense one.
func (p *Prior) factor(variance []float64) (factor, error) {
	var f factor
	err := errInexact
	if p.structured != nil {
		f, err = p.structured.factor(variance, handOverError(len(p.x)))
	}
	if errors.Is(err, errInexact) && len(p.x) <= MaxDense {
		f, err = p.dense.factor(variance, 0)
	}
	if err == nil && !p.meaningful(f, variance) {
		return nil, errSingular
	}
	return f, err
}

// manyPoints divides two regimes of tiny noise. Up to it the dense solver is
// cheap, and takes over as soon as it might be more accurate. Past it, its own
// rounding errors are as large as a structured solver's, so it takes over only
// where the inputs are far enough apart to need no noise at all.
const manyPoints = 400

// handOverError is the estimated error at which a structured solver gives way.
// The estimate is for the worst direction, which predictions hardly meet.
func handOverError(points int) float64 {
	if points <= manyPoints {
		return 1e-8
	}
	return 0.05
}

// meaningful reports whether the least eigenvalue of C is above the rounding
// errors of K. Positive pivots alone do not show that. Where the noise does not
// settle it, inverse iteration from the roughest vector does.
func (p *Prior) meaningful(f factor, variance []float64) bool {
	n := float64(len(variance))
	floor, noisy := minPivot*p.trace/n, true
	for _, v := range variance {
		noisy = noisy && v > floor
	}
	if noisy {
		return true
	}
	v := make([]float64, len(variance))
	for i := range v {
		v[i] = float64(1-i%2*2) / math.Sqrt(n)
	}
	var growth float64
	for range 2 {
		v = f.solve(v).alpha
		multiply(v, floor)
		growth = math.Sqrt(linalg.Dot(v, v))
		if growth == 0 {
			return true
		}
		multiply(v, 1/growth)
	}
	return growth < 1
}
