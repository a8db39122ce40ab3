package probit_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/stat"

	"gpscope/gp"
	"gpscope/gp/gptest"
	"gpscope/normal"
	"gpscope/probit"
)

// A line through the origin has one weight, so quadrature gives the truth. With
// separable labels and a large amplitude its posterior is about half a Gaussian.
func TestExactOnSeparableLabelsMatchesQuadrature(t *testing.T) {
	const amplitude, at = 50, 0.02
	x, labels := labelled(20, 1, separable)
	var mass, prob, mean float64
	for w := -1.0; w < 8*amplitude; w += 0.02 {
		weight := normal.PDF(w / amplitude)
		for _, v := range x {
			weight *= normal.CDF(w * math.Abs(v))
		}
		mass, prob, mean = mass+weight, prob+weight*normal.CDF(w*at), mean+weight*w*at
	}
	e, err := probit.Exact(gp.Linear{Amplitude: amplitude}, x, labels, []float64{at}, probit.ExactOptions{})
	gptest.Must(t, err)
	gptest.Near(t, "prob", 4*e.ProbError[0], e.Prob, []float64{prob / mass})
	gptest.Near(t, "mean", 0.02, e.Mean, []float64{mean / mass})
}

// orthantProb returns the probability of the label 1 at one input, with
// its standard error, by independent draws (the GHK simulator): z = f + ε is
// drawn one label at a time, and weighted by the chance of each label's sign.
func orthantProb(k gp.Kernel, x, labels []float64, at float64) (prob, standardError float64) {
	const draws = 40000
	all, n := append(slices.Clone(x), at), len(x)
	c := mat.NewSymDense(n+1, nil)
	for i := range all {
		for j := range i {
			c.SetSym(i, j, k.Cov(all[i], all[j]))
		}
		c.SetSym(i, i, k.Cov(all[i], all[i])+1)
	}
	var chol mat.Cholesky
	var l mat.TriDense
	chol.Factorize(c)
	chol.LTo(&l)
	random, e := rand.New(rand.NewPCG(1, 1)), make([]float64, n)
	weights, probs := make([]float64, draws), make([]float64, draws)
	for d := range draws {
		weights[d] = 1
		for i := 0; i <= n && weights[d] > 0; i++ {
			shift := floats.Dot(l.RawTriangular().Data[i*(n+1):][:i], e[:i]) / l.At(i, i)
			if i == n {
				probs[d] = normal.CDF(shift)
				break
			}
			sign := 2*labels[i] - 1
			chance := normal.CDF(sign * shift)
			weights[d], e[i] = weights[d]*chance, -sign*normal.Quantile(chance*random.Float64())
		}
	}
	floats.Scale(1/floats.Sum(weights), weights)
	prob = floats.Dot(weights, probs)
	floats.AddConst(-prob, probs)
	floats.Mul(probs, weights)
	return prob, floats.Norm(probs, 2)
}

func TestExactMixesOnSeparableLabels(t *testing.T) {
	k, at := gp.RBF{Amplitude: 50, Length: 2}, []float64{-6, -0.5, 0.1, 2}
	x, labels := labelled(20, 1, separable)
	e, err := probit.Exact(k, x, labels, at, probit.ExactOptions{})
	gptest.Must(t, err)
	gptest.Near(t, "standard error", 0.01, e.ProbError, make([]float64, len(at)))
	for i := range at {
		want, wantError := orthantProb(k, x, labels, at[i])
		gptest.Near(t, "prob", 4*math.Hypot(e.ProbError[i], wantError), e.Prob[i:i+1], []float64{want})
	}
	ep, laplace := infer(t, probit.EP, k, x, labels).Prob(at), infer(t, probit.Laplace, k, x, labels).Prob(at)
	if floats.Distance(laplace, e.Prob, 1) < 4*floats.Distance(ep, e.Prob, 1) {
		t.Errorf("EP's %.2f should be much closer than Laplace's %.2f to %.2f", ep, laplace, e.Prob)
	}
}

func TestExactIsSeededAndKnowsItsError(t *testing.T) {
	const chains = 20
	x, labels := labelled(20, 1, separable)
	run := func(seed int) probit.Estimate {
		e, err := probit.Exact(gp.RBF{Amplitude: 50, Length: 2}, x, labels, []float64{0.1}, probit.ExactOptions{Draws: 10000, Seed: uint64(seed)})
		gptest.Must(t, err)
		return e
	}
	probs, claimed := make([]float64, chains), 0.0
	for seed := range probs {
		e := run(seed)
		probs[seed], claimed = e.Prob[0], claimed+e.ProbError[0]/chains
	}
	gptest.Near(t, "the same seed", 0, run(0).Prob, probs[:1])
	// Three standard errors of a standard deviation from 20 values.
	gptest.Near(t, "scatter over claimed error", 0.5, []float64{stat.StdDev(probs, nil) / claimed}, []float64{1})
}

func TestExactWithNoLabelsIsThePrior(t *testing.T) {
	e, err := probit.Exact(gp.RBF{Amplitude: 2, Length: 1}, nil, nil, []float64{0}, probit.ExactOptions{Draws: 1})
	gptest.Must(t, err)
	gptest.Near(t, "estimate", 1e-12, []float64{e.Mean[0], e.SD[0], e.Prob[0], e.ProbError[0]}, []float64{0, 2, 0.5, 0})
}
