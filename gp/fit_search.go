package gp

import (
	"context"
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
	ctx   context.Context
	opts  FitOptions
	infer func(k Kernel, x, y []float64, noise float64) (Model, error)
	x, y  []float64 // the data in use: all, or a thinned part
	meter meter
}

// A rough climb tells peaks apart, and a fine one finds the top.
const (
	roughTolerance, roughSteps = 2e-3, 50
	fineTolerance, fineSteps   = 1e-8, 300
)

// exploreWork is the most milliseconds of one inference while exploring. Larger
// data are thinned until the polishing.
const exploreWork = 12

func newSearch(ctx context.Context, k Kernel, noise float64, data *summary, opts FitOptions) *search {
	return &search{space: newSpace(k, noise, data, opts), ctx: ctx, opts: opts, x: data.x, y: data.y, meter: meter{report: opts.Progress}}
}

func (s *search) run() (FitResult, error) {
	given, givenErr := s.evaluate(s.given)
	if len(s.free) == 0 || len(s.x) == 0 {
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

// explore adds the restarts and the hops to the climbs.
func (s *search) explore(climbs []*ascent.Climb) []*ascent.Climb {
	shapes := s.count(roleShape, rolePeriod)
	restarts := s.opts.Restarts
	if restarts == 0 {
		restarts = min(2+3*shapes, 16)
	}
	points, periods := s.starts(max(min(8*len(s.free)*max(shapes, 1), 200), 4*restarts), 6, 2e7)
	s.meter.stage(0.6, len(points)+20*restarts)
	for _, point := range s.pick(s.screen(points), restarts, nil) {
		climbs = append(climbs, s.climb(point))
	}
	for round := 0; round < 4 && shapes > 0; round++ {
		best := highest(climbs)
		points, hops := s.neighbours(best.X, periods), min(2*shapes, 8)
		s.meter.stage(s.meter.done+(0.8-s.meter.done)/2, len(points)+20*hops)
		for _, point := range s.pick(s.screen(points), hops, [][]float64{best.X}) {
			if c := s.climb(point); c.Value > best.Value+10*roughTolerance {
				climbs = append(climbs, c)
			}
		}
		if highest(climbs) == best {
			break
		}
	}
	return climbs
}

// starts returns count scattered points and one for each candidate period,
// with those periods. See [summary.periods] for peaks and budget.
func (s *search) starts(count, peaks int, budget float64) (points [][]float64, periods []float64) {
	points = s.scatter(count, rand.New(rand.NewPCG(s.opts.Seed, 0x6770)))
	if s.count(rolePeriod) > 0 {
		periods = s.data.periods(peaks, budget)
	}
	for j, point := range points {
		// Most scattered points also take a candidate, the likelier the oftener.
		if variants := s.withPeriods(point, periods[:min(len(periods), 1+j/4)]); len(variants) > 0 && j%4 > 0 {
			points[j] = variants[j%len(variants)]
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

// thin cuts the data down until an inference takes about the given number of
// milliseconds, and reports whether it had to.
func (s *search) thin(work float64) bool {
	k, _, err := s.model(s.values(s.middle()))
	for err == nil && len(s.x) > 100 {
		if w, err := Work(k, s.x, 0); err == nil && w*s.data.sweeps <= work {
			break
		}
		s.x, s.y = s.data.thinned(len(s.x) * 3 / 4)
	}
	return len(s.x) < len(s.data.x)
}

// resume races the given values and the peaks of the thinned data on all of it.
func (s *search) resume(climbs []*ascent.Climb) []*ascent.Climb {
	var peaks []candidate
	for _, c := range climbs {
		peaks = append(peaks, candidate{c.X, c.Value})
	}
	points := append([][]float64{s.point(s.given)}, s.pick(peaks, 3, nil)...)
	climbs = nil
	for _, point := range points {
		if len(climbs) < 2 || !slices.ContainsFunc(climbs[1:], func(c *ascent.Climb) bool { return s.alike(c.Path[0], point) }) {
			climbs = append(climbs, s.start(point))
			climbs[len(climbs)-1].Run(5, roughTolerance)
		}
	}
	highest(climbs).Run(roughSteps, roughTolerance)
	return climbs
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
