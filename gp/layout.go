package gp

import "math"

// layout is the little that plans need to know about the inputs.
type layout struct {
	points, low, high float64
	farthest          float64 // from the origin
	occupied          float64 // the share of the span that is near an input
}

func layoutOf(x []float64) layout {
	const cells = 128
	if len(x) == 0 {
		return layout{}
	}
	low, high := x[0], x[0]
	for _, at := range x {
		if at < low {
			low = at
		} else if at > high {
			high = at
		}
	}
	in := layout{points: float64(len(x)), low: low, high: high, farthest: math.Max(-low, high), occupied: 1}
	if perCell := cells / in.span(); finite(perCell) && perCell > 0 && len(x) > 4*cells {
		// Clusters with wide gaps have a far lower rank than their span suggests.
		var hit [cells + 1]bool
		count := 0.0
		for _, at := range x {
			if cell := uint(int((at - low) * perCell)); cell <= cells && !hit[cell] {
				hit[cell] = true
				count++
			}
		}
		in.occupied = min(1, count/cells)
	}
	return in
}

func (in layout) span() float64 { return in.high - in.low }

// covered returns the total width of the stretches that hold inputs.
func (in layout) covered() float64 { return in.span() * in.occupied }
