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
			points[j][i] = c.from + (c.to-c.from)*(float64(cell)+random.Float64())/float64(count)
		}
	}
	return points
}

// withPeriods returns a copy of the point for each free period and each of the
// candidates. The noise is raised, which widens the peak around a period.
func (s *space) withPeriods(point, periods []float64) (points [][]float64) {
	point = slices.Clone(point)
	for i, c := range s.free {
		if c.role == roleNoise {
			point[i] = max(point[i], math.Log(s.data.roughness/3))
		}
	}
	for i, c := range s.free {
		for j := 0; c.role == rolePeriod && j < len(periods); j++ {
			points = append(points, slices.Clone(point))
			points[len(points)-1][i] = math.Log(periods[j])
		}
	}
	return points
}

// revived returns the point with each coordinate that has left the range of
// starting values moved back to its edge. Out there a term has been switched
// off or has turned into noise, and the gradient no longer sees it.
func (s *space) revived(point []float64) []float64 {
	point = slices.Clone(point)
	for i, c := range s.free {
		if c.role != rolePeriod {
			point[i] = max(point[i], c.from)
		}
		if c.role == roleShape {
			point[i] = min(point[i], c.to)
		}
	}
	return point
}

// neighbours returns points that differ from an optimum as another might: in
// one length or position, or by a multiple or an alternative of one period.
func (s *space) neighbours(optimum, periods []float64) [][]float64 {
	const rungs = 5
	base := s.revived(optimum)
	points := append(s.withPeriods(base, periods), base)
	for i, c := range s.free {
		var values []float64
		for j := 0.5; j < rungs && c.role == roleShape; j++ {
			values = append(values, c.from+(c.to-c.from)*j/rungs)
		}
		if c.role == rolePeriod {
			for _, ratio := range []float64{1.0 / 3, 0.5, 2, 3} {
				values = append(values, base[i]+math.Log(ratio))
			}
		}
		for _, v := range values {
			points = append(points, slices.Clone(base))
			points[len(points)-1][i] = v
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
		values[i] = -max(c.value, -math.MaxFloat64)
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
