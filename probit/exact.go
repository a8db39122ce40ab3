package probit

import (
	"fmt"
	"math"

	"gpscope/gp"
	"gpscope/normal"
)

// ExactOptions adjusts [Exact].
type ExactOptions struct {
	// Draws is the length of the Markov chain, up to [MaxDraws]. Zero picks one
	// that takes about a second of WebAssembly for up to a hundred points.
	Draws int
	Seed  uint64
}

// MaxDraws is the limit of [ExactOptions.Draws].
const MaxDraws = 1_000_000

// Estimate is the true posterior at some inputs, up to Monte Carlo error.
type Estimate struct {
	Mean, SD  []float64 // of the latent function
	Prob      []float64 // of the label 1
	ProbError []float64 // the standard error of Prob
}

// The chain is cut into batches, whose scatter gives the standard error. The
// first is discarded.
const batches = 32

// Exact estimates the true posterior at the inputs at, by elliptical slice
// sampling, for at most [gp.MaxDense] labels. The same arguments give the same
// estimate.
func Exact(k gp.Kernel, x, labels, at []float64, opts ExactOptions) (Estimate, error) {
	if len(x) > gp.MaxDense {
		return Estimate{}, fmt.Errorf("x: %d points, but the limit for exact inference is %d", len(x), gp.MaxDense)
	}
	draws := opts.Draws
	if draws < 0 || draws > MaxDraws {
		return Estimate{}, fmt.Errorf("draws: must be from 0 to the limit of %d, not %d", MaxDraws, draws)
	} else if draws == 0 {
		draws = max(2_500_000/(len(x)+10), 4000)
	}
	chain, err := newSlicer(k, x, labels, opts.Seed)
	if err != nil {
		return Estimate{}, err
	}
	// Given the thresholded values z = f + ε, the labels say no more, and f is
	// plain regression on z with unit noise. Averaging its exact moments has less
	// error than averaging draws.
	given, err := gp.Regress(k, x, labels, 1)
	if err != nil {
		return Estimate{}, err
	}
	_, sd := given.Predict(at)
	sums := make([]moments, len(at))
	for j, a := range at {
		sums[j] = moments{weights: given.Weights(a), sd: sd[j]}
	}
	const thinning = 5 // neighbouring draws are too alike to be worth predicting from
	kept := max(draws/(batches+1)/thinning, 1)
	for batch := range batches + 1 {
		thresholds := chain.run(kept, thinning)
		for j := 0; batch > 0 && j < len(sums); j++ {
			sums[j].add(thresholds)
		}
	}
	var e Estimate
	for _, m := range sums {
		e.Mean, e.Prob = append(e.Mean, m.mean), append(e.Prob, m.prob)
		e.SD = append(e.SD, math.Sqrt(max(m.square-m.mean*m.mean, 0)+m.sd*m.sd))
		e.ProbError = append(e.ProbError, math.Sqrt(max(m.probSquare-m.prob*m.prob, 0)/(batches-1)))
	}
	return e, nil
}

// moments averages the regression at one input over the batches.
type moments struct {
	weights          []float64
	sd               float64
	mean, square     float64 // of the regression's mean
	prob, probSquare float64 // of a batch's probability
}

func (m *moments) add(thresholds [][]float64) {
	share, scale := 1/float64(len(thresholds)), math.Hypot(1, m.sd)
	var prob float64
	for _, z := range thresholds {
		var mean float64
		for i, w := range m.weights {
			mean += w * z[i]
		}
		m.mean, m.square = m.mean+share*mean/batches, m.square+share*mean*mean/batches
		prob += share * normal.CDF(mean/scale)
	}
	m.prob, m.probSquare = m.prob+prob/batches, m.probSquare+prob*prob/batches
}
