package gp

import (
	"math"
	"math/rand/v2"
	"slices"
)

// candidate is a possible start, with the likelihood there.
type candidate struct {
	point []float64
	value float64
}

// scatter returns a Latin hypercube of points over the ranges of starting values.
func (s *space) scatter(count int, random *rand.Rand) [][]float64 {
	points := make([][]float64, count)
	for j := range points {
		points[j] = make([]float64, len(s.free))
	}
	for i, c := range s.free {
		for j, cell := range random.Perm(count) {
			share := (float64(cell) + random.Float64()) / float64(count)
			if points[j][i] = c.from + (c.to-c.from)*share; c.role == rolePeriod && j%2 == 0 {
				// Peaks are evenly spaced in frequency, not in its logarithm.
				points[j][i] = -math.Log((1-share)/math.Exp(c.to) + share/math.Exp(c.from))
			}
		}
	}
	return points
}

// withPeriods returns a copy of the point for each free period and each of the
// candidates.
func (s *space) withPeriods(point, periods []float64) (points [][]float64) {
	for i, c := range s.free {
		for j := 0; c.role == rolePeriod && j < len(periods); j++ {
			points = append(points, slices.Clone(point))
			points[len(points)-1][i] = math.Log(periods[j])
		}
	}
	return points
}

// alike reports whether two points are likely to climb the same peak.
func (s *space) alike(a, b []float64) bool {
	for i, c := range s.free {
		apart := math.Abs(a[i] - b[i])
		switch {
		case c.role == rolePeriod && apart*(1+s.data.span/math.Exp(a[i])) > 0.3,
			c.role == roleShape && apart > (c.to-c.from)/6,
			c.role == roleNoise && apart > 1.5:
			return false
		}
	}
	return true
}

// pick returns the best count candidates, preferring those that are unlike
// each other and the points already taken.
func (s *space) pick(candidates []candidate, count int, taken [][]float64) (picked [][]float64) {
	values := make([]float64, len(candidates))
	for i, c := range candidates {
		values[i] = -c.value
	}
	var repeats [][]float64
	for _, i := range sortedOrder(values) {
		point := candidates[i].point
		similar := func(other []float64) bool { return s.alike(point, other) }
		if slices.ContainsFunc(picked, similar) || slices.ContainsFunc(taken, similar) {
			repeats = append(repeats, point)
		} else if picked = append(picked, point); len(picked) == count {
			break
		}
	}
	picked = append(picked, repeats...)
	return picked[:min(count, len(picked))]
}
