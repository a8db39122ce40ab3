package gp

import (
	"math"
	"slices"

	"gpscope/gp/internal/ascent"
)

// role is what a parameter does in a search.
type role int

const (
	roleSize  role = iota // an amplitude, a slope or a scale
	roleShape             // a length, a position or a pure number
	rolePeriod
	roleNoise
)

// coordinate is a free parameter as the search sees it: its logarithm or, for a
// position, its place in the data's span.
type coordinate struct {
	ascent.Axis
	index    int // into Params, with the noise last
	role     role
	position bool
	from, to float64 // the range of starting values
	// power is how the coordinate moves with the logarithm of a common factor
	// on y: 1 for an amplitude that carries y's unit, 2 for such a scale.
	power float64
}

// space is the box in which a fit searches.
type space struct {
	kernel Kernel
	given  []float64 // Params, then the noise
	data   *summary
	free   []coordinate
	// scalable says that moving by the powers scales C as a whole.
	scalable bool
}

func newSpace(k Kernel, noise float64, data *summary, opts FitOptions) *space {
	params := Params(k)
	s := &space{kernel: k, given: append(paramValues(params), noise), data: data}
	locked := make([]bool, len(params))
	copy(locked, opts.Locked)
	gains := findGains(Describe(k), locked)
	s.scalable = gains.complete && !opts.FixNoise
	for i, p := range params {
		if !locked[i] {
			c := data.coordinate(p, gains.power[i], gains.fixed[i])
			c.index = i
			s.free = append(s.free, c)
		}
	}
	if !opts.FixNoise {
		c := logCoordinate(roleNoise, 1e-6*data.spread, data.roughness/8, data.spread, 10*data.size)
		c.index, c.power, c.Curvature = len(params), 1, 1+float64(len(data.x))
		s.free = append(s.free, c)
	}
	return s
}

func logCoordinate(r role, lower, from, to, upper float64) coordinate {
	axis := ascent.Axis{Lower: math.Log(lower), Upper: math.Log(upper), Stride: 2, Curvature: 5}
	return coordinate{Axis: axis, role: r, from: math.Log(from), to: math.Log(to)}
}

// coordinate scales a parameter to the data. If it carries y's unit, fixed is
// the factor that locked parameters put on its amplitude.
func (d *summary) coordinate(p Param, power, fixed float64) coordinate {
	switch {
	case p.Unit == UnitPosition:
		axis := ascent.Axis{Lower: -1, Upper: 2, Stride: 0.1, Curvature: 1000}
		return coordinate{Axis: axis, role: roleShape, position: true, from: 0.05, to: 0.95}
	case p.Name == periodParam.Name:
		return logCoordinate(rolePeriod, min(d.leastGap, d.usualGap/20), min(2*d.usualGap, d.span), 2*d.span, 100*d.span)
	case p.Unit == UnitX:
		return logCoordinate(roleShape, d.leastGap/100, d.usualGap/2, 2*d.span, 1e4*d.span)
	case p.Unit == UnitNone && p.Name != scaleParam.Name:
		return logCoordinate(roleShape, 1e-3, 0.3, 3, 1e5)
	}
	spread, size, headroom := 1.0, 1.0, 1e4
	if power > 0 {
		spread, size, headroom = d.spread/fixed, d.size/fixed, d.headroom
	}
	lower, from, to := 1e-6*spread, spread/3, 1.5*size
	switch {
	case p.Unit == UnitSlope:
		lower, from, to, size = lower/d.farthest, spread/d.span, 3*spread/d.span, size/d.span
	case p.Name == biasParam.Name:
		// A line through far-off data meets x = 0 far from y's range.
		size += spread * d.farthest / d.span
		to = size
	case power == 2:
		lower, from, to, size, headroom = lower*lower, from*from, to*to, size*size, headroom*headroom
	}
	c := logCoordinate(roleSize, lower, from, to, headroom*size)
	c.power = power
	return c
}

// point returns the coordinates of values in natural units.
func (s *space) point(values []float64) []float64 {
	point := make([]float64, len(s.free))
	for i, c := range s.free {
		if point[i] = math.Log(values[c.index]); c.position {
			point[i] = (values[c.index] - s.data.low) / s.data.span
		}
	}
	return point
}

// values undoes point.
func (s *space) values(point []float64) []float64 {
	values := slices.Clone(s.given)
	for i, c := range s.free {
		if values[c.index] = math.Exp(point[i]); c.position {
			values[c.index] = s.data.low + point[i]*s.data.span
		}
	}
	return values
}

// model returns the kernel and the noise that have the given values.
func (s *space) model(values []float64) (Kernel, float64, error) {
	last := len(values) - 1
	k, err := WithParams(s.kernel, values[:last])
	return k, values[last], err
}

// gradient turns a Model's gradient into one by the coordinates.
func (s *space) gradient(byParams []float64) []float64 {
	gradient := make([]float64, len(s.free))
	for i, c := range s.free {
		if gradient[i] = byParams[c.index]; c.position {
			gradient[i] *= s.data.span
		}
		if !finite(gradient[i]) {
			gradient[i] = 0
		}
	}
	return gradient
}

// axes returns the box for a climb from a point. The more cycles of a period
// the data hold, the narrower is its peak.
func (s *space) axes(point []float64) []ascent.Axis {
	axes := make([]ascent.Axis, len(s.free))
	for i, c := range s.free {
		if axes[i] = c.Axis; c.role == rolePeriod {
			cycles := 1 + s.data.span/math.Exp(min(max(point[i], c.Lower), c.Upper))
			axes[i].Stride, axes[i].Curvature = 0.5/cycles, 10*float64(len(s.data.x))*cycles*cycles
		}
	}
	return axes
}

// middle returns the point in the middle of every range of starting values.
func (s *space) middle() []float64 {
	point := make([]float64, len(s.free))
	for i, c := range s.free {
		point[i] = (c.from + c.to) / 2
	}
	return point
}

// count returns the number of free parameters in the given roles.
func (s *space) count(roles ...role) (n int) {
	for _, c := range s.free {
		if slices.Contains(roles, c.role) {
			n++
		}
	}
	return n
}
