package gp

import (
	"cmp"
	"slices"
)

// order lists the indices of some values from least to greatest.
type order []int32

// sortedOrder returns the order of finite values, with ties left as they came.
//
// It deals them into as many buckets as there are values and then sorts within
// each bucket. For evenly spread values that takes linear time, and in
// WebAssembly a tenth as long as comparison alone.
func sortedOrder(values []float64) order {
	n, in := len(values), layoutOf(values)
	perBucket := float64(n-1) / in.span()
	if !finite(perBucket) || perBucket == 0 {
		perBucket, in.low = 0, 0
	}
	ends := make([]int32, n+1)
	for _, v := range values {
		ends[int((v-in.low)*perBucket)+1]++
	}
	for b := range n {
		ends[b+1] += ends[b]
	}
	o := make(order, n)
	for i, v := range values {
		b := int((v - in.low) * perBucket)
		o[ends[b]] = int32(i)
		ends[b]++
	}
	compare := func(i, j int32) int { return cmp.Or(cmp.Compare(values[i], values[j]), int(i-j)) }
	from := int32(0)
	for _, to := range ends[:n] {
		if to-from > 1 {
			slices.SortFunc(o[from:to], compare)
		}
		from = to
	}
	return o
}

// sort returns values in this order.
func (o order) sort(values []float64) []float64 {
	sorted := make([]float64, len(o))
	for i, j := range o {
		sorted[i] = values[j]
	}
	return sorted
}

// unsort undoes sort.
func (o order) unsort(sorted []float64) []float64 {
	values := make([]float64, len(o))
	for i, j := range o {
		values[j] = sorted[i]
	}
	return values
}
