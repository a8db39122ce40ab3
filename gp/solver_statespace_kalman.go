package gp

import "math"

// step is one stop of a chain, which observes hᵀstate with some variance. A
// probe is a step of infinite variance: it is predicted but tells nothing.
type step struct {
	loading   int     // which of the chain's loadings is h
	predicted float64 // the variance of hᵀstate, given the steps before
	precision float64 // of the innovation: 1/(predicted + variance)
}

// chain is a Kalman filter that has run over sorted steps, and de Jong's
// smoother on top of it, which inverts no matrix and so takes repeated inputs
// and zero noise as they come.
//
// A state is a vec3 for each of the width terms, and a matrix over states is
// width² blocks.
type chain struct {
	width    int
	loadings [][]vec3
	steps    []step
	moves    []transition // into each step, for each term
	gains    []vec3       // P h at each step, with P the predicted covariance
}

func (c *chain) at(i int) (h, gain []vec3, moves []transition) {
	from, to := i*c.width, (i+1)*c.width
	return c.loadings[c.steps[i].loading], c.gains[from:to], c.moves[from:to]
}

// filter computes the gains and the steps' variances, and reports whether every
// innovation's variance is above rounding error. It carries D = I − P, the part
// of the covariance that is explained, which needs no process noise. If visit
// is not nil, it sees the predicted D of each step.
func (c *chain) filter(variance []float64, visit func(explained []mat3)) (sound bool) {
	w := c.width
	sound = true
	c.gains = make([]vec3, len(c.moves))
	explained := make([]mat3, w*w)
	for i := range c.steps {
		h, gain, moves := c.at(i)
		var prior, predicted float64
		for s := range w {
			g := h[s]
			for t := range w {
				block := &explained[s*w+t]
				block.forward(moves[s], moves[t])
				g = g.plus(-1, block.apply(h[t]))
			}
			gain[s] = g
			prior, predicted = prior+h[s].dot(h[s]), predicted+h[s].dot(g)
		}
		if visit != nil {
			visit(explained)
		}
		total := predicted + variance[i]
		sound = sound && total > minPivot*prior
		precision := 1 / total
		c.steps[i].predicted, c.steps[i].precision = predicted, precision
		for s := range w {
			for t := range w {
				explained[s*w+t].addOuter(gain[s].times(precision), gain[t])
			}
		}
	}
	return sound
}

// advance takes a state's mean through step i with the observation y, and
// returns the innovation.
func (c *chain) advance(mean []vec3, i int, y float64) float64 {
	h, gain, moves := c.at(i)
	for t, move := range moves {
		mean[t] = move.forward(mean[t])
		y -= h[t].dot(mean[t])
	}
	weight := y * c.steps[i].precision
	for t, g := range gain {
		mean[t] = mean[t].plus(weight, g)
	}
	return y
}

// residuals overwrites each observation in y with its difference from the mean
// that all the others predict for it, scaled so that times the step's precision
// it is C⁻¹y. At a probe with y = 0 that is minus the posterior mean. It
// returns yᵀC⁻¹y.
func (c *chain) residuals(y []float64) (quadratic float64) {
	state := make([]vec3, c.width)
	for i := range c.steps {
		y[i] = c.advance(state, i, y[i])
		quadratic += y[i] * c.steps[i].precision * y[i]
	}
	clear(state)
	for i := len(c.steps) - 1; i >= 0; i-- {
		h, gain, moves := c.at(i)
		y[i] -= dotStates(gain, state)
		alpha := y[i] * c.steps[i].precision
		for t, move := range moves {
			state[t] = move.backward(state[t].plus(alpha, h[t]))
		}
	}
	return quadratic
}

// lookback is what the smoother knows at a step.
type lookback struct {
	pull        []vec3  // N·gain, with N the information from the later steps
	explained   float64 // gainᵀ·pull
	information []mat3  // N with this step's own observation added
}

// smooth visits the steps from last to first.
func (c *chain) smooth(visit func(i int, l *lookback)) {
	w := c.width
	l := &lookback{pull: make([]vec3, w), information: make([]mat3, w*w)}
	for i := len(c.steps) - 1; i >= 0; i-- {
		h, gain, moves := c.at(i)
		l.explained = 0
		for s := range w {
			var pull vec3
			for t := range w {
				pull = pull.plus(1, l.information[s*w+t].apply(gain[t]))
			}
			l.pull[s], l.explained = pull, l.explained+pull.dot(gain[s])
		}
		precision, own := c.steps[i].precision, c.inverseDiagonal(i, l)
		for s := range w {
			for t := range w {
				block := &l.information[s*w+t]
				block.addOuter(h[s], h[t].times(own).plus(-precision, l.pull[t]))
				block.addOuter(l.pull[s].times(-precision), h[t])
			}
		}
		visit(i, l)
		for s := range w {
			for t := range w {
				l.information[s*w+t].backward(moves[s], moves[t])
			}
		}
	}
}

// inverseDiagonal returns the diagonal element of C⁻¹ at step i.
func (c *chain) inverseDiagonal(i int, l *lookback) float64 {
	precision := c.steps[i].precision
	return precision + precision*l.explained*precision
}

func (c *chain) logDet() (sum float64) {
	for i := range c.steps {
		sum -= math.Log(c.steps[i].precision)
	}
	return sum
}
