package linalg

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/mat"

	"gpscope/gp/gptest"
)

// eachBand runs a test on positive definite matrices of many sizes and uneven
// bands, with gonum's inverse as the oracle.
func eachBand(t *testing.T, test func(a *mat.SymDense, inverse *mat.Dense, first []int, l *Cholesky)) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, n := range []int{1, 2, 3, 4, 5, 8, 9, 21, 38, 150} {
		for _, width := range []int{1, 4, 13, 1000} {
			a, first := mat.NewSymDense(n, nil), make([]int, n)
			for i := range n {
				first[i] = max(first[max(i-1, 0)], i-width/2-random.IntN(width))
				for j := first[i]; j < i; j++ {
					a.SetSym(i, j, random.NormFloat64())
				}
				a.SetSym(i, i, 10+3*float64(min(width, n)))
			}
			var inverse mat.Dense
			gptest.Must(t, inverse.Inverse(a))
			test(a, &inverse, first, Factor(n, 0, func(i int) int { return first[i] }, func(dst []float64, i, from int) {
				copy(dst, mat.Row(nil, i, a)[from:])
			}))
		}
	}
}

func TestSolveAndLogDet(t *testing.T) {
	eachBand(t, func(a *mat.SymDense, inverse *mat.Dense, first []int, l *Cholesky) {
		b := make([]float64, len(first))
		b[len(b)/2] = 1
		l.Solve(b)
		logDet, _ := mat.LogDet(a)
		gptest.Near(t, "solution and log determinant", 1e-14, append(b, l.LogDet()), append(mat.Col(nil, len(b)/2, inverse), logDet))
	})
}

func TestInverseCoversTheBand(t *testing.T) {
	eachBand(t, func(_ *mat.SymDense, inverse *mat.Dense, first []int, l *Cholesky) {
		z := l.Inverse()
		for i := range z {
			for j := first[i]; j <= i; j++ {
				gptest.Near(t, "element", 1e-15, []float64{z[i].Values[j-z[i].From], z[j].Values[i-z[j].From]}, []float64{inverse.At(i, j), inverse.At(i, j)})
			}
		}
	})
}

// The inner products of whitened unit vectors are the elements of the inverse.
func TestWhitenAndAddProducts(t *testing.T) {
	eachBand(t, func(_ *mat.SymDense, inverse *mat.Dense, first []int, l *Cholesky) {
		n := len(first)
		whitened := l.Whiten(n, func(dst []float64, i int) (from, to int) {
			dst[i] = 1
			return i, i + 1
		})
		columns, rows, block := []int{n / 2, 0, n - 1}, rand.New(rand.NewPCG(1, 1)).Perm(n), NewFour(n)
		AddProducts(&block, 1, whitened, columns, rows, l.Scratch())
		for c, j := range columns {
			for i, row := range rows {
				gptest.Near(t, "product", 1e-15, []float64{block[c][i], whitened[row].Overlap(whitened[j])}, slices.Repeat([]float64{inverse.At(row, j)}, 2))
			}
		}
	})
}

func TestFactorStopsAtABadPivot(t *testing.T) {
	for _, value := range []float64{1, math.NaN(), -1} {
		filled := 0
		l := Factor(1000, 1e-13, Full, func(dst []float64, _, _ int) {
			filled++
			copy(dst, slices.Repeat([]float64{value}, len(dst)))
		})
		if l != nil || filled > Tile {
			t.Errorf("a matrix full of %v gave %v after %d rows", value, l, filled)
		}
	}
}
