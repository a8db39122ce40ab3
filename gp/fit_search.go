package gp

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"slices"

	"gpscope/gp/internal/ascent"
)

// search looks for the global optimum. It screens many starts by their value,
// climbs from the best few, hops from the highest peak to its likely rivals,
// and polishes the winner.
type search struct {
	*space
	stopped func() error // the context's Err
	opts    FitOptions
	infer   func(k Kernel, x, y []float64, noise float64) (Model, error)
	x, y    []float64 // the data in use: all, or a thinned part
	meter   meter
}

// A rough climb tells peaks apart, and a fine one finds the top.
const (
	roughTolerance, roughSteps = 2e-3, 50
	fineTolerance, fineSteps   = 1e-8, 300
)

// exploreWork is the most milliseconds of one inference while exploring. Larger
// data are thinned until the polishing.
const exploreWork = 6

func newSearch(ctx context.Context, k Kernel, noise float64, data *summary, opts FitOptions) *search {
	return &search{space: newSpace(k, noise, data, opts), stopped: ctx.Err, opts: opts, x: data.x, y: data.y, meter: meter{report: opts.Progress}}
}

func (s *search) run() (FitResult, error) {
	given, givenErr := s.evaluate(s.given)
	if len(s.free) == 0 || len(s.x) == 0 || errors.Is(givenErr, ErrDenseLimit) && s.workAt(1) == inf {
		return s.result(nil, given, givenErr)
	}
	var climbs []*ascent.Climb
	thinned := s.opts.Restarts >= 0 && !s.opts.Trace && s.thin(exploreWork)
	s.meter.stage(0.1, 25)
	climbs = append(climbs, s.climb(s.point(s.given)))
	if s.opts.Restarts >= 0 {
		climbs = s.explore(climbs)
	}
	if thinned {
		s.x, s.y = s.data.x, s.data.y
		s.meter.stage(0.9, 30)
		climbs = s.resume(climbs)
	}
	s.meter.stage(1, 20)
	best := highest(climbs).Value
	for _, c := range climbs {
		// A rough climb may have stopped on a slow ridge, somewhat below its top.
		if s.opts.Trace || c.Value > best-0.5 {
			c.Run(fineSteps, fineTolerance*max(1, math.Abs(best)))
		}
	}
	return s.result(climbs, given, givenErr)
}

// spectrumBudget is the number of waves that one search for periods may add up.
const spectrumBudget = 2e7

// explore adds the restarts and the hops to the climbs. Small problems, which
// have the most rival peaks, are cheap enough for several times the effort.
func (s *search) explore(climbs []*ascent.Climb) []*ascent.Climb {
	shapes, work := s.count(roleShape, rolePeriod), s.work()
	effort := int(min(max(0.3*float64(shapes*shapes)/work, 1), 4))
	restarts := s.opts.Restarts
	if restarts == 0 {
		restarts = min(2+2*shapes, 12) * effort
		if s.opts.Trace {
			restarts = min(restarts, 12) // as many paths as a plot can show
		}
	}
	points, periods := s.starts(max(min(6*len(s.free)*max(shapes, 1), 150), 3*restarts), 6, spectrumBudget)
	s.meter.stage(0.5, len(points)+20*restarts)
	for _, point := range s.pick(s.screen(points), restarts, nil) {
		climbs = append(climbs, s.climb(point))
	}
	hops := min(1+shapes, 5) * effort
	if work > exploreWork/2 {
		hops = 2
	}
	for round := 0; round < 4 && shapes > 0; round++ {
		best := highest(climbs)
		strong, faint := s.neighbours(best.X, slices.Concat(periods, s.residualPeriods(best.X)))
		s.meter.stage(s.meter.done+(0.85-s.meter.done)*0.7, 2*len(strong)+40*hops)
		taken := [][]float64{best.X}
		for _, point := range append(s.pick(s.screen(strong), hops, taken), s.pick(s.screen(faint), hops, taken)...) {
			if c := s.climb(point); c.Value > highest(climbs).Value+roughTolerance/10 {
				climbs = append(climbs, c)
			}
		}
		if highest(climbs).Value < best.Value+10*roughTolerance {
			break
		}
	}
	return climbs
}

// starts returns count scattered points and one for each candidate period,
// with those periods. See [summary.periods] for peaks and budget.
func (s *search) starts(count, peaks int, budget float64) (points [][]float64, periods []float64) {
	random := rand.New(rand.NewPCG(s.opts.Seed, 0x6770))
	points = s.scatter(count, random)
	if s.count(rolePeriod) > 0 {
		periods = s.data.periods(peaks, budget)
	}
	for j, point := range points {
		// Most scattered points also take a candidate, the likelier the oftener.
		if variants := s.withPeriods(point, periods[:min(len(periods), 1+j/4)]); len(variants) > 0 && j%3 > 0 {
			points[j] = variants[random.IntN(len(variants))]
		}
	}
	return append(points, s.withPeriods(s.middle(), periods)...), periods
}

// screen evaluates the points. Where a common factor on C is free, its best
// value has a closed form, and each point is moved to it at no further cost.
func (s *search) screen(points [][]float64) []candidate {
	candidates := make([]candidate, len(points))
	for j, point := range points {
		candidates[j] = candidate{point, -inf}
		model, err := s.evaluate(s.values(point))
		if err != nil {
			continue
		}
		candidates[j].value = model.LogML()
		if post, ok := model.(*Posterior); ok && s.scalable && post.solution.quadratic > 0 {
			n := float64(len(s.x))
			ratio := post.solution.quadratic / n
			dataFit, _ := post.Evidence()
			candidates[j].value -= dataFit + n*(1+math.Log(ratio))/2
			for i, c := range s.free {
				point[i] += c.power * math.Log(ratio) / 2
			}
		}
	}
	return candidates
}

func (s *search) start(point []float64) *ascent.Climb {
	return ascent.Start(s.objective, s.axes(point), point)
}

func (s *search) climb(point []float64) *ascent.Climb {
	c := s.start(point)
	c.Run(roughSteps, roughTolerance)
	return c
}

func highest(climbs []*ascent.Climb) *ascent.Climb {
	best := climbs[0]
	for _, c := range climbs {
		if c.Value > best.Value {
			best = c
		}
	}
	return best
}
