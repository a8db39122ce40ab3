package gp

import (
	"context"
	"errors"
	"math"
	"strconv"

	"gpscope/gp/internal/ascent"
	"gpscope/gp/internal/linalg"
)

// Rescale returns a kernel of k's form, and a noise, that suit data of any scale
// well enough to plot at once. It is a brief [Fit] on a part of the data, rounded
// to a few digits, and it ignores the values in k.
//
// It lengthens the kernel if that keeps many points from [MaxDense]. For
// arguments that [Regress] would refuse, it returns k and a noise of 1.
func Rescale(k Kernel, x, y []float64, mean float64) (rescaled Kernel, noise float64) {
	s, err := regressionSearch(context.Background(), k, x, y, 1, FitOptions{Mean: mean})
	if err != nil {
		return k, 1
	}
	// A first look should neither switch a term off nor chase the last digit.
	for i := range s.free {
		if c := &s.free[i]; c.role != rolePeriod && !c.position {
			c.Lower, c.Upper = c.from-3, c.to+1.5
		}
	}
	s.thin(1)
	point := s.middle()
	if len(x) > 2 {
		point = s.sketch()
	}
	rescaled, noise, err = s.model(s.rounded(point))
	if err != nil {
		return k, 1
	}
	if !pastDenseLimit(rescaled, x) {
		return rescaled, noise
	}
	const doublings = 20
	for range doublings {
		for i, c := range s.free {
			if c.role == roleShape && !c.position {
				point[i] += math.Ln2
			}
		}
		if longer, _, err := s.model(s.rounded(point)); err == nil && !pastDenseLimit(longer, x) {
			return longer, max(noise, misfit(longer, s.data, noise))
		}
	}
	return rescaled, noise
}

// sketch is the search in miniature: one short climb, and one hop from it.
func (s *search) sketch() []float64 {
	const steps, tolerance, mostRivals = 10, 0.1, 64
	climbBest := func(points [][]float64) *ascent.Climb {
		c := s.start(s.pick(s.screen(points), 1, nil)[0])
		c.Run(steps, tolerance)
		return c
	}
	points, periods := s.starts(16, 2, 1e6)
	first := climbBest(points)
	_, faint := s.neighbours(first.X, periods)
	var rivals [][]float64
	for i := 0; i < len(faint); i += 1 + len(faint)/mostRivals {
		rivals = append(rivals, faint[i])
	}
	if len(rivals) == 0 {
		return first.X
	}
	return highest([]*ascent.Climb{first, climbBest(rivals)}).X
}

func pastDenseLimit(k Kernel, x []float64) bool {
	if len(x) <= MaxDense {
		return false
	}
	_, err := Work(k, x, 0)
	if err == nil {
		_, err = NewPrior(k, x)
	}
	return errors.Is(err, ErrDenseLimit)
}

// misfit returns the root mean square of a regression's residuals, which must
// count as noise once the kernel is too long to follow them.
func misfit(k Kernel, data *summary, noise float64) float64 {
	post, err := Regress(k, data.x, data.y, noise)
	if err != nil {
		return 0
	}
	alpha := post.solution.alpha
	return round(noise*noise*math.Sqrt(linalg.Dot(alpha, alpha)/float64(len(alpha))), 3)
}

func round(v float64, digits int) float64 {
	if rounded, err := strconv.ParseFloat(strconv.FormatFloat(v, 'g', digits, 64), 64); err == nil {
		return rounded
	}
	return v
}

// rounded returns a point's values to three digits. Periods need more, and
// positions may need all.
func (s *space) rounded(point []float64) []float64 {
	values := s.values(point)
	for _, c := range s.free {
		digits := 3
		if c.role == rolePeriod {
			digits += int(math.Log10(1 + s.data.span/values[c.index]*10))
		} else if c.position {
			digits += int(math.Log10(s.data.farthest/s.data.span) + 1)
		}
		values[c.index] = round(values[c.index], digits)
	}
	return values
}
