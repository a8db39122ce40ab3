package gp

import "slices"

// Product returns the kernel k₁(x, x′) k₂(x, x′) ⋯, under which two values
// are alike only if every factor finds them so. It needs at least one factor.
func Product(factors ...Kernel) Kernel {
	if len(factors) == 1 {
		return factors[0]
	}
	return product(slices.Clone(factors))
}

type product []Kernel

func (k product) Cov(x, y float64) float64 {
	cov := 1.0
	for _, factor := range k {
		cov *= factor.Cov(x, y)
	}
	return cov
}

func (k product) multiplyRow(dst []float64, x float64, y []float64) {
	for _, factor := range k {
		multiplyRow(dst, factor, x, y)
	}
}

func (k product) String() string { return k.expr().String() }

func (k product) expr() Expr { return Expr{Op: opProduct}.of(k...) }

func (k product) grad(dst []float64, x, y float64) (cov float64, count int) {
	cov = 1
	for _, factor := range k {
		c, n := factor.grad(dst[count:], x, y)
		multiply(dst[:count], c)
		multiply(dst[count:count+n], cov)
		cov, count = cov*c, count+n
	}
	return cov, count
}

func (k product) jet(x, y float64) jet {
	j := jet{k: 1}
	for _, factor := range k {
		j = j.times(factor.jet(x, y))
	}
	return j
}

func (k product) traits(span float64) traits {
	all := traits{reach: inf, rank: 1, stationary: true}
	for _, factor := range k {
		t := factor.traits(span)
		unfolded := all.unfolded + t.unfolded
		all = traits{
			reach:      min(all.reach, t.reach),
			rank:       min(all.rank*t.rank, unfolded),
			unfolded:   unfolded,
			cost:       all.cost + t.cost,
			jagged:     all.jagged || t.jagged,
			repeats:    all.repeats || t.repeats,
			stationary: all.stationary && t.stationary,
		}
	}
	return all
}

func multiply(v []float64, c float64) {
	for i := range v {
		v[i] *= c
	}
}
