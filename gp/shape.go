package gp

// Shape is a fixed function with values in [0, 1], by which [Modulate]
// multiplies a process: a [Step], a [Fall] or a [Bump].
type Shape interface {
	// Value returns the shape's height at x.
	Value(x float64) float64

	expr() Expr

	// local returns the height and slope at x, and x less the shape's position.
	local(x float64) (value, slope, offset float64)
}

// Step is the logistic curve 1/(1 + exp(−(x − At)/Width)), rising from 0 to 1.
type Step struct{ At, Width float64 }

// Fall is one less the [Step] with the same fields, falling from 1 to 0.
type Fall struct{ At, Width float64 }

// Bump is the bell exp(−(x − At)²/2Width²).
type Bump struct{ At, Width float64 }

var (
	shapeParams = []Param{{"at", 0, UnitPosition}, {"width", 1, UnitX}}

	stepForm = form[Shape]{
		Form{"step", "Step up", `\frac{1}{1+e^{-(x-a)/w}}`, shapeParams},
		func(v []float64) Shape { return Step{v[0], v[1]} },
	}
	fallForm = form[Shape]{
		Form{"fall", "Step down", `\frac{1}{1+e^{(x-a)/w}}`, shapeParams},
		func(v []float64) Shape { return Fall{v[0], v[1]} },
	}
	bumpForm = form[Shape]{
		Form{"bump", "Bump", `\exp\left(-\frac{(x-a)^2}{2w^2}\right)`, shapeParams},
		func(v []float64) Shape { return Bump{v[0], v[1]} },
	}
)

// Value implements [Shape].
func (s Step) Value(x float64) float64 { return logistic((x - s.At) / s.Width) }

// Value implements [Shape].
func (s Fall) Value(x float64) float64 { return logistic((s.At - x) / s.Width) }

// Value implements [Shape].
func (s Bump) Value(x float64) float64 { return RBF{1, s.Width}.Cov(x, s.At) }

func (s Step) expr() Expr { return stepForm.with(s.At, s.Width) }
func (s Fall) expr() Expr { return fallForm.with(s.At, s.Width) }
func (s Bump) expr() Expr { return bumpForm.with(s.At, s.Width) }

func (s Step) local(x float64) (value, slope, offset float64) {
	value = s.Value(x)
	return value, value * Fall(s).Value(x) / s.Width, x - s.At
}

func (s Fall) local(x float64) (value, slope, offset float64) {
	_, slope, offset = Step(s).local(x)
	return s.Value(x), -slope, offset
}

func (s Bump) local(x float64) (value, slope, offset float64) {
	j := RBF{1, s.Width}.jet(x, s.At)
	return j.k, j.dx, x - s.At
}

func logistic(t float64) float64 {
	if t >= 0 {
		return 1 / (1 + decay(t))
	}
	e := decay(-t)
	return e / (1 + e)
}
