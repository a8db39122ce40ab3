package gp

const (
	sqrt3 = 1.7320508075688772935274463415058723669428
	sqrt5 = 2.2360679774997896964091736687312762354406
)

// Matern12 is the Matérn kernel of order 1/2, σf² exp(−r/ℓ).
// Its functions are continuous but have no slope anywhere.
type Matern12 struct {
	Amplitude float64 // σf, "sf" in text
	Length    float64 // ℓ, "l"
}

var matern12Form = form[Kernel]{
	Form{"matern12", "Matérn 1/2", `\sigma_f^2 \exp\left(-\frac{r}{\ell}\right)`, []Param{amplitudeParam, lengthParam}},
	func(v []float64) Kernel { return Matern12{v[0], v[1]} },
}

// Cov implements [Kernel].
func (k Matern12) Cov(x, y float64) float64 { return k.matern().cov(x, y) }

func (k Matern12) String() string { return k.expr().String() }

func (k Matern12) expr() Expr { return matern12Form.with(k.Amplitude, k.Length) }

func (k Matern12) matern() matern { return matern{k.Amplitude, k.Length, 0, 0} }

func (k Matern12) grad(dst []float64, x, y float64) (float64, int) { return k.matern().grad(dst, x, y) }

func (k Matern12) multiplyRow(dst []float64, x float64, y []float64) {
	k.matern().multiplyRow(dst, x, y)
}

func (k Matern12) jet(x, y float64) jet { return k.matern().jet(x, y) }

func (k Matern12) traits(float64) traits { return k.matern().traits() }

// Matern32 is the Matérn kernel of order 3/2, σf² (1 + s) exp(−s).
// Here s = √3 r/ℓ. Its functions have one derivative.
type Matern32 struct {
	Amplitude float64 // σf, "sf" in text
	Length    float64 // ℓ, "l"
}

var matern32Form = form[Kernel]{
	Form{"matern32", "Matérn 3/2", `\sigma_f^2 \left(1+\frac{\sqrt3\,r}{\ell}\right) e^{-\sqrt3\,r/\ell}`, []Param{amplitudeParam, lengthParam}},
	func(v []float64) Kernel { return Matern32{v[0], v[1]} },
}

// Cov implements [Kernel].
func (k Matern32) Cov(x, y float64) float64 { return k.matern().cov(x, y) }

func (k Matern32) String() string { return k.expr().String() }

func (k Matern32) expr() Expr { return matern32Form.with(k.Amplitude, k.Length) }

func (k Matern32) matern() matern { return matern{k.Amplitude, k.Length / sqrt3, 1, 0} }

func (k Matern32) grad(dst []float64, x, y float64) (float64, int) { return k.matern().grad(dst, x, y) }

func (k Matern32) multiplyRow(dst []float64, x float64, y []float64) {
	k.matern().multiplyRow(dst, x, y)
}

func (k Matern32) jet(x, y float64) jet { return k.matern().jet(x, y) }

func (k Matern32) traits(float64) traits { return k.matern().traits() }

// Matern52 is the Matérn kernel of order 5/2, σf² (1 + s + s²/3) exp(−s).
// Here s = √5 r/ℓ. Its functions have two derivatives.
type Matern52 struct {
	Amplitude float64 // σf, "sf" in text
	Length    float64 // ℓ, "l"
}

var matern52Form = form[Kernel]{
	Form{"matern52", "Matérn 5/2", `\sigma_f^2 \left(1+\frac{\sqrt5\,r}{\ell}+\frac{5r^2}{3\ell^2}\right) e^{-\sqrt5\,r/\ell}`, []Param{amplitudeParam, lengthParam}},
	func(v []float64) Kernel { return Matern52{v[0], v[1]} },
}

// Cov implements [Kernel].
func (k Matern52) Cov(x, y float64) float64 { return k.matern().cov(x, y) }

func (k Matern52) String() string { return k.expr().String() }

func (k Matern52) expr() Expr { return matern52Form.with(k.Amplitude, k.Length) }

func (k Matern52) matern() matern { return matern{k.Amplitude, k.Length / sqrt5, 1, 1.0 / 3} }

func (k Matern52) grad(dst []float64, x, y float64) (float64, int) { return k.matern().grad(dst, x, y) }

func (k Matern52) multiplyRow(dst []float64, x float64, y []float64) {
	k.matern().multiplyRow(dst, x, y)
}

func (k Matern52) jet(x, y float64) jet { return k.matern().jet(x, y) }

func (k Matern52) traits(float64) traits { return k.matern().traits() }

// matern is what the three orders share:
// amplitude² (1 + c1 s + c2 s²) exp(−s), with s = r/scale.
type matern struct{ amplitude, scale, c1, c2 float64 }

func (m matern) cov(x, y float64) float64 {
	s := scaledDistance(x, y, m.scale)
	return m.amplitude * m.amplitude * ((1 + s*(m.c1+s*m.c2)) * decay(s))
}

func (m matern) multiplyRow(dst []float64, x float64, y []float64) {
	for i, at := range y {
		s := scaledDistance(x, at, m.scale)
		dst[i] *= m.amplitude * m.amplitude * ((1 + s*(m.c1+s*m.c2)) * decay(s))
	}
}

// derivatives returns s, and the kernel with its first two derivatives by s.
func (m matern) derivatives(x, y float64) (s, g, g1, g2 float64) {
	s = scaledDistance(x, y, m.scale)
	e := m.amplitude * m.amplitude * decay(s)
	p, p1 := 1+s*(m.c1+s*m.c2), m.c1+2*s*m.c2
	return s, e * p, e * (m.c1 - 1 + s*(2*m.c2-m.c1-s*m.c2)), e * (p - 2*p1 + 2*m.c2)
}

func (m matern) grad(dst []float64, x, y float64) (float64, int) {
	s, g, g1, _ := m.derivatives(x, y)
	dst[0], dst[1] = 2*g, -s*g1
	return g, 2
}

func (m matern) jet(x, y float64) jet {
	_, g, g1, g2 := m.derivatives(x, y)
	if x < y {
		g1 = -g1
	}
	return stationaryJet(g, g1/m.scale, g2/m.scale/m.scale)
}

func (m matern) traits() traits {
	return traits{reach: 45 * m.scale, rank: inf, unfolded: inf, cost: 25, jagged: m.c1 == 0, stationary: true}
}
