// Package ascent climbs a smooth function of a few variables within a box, by
// projected BFGS.
//
// gonum/optimize has no bounds, cannot pause a search so that several can race,
// and would add to the size of the WebAssembly module.
package ascent

import (
	"math"
	"slices"

	"gpscope/gp/internal/linalg"
)

// Objective returns the value at x, or −Inf where there is none, and a function
// for the gradient, which is called only at the points that a climb accepts.
type Objective func(x []float64) (value float64, gradient func() []float64)

// Axis describes one variable.
type Axis struct {
	Lower, Upper float64
	Stride       float64 // the longest step to try
	Curvature    float64 // a guess at minus the second derivative
}

// Climb is a local search that can be continued.
type Climb struct {
	X     []float64
	Value float64
	Path  [][]float64 // the start and each accepted point

	objective Objective
	axes      []Axis
	slope     func() []float64 // the gradient at X, until it is needed
	gradient  []float64
	curvature [][]float64 // approximates minus the Hessian
	fresh     bool        // curvature is still the guess
	gain      float64     // of the last step
	stuck     bool
}

// Start returns a climb from the point of the box that is nearest to x.
func Start(objective Objective, axes []Axis, x []float64) *Climb {
	c := &Climb{objective: objective, axes: axes, gain: math.Inf(1)}
	c.X = c.along(x, make([]float64, len(x)), 0)
	c.Value, c.slope = objective(c.X)
	c.Path, c.stuck = [][]float64{c.X}, math.IsInf(c.Value, -1)
	c.forget()
	return c
}

// Run takes at most the given number of steps, and stops sooner when both the
// last gain and the predicted one are below the tolerance.
func (c *Climb) Run(steps int, tolerance float64) {
	if c.stuck {
		return
	}
	if c.slope != nil {
		c.gradient, c.slope = c.slope(), nil
	}
	for ; steps > 0; steps-- {
		direction := c.direction()
		promise := linalg.Dot(direction, c.gradient)
		if promise < tolerance && c.gain < tolerance {
			return
		}
		if promise > 0 && c.search(direction, promise) {
			continue
		}
		// Near a peak rounding errors defeat the line search. Elsewhere it is
		// the curvature that misleads.
		if c.stuck = c.fresh || promise < tolerance; c.stuck {
			return
		}
		c.forget()
	}
}

func (c *Climb) forget() {
	c.curvature, c.fresh = make([][]float64, len(c.axes)), true
	for i, axis := range c.axes {
		c.curvature[i] = make([]float64, len(c.axes))
		c.curvature[i][i] = axis.Curvature
	}
}

// direction returns the Newton step in the variables that no bound holds,
// shortened to the strides.
func (c *Climb) direction() []float64 {
	held := make([]bool, len(c.X))
	blocked := func(i int, move float64) bool {
		return move < 0 && c.X[i] <= c.axes[i].Lower || move > 0 && c.X[i] >= c.axes[i].Upper
	}
	for i, g := range c.gradient {
		held[i] = blocked(i, g)
	}
	for {
		step, again, excess := c.newtonStep(held), false, 1.0
		for i, move := range step {
			if blocked(i, move) {
				held[i], again = true, true
			}
			excess = max(excess, math.Abs(move)/c.axes[i].Stride)
		}
		if !again {
			for i := range step {
				step[i] /= excess
			}
			return step
		}
	}
}

func (c *Climb) newtonStep(held []bool) []float64 {
	step := make([]float64, len(c.X))
	chol := linalg.Factor(len(step), 0, linalg.Full, func(dst []float64, i, _ int) {
		if dst[i] = 1; held[i] {
			return
		}
		step[i] = c.gradient[i]
		for j := range dst {
			if !held[j] {
				dst[j] = c.curvature[i][j]
			}
		}
	})
	if chol == nil {
		c.forget()
		return c.newtonStep(held)
	}
	chol.Solve(step)
	return step
}

func (c *Climb) along(x, direction []float64, t float64) []float64 {
	moved := slices.Clone(x)
	for i, axis := range c.axes {
		moved[i] = min(max(x[i]+t*direction[i], axis.Lower), axis.Upper)
	}
	return moved
}

// search backtracks along a direction whose slope is promise until the value rises.
func (c *Climb) search(direction []float64, promise float64) bool {
	const tries = 10
	t := 1.0
	for range tries {
		x := c.along(c.X, direction, t)
		value, gradient := c.objective(x)
		gain := value - c.Value
		if gain > 0 {
			c.accept(x, value, gradient())
			return true
		}
		// The peak of the parabola through what is known.
		t *= max(0.1, promise*t/(2*(promise*t-gain)))
	}
	return false
}

// accept moves to x and updates the curvature by BFGS, with Powell's damping to
// keep it positive definite.
func (c *Climb) accept(x []float64, value float64, gradient []float64) {
	n := len(x)
	step, change, expected := make([]float64, n), make([]float64, n), make([]float64, n)
	for i := range x {
		step[i], change[i] = x[i]-c.X[i], c.gradient[i]-gradient[i]
	}
	linalg.Dots(expected, step, c.curvature)
	seen, assumed := linalg.Dot(step, change), linalg.Dot(step, expected)
	if seen < 0.2*assumed {
		share := 0.8 * assumed / (assumed - seen)
		for i := range change {
			change[i] = share*change[i] + (1-share)*expected[i]
		}
		seen = 0.2 * assumed
	}
	for i, row := range c.curvature {
		for j := range row {
			row[j] += change[i]*change[j]/seen - expected[i]*expected[j]/assumed
		}
	}
	c.X, c.Value, c.gain, c.gradient, c.fresh = x, value, value-c.Value, gradient, false
	c.Path = append(c.Path, x)
}
