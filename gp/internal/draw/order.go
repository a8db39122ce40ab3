package draw

import "math/bits"

// visit is a point's turn in the coarse-to-fine order.
type visit struct {
	index int // of the point
	slot  int // of its normal draw
}

// coarseToFine orders n points by taking those nearest to 0, 1, ½, ¼, ¾, ⅛, …
// of the way along. Each fraction has a slot of its own whatever n is, so the
// same draws set a sample's broad shape on every grid. It also returns the
// number of slots used.
func coarseToFine(n int) (visits []visit, slots int) {
	seen := make([]bool, n)
	for ; len(visits) < n; slots++ {
		fraction := float64(slots)
		if slots > 1 {
			fraction = float64(bits.Reverse32(uint32(slots-1))) / (1 << 32)
		}
		if i := int(fraction*float64(n-1) + 0.5); !seen[i] {
			seen[i] = true
			visits = append(visits, visit{i, slots})
		}
	}
	return visits, slots
}
