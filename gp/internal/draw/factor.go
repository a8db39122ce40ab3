package draw

import (
	"math"
	"slices"

	"gpscope/gp/internal/linalg"
)

// factor is an L with L Lᵀ equal to the covariance, up to the thresholds.
type factor struct {
	Gaussian
	rows  [][]float64 // of L, without their trailing zeros
	slots []int       // of the normal draw that each column multiplies

	left, threshold []float64 // each element's unexplained variance, and what is negligible
	slot            []int     // each element's, for its next turn

	// queue holds the elements still to have a turn: first the own ones of the
	// quantity that is being drawn, then those of later quantities.
	queue []int
	own   int
	block linalg.Four
}

func newFactor(g Gaussian) *factor {
	m := len(g.Variance)
	f := &factor{
		Gaussian: g, rows: make([][]float64, m), left: slices.Clone(g.Variance), threshold: make([]float64, m),
		slot: make([]int, m), queue: make([]int, 0, m+linalg.Tile), block: linalg.NewFour(m),
	}
	visits, slots := visitOrder(m/g.Stride, g.Repeats)
	for q := range g.Stride {
		for _, v := range visits {
			i := v.index*g.Stride + q
			f.queue, f.slot[i] = append(f.queue, i), 2*q*slots+v.slot
			f.threshold[i] = varianceShare*math.Abs(f.left[i]) + priorShare*g.Prior[i]
		}
	}
	for q := range g.Stride {
		f.own = len(visits)
		pace := newPace(f.unexplained(), len(visits), g.Repeats)
		for f.skip(); f.own > 0; f.skip() {
			f.eliminate(f.nextPivots(), pace, (2*q+1)*slots, slots)
		}
	}
	return f
}

// unexplained returns the variance that the own elements have left, in all.
func (f *factor) unexplained() (total float64) {
	for _, i := range f.queue[:f.own] {
		if left := f.left[i]; left > 0 && left <= math.MaxFloat64 {
			total += left
		}
	}
	return total
}

func (f *factor) negligible(i int) bool { return !(f.left[i] > f.threshold[i]) }

// skip drops the negligible elements from the front of the queue.
func (f *factor) skip() {
	for f.own > 0 && f.negligible(f.queue[0]) {
		f.queue, f.own = f.queue[1:], f.own-1
	}
}

// nextPivots returns how many elements at the front of the queue, up to a tile,
// get a column now. It moves them ahead of any negligible ones in between.
func (f *factor) nextPivots() (count int) {
	for at := 0; at < f.own && count < linalg.Tile; at++ {
		if i := f.queue[at]; !f.negligible(i) {
			f.queue[count], f.queue[at] = i, f.queue[count]
			count++
		}
	}
	return count
}

// eliminate appends a column for each of the first count elements of the queue.
// One whose slot is below secondRound and which is taken only in part goes to
// the back, with its slot raised by slots.
func (f *factor) eliminate(count int, pace *pace, secondRound, slots int) {
	rank, pivots := len(f.slots), f.queue[:count]
	f.reserve(rank + linalg.Tile)
	for c := range f.block {
		clear(f.block[c][:len(f.queue)])
	}
	f.AddCovariance(&f.block, pivots, f.queue)
	f.subtractExplained(pivots)

	var again [linalg.Tile]int
	var weights [linalg.Tile]float64
	returning := 0
	for c, i := range pivots {
		var floor float64
		if f.slot[i] < secondRound {
			floor = pace.floor(f.unexplained)
		}
		scale, whole := pivotScale(f.left[i], f.threshold[i], floor)
		for d := range c {
			weights[d] = f.block[d][c]
		}
		column := f.block[c][:len(f.queue)]
		linalg.Subtract(column, weights[:c], f.block[:c])
		f.appendColumn(column, scale)
		f.slots = append(f.slots, f.slot[i])
		if !whole && f.slot[i] < secondRound {
			again[returning], f.slot[i] = i, f.slot[i]+slots
			returning++
		}
	}
	f.own -= count
	f.queue = slices.Insert(f.queue[count:], f.own, again[:returning]...)
	f.own += returning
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
