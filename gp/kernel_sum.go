package gp

import "slices"

// Sum returns the kernel of a sum of independent functions, one from each
// term. It needs at least one term.
func Sum(terms ...Kernel) Kernel {
	if len(terms) == 1 {
		return terms[0]
	}
	return sum(slices.Clone(terms))
}

type sum []Kernel

func (k sum) Cov(x, y float64) (cov float64) {
	for _, term := range k {
		cov += term.Cov(x, y)
	}
	return cov
}

func (k sum) String() string { return k.expr().String() }

func (k sum) expr() Expr { return Expr{Op: opSum}.of(k...) }

func (k sum) grad(dst []float64, x, y float64) (cov float64, count int) {
	for _, term := range k {
		c, n := term.grad(dst[count:], x, y)
		cov, count = cov+c, count+n
	}
	return cov, count
}

func (k sum) jet(x, y float64) (j jet) {
	for _, term := range k {
		j = j.plus(term.jet(x, y))
	}
	return j
}

func (k sum) traits(span float64) traits {
	all := traits{stationary: true}
	for _, term := range k {
		t := term.traits(span)
		unfolded := max(all.unfolded, t.unfolded)
		all = traits{
			reach:      max(all.reach, t.reach),
			rank:       min(all.rank+t.rank, unfolded),
			unfolded:   unfolded,
			cost:       all.cost + t.cost,
			jagged:     all.jagged || t.jagged,
			repeats:    all.repeats || t.repeats,
			stationary: all.stationary && t.stationary,
		}
	}
	return all
}
