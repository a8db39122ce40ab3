package draw

import (
	"math"

	"gpscope/gp/internal/linalg"
)

// eliminate appends a column for each pivot, and sends those that keep some
// variance to the back of the queue.
func (f *factor) eliminate(pivots []int, floor func() float64) {
	f.reserve(len(f.slots) + linalg.Tile)
	for c := range f.block {
		clear(f.block[c][:len(f.queue)])
	}
	f.AddCovariance(&f.block, pivots, f.queue)
	f.subtractExplained(pivots)
	var weights [linalg.Tile]float64
	for c, i := range pivots {
		for d := range c {
			weights[d] = f.block[d][c]
		}
		column := f.block[c][:len(f.queue)]
		linalg.Subtract(column, weights[:c], f.block[:c])
		// The pivot's own element comes from left, so that rounding cannot leave
		// it a variance above its threshold.
		column[c] = f.left[i]
		f.appendColumn(column, pivotScale(f.left[i], f.threshold[i], floor()))
		f.slots = append(f.slots, f.slot[i])
	}
	f.queue, f.turns = f.queue[len(pivots):], f.turns-len(pivots)
	for _, i := range pivots {
		if !f.negligible(i) {
			f.queue = append(f.queue, i)
		}
	}
}

// subtractExplained takes what the earlier columns explain from the block.
func (f *factor) subtractExplained(pivots []int) {
	var pivotRows linalg.Four
	for c := range pivotRows {
		pivotRows[c] = f.rows[pivots[min(c, len(pivots)-1)]]
	}
	var sums [2][linalg.Tile]float64
	last := len(f.queue) - 1
	for at := 0; at <= last; at += 2 {
		linalg.Dot4x2(&sums, f.rows[f.queue[at]], f.rows[f.queue[min(at+1, last)]], &pivotRows, 0)
		linalg.AddAcross(&f.block, at, -1, &sums[0])
		if at < last {
			linalg.AddAcross(&f.block, at+1, -1, &sums[1])
		}
	}
}

// appendColumn scales the queue's covariances with a pivot, in place, and makes
// them a column of L.
func (f *factor) appendColumn(column []float64, scale float64) {
	rank := len(f.slots)
	for at, i := range f.queue {
		v := scale * column[at]
		// A small pivot magnifies rounding errors. No column may explain more
		// variance than an element has left.
		if room := f.left[i] + f.threshold[i]; !(v*v <= room) {
			if room > 0 && v-v == 0 {
				v = math.Copysign(math.Sqrt(room), v)
			} else {
				v = 0
			}
		}
		f.rows[i] = f.rows[i][:rank+1]
		column[at], f.rows[i][rank] = v, v
		f.left[i] -= v * v
	}
}

// reserve makes room for the given number of columns in the queue's rows.
func (f *factor) reserve(columns int) {
	if columns <= cap(f.rows[f.queue[0]]) {
		return
	}
	// A rank that has passed the first guess is often full.
	size := min(max(48, 4*len(f.slots)), columns+len(f.queue)+8)
	store := make([]float64, len(f.queue)*size)
	for _, i := range f.queue {
		f.rows[i], store = append(store[:0:size], f.rows[i]...), store[size:]
	}
}
