package linalg

import "math"

// Cholesky is the lower triangular L with A = L Lᵀ.
//
// Its rows come in tiles that start at one column, a multiple of [Tile], and
// end with the tile's last diagonal element. Rows of the identity pad the last
// tile.
type Cholesky struct {
	n     int
	tiles []tile
}

type tile struct {
	first int // the column of rows[c][0]
	rows  Four
}

// Factor factorises the symmetric n×n matrix A. Row i is zero left of column
// first(i), which must not decrease with i. fill writes the columns from, …, i
// of row i to dst, where from ≤ first(i).
//
// Factor returns nil as soon as a squared pivot is not above minPivot times
// its diagonal element, and has then filled few more rows than it took.
func Factor(n int, minPivot float64, first func(i int) int, fill func(dst []float64, i, from int)) *Cholesky {
	l := &Cholesky{n: n, tiles: make([]tile, 0, (n+Tile-1)/Tile)}
	for top := 0; top < n; top += Tile {
		from := first(top) / Tile * Tile
		rows := l.addTile(from, fill)
		for t := from / Tile; t < top/Tile; t++ {
			l.substitute(t, rows, from, from)
		}
		if !factorCorner(rows, top-from, minPivot) {
			return nil
		}
	}
	return l
}

// Triangle returns a full factor that is already known. fill writes the
// columns 0, …, i of row i to dst.
func Triangle(n int, fill func(dst []float64, i int)) *Cholesky {
	l := &Cholesky{n: n}
	for top := 0; top < n; top += Tile {
		l.addTile(0, func(dst []float64, i, _ int) { fill(dst, i) })
	}
	return l
}

func (l *Cholesky) addTile(from int, fill func(dst []float64, i, from int)) *Four {
	top := len(l.tiles) * Tile
	l.tiles = append(l.tiles, tile{from, NewFour(top + Tile - from)})
	rows := &l.tiles[top/Tile].rows
	for c, row := range rows {
		if i := top + c; i < l.n {
			fill(row[:i+1-from], i, from)
		} else {
			row[i-from] = 1
		}
	}
	return rows
}

// Full is the first column of every row of a full matrix, for [Factor].
func Full(int) int { return 0 }

// substitute does the four rows of tile t in the forward substitution of four
// vectors, which start at the element base and are zero before the element from.
func (l *Cholesky) substitute(t int, v *Four, base, from int) {
	tile := &l.tiles[t]
	from = max(from, tile.first)
	top := t * Tile
	b0, b1 := (*[Tile]float64)(v[0][top-base:]), (*[Tile]float64)(v[1][top-base:])
	b2, b3 := (*[Tile]float64)(v[2][top-base:]), (*[Tile]float64)(v[3][top-base:])
	for c := range Tile {
		row := tile.rows[c]
		s0, s1, s2, s3 := Dot4(row[from-tile.first:top+c-tile.first], v, from-base)
		inverse := 1 / row[top+c-tile.first]
		b0[c], b1[c], b2[c], b3[c] = (b0[c]-s0)*inverse, (b1[c]-s1)*inverse, (b2[c]-s2)*inverse, (b3[c]-s3)*inverse
	}
}

// factorCorner finishes a tile whose elements before the diagonal block are done.
func factorCorner(rows *Four, done int, minPivot float64) bool {
	for c, row := range rows {
		for d, above := range rows[:c] {
			j := done + d
			row[j] = (row[j] - Dot(row[:j], above)) / above[j]
		}
		j := done + c
		pivot := row[j] - Dot(row[:j], row)
		if !(pivot > minPivot*row[j]) {
			return false
		}
		row[j] = math.Sqrt(pivot)
	}
	return true
}

// LogDet returns log |A|.
func (l *Cholesky) LogDet() (sum float64) {
	for i := range l.n {
		sum += math.Log(l.at(i, i))
	}
	return 2 * sum
}

// at returns an element within the band.
func (l *Cholesky) at(i, j int) float64 {
	tile := &l.tiles[i/Tile]
	return tile.rows[i%Tile][j-tile.first]
}

// Forward overwrites b with L⁻¹b.
func (l *Cholesky) Forward(b []float64) {
	for i := range l.n {
		tile := &l.tiles[i/Tile]
		row := tile.rows[i%Tile]
		b[i] = (b[i] - Dot(b[tile.first:i], row)) / row[i-tile.first]
	}
}

// Backward overwrites b with L⁻ᵀb.
func (l *Cholesky) Backward(b []float64) {
	for t := len(l.tiles) - 1; t >= 0; t-- {
		tile, top := &l.tiles[t], t*Tile
		count := min(Tile, l.n-top)
		for c := count - 1; c >= 0; c-- {
			corner := tile.rows[c][top-tile.first:]
			b[top+c] /= corner[c]
			for d := range c {
				b[top+d] -= corner[d] * b[top+c]
			}
		}
		Subtract(b[tile.first:top], b[top:], tile.rows[:count])
	}
}

// Solve overwrites b with A⁻¹b.
func (l *Cholesky) Solve(b []float64) {
	l.Forward(b)
	l.Backward(b)
}
