package normal_test

import (
	"fmt"

	"gpscope/normal"
)

func ExampleDist() {
	height := normal.Dist{Mu: 170, Sigma: 8}
	fmt.Printf("%.1f%% are below 180, and 99%% below %.1f\n", 100*height.CDF(180), height.Quantile(0.99))
	// Output: 89.4% are below 180, and 99% below 188.6
}

func ExampleLogCDF() {
	fmt.Printf("%v %.4f\n", normal.CDF(-40), normal.LogCDF(-40))
	// Output: 0 -804.6084
}
