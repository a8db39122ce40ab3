package gp

import "math"

// layout is the little that plans need to know about the inputs. It takes no
// sorting to find.
type layout struct {
	points    float64
	low, span float64
	farthest  float64 // from the origin
	covered   float64 // about the span less its wide gaps
}

func layoutOf(x []float64) layout {
	var all extent
	for _, at := range x {
		all.include(at)
	}
	span := all.high - all.low
	in := layout{float64(len(x)), all.low, span, math.Max(-all.low, all.high), span}

	// Clusters or an outlier make the rank far lower than the span suggests.
	const cells = 128
	if perCell := cells / span; finite(perCell) && perCell > 0 && len(x) > 4*cells {
		var parts [cells + 1]extent
		for _, at := range x {
			parts[int((at-all.low)*perCell)].include(at)
		}
		in.covered = 0
		for i := range parts {
			in.covered += math.Min(2*(parts[i].high-parts[i].low), span/cells)
		}
	}
	return in
}

// extent is the range of the values that it has seen.
type extent struct {
	low, high float64
	seen      bool
}

func (e *extent) include(v float64) {
	switch {
	case !e.seen:
		*e = extent{v, v, true}
	case v < e.low:
		e.low = v
	case v > e.high:
		e.high = v
	}
}
