package gp

import "math"

// gains says which free parameters carry y's unit. Every term of a sum needs
// some, but of a product only one factor may; the others are pure numbers.
type gains struct {
	power []float64 // for each parameter: 1 for an amplitude, 2 for a scale, or 0
	fixed []float64 // what locked parameters multiply that amplitude by
	// complete says that together they scale the whole kernel.
	complete bool
	// level is the amplitude that locked parameters give a kernel with no gains.
	level float64
}

// findGains takes the flags of e's parameters from the start of locked.
func findGains(e Expr, locked []bool) gains {
	own := len(e.Params)
	g := gains{power: make([]float64, own), fixed: make([]float64, own), complete: true, level: 1}
	for i, p := range e.Params {
		if g.fixed[i] = 1; p.Unit != UnitY && p.Unit != UnitSlope {
			continue
		}
		if !locked[i] {
			g.power[i] = 1
		} else if p.Value > 0 {
			g.complete, g.level = false, p.Value
		}
	}

	args, carrier := make([]gains, len(e.Args)), 0
	offset := own
	for i, arg := range e.Args {
		args[i] = findGains(arg, locked[offset:])
		offset += len(args[i].power)
		if args[i].complete && !args[carrier].complete {
			carrier = i
		}
	}
	switch e.Op {
	case opProduct:
		for i := range args {
			if i != carrier {
				args[carrier].under(args[i].release())
			}
		}
	case opScale:
		if locked[0] {
			args[0].under(math.Sqrt(e.Params[0].Value))
		} else if !args[0].complete {
			g.power[0], g.fixed[0] = 2, args[0].release()
		}
	case opExp:
		args[0].release()
		g.complete = false
	}
	for _, arg := range args {
		g.power, g.fixed = append(g.power, arg.power...), append(g.fixed, arg.fixed...)
		g.complete, g.level = g.complete && arg.complete, g.level*arg.level
	}
	return g
}

// release makes the gains pure numbers, and returns the level for another to
// allow for.
func (g *gains) release() (level float64) {
	clear(g.power)
	level, g.level, g.complete = g.level, 1, true
	return level
}

// under records that the kernel's amplitude is multiplied by a fixed factor.
func (g *gains) under(factor float64) {
	multiply(g.fixed, factor)
	if !g.complete {
		g.level *= factor
	}
}
