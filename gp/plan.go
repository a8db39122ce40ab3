package gp

import (
	"math"
	"slices"
)

// plan is a way to split a kernel's terms among the structured solvers.
type plan struct {
	markov  terms // for the state-space solver, or else
	lattice terms // one RBF for the lattice solver
	smooth  terms // for the low-rank solver on top
}

// Bounds on the structured solvers' memory, in numbers stored, which keep
// MaxPoints within 256 MB.
const (
	maxStored = 6.4e6
	maxNodes  = 1.6e5
)

// plans lists the plans that could serve the terms on a layout of inputs.
func plans(ts terms, in layout) (all []plan) {
	markov, others := ts.partition(isMarkov)
	if len(markov) > 0 {
		return []plan{{markov: markov, smooth: others}}
	}
	all = []plan{{smooth: ts}}
	shortest, length := -1, inf
	for i, t := range ts {
		if k, ok := t.leaf.(RBF); ok && k.Length < length {
			shortest, length = i, k.Length
		}
	}
	if shortest >= 0 && length < 1e300 && in.farthest < maxBellIndex*bellSpacing(length) {
		rest := slices.Delete(slices.Clone(ts), shortest, shortest+1)
		all = append(all, plan{lattice: ts[shortest : shortest+1], smooth: rest})
	}
	return all
}

// cheapestPlan returns the structured plan of least work, which is infinite if
// none serves.
func cheapestPlan(ts terms, in layout, grid float64) (best plan, least float64) {
	least = inf
	for _, p := range plans(ts, in) {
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
	} else if len(p.lattice) > 0 {
		base = newLattice(p.lattice[0], x)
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

// layout is the little that plans need to know about the inputs.
type layout struct {
	points, low, high float64
	farthest          float64 // from the origin
	occupied          float64 // the share of the span that is near an input
}

func layoutOf(x []float64) layout {
	if len(x) == 0 {
		return layout{}
	}
	low, high := x[0], x[0]
	for _, at := range x {
		if at < low {
			low = at
		} else if at > high {
			high = at
		}
	}
	in := layout{points: float64(len(x)), low: low, high: high, farthest: math.Max(-low, high), occupied: 1}
	if perCell := cells / in.span(); finite(perCell) && perCell > 0 && len(x) > 4*cells {
		// Clusters with wide gaps have a far lower rank than their span suggests.
		var hit [cells + 1]bool
		count := 0.0
		for _, at := range x {
			if cell := uint(int((at - low) * perCell)); cell <= cells && !hit[cell] {
				hit[cell] = true
				count++
			}
		}
		in.occupied = min(1, count/cells)
	}
	return in
}

const cells = 128

func (in layout) span() float64 { return in.high - in.low }

// covered returns the total width of the stretches that hold inputs.
func (in layout) covered() float64 { return in.span() * in.occupied }
