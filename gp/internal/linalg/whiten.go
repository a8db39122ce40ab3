package linalg

import "math"

// Whiten returns L⁻¹b for count vectors b. fill writes vector i into the zero
// vector dst, and returns the range of elements that it set. Vectors that come
// together should have about the same range.
//
// Under a banded factor a result dies away beyond that range, and is cut off
// where it has reached rounding level.
func (l *Cholesky) Whiten(count int, fill func(dst []float64, i int) (from, to int)) []Sparse {
	results := make([]Sparse, count)
	work := l.Scratch()
	for top := 0; top < count; top += Tile {
		group := results[top:min(top+Tile, count)]
		from, to := l.n, 0
		for c := range group {
			if low, high := fill(work[c][:l.n], top+c); low < high {
				from, to = min(from, low), max(to, high)
			}
		}
		if from >= to {
			continue
		}
		from = from / Tile * Tile
		to = l.forwardFour(work, from, to)
		size := min(to, l.n) - from
		kept := make([]float64, len(group)*size)
		for c := range group {
			group[c] = Sparse{from, kept[c*size : (c+1)*size]}
			copy(group[c].Values, work[c][from:])
			clear(work[c][from:to])
		}
	}
	return results
}

// Scratch returns a tile of zero vectors long enough for any result of Whiten.
func (l *Cholesky) Scratch() *Four {
	work := NewFour(len(l.tiles) * Tile)
	return &work
}

// forwardFour overwrites four vectors, zero outside [from, to), with L⁻¹ times
// them. It returns the index from which it left them zero.
func (l *Cholesky) forwardFour(v *Four, from, to int) int {
	const negligible = 1e-16
	banded := l.tiles[len(l.tiles)-1].first >= to
	var peak [Tile]float64
	t := from / Tile
	for ; t < len(l.tiles) && l.tiles[t].first < to; t++ {
		l.substitute(t, v, 0, from)
		if !banded {
			continue
		}
		for c := range Tile {
			b := (*[Tile]float64)(v[c][t*Tile:])
			size := math.Abs(b[0]) + math.Abs(b[1]) + math.Abs(b[2]) + math.Abs(b[3])
			if size > peak[c] {
				peak[c] = size
			}
			if size > negligible*peak[c] {
				to = max(to, (t+1)*Tile)
			}
		}
	}
	return t * Tile
}
