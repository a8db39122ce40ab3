package gp

import "gpscope/gp/internal/linalg"

// project filters and smooths again, with the probes merged into the chain.
func (f *stateSpaceFactor) project(q query) projection {
	c, stepOf := f.merge(q)
	w, m := c.width, len(q.probes)
	variance := make([]float64, m)
	// Cov(a, b) = gain(a)ᵀ Tᵀ tail(b), where T carries a mean from a to a later b.
	tails := make([]vec3, m*w)
	next := m - 1
	c.smooth(func(i int, l *lookback) {
		if next < 0 || stepOf[next] != i {
			return
		}
		variance[next] = c.steps[i].predicted - l.explained
		for t, h := range c.loadings[c.steps[i].loading] {
			tails[next*w+t] = h.plus(-1, l.pull[t])
		}
		next--
	})
	return projection{
		variance: variance,
		mean: func(s solution) []float64 {
			y, observed := make([]float64, len(c.steps)), 0
			for i := range y {
				if c.steps[i].loading == loadObserved {
					y[i] = s.y[observed]
					observed++
				}
			}
			c.residuals(y)
			mean := make([]float64, m)
			for j, i := range stepOf {
				mean[j] = -y[i]
			}
			return mean
		},
		covariance: func() covarianceFunc { return newProbeChain(c, stepOf, tails).covariance },
	}
}

// merge returns the filtered chain of the inputs and the probes, and each
// probe's step in it.
func (f *stateSpaceFactor) merge(q query) (c *chain, stepOf []int) {
	count := len(f.x) + len(q.probes)
	steps, x, variance := make([]step, count), make([]float64, count), make([]float64, count)
	stepOf = make([]int, 0, len(q.probes))
	for i := range steps {
		probed := len(stepOf)
		if observed := i - probed; probed == len(q.probes) || observed < len(f.x) && f.x[observed] <= q.probes[probed].x {
			x[i], variance[i] = f.x[observed], f.variance[observed]
			continue
		}
		x[i], variance[i], steps[i].loading = q.probes[probed].x, inf, loadValue
		if q.probes[probed].slope {
			steps[i].loading = loadSlope
		}
		stepOf = append(stepOf, i)
	}
	c = f.newChain(steps, f.movesAlong(x), q.part)
	c.filter(variance, nil)
	return c, stepOf
}

// probeChain is a chain with the observations between probes multiplied out.
type probeChain struct {
	width        int
	gains, tails []vec3
	carries      []mat3 // T from each probe's predecessor
	column       []float64
	state, moved []vec3
}

func newProbeChain(c *chain, stepOf []int, tails []vec3) *probeChain {
	w, m := c.width, len(stepOf)
	p := &probeChain{
		width: w, tails: tails, carries: make([]mat3, m*w*w),
		column: make([]float64, m), state: make([]vec3, w), moved: make([]vec3, w),
	}
	for j, to := range stepOf {
		_, gain, _ := c.at(to)
		p.gains = append(p.gains, gain...)
		for t := 0; t < w && j > 0; t++ {
			for _, unit := range [3]vec3{{a: 1}, {b: 1}, {c: 1}} {
				clear(p.state)
				p.state[t] = unit
				for i := stepOf[j-1] + 1; i <= to; i++ {
					c.advance(p.state, i, 0)
				}
				for s, v := range p.state {
					p.carries[(j*w+s)*w+t].addOuter(v, unit)
				}
			}
		}
	}
	return p
}

func (p *probeChain) covariance(dst *linalg.Four, columns, rows []int) {
	for c, j := range columns {
		p.fillColumn(j)
		column := dst[c]
		for i, row := range rows {
			column[i] += p.column[row]
		}
	}
}

// fillColumn carries probe j's gain to the later probes and its tail to the
// earlier ones, until nothing is left of them.
func (p *probeChain) fillColumn(j int) {
	const negligible = 1e-36 // as a ratio of squares
	w, state, moved := p.width, p.state, p.moved
	clear(p.column)
	copy(state, p.gains[j*w:])
	p.column[j] = dotStates(state, p.tails[j*w:])
	floor := negligible * dotStates(state, state)
	for i, size := j+1, inf; i < len(p.column) && size > floor; i++ {
		var cov float64
		size = 0
		for s := range w {
			var v vec3
			for t := range w {
				v = v.plus(1, p.carries[(i*w+s)*w+t].apply(state[t]))
			}
			moved[s], cov, size = v, cov+v.dot(p.tails[i*w+s]), size+v.dot(v)
		}
		p.column[i], state, moved = cov, moved, state
	}
	copy(state, p.tails[j*w:])
	floor = negligible * dotStates(state, state)
	for i, size := j-1, inf; i >= 0 && size > floor; i-- {
		var cov float64
		size = 0
		for t := range w {
			var v vec3
			for s, u := range state {
				carry := &p.carries[((i+1)*w+s)*w+t]
				v = v.plus(u.a, carry.a).plus(u.b, carry.b).plus(u.c, carry.c)
			}
			moved[t], cov, size = v, cov+v.dot(p.gains[i*w+t]), size+v.dot(v)
		}
		p.column[i], state, moved = cov, moved, state
	}
}
