package gp

import "math"

// Kernel is a covariance function of one real input. The base kernels are
// plain values such as [RBF]; [Sum], [Product], [Scale], [Exp] and [Modulate]
// combine them, and [Parse] reads them from text. Kernels are immutable.
type Kernel interface {
	// Cov returns the prior covariance of f(x) and f(y).
	Cov(x, y float64) float64

	// String returns the text that [Parse] reads back to the same kernel.
	String() string

	expr() Expr

	// grad writes the derivatives of Cov by the parameters to the start of
	// dst, in the order and on the scales of [Posterior.Gradient]. It returns
	// Cov and the number of parameters.
	grad(dst []float64, x, y float64) (cov float64, count int)

	jet(x, y float64) jet

	// traits describes the kernel on an interval of the given width.
	traits(span float64) traits
}

// jet holds k(x, y) with ∂k/∂x, ∂k/∂y and ∂²k/∂x∂y: the covariances among the
// values and slopes at two inputs.
type jet struct{ k, dx, dy, dxy float64 }

// stationaryJet is the jet of g(x − y), given g and its two derivatives.
func stationaryJet(g, g1, g2 float64) jet { return jet{g, g1, -g1, -g2} }

func (a jet) plus(b jet) jet { return jet{a.k + b.k, a.dx + b.dx, a.dy + b.dy, a.dxy + b.dxy} }

func (a jet) times(b jet) jet {
	return jet{
		k:   a.k * b.k,
		dx:  a.dx*b.k + a.k*b.dx,
		dy:  a.dy*b.k + a.k*b.dy,
		dxy: a.dxy*b.k + a.dx*b.dy + a.dy*b.dx + a.k*b.dxy,
	}
}

// traits is what the choice of a solver needs to know about a kernel.
type traits struct {
	// reach is a distance beyond which the correlation is below rounding level.
	reach float64
	// rank estimates the numerical rank of a Gram matrix, however many points
	// it has. It is infinite for a kernel that is not smooth.
	rank float64
	// unfolded is rank without the saving that repetition brings. It measures
	// bandwidth, so it adds up under products.
	unfolded float64
	// cost is the time of one Cov in nanoseconds of WebAssembly.
	cost float64
	// jagged marks a process that has no derivative.
	jagged bool
	// repeats marks a process with a periodic part.
	repeats bool
	// stationary marks a kernel that depends on the distance alone.
	stationary bool
}

var inf = math.Inf(1)

// scaledDistance returns |x − y|/length, capped far beyond where any kernel
// has decayed so that its powers stay finite.
func scaledDistance(x, y, length float64) float64 {
	const far = 1e75
	if s := math.Abs(x-y) / length; s < far {
		return s
	}
	return far
}

func finite(v float64) bool { return v-v == 0 }
