package linalg

// Sparse is a vector that is zero but for a run of Values that starts at From.
type Sparse struct {
	From   int
	Values []float64
}

// Dot returns the inner product with a full vector.
func (s Sparse) Dot(full []float64) float64 { return Dot(s.Values, full[s.From:]) }

// Overlap returns the inner product with another sparse vector.
func (s Sparse) Overlap(t Sparse) float64 {
	from, to := max(s.From, t.From), min(s.From+len(s.Values), t.From+len(t.Values))
	if from >= to {
		return 0
	}
	return Dot(s.Values[from-s.From:to-s.From], t.Values[from-t.From:])
}

// AddProducts adds sign times the inner product of vectors[columns[c]] with
// vectors[rows[i]] to dst[c][i], for at most [Tile] columns. It overwrites
// scratch, whose vectors must be as long as the full ones.
func AddProducts(dst *Four, sign float64, vectors []Sparse, columns, rows []int, scratch *Four) {
	from, to := len(scratch[0]), 0
	for _, j := range columns {
		if v := vectors[j]; len(v.Values) > 0 {
			from, to = min(from, v.From), max(to, v.From+len(v.Values))
		}
	}
	if from >= to {
		return
	}
	for c, j := range columns {
		clear(scratch[c][from:to])
		copy(scratch[c][vectors[j].From:], vectors[j].Values)
	}
	var sums [2][Tile]float64
	for i := 0; i < len(rows); i++ {
		v := &vectors[rows[i]]
		low, high := max(from, v.From), min(to, v.From+len(v.Values))
		if low >= high {
			continue
		}
		if i+1 < len(rows) {
			if w := &vectors[rows[i+1]]; w.From == v.From && len(w.Values) == len(v.Values) {
				Dot4x2(&sums, v.Values[low-v.From:high-v.From], w.Values[low-v.From:], scratch, low)
				AddAcross(dst, i, sign, &sums[0])
				i++
				AddAcross(dst, i, sign, &sums[1])
				continue
			}
		}
		sums[0][0], sums[0][1], sums[0][2], sums[0][3] = Dot4(v.Values[low-v.From:high-v.From], scratch, low)
		AddAcross(dst, i, sign, &sums[0])
	}
}

// AddAcross adds sign·v[c] to dst[c][i] for each c.
func AddAcross(dst *Four, i int, sign float64, v *[Tile]float64) {
	dst[0][i] += sign * v[0]
	dst[1][i] += sign * v[1]
	dst[2][i] += sign * v[2]
	dst[3][i] += sign * v[3]
}
