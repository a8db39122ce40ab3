package gp

import "math"

// decay returns exp(−s) for s ≥ 0.
func decay(s float64) float64 { return math.Exp(-s) }
