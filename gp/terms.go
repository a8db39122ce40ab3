package gp

// term is one summand of a kernel whose nested sums and scales have been
// multiplied out, so that each summand can go to the solver that suits it.
type term struct {
	kernel Kernel  // leaf under its scales
	leaf   Kernel  // neither a sum nor a scale
	scale  float64 // the product of those scales
	part   int     // the top-level term that it came from
	params []int   // where kernel's parameters stand among the whole kernel's
}

type terms []term

// topLevel returns the terms of k as written.
func topLevel(k Kernel) sum {
	if s, ok := k.(sum); ok {
		return s
	}
	return sum{k}
}

func splitTerms(k Kernel) terms {
	var all terms
	next := 0
	for part, top := range topLevel(k) {
		for _, t := range expand(top, &next) {
			t.part = part
			all = append(all, t)
		}
	}
	return all
}

// expand multiplies out k, whose parameters are numbered from *next on.
func expand(k Kernel, next *int) (all terms) {
	switch k := k.(type) {
	case sum:
		for _, inner := range k {
			all = append(all, expand(inner, next)...)
		}
	case scaled:
		index := *next
		*next++
		for _, t := range expand(k.inner, next) {
			t.kernel, t.scale, t.params = Scale(k.c, t.kernel), k.c*t.scale, append([]int{index}, t.params...)
			all = append(all, t)
		}
	default:
		t := term{kernel: k, leaf: k, scale: 1}
		for range Params(k) {
			t.params = append(t.params, *next)
			*next++
		}
		all = terms{t}
	}
	return all
}

func (t term) in(part int) bool { return part == whole || part == t.part }

// addGradient adds the derivatives by the leaf's parameters to dst. The first
// must be an amplitude, which gives those by the scales.
func (t term) addGradient(dst []float64, byLeaf ...float64) {
	scales := len(t.params) - len(byLeaf)
	for _, index := range t.params[:scales] {
		dst[index] += byLeaf[0] / 2
	}
	for i, index := range t.params[scales:] {
		dst[index] += byLeaf[i]
	}
}

// kernel returns the sum of the terms in a part, which is zero if there are none.
func (ts terms) kernel(part int) Kernel {
	var kernels []Kernel
	for _, t := range ts {
		if t.in(part) {
			kernels = append(kernels, t.kernel)
		}
	}
	return Sum(kernels...)
}

// accumulator returns a function that adds Σ weights[i] ∂k(x, y[i]) to the
// gradient dst, where k is the sum of the terms.
func (ts terms) accumulator(dst []float64) func(x float64, y, weights []float64) {
	k := ts.kernel(whole)
	var params []int
	for _, t := range ts {
		params = append(params, t.params...)
	}
	local := make([]float64, len(params))
	return func(x float64, y, weights []float64) {
		for i, w := range weights[:len(y)] {
			k.grad(local, x, y[i])
			for j, index := range params {
				dst[index] += w * local[j]
			}
		}
	}
}
