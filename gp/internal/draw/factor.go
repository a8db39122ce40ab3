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
	slot            []int     // each element's in this round

	// queue holds the elements that are not yet explained. Those that still have
	// a turn in this round come first, in order.
	queue []int
	turns int
	block linalg.Four // a tile of pivots' covariances with the queue
}

func newFactor(g Gaussian) *factor {
	m := len(g.Variance)
	f := &factor{
		Gaussian: g, rows: make([][]float64, m), left: slices.Clone(g.Variance), threshold: make([]float64, m),
		slot: make([]int, m), queue: make([]int, m), block: linalg.NewFour(m),
	}
	for i, variance := range g.Variance {
		f.queue[i], f.threshold[i] = i, varianceShare*math.Abs(variance)+priorShare*g.Prior[i]+smallestNormal
	}
	all, firstSlot := rounds(m/g.Stride, g.Repeats), 0
	for q := range g.Stride {
		start := f.meanLeft(q)
		for _, r := range all {
			f.enqueue(r, q, firstSlot)
			firstSlot += r.slots
			over := r.share == 0
			floor := func() (level float64) {
				if !over {
					level = r.share*f.meanLeft(q) + r.offset*start
					over = level <= 0
				}
				return level
			}
			for f.skip(); f.turns > 0; f.skip() {
				f.eliminate(f.nextPivots(), floor)
			}
		}
	}
	return f
}

// meanLeft returns the mean variance that one quantity has left.
func (f *factor) meanLeft(quantity int) (total float64) {
	for i := quantity; i < len(f.left); i += f.Stride {
		if left := f.left[i]; left > 0 && left <= math.MaxFloat64 {
			total += left
		}
	}
	return total * float64(f.Stride) / float64(len(f.left))
}

func (f *factor) negligible(i int) bool { return !(f.left[i] > f.threshold[i]) }

// enqueue puts a quantity's elements at the front of the queue, in a round's order.
func (f *factor) enqueue(r round, quantity, firstSlot int) {
	waiting, queue := make([]bool, len(f.left)), make([]int, 0, len(f.queue))
	for _, i := range f.queue {
		waiting[i] = true
	}
	for _, v := range r.visits {
		if i := v.point*f.Stride + quantity; waiting[i] {
			queue, f.slot[i], waiting[i] = append(queue, i), firstSlot+v.slot, false
		}
	}
	f.turns = len(queue)
	for _, i := range f.queue {
		if waiting[i] {
			queue = append(queue, i)
		}
	}
	f.queue = queue
}

// skip drops the negligible elements from the front of the queue.
func (f *factor) skip() {
	for f.turns > 0 && f.negligible(f.queue[0]) {
		f.queue, f.turns = f.queue[1:], f.turns-1
	}
}

// nextPivots returns up to a tile of elements whose turn it is. It moves them
// ahead of any negligible ones in between.
func (f *factor) nextPivots() []int {
	count := 0
	for at := 0; at < f.turns && count < linalg.Tile; at++ {
		if i := f.queue[at]; !f.negligible(i) {
			f.queue[count], f.queue[at] = i, f.queue[count]
			count++
		}
	}
	return f.queue[:count]
}
