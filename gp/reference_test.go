package gp

import (
	"context"
	"testing"

	"gpscope/gp/gptest"
)

type regressionCase struct {
	Name, Kernel       string
	Noise, LogML, Tol  float64
	X, Y, At, Mean, SD []float64
	Grad               map[string]float64
}

func TestRegressionReferences(t *testing.T) {
	for _, c := range gptest.Cases[regressionCase](t, "testdata/regression.json") {
		t.Run(c.Name, func(t *testing.T) {
			k := parse(t, c.Kernel)
			post, err := Regress(k, c.X, c.Y, c.Noise)
			gptest.Must(t, err)
			mean, sd := post.Predict(c.At)
			gptest.Near(t, "mean", c.Tol, mean, c.Mean)
			gptest.Near(t, "sd", c.Tol, sd, c.SD)
			gptest.Near(t, "logml and jitter", c.Tol, []float64{post.LogML(), post.Jitter()}, []float64{c.LogML, 0})
			if c.Grad == nil {
				return
			}
			var want []float64
			for _, p := range Params(k) {
				want = append(want, c.Grad[p.Name])
			}
			gptest.Near(t, "gradient", c.Tol, post.Gradient(), append(want, c.Grad["noise"]))
		})
	}
}

type fitCase struct {
	Name, Kernel string
	X, Y         []float64
	Noise, Tol   float64
	FitNoise     bool    `json:"fit_noise"`
	BestLogML    float64 `json:"best_logml"`
}

func TestFitReferences(t *testing.T) {
	for _, c := range gptest.Cases[fitCase](t, "testdata/fit.json") {
		t.Run(c.Name, func(t *testing.T) {
			for seed := range uint64(3) {
				fit, err := Fit(context.Background(), parse(t, c.Kernel), c.X, c.Y, c.Noise, FitOptions{FixNoise: !c.FitNoise, Seed: seed})
				gptest.Must(t, err)
				post, err := Regress(fit.Kernel, c.X, c.Y, fit.Noise)
				gptest.Must(t, err)
				gptest.Near(t, "logml of "+fit.Kernel.String(), c.Tol, []float64{fit.LogML, post.LogML()}, []float64{c.BestLogML, c.BestLogML})
			}
		})
	}
}
