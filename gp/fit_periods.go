package gp

import (
	"slices"

	"gpscope/gp/internal/fourier"
)

// The likelihood has a narrow peak at a good period and is flat elsewhere, so
// random restarts seldom find one. Candidates come from the spectrum instead.
const (
	binsPerCycle = 8 // frequencies tried between k and k+1 cycles in the span
	maxHarmonics = 4
)

// periods returns candidates: the highest peaks of the data's spectrum, alone
// and summed over harmonics, under several degrees of detrending. The best of
// each kind come first. It spends about the given number of sines.
func (s *summary) periods(peaks int, budget float64) []float64 {
	// Irregular inputs can show periods below their spacing, but for regular
	// ones those are only aliases.
	cycles := min(s.span/s.leastGap/2, 2*s.span/s.usualGap)
	bins := binsPerCycle * int(min(cycles+1, budget/(binsPerCycle*maxHarmonics*200)))
	x, y := s.thinned(int(budget / float64(bins*maxHarmonics)))
	var ranked [][]int
	for _, y := range s.detrended(x, y) {
		power := s.spectrum(x, y, bins*maxHarmonics)
		summed := make([]float64, bins+1)
		for harmonic := 1; harmonic <= maxHarmonics; harmonic++ {
			for b := range summed {
				summed[b] += power[b*harmonic]
			}
			if harmonic != 3 {
				ranked = append(ranked, highestPeaks(summed, peaks))
			}
		}
	}
	var chosen []int
	var periods []float64
	for rank := range peaks {
		for _, list := range ranked {
			if rank < len(list) && !slices.Contains(chosen, list[rank]) {
				chosen, periods = append(chosen, list[rank]), append(periods, s.span*binsPerCycle/float64(list[rank]))
			}
		}
	}
	return periods
}

// detrended returns y less its mean, and less smooth trends of two
// lengths, which would otherwise drown a weaker cycle.
func (s *summary) detrended(x, y []float64) [][]float64 {
	series := [][]float64{centre(y)}
	for _, length := range []float64{s.span, s.span / 8} {
		if trend, err := Regress(RBF{10, length}, x, series[0], 1); err == nil {
			// With unit noise, α is the residual.
			series = append(series, trend.solution.alpha)
		}
	}
	return series
}

// spectrum returns |Σ y exp(2πi f x)|² at the frequencies of bins 0 to last.
func (s *summary) spectrum(x, y []float64, last int) []float64 {
	turns := make([]float64, len(x))
	for i, at := range x {
		turns[i] = (at - s.low) / s.span / binsPerCycle
	}
	sums := fourier.NewPoints(turns).Sums(y, last)
	power := make([]float64, len(sums))
	for b, sum := range sums {
		power[b] = real(sum)*real(sum) + imag(sum)*imag(sum)
	}
	return power
}

// highestPeaks returns the indices of at most count local maxima, highest first.
func highestPeaks(power []float64, count int) (peaks []int) {
	var bins []int
	var depths []float64
	for b := 1; b < len(power); b++ {
		if power[b] > power[b-1] && (b+1 == len(power) || power[b] >= power[b+1]) {
			bins, depths = append(bins, b), append(depths, -power[b])
		}
	}
	for _, i := range sortedOrder(depths)[:min(count, len(bins))] {
		peaks = append(peaks, bins[i])
	}
	return peaks
}
