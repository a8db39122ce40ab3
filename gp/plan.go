package gp

// plan is a way to split a kernel's terms among the structured solvers.
type plan struct {
	markov  terms // for the state-space solver, or else
	weights terms // one for the weight-space solver
	smooth  terms // for the low-rank solver on top
}

// maxStored bounds the numbers in a solver's largest array, which keeps
// MaxPoints within 256 MB.
const maxStored = 6.4e6

// plans lists the plans that could serve the terms.
func plans(ts terms) (all []plan) {
	var markov, others terms
	for _, t := range ts {
		if _, ok := t.leaf.(markovKernel); ok {
			markov = append(markov, t)
		} else {
			others = append(others, t)
		}
	}
	if len(markov) > 0 {
		return []plan{{markov: markov, smooth: others}}
	}
	all = []plan{{smooth: ts}}
	for i, t := range ts {
		if _, ok := t.leaf.(basisKernel); ok {
			all = append(all, plan{weights: ts[i : i+1], smooth: append(ts[:i:i], ts[i+1:]...)})
		}
	}
	return all
}

// cheapestPlan returns the structured plan of least work, which is infinite if
// none serves.
func cheapestPlan(ts terms, in layout, grid float64) (best plan, least float64) {
	least = inf
	for _, p := range plans(ts) {
		if work := p.work(in, grid); work < least {
			best, least = p, work
		}
	}
	return best, least
}

// maxRank is the rank at which the low-rank solver gives up.
func maxRank(points float64) float64 {
	if points > MaxDense {
		return min(maxStored/points, 1000)
	}
	return points/2 + 8
}

// solver returns nil if the smooth terms turn out to have too high a rank.
func (p plan) solver(x []float64) solver {
	var base solver = noiseOnly{}
	if len(p.markov) > 0 {
		base = newStateSpace(p.markov, x)
	} else if len(p.weights) > 0 {
		t := p.weights[0]
		base = &weightSpace{t, t.leaf.(basisKernel).basis(t.scale, x)}
	}
	if len(p.smooth) == 0 {
		return base
	}
	basis := newPivoted(p.smooth.kernel(whole), x, int(maxRank(float64(len(x)))))
	if basis == nil {
		return nil
	}
	return &lowRank{basis, p.smooth, x, base}
}
