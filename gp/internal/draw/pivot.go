package draw

import "math"

// A pivot is skipped below the sum of these shares of its variance and of its
// prior variance, whose rounding errors the covariance carries. Dropping it
// outright would make the samples jump, so it fades in, and counts in full from
// fadeRange times that threshold.
const (
	varianceShare = 1e-10
	priorShare    = 3e-14
	fadeRange     = 100
)

// pace keeps a column from turning over suddenly.
//
// A pivot's column changes sign when the pivot passes through zero, as it does
// when a noise-free observation is dragged across its point. So a pivot below a
// floor, which is a share of the average variance left, is divided by the floor
// instead. Its column then shrinks through zero, and what it leaves is taken in
// a second round.
type pace struct {
	share     float64 // of the total variance left that the floor is
	invisible float64 // the total at which the floor reaches zero
	over      bool
}

func newPace(total float64, points int, repeats bool) *pace {
	if repeats {
		// The spiral's neighbouring pivots also need the floor to stay stable.
		return &pace{share: 0.5 / float64(points)}
	}
	return &pace{share: 0.1 / float64(points), invisible: 1e-4 * total}
}

func (p *pace) floor(unexplained func() float64) float64 {
	if p.over {
		return 0
	}
	floor := p.share * (unexplained() - p.invisible)
	p.over = floor <= 0
	return max(floor, 0)
}

// pivotScale returns what a pivot's covariances are multiplied by to make its
// column, and whether that column takes all its variance.
func pivotScale(left, threshold, floor float64) (scale float64, whole bool) {
	if !(left > threshold) {
		return 0, true
	}
	scale = 1 / math.Sqrt(max(left, floor))
	if ratio := left / threshold; ratio < fadeRange {
		t := math.Log(ratio) / math.Log(fadeRange)
		scale *= t * t * (3 - 2*t)
	}
	return scale, left >= floor
}
