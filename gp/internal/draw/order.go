package draw

import "math/bits"

// visit is a point's turn in the order of pivots.
type visit struct {
	index int // of the point
	slot  int // of its normal draw
}

// visitOrder orders n points by taking those nearest to a fixed sequence of
// fractions of the way along. Each fraction has a slot of its own whatever n
// is, so the same draws set a sample's broad shape on every grid. It also
// returns the number of slots used.
//
// The fractions run from coarse to fine: 0, 1, ½, ¼, ¾, ⅛ and so on. But far
// apart points of a process that repeats change their relative phase quickly
// with the period, so for one of those a spiral out from the middle comes
// first, and settles one period before it reaches the next.
func visitOrder(n int, repeats bool) (visits []visit, slots int) {
	visits = make([]visit, 0, n)
	seen := make([]bool, n)
	take := func(fraction float64) {
		if i := int(fraction*float64(n-1) + 0.5); len(visits) < n && !seen[i] {
			seen[i] = true
			visits = append(visits, visit{i, slots})
		}
		slots++
	}
	for offset := 0.002; repeats && offset < 0.5; offset += max(0.005, 0.1*offset) {
		take(0.5 - offset)
		take(0.5 + offset)
	}
	take(0)
	take(1)
	for i := uint32(1); len(visits) < n; i++ {
		take(float64(bits.Reverse32(i)) / (1 << 32))
	}
	return visits, slots
}
