package gp

import "gpscope/gp/internal/linalg"

// fold sums a symmetric matrix Z onto its first two diagonals, so that
// φᵀZφ = Σ φⱼ (folded[0][j] φⱼ + folded[1][j] φⱼ₊₁) for the bells φ at any x.
// If spread is set, each element is first multiplied by (i − j)².
func (l *lattice) fold(z []linalg.Sparse, spread bool) (folded [2][]float64) {
	folded = [2][]float64{make([]float64, len(z)), make([]float64, len(z))}
	for i, row := range z {
		for j := max(0, i-bellBand); j <= i; j++ {
			middle, odd, weight := l.midpoint(i, j)
			if spread {
				weight *= float64((i - j) * (i - j))
			}
			if j < i {
				weight *= 2
			}
			folded[odd][middle] += weight * row.Values[j-row.From]
		}
	}
	return folded
}

func (l *lattice) variances(z []linalg.Sparse) []float64 {
	folded, result := l.fold(z, false), make([]float64, len(l.places))
	var w window
	for i, p := range l.places {
		l.bells.fill(&w, p)
		square, cross := l.near(folded[0], i), l.near(folded[1], i)
		var sum float64
		for j := 4; j < windowSize-4; j += 2 {
			sum += w[j]*(square[j]*w[j]+cross[j]*w[j+1]) + w[j+1]*(square[j+1]*w[j+1]+cross[j+1]*w[j+2])
		}
		result[i] = sum
	}
	return result
}

// gradient holds the lattice still, so that ∂φⱼ/∂log ℓ = φⱼ (2c d² − ½) at a
// distance of d spacings, and uses log |C| = log |A| + log |V|.
func (l *lattice) gradient(z []linalg.Sparse, noise []float64, pairs []pair) (byParams []float64, freedom float64) {
	c := l.bells.c
	folded, spread := l.fold(z, false), l.fold(z, true)
	var byLength float64
	var w window
	for i, p := range l.places {
		l.bells.fill(&w, p)
		square, cross := l.near(folded[0], i), l.near(folded[1], i)
		spreadSquare, spreadCross := l.near(spread[0], i), l.near(spread[1], i)
		var variance, widened float64
		for j := 4; j < windowSize-4; j++ {
			d, on, between := p.distance(j), w[j]*w[j], w[j]*w[j+1]
			variance += on*square[j] + between*cross[j]
			widened += on*(4*d*d*square[j]+spreadSquare[j]) + between*((2*d-1)*(2*d-1)*cross[j]+spreadCross[j])
		}
		freedom += variance / noise[i]
		byLength -= (c*widened - variance) / (2 * noise[i])
	}
	byAmplitude := -freedom
	for _, p := range pairs {
		a, widenedA := l.gather(p.a)
		b, widenedB := a, widenedA
		if &p.a[0] != &p.b[0] {
			b, widenedB = l.gather(p.b)
		}
		byAmplitude += linalg.Dot(a, b)
		byLength += (linalg.Dot(a, widenedB) + linalg.Dot(widenedA, b)) / 2
	}
	return []float64{byAmplitude, byLength}, freedom
}

// gather returns Φᵀv and its derivative by log ℓ.
func (l *lattice) gather(v []float64) (plain, widened []float64) {
	plain, widened = make([]float64, len(l.nodes)), make([]float64, len(l.nodes))
	var w window
	for i, p := range l.places {
		l.bells.fill(&w, p)
		l.near(plain, i).add(v[i], &w)
		near := l.near(widened, i)
		for j, bell := range &w {
			d := p.distance(j)
			near[j] += v[i] * bell * (2*l.bells.c*d*d - 0.5)
		}
	}
	return plain, widened
}
