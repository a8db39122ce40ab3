package linalg

// Inverse returns the rows of A⁻¹, as far as they lie within the band of A on
// either side of the diagonal, padding included. It follows the recursion of
// Takahashi, Fagan and Chen, Lᵀ A⁻¹ = L⁻¹, from the last row up, which needs no
// element outside the band.
func (l *Cholesky) Inverse() []Sparse {
	z := make([]Sparse, len(l.tiles)*Tile)
	below := l.Scratch()
	var products [2][Tile]float64
	last := len(l.tiles) - 1
	for t := last; t >= 0; t-- {
		top, first := t*Tile, l.tiles[t].first
		for l.tiles[last].first > top {
			last--
		}
		from, to := top+Tile, (last+1)*Tile
		for c, row := range NewFour(to - first) {
			z[top+c] = Sparse{first, row}
		}
		for k := from; k < to; k++ {
			tile := &l.tiles[k/Tile]
			row := (*[Tile]float64)(tile.rows[k%Tile][top-tile.first:])
			below[0][k], below[1][k], below[2][k], below[3][k] = row[0], row[1], row[2], row[3]
		}
		corner := &l.tiles[t].corner
		for k := from; k < to; k++ {
			// The rows of a tile start at one column.
			if start := z[k].From; k%2 == 0 {
				Dot4x2(&products, z[k].Values[from-start:to-start], z[k+1].Values[from-start:], below, from)
			}
			row := corner.solveNegated(&products[k%2])
			*(*[Tile]float64)(z[k].Values[top-z[k].From:]) = row
			z[top].Values[k-first], z[top+1].Values[k-first] = row[0], row[1]
			z[top+2].Values[k-first], z[top+3].Values[k-first] = row[2], row[3]
		}
		for c := Tile - 1; c >= 0; c-- {
			row := z[top+c].Values[top-first:]
			var sums [Tile]float64
			sums[0], sums[1], sums[2], sums[3] = Dot4(row[Tile:], below, from)
			sums[c] -= corner[c][c]
			for d := c; d >= 0; d-- {
				for e := d + 1; e < Tile; e++ {
					sums[d] += corner[e][d] * row[e]
				}
				row[d] = -sums[d] * corner[d][d]
				z[top+d].Values[top+c-first] = row[d]
			}
		}
	}
	return z[:l.n]
}

// solveNegated returns minus the row vector v times the inverse of the block.
func (b *block) solveNegated(v *[Tile]float64) [Tile]float64 {
	v3 := -v[3] * b[3][3]
	v2 := -(v[2] + v3*b[3][2]) * b[2][2]
	v1 := -(v[1] + v3*b[3][1] + v2*b[2][1]) * b[1][1]
	v0 := -(v[0] + v3*b[3][0] + v2*b[2][0] + v1*b[1][0]) * b[0][0]
	return [Tile]float64{v0, v1, v2, v3}
}
