package gp

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"gpscope/gp/gptest"
)

// families are kernel texts for every structured solver. Each %v is a length.
var families = []string{
	"rbf(sf=1.3, l=%v)",
	"0.5 * 3 * rbf(l=%v)",
	"periodic(sf=0.8, l=%v, p=2.7)",
	"2 * periodic(l=%v, p=14)",
	"matern12(sf=0.7, l=%v)",
	"matern32(sf=1.5, l=%v)",
	"2 * matern52(l=%v)",
	"matern12(sf=0.3, l=4) + 0.5 * (matern52(l=%v) + matern32(l=0.7))",
	"matern32(l=%v) + linear(sf=0.2) + 0.7 * periodic(l=2)",
	"rbf(l=%v) + rq(l=4) + constant",
	"periodic(l=%v) + linear(sf=0.3, sb=1)",
	"rq(l=%v, alpha=3)",
	"linear(sf=0.3) * rbf(l=%v) + exp(0.3 * rbf(l=5))",
	"modulate(fall, rbf(l=%v)) + modulate(bump(at=2, width=3), rbf(l=3) * periodic(l=3, p=7))",
}

// observations returns everything that a caller can learn from a posterior,
// with each quantity scaled so that 1 is its natural size.
func observations(p *Posterior, at, c []float64) map[string][]float64 {
	all, n := map[string][]float64{}, float64(len(c))
	all["mean"], all["variance"] = p.Predict(at)
	for i, sd := range all["variance"] {
		all["variance"][i] = sd * sd
	}
	all["covariance"], all["weights"] = p.covariance(at), p.Weights(0.3)
	all["marginal mean"], all["marginal variance"] = p.Marginals()
	dataFit, complexity := p.Evidence()
	all["evidence"] = []float64{dataFit / n, complexity / n}
	all["gradient"] = slices.Concat(p.Gradient(), p.GradientWith(c))
	multiply(all["gradient"], 1/(n+math.Abs(dataFit)))
	means, sds := p.Terms(at)
	all["term means"], all["term variances"] = slices.Concat(means...), slices.Concat(sds...)
	for i, sd := range all["term variances"] {
		all["term variances"][i] = sd * sd
	}
	if slope, err := p.Derivative(); err == nil {
		scale := math.Sqrt(1 + p.prior.kernel.jet(0, 0).dxy)
		all["slope"], all["slope variance"] = slope.Predict(at)
		for i, sd := range all["slope variance"] {
			all["slope"][i], all["slope variance"][i] = all["slope"][i]/scale, sd*sd/scale/scale
		}
	}
	return all
}

// eachSolver calls visit with the posterior of each plan that serves the sites,
// and with the dense solver's. It returns the kinds of solver that it used.
func eachSolver(t *testing.T, k Kernel, x []float64, sites Sites, visit func(fast, dense *Posterior)) (kinds []string) {
	with := func(s solver) *Posterior {
		prior, err := NewPrior(k, x)
		gptest.Must(t, err)
		prior.structured = s
		post, err := prior.Condition(sites)
		gptest.Must(t, err)
		return post
	}
	dense := with(nil)
	for _, p := range plans(splitTerms(k)) {
		if p.work(layoutOf(x), 0) > 2e7 {
			continue
		}
		if s := p.solver(dense.prior.x); s != nil {
			fast := with(s)
			visit(fast, dense)
			kinds = append(kinds, fmt.Sprintf("%T", fast.factor))
		}
	}
	return kinds
}

func TestStructuredSolversAgreeWithDense(t *testing.T) {
	used := map[string]int{}
	for i := range 25 * len(families) {
		s := newSource(i)
		length, noise := s.logBetween(0.2, 8), s.logBetween(0.03, 3)
		if i%3 == 0 {
			length = s.logBetween(1e-5, 1e5)
		}
		if i%5 == 0 {
			noise = s.logBetween(1e-6, 1e-2)
		}
		k := parse(t, fmt.Sprintf(families[i%len(families)], length))
		x, y := s.data([]int{1, 2, 7, 60, 150, 230}[s.IntN(6)], noise)
		sites, c := Sites{y, make([]float64, len(x))}, make([]float64, len(x))
		for j := range x {
			sites.Variance[j], c[j] = noise*noise, s.NormFloat64()
			if i%4 == 1 && j%3 > 0 { // as classification makes them, some all but silent
				sites.Variance[j] *= s.logBetween(1, []float64{10, 1e40}[j%3-1])
				c[j] *= noise * noise / sites.Variance[j]
			}
		}
		at := append(linspace(-8, 8, 21), x[0], x[0]+1e-4, -300)
		// The dense solver's own rounding errors grow with the condition number.
		tolerance := 1e-10 + 1e-14*float64(len(x))/(noise*noise)
		kinds := eachSolver(t, k, x, sites, func(fast, dense *Posterior) {
			got := observations(fast, at, c)
			for name, want := range observations(dense, at, c) {
				gptest.Near(t, fmt.Sprintf("case %d, %T, %v, noise %.2g: %s", i, fast.factor, k, noise, name), tolerance, got[name], want)
			}
		})
		for _, kind := range kinds {
			used[kind]++
		}
	}
	for _, kind := range []string{"*gp.weightFactor", "*gp.stateSpaceFactor", "*gp.lowRankFactor", "*gp.denseFactor"} {
		if used[kind] < 10 {
			t.Errorf("%s served only %d cases", kind, used[kind])
		}
	}
}

func TestSamplesDoNotDependOnTheSolver(t *testing.T) {
	for i := range 2 * len(families) {
		s := newSource(i)
		k := parse(t, fmt.Sprintf(families[i%len(families)], s.logBetween(0.5, 5)))
		x, y := s.data(200, 0.2)
		at := linspace(-6, 6, 150)
		eachSolver(t, k, x, Sites{y, slices.Repeat([]float64{0.04}, len(x))}, func(fast, dense *Posterior) {
			// A thousandth of the prior's scale is well under a pixel.
			gptest.Near(t, k.String(), 1e-3, slices.Concat(fast.Samples(at, 3, 1)...), slices.Concat(dense.Samples(at, 3, 1)...))
		})
	}
}

func TestARoughTermKeepsASumStructuredWithoutNoise(t *testing.T) {
	k, at := parse(t, "matern12 + linear + periodic"), linspace(-7, 7, 30)
	x, y := scattered(2 * manyPoints)
	kinds := eachSolver(t, k, x, Sites{y, make([]float64, len(x))}, func(fast, dense *Posterior) {
		mean, sd := fast.Predict(at)
		wantMean, wantSD := dense.Predict(at)
		gptest.Near(t, "noise-free", 1e-8, append(slices.Concat(mean, sd), fast.LogML(), fast.Jitter()), append(slices.Concat(wantMean, wantSD), dense.LogML(), 0))
	})
	if !slices.Equal(kinds, []string{"*gp.lowRankFactor"}) {
		t.Errorf("the solvers were %v", kinds)
	}
}
