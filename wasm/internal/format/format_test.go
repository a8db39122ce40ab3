package format

import (
	"math"
	"math/rand/v2"
	"testing"
)

func TestText(t *testing.T) {
	for _, c := range [][2]string{
		{Exact(0.1), "0.1"}, {Exact(math.Copysign(0, -1)), "0"}, {Exact(1e-7), "1e-7"}, {Exact(1700000000.5), "1700000000.5"}, {Exact(-2e21), "-2e21"},
		{Short(-0.012345), "−0.0123"}, {Short(1958.21), "1958"}, {Short(math.NaN()), "…"},
		{Editable(5.02207907), "5.022"}, {Editable(1958.25), "1958.25"}, {Editable(0.00009596), "9.6e-5"},
		{Fixed(-0.001, 2), "0.00"}, {Fixed(-1.005e12, 2), "−1.005e12"},
		{Exact(RoundTo(1958.2083, 0.03)), "1958.21"}, {Exact(RoundTo(0.004, 0.01)), "0"}, {Exact(RoundTo(-0.007, 0.01)), "-0.01"},
		{Count(1, "point"), "1 point"}, {Count(0, "point"), "0 points"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}

func TestExactReadsBack(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 5000 {
		v := random.NormFloat64() * math.Pow10(random.IntN(600)-300)
		if got, ok := Parse(Minus(Exact(v))); !ok || got != v {
			t.Fatalf("%v came back as %v", v, got)
		}
	}
}

func TestParseRefuses(t *testing.T) {
	for _, text := range []string{"", "-", "1e", "NaN", "Infinity", "1e999", "0x10", "0x1p3", "1_000", "1,5"} {
		if v, ok := Parse(text); ok {
			t.Errorf("%q read as %v", text, v)
		}
	}
}
