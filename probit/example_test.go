package probit_test

import (
	"context"
	"fmt"
	"log"

	"gpscope/gp"
	"gpscope/probit"
)

func ExampleEP() {
	x := []float64{-3, -2, -1, -0.5, 0.5, 1, 2, 3}
	labels := []float64{0, 0, 0, 1, 0, 1, 1, 1}
	class, err := probit.EP(gp.RBF{Amplitude: 2, Length: 2}, x, labels)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%.2f\n", class.Prob([]float64{-2, 0, 2, 10}))
	// Output: [0.15 0.50 0.85 0.50]
}

// With separable labels and a large amplitude, Laplace's approximation is far
// too unsure, while EP stays close to the truth.
func ExampleExact() {
	k := gp.RBF{Amplitude: 20, Length: 2}
	x, labels, at := []float64{-2, -1, 1, 2}, []float64{0, 0, 1, 1}, []float64{2.5}
	for _, method := range []probit.Method{probit.Laplace, probit.EP} {
		class, err := method(k, x, labels)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Printf("%.2f\n", class.Prob(at))
	}
	truth, err := probit.Exact(k, x, labels, at, probit.ExactOptions{Seed: 1})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%.2f\n", truth.Prob)
	// Output:
	// [0.62]
	// [0.92]
	// [0.93]
}

func ExampleFit() {
	x := []float64{-4, -3, -2.5, -2, -1, -0.5, 0.5, 1, 2, 2.5, 3, 4}
	labels := []float64{0, 0, 0, 0, 1, 0, 1, 0, 1, 1, 1, 1}
	fit, err := probit.Fit(context.Background(), probit.EP, gp.Linear{Amplitude: 1, Bias: 0.1}, x, labels, gp.FitOptions{Locked: []bool{false, true}})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("slope %.2f, log evidence %.2f\n", gp.Params(fit.Kernel)[0].Value, fit.LogML)
	// Output: slope 0.67, log evidence -5.41
}
