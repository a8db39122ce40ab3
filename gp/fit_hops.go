package gp

import (
	"math"
	"slices"
)

// neighbours returns points that differ from an optimum as a rival might, by
// one coordinate. A length or a period comes twice: with its term as strong as
// it was, and with the term made as faint as the noise, whose work it may take
// over.
func (s *space) neighbours(optimum, periods []float64) (strong, faint [][]float64) {
	base, noise := s.revived(optimum), s.values(optimum)[len(s.given)-1]
	amplitude := -1 // the last coordinate that carries y's unit
	for i, c := range s.free {
		if c.role == roleSize && c.power == 1 {
			amplitude = i
		}
		for _, v := range c.alternatives(base[i], periods) {
			point := slices.Clone(base)
			point[i] = v
			strong = append(strong, point)
			if amplitude >= 0 && c.role != roleSize && !c.position {
				faint = append(faint, s.fainter(optimum, i, v, amplitude, noise))
			}
		}
	}
	return strong, faint
}

// alternatives returns a ladder of values past both ends of a shape's range of
// starts, the full size for an amplitude, or the candidates for a period with
// the multiples of its value now.
func (c coordinate) alternatives(now float64, periods []float64) (values []float64) {
	const rungs = 6
	switch c.role {
	case roleShape:
		for j := -1.5; j < rungs; j++ {
			values = append(values, c.from+(c.to-c.from)*j/rungs)
		}
		values = append(values, c.to+3)
	case roleSize:
		values = []float64{c.to}
	case rolePeriod:
		for _, p := range periods {
			values = append(values, math.Log(p))
		}
		for _, ratio := range []float64{1.0 / 3, 0.5, 2, 3} {
			values = append(values, now+math.Log(ratio))
		}
	}
	return values
}

// fainter returns the optimum with coordinate i set to v, and with most of the
// noise's variance given to an amplitude.
func (s *space) fainter(optimum []float64, i int, v float64, amplitude int, noise float64) []float64 {
	point, revived := slices.Clone(optimum), s.revived(optimum)
	copy(point[amplitude:i], revived[amplitude:])
	level := math.Log(max(noise, s.data.roughness/30))
	point[i], point[amplitude] = v, level-0.2
	if last := len(point) - 1; s.free[last].role == roleNoise {
		point[last] = level - 0.6
	}
	return point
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

// residualPeriods returns the candidates that the residuals of a regression
// suggest, where a cycle may show that the other terms drowned in the data.
func (s *search) residualPeriods(point []float64) []float64 {
	if s.count(rolePeriod) == 0 {
		return nil
	}
	model, _ := s.evaluate(s.values(point))
	if post, ok := model.(*Posterior); ok && post != nil {
		residuals := *s.data
		residuals.x, residuals.y = post.prior.x, post.solution.alpha
		return residuals.periods(2, spectrumBudget)
	}
	return nil
}
