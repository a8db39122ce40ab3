// Package draw samples a Gaussian process on a sorted grid, so that for a fixed
// seed a sample bends gently as the covariance changes.
//
// It takes a Cholesky factor in an order that depends on the grid's size alone.
// Going from coarse to fine, a smooth process is soon determined, and the other
// pivots are skipped: m points of rank r cost O(m r²).
package draw

import (
	"math/rand/v2"

	"gpscope/gp/internal/linalg"
)

// Gaussian is a zero-mean Gaussian vector with Stride quantities for each point
// of a grid, side by side.
type Gaussian struct {
	Stride   int
	Repeats  bool // whether the process is periodic, at least in part
	Variance []float64
	Prior    []float64 // the variance before conditioning
	// AddCovariance adds the covariance of the elements columns[c] and rows[i]
	// to dst[c][i].
	AddCovariance func(dst *linalg.Four, columns, rows []int)
}

// Draw returns count samples. Each has its own stream of random numbers. The
// first quantity is drawn first, so further ones leave it as it would be alone.
func (g Gaussian) Draw(count int, seed uint64) [][]float64 {
	f := newFactor(g)
	samples := make([][]float64, count)
	normals := linalg.NewFour(len(f.slots))
	source := &rand.PCG{}
	random := rand.New(source)
	for top := 0; top < count; top += linalg.Tile {
		group := samples[top:min(top+linalg.Tile, count)]
		for c := range group {
			group[c] = make([]float64, len(f.rows))
			source.Seed(mix(seed), mix(uint64(top+c)))
			next := 0
			for j, slot := range f.slots {
				for ; next <= slot; next++ {
					normals[c][j] = random.NormFloat64()
				}
			}
		}
		var sums [linalg.Tile]float64
		for i, row := range f.rows {
			sums[0], sums[1], sums[2], sums[3] = linalg.Dot4(row, &normals, 0)
			for c, sample := range group {
				// An overflowed variance has no pivot, but must not pass for zero.
				sample[i] = sums[c] + 0*g.Variance[i]
			}
		}
	}
	return samples
}

// mix is the finaliser of SplitMix64, which makes neighbouring seeds unrelated.
func mix(v uint64) uint64 {
	v += 0x9e3779b97f4a7c15
	v = (v ^ v>>30) * 0xbf58476d1ce4e5b9
	v = (v ^ v>>27) * 0x94d049bb133111eb
	return v ^ v>>31
}
