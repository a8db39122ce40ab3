package gp

import (
	"slices"

	"gpscope/gp/internal/ascent"
)

// workAt returns the milliseconds of an inference on the data in use, with each
// length the given share of the way through its range of starts.
func (s *search) workAt(share float64) float64 {
	point := s.middle()
	for i, c := range s.free {
		if c.role == roleShape && !c.position {
			point[i] = c.from + share*(c.to-c.from)
		}
	}
	k, _, err := s.model(s.values(point))
	if err != nil {
		return inf
	}
	work, err := Work(k, s.x, 0)
	if err != nil {
		return inf
	}
	return (0.02 + work) * s.data.sweeps
}

// work returns that of a costly inference. Short lengths raise the rank and long
// ones widen the band, and a search tries both.
func (s *search) work() float64 { return max(s.workAt(0.25), s.workAt(0.5), s.workAt(0.8)) }

// thin cuts the data down until an inference takes about the given number of
// milliseconds, and reports whether it had to.
func (s *search) thin(work float64) bool {
	const fewest, most = 100, 3000
	for len(s.x) > most || len(s.x) > fewest && s.work() > work {
		s.x, s.y = s.data.thinned(min(len(s.x), most) * 3 / 4)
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
