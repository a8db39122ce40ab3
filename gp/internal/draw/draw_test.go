package draw

import (
	"math"
	"slices"
	"testing"

	"gpscope/gp/gptest"
	"gpscope/gp/internal/linalg"
)

func TestFactorReproducesTheCovarianceAtALowRank(t *testing.T) {
	for name, c := range map[string]struct {
		cov     func(x, y float64) float64
		repeats bool
		maxRank int
	}{
		"smooth":   {func(x, y float64) float64 { return math.Exp(-(x - y) * (x - y) / 2) }, false, 50},
		"periodic": {func(x, y float64) float64 { return math.Exp(math.Cos(2*(x-y)) - 1) }, true, 100},
		"line":     {func(x, y float64) float64 { return x * y / 25 }, false, 4},
		"rough":    {func(x, y float64) float64 { return math.Exp(-math.Abs(x-y)) - math.Exp(-math.Abs(x)-math.Abs(y)) }, false, 320},
	} {
		for _, m := range []int{1, 2, 7, 301} {
			at := func(i int) float64 { return 10*float64(i)/float64(max(m-1, 1)) - 5 }
			variance := make([]float64, m)
			for i := range variance {
				variance[i] = c.cov(at(i), at(i))
			}
			f := newFactor(Gaussian{1, c.repeats, variance, variance, func(dst *linalg.Four, columns, rows []int) {
				for column, j := range columns {
					for i, row := range rows {
						dst[column][i] += c.cov(at(j), at(row))
					}
				}
			}})
			if len(f.slots) > c.maxRank || !slices.IsSorted(f.slots) || len(slices.Compact(slices.Clone(f.slots))) < len(f.slots) {
				t.Errorf("%s on %d points has the slots %v", name, m, f.slots)
			}
			var got, want []float64
			for i := range m {
				for j := range i + 1 {
					got, want = append(got, linalg.Sparse{Values: f.rows[i]}.Overlap(linalg.Sparse{Values: f.rows[j]})), append(want, c.cov(at(i), at(j)))
				}
			}
			// A skipped pivot loses covariance up to the root of its variance.
			gptest.Near(t, name, math.Sqrt(varianceShare), got, want)
		}
	}
}
