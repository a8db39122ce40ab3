package plot

// Contours returns the segments along which a table crosses each level, as x1,
// y1, x2 and y2 (marching squares). values[i*len(x)+j] is the value at (x[j], y[i]).
func Contours(x, y, values, levels []float64) [4][]float64 {
	var segments [4][]float64
	corners := [5][2]int{{0, 0}, {0, 1}, {1, 1}, {1, 0}, {0, 0}}
	for _, level := range levels {
		for i := range len(y) - 1 {
			for j := range len(x) - 1 {
				crossings := make([]point, 0, 4)
				for c := range 4 {
					ai, aj, bi, bj := i+corners[c][0], j+corners[c][1], i+corners[c+1][0], j+corners[c+1][1]
					a, b := values[ai*len(x)+aj], values[bi*len(x)+bj]
					if a < level && b >= level || a >= level && b < level {
						crossings = append(crossings, between(point{x[aj], y[ai]}, point{x[bj], y[bi]}, (level-a)/(b-a)))
					}
				}
				for ; len(crossings) >= 2; crossings = crossings[2:] {
					for k, v := range [...]float64{crossings[0].x, crossings[0].y, crossings[1].x, crossings[1].y} {
						segments[k] = append(segments[k], v)
					}
				}
			}
		}
	}
	return segments
}
