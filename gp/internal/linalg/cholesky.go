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
	first  int // the column of rows[c][0]
	rows   Four
	corner block
}

// block is a diagonal block of L, with the reciprocals of its diagonal.
type block [Tile][Tile]float64

func (t *tile) copyCorner() {
	for c, row := range &t.rows {
		t.corner[c] = [Tile]float64(row[len(row)-Tile:])
		t.corner[c][c] = 1 / t.corner[c][c]
	}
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
		l.tiles[top/Tile].copyCorner()
	}
	return l
}

// Triangle returns a full factor that is already known. fill writes the
// columns 0, …, i of row i to dst.
func Triangle(n int, fill func(dst []float64, i int)) *Cholesky {
	l := &Cholesky{n: n}
	for top := 0; top < n; top += Tile {
		l.addTile(0, func(dst []float64, i, _ int) { fill(dst, i) })
		l.tiles[top/Tile].copyCorner()
	}
	return l
}

func (l *Cholesky) addTile(from int, fill func(dst []float64, i, from int)) *Four {
	top := len(l.tiles) * Tile
	l.tiles = append(l.tiles, tile{first: from, rows: NewFour(top + Tile - from)})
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
	low, high := from-tile.first, top-tile.first
	var upper, lower [2][Tile]float64
	Dot4x2(&upper, tile.rows[0][low:high], tile.rows[1][low:], v, from-base)
	Dot4x2(&lower, tile.rows[2][low:high], tile.rows[3][low:], v, from-base)
	corner := &tile.corner
	for c := range Tile {
		b := (*[Tile]float64)(v[c][top-base:])
		b[0] = (b[0] - upper[0][c]) * corner[0][0]
		b[1] = (b[1] - upper[1][c] - corner[1][0]*b[0]) * corner[1][1]
		b[2] = (b[2] - lower[0][c] - corner[2][0]*b[0] - corner[2][1]*b[1]) * corner[2][2]
		b[3] = (b[3] - lower[1][c] - corner[3][0]*b[0] - corner[3][1]*b[1] - corner[3][2]*b[2]) * corner[3][3]
	}
}

// factorCorner finishes a tile whose elements before the diagonal block are done.
func factorCorner(rows *Four, done int, minPivot float64) bool {
	var sums [2][2][Tile]float64
	Dot4x2(&sums[0], rows[0][:done], rows[1], rows, 0)
	Dot4x2(&sums[1], rows[2][:done], rows[3], rows, 0)
	for c := range Tile {
		row := rows[c][done:]
		for d := range c + 1 {
			above, v := rows[d][done:], row[d]-sums[c/2][c%2][d]
			for e := range d {
				v -= row[e] * above[e]
			}
			switch {
			case d < c:
				row[d] = v / above[d]
			case v > minPivot*row[d]:
				row[d] = math.Sqrt(v)
			default:
				return false
			}
		}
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
