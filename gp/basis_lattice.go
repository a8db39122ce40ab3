package gp

import (
	"math"
	"slices"

	"gpscope/gp/internal/linalg"
)

// maxNodes keeps the lattice's factor and its inverse within about 100 MB.
const maxNodes = 1.5e5

// lattice is the basis of an RBF kernel: those of its bells that reach an input.
// Their Gram matrix is banded, whatever the length. And since a product of two
// bells is a narrower bell at their midpoint, its first two diagonals determine
// the others.
type lattice struct {
	bells  *bells
	nodes  []int64 // the lattice indices of the bells that reach an input
	first  []int32 // for each input, where its window starts among nodes
	places []place
}

func (k RBF) basisWork(in layout) basisWork {
	spacing := bellSpacing(k.Length)
	nodes := math.Min(windowSize*in.points, windowSize+in.covered/spacing)
	if nodes > maxNodes || !(k.Length < 1e300 && in.farthest < maxBellIndex*spacing) {
		return basisWork{factor: inf}
	}
	return basisWork{factor: 110*in.points + 700*nodes, solve: 80*in.points + 60*nodes, probe: 400 + 12*math.Min(nodes, 200)}
}

func (k RBF) basis(scale float64, x []float64) basis {
	k.Amplitude *= math.Sqrt(scale)
	l := &lattice{bells: newBells(k), first: make([]int32, len(x)), places: make([]place, len(x))}
	next := int64(math.MinInt64)
	for i, at := range x {
		var first int64
		first, l.places[i] = l.bells.locate(at)
		for next = max(next, first); next < first+windowSize; next++ {
			l.nodes = append(l.nodes, next)
		}
		l.first[i] = int32(len(l.nodes) - windowSize)
	}
	return l
}

// near returns the part of a vector over nodes that lies in input i's window.
func (l *lattice) near(v []float64, i int) *window { return (*window)(v[l.first[i]:]) }

// midpoint returns how element (i, j) of ΦᵀV⁻¹Φ, for j ≤ i, follows from the
// element (middle + odd, middle): it is weight times that.
func (l *lattice) midpoint(i, j int) (middle, odd int, weight float64) {
	if apart := i - j; apart <= bellBand && l.nodes[i]-l.nodes[j] == int64(apart) {
		return (i + j) >> 1, apart & 1, l.bells.overlap[apart] / l.bells.overlap[apart&1]
	}
	return 0, 0, 0
}

func (l *lattice) gram(variance []float64) gram {
	r := len(l.nodes)
	moments := [2][]float64{make([]float64, r), make([]float64, r)}
	var w window
	for i, p := range l.places {
		l.bells.fill(&w, p)
		precision, square, cross := 1/variance[i], l.near(moments[0], i), l.near(moments[1], i)
		// Products of bells nearer the window's ends are below rounding level.
		for j := 4; j < windowSize-4; j += 4 {
			a, b, c, d := precision*w[j], precision*w[j+1], precision*w[j+2], precision*w[j+3]
			square[j], square[j+1], square[j+2], square[j+3] = square[j]+a*w[j], square[j+1]+b*w[j+1], square[j+2]+c*w[j+2], square[j+3]+d*w[j+3]
			cross[j], cross[j+1], cross[j+2], cross[j+3] = cross[j]+a*w[j+1], cross[j+1]+b*w[j+2], cross[j+2]+c*w[j+3], cross[j+3]+d*w[j+4]
		}
	}
	return gram{size: r, band: bellBand, largest: slices.Max(moments[0]), fill: func(dst []float64, i, from int) {
		for j := range dst {
			middle, odd, weight := l.midpoint(i, from+j)
			dst[j] = weight * moments[odd][middle]
		}
	}}
}

func (l *lattice) correlate(v []float64) []float64 {
	sums := make([]float64, len(l.nodes))
	var w window
	for i, p := range l.places {
		l.bells.fill(&w, p)
		l.near(sums, i).add(v[i], &w)
	}
	return sums
}

func (l *lattice) combine(dst, weights []float64) {
	var w window
	for i, p := range l.places {
		l.bells.fill(&w, p)
		dst[i] = linalg.Dot(w[:], weights[l.first[i]:])
	}
}

func (l *lattice) features(dst []float64, p probe) (known linalg.Sparse, complete bool) {
	if !(math.Abs(p.x) < 2*maxBellIndex*l.bells.spacing) {
		return linalg.Sparse{}, false
	}
	var w window
	first, at := l.bells.locate(p.x)
	l.bells.fill(&w, at)
	if p.slope {
		l.bells.differentiate(&w, at)
	}
	from, _ := slices.BinarySearch(l.nodes, first)
	for _, node := range l.nodes[from:] {
		if node >= first+windowSize {
			break
		}
		dst = append(dst, w[node-first])
	}
	return linalg.Sparse{From: from, Values: dst}, len(dst) == windowSize
}

func (*lattice) width() int { return windowSize }
