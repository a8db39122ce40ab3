package gp

import (
	"errors"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/mat"

	"gpscope/gp/gptest"
)

func gramMatrix(k Kernel, x []float64) *mat.SymDense {
	gram := mat.NewSymDense(len(x), nil)
	for i := range x {
		for j := range i + 1 {
			gram.SetSym(i, j, k.Cov(x[i], x[j]))
		}
	}
	return gram
}

// nudged returns k with one parameter moved by h, on the scale of a gradient.
func nudged(t *testing.T, k Kernel, index int, h float64) Kernel {
	params := Params(k)
	values := paramValues(params)
	if params[index].Unit == UnitPosition {
		values[index] += h
	} else {
		values[index] *= math.Exp(h)
	}
	moved, err := WithParams(k, values)
	gptest.Must(t, err)
	return moved
}

func TestKernelsAreSymmetricAndPositiveSemiDefinite(t *testing.T) {
	everyKernel(t, func(t *testing.T, k Kernel, s source) {
		x := s.inputs(30)
		for i, a := range x[1:] {
			gptest.Near(t, "k(y, x)", 1e-14, []float64{k.Cov(a, x[i])}, []float64{k.Cov(x[i], a)})
		}
		var eigen mat.EigenSym
		if !eigen.Factorize(gramMatrix(k, x), false) {
			t.Fatal("no eigenvalues")
		}
		if values := eigen.Values(nil); values[0] < -1e-13*slices.Max(values) {
			t.Errorf("an eigenvalue is %v, and the largest %v", values[0], slices.Max(values))
		}
	})
}

func TestKernelsVanishBeyondTheirReach(t *testing.T) {
	everyKernel(t, func(t *testing.T, k Kernel, _ source) {
		if reach := k.traits(0).reach; reach < 100 {
			a, b := -reach/2, reach/2
			if correlation := math.Abs(k.Cov(a, b)) / math.Sqrt(k.Cov(a, a)*k.Cov(b, b)); correlation > 1e-16 {
				t.Errorf("the correlation at a distance of %v is %v", reach, correlation)
			}
		}
	})
}

func TestPrintThenParseIsExact(t *testing.T) {
	everyKernel(t, func(t *testing.T, k Kernel, _ source) {
		if parsed := parse(t, k.String()); !reflect.DeepEqual(parsed, k) {
			t.Errorf("parsed as %v", parsed)
		}
		rebuilt, err := WithParams(k, paramValues(Params(k)))
		if err != nil || !reflect.DeepEqual(rebuilt, k) {
			t.Errorf("rebuilt as %v, %v", rebuilt, err)
		}
	})
}

// The oracle is R&W equations 2.25, 2.26 and 2.30, on gonum's Cholesky.
func TestPosteriorMatchesTheTextbookFormulas(t *testing.T) {
	everyKernel(t, func(t *testing.T, k Kernel, s source) {
		const n, m, noise, priorMean = 40, 9, 0.3, 1.5
		x, y := s.data(n, noise)
		at := s.inputs(m)
		joint := gramMatrix(k, slices.Concat(x, at))
		for i := range n {
			joint.SetSym(i, i, joint.At(i, i)+noise*noise)
		}
		var chol mat.Cholesky
		if !chol.Factorize(joint.SliceSym(0, n)) {
			t.Fatal("the oracle failed")
		}
		cross, centred := mat.DenseCopyOf(joint).Slice(0, n, n, n+m), mat.NewVecDense(n, nil)
		for i, v := range y {
			centred.SetVec(i, v-priorMean)
		}
		var weights, covariance mat.Dense
		var alpha, mean mat.VecDense
		gptest.Must(t, errors.Join(chol.SolveTo(&weights, cross), chol.SolveVecTo(&alpha, centred)))
		mean.MulVec(cross.T(), &alpha)
		covariance.Mul(cross.T(), &weights)
		covariance.Sub(joint.SliceSym(n, n+m), &covariance)

		post, tolerance := regress(t, k, x, y, noise, WithMean(priorMean)), 1e-13*chol.Cond()
		gotMean, gotSD := post.Predict(at)
		for j := range at {
			gptest.Near(t, "mean and variance", tolerance, []float64{gotMean[j], gotSD[j] * gotSD[j]}, []float64{mean.AtVec(j) + priorMean, covariance.At(j, j)})
		}
		gptest.Near(t, "covariance", tolerance, mat.DenseCopyOf(post.Covariance(at)).RawMatrix().Data, covariance.RawMatrix().Data)
		gptest.Near(t, "weights", tolerance, post.Weights(at[0]), mat.Col(nil, 0, &weights))
		dataFit, complexity := post.Evidence()
		gptest.Near(t, "evidence", tolerance, []float64{dataFit, complexity}, []float64{-mat.Dot(centred, &alpha) / 2, -chol.LogDet() / 2})
		means, _ := post.Terms(at)
		for _, term := range means {
			mean.SubVec(&mean, mat.NewVecDense(m, term))
		}
		gptest.Near(t, "mean less its terms", tolerance, mean.RawVector().Data, make([]float64, m))
	})
}

func TestGradientsMatchFiniteDifferences(t *testing.T) {
	everyKernel(t, func(t *testing.T, k Kernel, s source) {
		const noise = 0.4
		x, y := s.data(25, noise)
		var want []float64
		for i := range Params(k) {
			want = append(want, gptest.Slope(func(h float64) float64 { return regress(t, nudged(t, k, i, h), x, y, noise).LogML() }))
		}
		want = append(want, gptest.Slope(func(h float64) float64 { return regress(t, k, x, y, noise*math.Exp(h)).LogML() }))
		gptest.Near(t, "gradient", 1e-5, regress(t, k, x, y, noise).Gradient(), want)
	})
}

func TestSlopesMatchFiniteDifferences(t *testing.T) {
	everyKernel(t, func(t *testing.T, k Kernel, s source) {
		x, y := s.data(15, 0.3)
		post := regress(t, k, x, y, 0.3)
		slope, err := post.Derivative()
		if jagged := strings.Contains(k.String(), "matern12"); jagged != errors.Is(err, ErrNoDerivative) {
			t.Fatalf("the error is %v", err)
		} else if jagged {
			return
		}
		const h = 1e-4
		at := s.between(-6, 6)
		mean, sd := slope.Predict([]float64{at})
		want := gptest.Slope(func(h float64) float64 {
			mean, _ := post.Predict([]float64{at + h})
			return mean[0]
		})
		gptest.Near(t, "mean", 1e-5, mean, []float64{want})
		// A difference quotient of Matérn 3/2 misses variance in proportion to h.
		c, scale := post.Covariance([]float64{at - h, at + h}), 1+k.jet(at, at).dxy
		gptest.Near(t, "variance", 20*h, []float64{sd[0] * sd[0] / scale}, []float64{(c.At(0, 0) + c.At(1, 1) - 2*c.At(0, 1)) / (4 * h * h) / scale})
	})
}

func TestDecayIsWithinTwoUnitsInTheLastPlace(t *testing.T) {
	s := newSource(1)
	for range 100000 {
		v := s.logBetween(1e-6, 705)
		if got, want := decay(v), math.Exp(-v); math.Abs(got-want) > 2*0x1p-52*want {
			t.Fatalf("decay(%v) = %v, want %v", v, got, want)
		}
	}
	gptest.Near(t, "ends", 0, []float64{decay(0), decay(1000), decay(inf)}, []float64{1, 0, 0})
}
