// Package linalg is the linear algebra under gp's solvers: Cholesky factors of
// matrices with a band of varying width, of which a full matrix is one case.
//
// gonum's BLAS and LAPACK are plain loops in WebAssembly, where one turn of a
// loop costs as much as several multiplications. Everything here therefore
// works on four vectors at once, four elements at a time.
package linalg

// Tile is the number of vectors that the inner loops handle together.
const Tile = 4

// Four is a tile of vectors.
type Four = [Tile][]float64

// NewFour returns a tile of zero vectors of length n.
func NewFour(n int) Four {
	v := make([]float64, Tile*n)
	return Four{v[:n], v[n : 2*n], v[2*n : 3*n], v[3*n:]}
}

// Dot returns the inner product of a with the start of b.
func Dot(a, b []float64) float64 {
	b = b[:len(a)]
	var s0, s1, s2, s3 float64
	i := 0
	for ; i < len(a)-3; i += 4 {
		s0 += a[i] * b[i]
		s1 += a[i+1] * b[i+1]
		s2 += a[i+2] * b[i+2]
		s3 += a[i+3] * b[i+3]
	}
	for ; i < len(a); i++ {
		s0 += a[i] * b[i]
	}
	return s0 + s1 + s2 + s3
}

// Dot4 returns the inner products of a with each vector of v, read from the
// given offset on.
func Dot4(a []float64, v *Four, offset int) (s0, s1, s2, s3 float64) {
	n := len(a)
	v0, v1, v2, v3 := v[0][offset:][:n], v[1][offset:][:n], v[2][offset:][:n], v[3][offset:][:n]
	i := 0
	for ; i < n-3; i += 4 {
		a0, a1, a2, a3 := a[i], a[i+1], a[i+2], a[i+3]
		s0 += a0*v0[i] + a1*v0[i+1] + (a2*v0[i+2] + a3*v0[i+3])
		s1 += a0*v1[i] + a1*v1[i+1] + (a2*v1[i+2] + a3*v1[i+3])
		s2 += a0*v2[i] + a1*v2[i+1] + (a2*v2[i+2] + a3*v2[i+3])
		s3 += a0*v3[i] + a1*v3[i+1] + (a2*v3[i+2] + a3*v3[i+3])
	}
	for ; i < n; i++ {
		s0, s1, s2, s3 = s0+a[i]*v0[i], s1+a[i]*v1[i], s2+a[i]*v2[i], s3+a[i]*v3[i]
	}
	return s0, s1, s2, s3
}

// Dot4x2 sets sums[0] to the Dot4 of a, and sums[1] to that of b, which must be as
// long. It takes two thirds of the time of two calls.
func Dot4x2(sums *[2][Tile]float64, a, b []float64, v *Four, offset int) {
	n := len(a)
	b = b[:n]
	v0, v1, v2, v3 := v[0][offset:][:n], v[1][offset:][:n], v[2][offset:][:n], v[3][offset:][:n]
	var s0, s1, s2, s3, t0, t1, t2, t3 float64
	i := 0
	for ; i < n-7; i += 8 {
		s0, s1, s2, s3 = s0+a[i]*v0[i], s1+a[i]*v1[i], s2+a[i]*v2[i], s3+a[i]*v3[i]
		t0, t1, t2, t3 = t0+b[i]*v0[i], t1+b[i]*v1[i], t2+b[i]*v2[i], t3+b[i]*v3[i]
		s0, s1, s2, s3 = s0+a[i+1]*v0[i+1], s1+a[i+1]*v1[i+1], s2+a[i+1]*v2[i+1], s3+a[i+1]*v3[i+1]
		t0, t1, t2, t3 = t0+b[i+1]*v0[i+1], t1+b[i+1]*v1[i+1], t2+b[i+1]*v2[i+1], t3+b[i+1]*v3[i+1]
		s0, s1, s2, s3 = s0+a[i+2]*v0[i+2], s1+a[i+2]*v1[i+2], s2+a[i+2]*v2[i+2], s3+a[i+2]*v3[i+2]
		t0, t1, t2, t3 = t0+b[i+2]*v0[i+2], t1+b[i+2]*v1[i+2], t2+b[i+2]*v2[i+2], t3+b[i+2]*v3[i+2]
		s0, s1, s2, s3 = s0+a[i+3]*v0[i+3], s1+a[i+3]*v1[i+3], s2+a[i+3]*v2[i+3], s3+a[i+3]*v3[i+3]
		t0, t1, t2, t3 = t0+b[i+3]*v0[i+3], t1+b[i+3]*v1[i+3], t2+b[i+3]*v2[i+3], t3+b[i+3]*v3[i+3]
		s0, s1, s2, s3 = s0+a[i+4]*v0[i+4], s1+a[i+4]*v1[i+4], s2+a[i+4]*v2[i+4], s3+a[i+4]*v3[i+4]
		t0, t1, t2, t3 = t0+b[i+4]*v0[i+4], t1+b[i+4]*v1[i+4], t2+b[i+4]*v2[i+4], t3+b[i+4]*v3[i+4]
		s0, s1, s2, s3 = s0+a[i+5]*v0[i+5], s1+a[i+5]*v1[i+5], s2+a[i+5]*v2[i+5], s3+a[i+5]*v3[i+5]
		t0, t1, t2, t3 = t0+b[i+5]*v0[i+5], t1+b[i+5]*v1[i+5], t2+b[i+5]*v2[i+5], t3+b[i+5]*v3[i+5]
		s0, s1, s2, s3 = s0+a[i+6]*v0[i+6], s1+a[i+6]*v1[i+6], s2+a[i+6]*v2[i+6], s3+a[i+6]*v3[i+6]
		t0, t1, t2, t3 = t0+b[i+6]*v0[i+6], t1+b[i+6]*v1[i+6], t2+b[i+6]*v2[i+6], t3+b[i+6]*v3[i+6]
		s0, s1, s2, s3 = s0+a[i+7]*v0[i+7], s1+a[i+7]*v1[i+7], s2+a[i+7]*v2[i+7], s3+a[i+7]*v3[i+7]
		t0, t1, t2, t3 = t0+b[i+7]*v0[i+7], t1+b[i+7]*v1[i+7], t2+b[i+7]*v2[i+7], t3+b[i+7]*v3[i+7]
	}
	for ; i < n; i++ {
		s0, s1, s2, s3 = s0+a[i]*v0[i], s1+a[i]*v1[i], s2+a[i]*v2[i], s3+a[i]*v3[i]
		t0, t1, t2, t3 = t0+b[i]*v0[i], t1+b[i]*v1[i], t2+b[i]*v2[i], t3+b[i]*v3[i]
	}
	sums[0][0], sums[0][1], sums[0][2], sums[0][3] = s0, s1, s2, s3
	sums[1][0], sums[1][1], sums[1][2], sums[1][3] = t0, t1, t2, t3
}

// Dots sets dst[j] to the inner product of a with vectors[j].
func Dots(dst, a []float64, vectors [][]float64) {
	j := 0
	for ; j+Tile <= len(vectors); j += Tile {
		dst[j], dst[j+1], dst[j+2], dst[j+3] = Dot4(a, (*Four)(vectors[j:]), 0)
	}
	for ; j < len(vectors); j++ {
		dst[j] = Dot(a, vectors[j])
	}
}

// Subtract takes Σ weights[j]·vectors[j] from dst.
func Subtract(dst, weights []float64, vectors [][]float64) {
	n, j := len(dst), 0
	for ; j+Tile <= len(vectors); j += Tile {
		w0, w1, w2, w3 := weights[j], weights[j+1], weights[j+2], weights[j+3]
		v0, v1, v2, v3 := vectors[j][:n], vectors[j+1][:n], vectors[j+2][:n], vectors[j+3][:n]
		i := 0
		for ; i < n-3; i += 4 {
			dst[i] -= w0*v0[i] + w1*v1[i] + (w2*v2[i] + w3*v3[i])
			dst[i+1] -= w0*v0[i+1] + w1*v1[i+1] + (w2*v2[i+1] + w3*v3[i+1])
			dst[i+2] -= w0*v0[i+2] + w1*v1[i+2] + (w2*v2[i+2] + w3*v3[i+2])
			dst[i+3] -= w0*v0[i+3] + w1*v1[i+3] + (w2*v2[i+3] + w3*v3[i+3])
		}
		for ; i < n; i++ {
			dst[i] -= w0*v0[i] + w1*v1[i] + (w2*v2[i] + w3*v3[i])
		}
	}
	for ; j < len(vectors); j++ {
		w := weights[j]
		for i, v := range vectors[j][:n] {
			dst[i] -= w * v
		}
	}
}
