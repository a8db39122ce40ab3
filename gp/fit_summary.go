package gp

import (
	"math"
	"slices"

	"gpscope/gp/internal/linalg"
)

// summary is the data of a fit, with the scales that set its bounds and starts.
// Every scale is positive, however degenerate the data.
type summary struct {
	x, y []float64 // sorted by x

	low, span          float64
	farthest           float64 // from the origin, and at least span
	leastGap, usualGap float64 // between distinct inputs

	size      float64 // of f about the prior mean
	spread    float64 // of f about its own mean
	roughness float64 // between neighbours, which bounds the noise
	headroom  float64 // how many times size an amplitude may be
	sweeps    float64 // the cost of one inference, in regressions
}

func newSummary(x, y []float64) *summary {
	o := sortedOrder(x)
	s := &summary{x: o.sort(x), y: o.sort(y), headroom: 1e4, sweeps: 1}
	in, n := layoutOf(x), float64(len(x))
	s.low, s.span = in.low, positiveOr(in.span, positiveOr(in.farthest, 1))
	s.farthest = max(in.farthest, s.span)

	var gaps []float64
	var jumps float64
	for i := 1; i < len(x); i++ {
		if gap := s.x[i] - s.x[i-1]; gap > 0 {
			gaps = append(gaps, gap)
		}
		jumps += (s.y[i] - s.y[i-1]) * (s.y[i] - s.y[i-1])
	}
	s.leastGap, s.usualGap = s.span, s.span
	if len(gaps) > 0 {
		gaps = sortedOrder(gaps).sort(gaps)
		s.leastGap, s.usualGap = gaps[0], gaps[len(gaps)/2]
	}

	deviations := centre(s.y)
	s.size = positiveOr(math.Sqrt(linalg.Dot(y, y)/n), 1)
	s.spread = max(positiveOr(math.Sqrt(linalg.Dot(deviations, deviations)/n), s.size), 1e-9*s.size)
	s.roughness = min(positiveOr(math.Sqrt(jumps/(2*n)), s.spread), s.spread)
	return s
}

// newLatentSummary is for a latent function, whose scale y does not show.
// Separable labels push an amplitude up for ever, so its bound is nearer.
func newLatentSummary(x, y []float64) *summary {
	s := newSummary(x, y)
	s.size, s.spread, s.roughness, s.headroom, s.sweeps = 2, 2, 1, 50, 12
	return s
}

func positiveOr(v, otherwise float64) float64 {
	if v > 0 && finite(v) {
		return v
	}
	return otherwise
}

// centre returns the values less their mean.
func centre(values []float64) []float64 {
	var total float64
	for _, v := range values {
		total += v
	}
	centred := slices.Clone(values)
	for i := range centred {
		centred[i] -= total / float64(len(values))
	}
	return centred
}

// thinned returns about count of the points. They are picked by the golden
// ratio, which spreads them evenly but with no period to alias the data's.
func (s *summary) thinned(count int) (x, y []float64) {
	share := float64(count) / float64(len(s.x))
	for i := range s.x {
		if fraction(float64(i)*math.Phi) < share {
			x, y = append(x, s.x[i]), append(y, s.y[i])
		}
	}
	return x, y
}

func fraction(v float64) float64 { return v - math.Floor(v) }
