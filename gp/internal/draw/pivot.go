package draw

import "math"

// A pivot is negligible below the sum of these shares of its variance and of
// its prior variance, whose rounding errors the covariance carries.
const (
	varianceShare = 1e-10
	priorShare    = 3e-14
	// Below this, numbers lose their digits and no pivot would ever be settled.
	smallestNormal = 0x1p-1022
)

// pivotScale returns what a pivot's covariances are multiplied by to make its
// column: 1/√left, but for two things that keep samples from jumping.
//
// A column changes sign when its pivot passes through zero, as it does when a
// noise-free observation is dragged across its point. So a pivot below the
// floor is divided by the floor instead, and its column shrinks through zero.
// And a pivot fades in above its threshold, fast enough to take its neighbours
// below theirs.
func pivotScale(left, threshold, floor float64) float64 {
	if !(left > threshold) {
		return 0
	}
	fade := min(1, 2*(left/threshold-1))
	return math.Sqrt(fade / max(left, floor))
}
