package probit_test

import (
	"testing"

	"gpscope/gp/gptest"
	"gpscope/probit"
)

// BenchmarkEP times inference on 300 labels and 200 predictions.
func BenchmarkEP(b *testing.B) {
	x, labels := labelled(300, 1, wavy)
	at, _ := labelled(200, 2, wavy)
	for _, text := range []string{"rbf", "rbf(l=0.05)", "matern32", "periodic", "periodic(l=0.1)", "linear"} {
		k := parse(b, text)
		b.Run(text, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				post, err := probit.EP(k, x, labels)
				gptest.Must(b, err)
				post.Prob(at)
			}
		})
	}
}
