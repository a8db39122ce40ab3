package normal

import (
	"encoding/json"
	"math"
	"os"
	"testing"
)

func near(t *testing.T, what string, got, want, tolerance float64) {
	t.Helper()
	if got != want && !(math.Abs(got-want) <= tolerance*math.Abs(want)) {
		t.Errorf("%s = %v, want %v", what, got, want)
	}
}

func TestReferences(t *testing.T) {
	var file struct {
		Cases []struct {
			Name                                string
			Mu, Sigma, X, PDF, CDF, LogCDF, Tol float64
		}
	}
	data, err := os.ReadFile("testdata/normal.json")
	if err == nil {
		err = json.Unmarshal(data, &file)
	}
	if err != nil || len(file.Cases) == 0 {
		t.Fatalf("%d cases, error %v", len(file.Cases), err)
	}
	for _, c := range file.Cases {
		d := Dist{c.Mu, c.Sigma}
		near(t, c.Name+" pdf", d.PDF(c.X), c.PDF, c.Tol)
		near(t, c.Name+" cdf", d.CDF(c.X), c.CDF, c.Tol)
		near(t, c.Name+" logcdf", d.LogCDF(c.X), c.LogCDF, c.Tol)
		if c.CDF > 1e-300 {
			near(t, c.Name+" inverse Mills ratio", InverseMills(d.standardise(c.X)), c.PDF*c.Sigma/c.CDF, 2*c.Tol)
		}
		if c.CDF > 1e-300 && c.CDF < 0.99 && math.Abs(c.X) > 0.1 {
			near(t, c.Name+" quantile", d.Quantile(c.CDF), c.X, c.Tol)
		}
	}
}

func TestQuantileInvertsTheCDF(t *testing.T) {
	for p := 0.5; p > 1e-322; p *= 0.83 {
		fraction, exponent := math.Frexp(p)
		near(t, "log Φ(quantile)", LogCDF(Quantile(p)), math.Log(fraction)+float64(exponent)*math.Ln2, 1e-13)
	}
	near(t, "the upper tail", Quantile(1-0x1p-40), -Quantile(0x1p-40), 0)
}

// The expected values are from the asymptotic series 1/t − 2/t³ + 10/t⁵.
func TestMillsExcessKeepsItsDigits(t *testing.T) {
	for _, far := range []float64{1e3, 1e8, 1e150} {
		ratio, excess := MillsExcess(-far)
		near(t, "excess", excess, (1-2/(far*far)+10/(far*far*far*far))/far, 1e-15)
		near(t, "ratio", ratio, far+excess, 0)
	}
	_, below := MillsExcess(tailStart)
	_, above := MillsExcess(math.Nextafter(tailStart, 0))
	near(t, "excess where the methods meet", below, above, 1e-12)
}

func TestEnds(t *testing.T) {
	inf := math.Inf(1)
	for i, c := range [][2]float64{
		{PDF(inf), 0}, {CDF(-inf), 0}, {CDF(inf), 1}, {LogCDF(-inf), -inf}, {LogCDF(-1e200), -inf}, {LogCDF(inf), 0},
		{InverseMills(-inf), inf}, {InverseMills(inf), 0}, {Quantile(0), -inf}, {Quantile(0.5), 0}, {Quantile(1), inf},
	} {
		if c[0] != c[1] {
			t.Errorf("case %d is %v, want %v", i, c[0], c[1])
		}
	}
	nan := math.NaN()
	for i, v := range []float64{PDF(nan), CDF(nan), LogCDF(nan), InverseMills(nan), Quantile(nan), Quantile(-0.1), Quantile(1.1)} {
		if !math.IsNaN(v) {
			t.Errorf("case %d is %v, want NaN", i, v)
		}
	}
}
