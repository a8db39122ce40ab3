package gp

import "math"

// Work estimates, roughly and quickly, how many milliseconds of WebAssembly it
// takes to regress on x, and to predict and draw five samples on a grid of the
// given size. It assumes that the noise is not tiny.
//
// It returns an error for an invalid kernel, and for inputs that it can already
// tell are past [MaxPoints] or [MaxDense].
func Work(k Kernel, x []float64, grid int) (float64, error) {
	if err := checkProblem(k, x); err != nil {
		return 0, err
	}
	ts, in, m := splitTerms(k), layoutOf(x), float64(max(grid, 0))
	p, work := cheapestPlan(ts, in, usualGrid)
	switch {
	case preferDense(ts, in, work):
		work = denseWork(ts, in, m)
	case work == inf:
		return 0, denseLimitError(len(x))
	default:
		work = p.work(in, m)
	}
	// With next to no data the grid still spans something.
	t := k.traits(in.span)
	if in.points < 2 {
		t = k.traits(10)
	}
	rank := math.Min(m, 10+t.rank)
	if t.repeats {
		rank = math.Min(m, rank+50)
	}
	work += 150*in.points + rank*(m-rank/2)*(t.cost+10+multiplyCost*(rank/4+math.Min(in.points, 50)))
	return work / 1e6, nil
}

// Times are in nanoseconds of WebAssembly on a recent processor.
const multiplyCost = 0.25

// usualGrid is the number of predictions that the choice of solver allows for.
const usualGrid = 100

// Up to this many points the work is in the samples, whose covariance the dense solver gives soonest.
const fewPoints = 20

func preferDense(ts terms, in layout, structuredWork float64) bool {
	return in.points <= fewPoints || in.points <= MaxDense && !(structuredWork < denseWork(ts, in, usualGrid))
}

func denseWork(ts terms, in layout, grid float64) float64 {
	t, n := ts.kernel(whole).traits(0), in.points
	share := 1.0 // of the inputs that lie within reach on one side
	if t.reach < in.covered {
		share = t.reach / in.covered
	}
	band := share * n
	stored := band * (n - band/2)
	multiplies := band*band*(n/2-band/3) + grid*math.Min(stored, 4*band*band)
	return (t.cost+12)*(stored+grid*math.Min(n, 2*band)) + multiplyCost*multiplies + 100*(n+grid)
}

func (p plan) work(in layout, grid float64) float64 {
	n := in.points
	var factor, solve float64 // the base's work, and that of each further right-hand side
	if w := float64(len(p.markov)); w > 0 {
		if 9*w*w*n > 2*maxStored {
			return inf
		}
		factor, solve = (n+grid)*(100+120*w*w), (n+grid)*(10+30*w)
	} else if len(p.weights) > 0 {
		w := p.weights[0].leaf.(basisKernel).basisWork(in)
		factor, solve = w.factor+w.solve+grid*w.probe, w.solve+30*grid
	}
	if len(p.smooth) == 0 {
		return factor
	}
	t := p.smooth.kernel(whole).traits(in.covered)
	// The estimate of the rank is rough, and past MaxDense it is worth a try.
	if limit := maxRank(n); !(t.rank <= limit || n > MaxDense && t.rank <= 2*limit) {
		return inf
	}
	return factor + t.rank*(3*solve+(n+grid)*(t.cost+12+multiplyCost*1.2*t.rank))
}
