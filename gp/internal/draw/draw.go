// Package draw samples a Gaussian process on a sorted grid, so that for a fixed
// seed a sample is a continuous function of the covariance.
//
// It takes a Cholesky factor in an order that depends on the grid's size alone.
// Going from coarse to fine, a smooth process is soon determined, and the other
// pivots are skipped: m points of rank r cost O(m r²). A pivot fades out as it
// nears the threshold, where dropping it outright would make the samples jump.
package draw

import (
	"math"
	"math/rand/v2"

	"gpscope/gp/internal/linalg"
)

// A pivot is skipped below the sum of these shares of its variance and of its
// prior variance, whose rounding errors the covariance carries. It counts in
// full from fadeRange times that threshold.
const (
	varianceShare = 1e-10
	priorShare    = 3e-14
	fadeRange     = 100
)

// Gaussian is a zero-mean Gaussian vector with Stride quantities for each point
// of a grid, side by side.
type Gaussian struct {
	Stride   int
	Variance []float64
	Prior    []float64 // the variance before conditioning
	// AddCovariance adds the covariance of the elements columns[c] and rows[i]
	// to dst[c][i].
	AddCovariance func(dst *linalg.Four, columns, rows []int)
}

// Draw returns count samples. Each has its own stream of random numbers. The
// first quantity is drawn first, so further ones leave it as it would be alone.
func (g Gaussian) Draw(count int, seed uint64) [][]float64 {
	visits, slots := coarseToFine(len(g.Variance) / g.Stride)
	var order, slotOf []int
	for q := range g.Stride {
		for _, v := range visits {
			order, slotOf = append(order, v.index*g.Stride+q), append(slotOf, q*slots+v.slot)
		}
	}
	f := g.factor(order)

	samples := make([][]float64, count)
	normals := linalg.NewFour(len(f.pivots))
	source := &rand.PCG{}
	random := rand.New(source)
	for top := 0; top < count; top += linalg.Tile {
		group := samples[top:min(top+linalg.Tile, count)]
		for c := range group {
			group[c] = make([]float64, len(order))
			source.Seed(mix(seed), mix(uint64(top+c)))
			slot := 0
			for j, pivot := range f.pivots {
				for ; slot <= slotOf[pivot]; slot++ {
					normals[c][j] = random.NormFloat64()
				}
			}
		}
		var sums [linalg.Tile]float64
		for i, row := range f.rows {
			sums[0], sums[1], sums[2], sums[3] = linalg.Dot4(row, &normals, 0)
			for c, sample := range group {
				// An overflowed variance has no pivot, but must not pass for zero.
				sample[order[i]] = sums[c] + 0*g.Variance[order[i]]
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

// factor is a Cholesky factor without the columns of skipped pivots.
type factor struct {
	rows      [][]float64
	pivots    []int     // the row of each column
	left      []float64 // each row's variance, less what its columns explain
	threshold []float64
}

// factor works through the order a tile of pivots at a time.
func (g Gaussian) factor(order []int) *factor {
	m := len(order)
	f := &factor{rows: make([][]float64, m), left: make([]float64, m), threshold: make([]float64, m)}
	for i, element := range order {
		f.left[i] = g.Variance[element]
		f.threshold[i] = varianceShare*math.Abs(f.left[i]) + priorShare*g.Prior[element]
	}
	block := linalg.NewFour(m)
	var pivots, columns []int
	for next := 0; ; {
		pivots, columns = pivots[:0], columns[:0]
		for ; next < m && len(pivots) < linalg.Tile; next++ {
			if f.left[next] > f.threshold[next] {
				pivots, columns = append(pivots, next), append(columns, order[next])
			}
		}
		if len(pivots) == 0 {
			return f
		}
		for _, column := range block {
			clear(column[:m-pivots[0]])
		}
		g.AddCovariance(&block, columns, order[pivots[0]:])
		f.eliminate(&block, pivots)
	}
}

// eliminate appends the columns of a tile of pivots, given their covariances
// with the rows from the first of them on.
func (f *factor) eliminate(block *linalg.Four, pivots []int) {
	top, rank := pivots[0], len(f.pivots)
	f.reserve(top, rank+linalg.Tile)
	var pivotRows linalg.Four
	for c := range pivotRows {
		pivotRows[c] = f.rows[pivots[min(c, len(pivots)-1)]][:rank+linalg.Tile]
	}
	var scales [linalg.Tile]float64 // zero until a pivot's own row has been reached
	reached := 0
	for i := top; i < len(f.rows); i++ {
		row := f.rows[i]
		var known [linalg.Tile]float64
		known[0], known[1], known[2], known[3] = linalg.Dot4(row, &pivotRows, 0)
		row = row[:rank+len(pivots)]
		left, threshold := f.left[i], f.threshold[i]
		for c := range reached {
			v := block[c][i-top] - known[c]
			for j := rank; j < rank+c; j++ {
				v -= row[j] * pivotRows[c][j]
			}
			v *= scales[c]
			// A small pivot magnifies rounding errors. No column may explain
			// more variance than the row has left.
			if room := left + threshold; !(v*v <= room) {
				if room > 0 {
					v = math.Copysign(math.Sqrt(room), v)
				} else {
					v = 0
				}
			}
			row[rank+c] = v
			left -= v * v
		}
		if reached < len(pivots) && pivots[reached] == i {
			if left > threshold {
				scales[reached] = fade(left/threshold) / math.Sqrt(left)
				row[rank+reached] = scales[reached] * left
			}
			reached++
		}
		f.rows[i], f.left[i] = row, left
	}
	f.pivots = append(f.pivots, pivots...)
}

// reserve makes room for the given number of columns in the rows from top on.
func (f *factor) reserve(top, columns int) {
	if columns <= cap(f.rows[top]) {
		return
	}
	// A rank that has passed the first guess is often full.
	size := min(max(48, 4*len(f.pivots)), len(f.pivots)+len(f.rows)-top+linalg.Tile)
	store := make([]float64, (len(f.rows)-top)*size)
	for i := top; i < len(f.rows); i++ {
		f.rows[i], store = append(store[:0:size], f.rows[i]...), store[size:]
	}
}

// fade rises smoothly from 0 at a ratio of 1 to 1 at fadeRange.
func fade(ratio float64) float64 {
	if ratio >= fadeRange {
		return 1
	}
	t := math.Log(ratio) / math.Log(fadeRange)
	return t * t * (3 - 2*t)
}
