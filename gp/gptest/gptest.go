// Package gptest holds what the tests of gp, and of the packages built on it,
// have in common.
package gptest

import (
	"encoding/json"
	"math"
	"os"
	"testing"

	"gpscope/gp"
)

// Must stops the test at an error.
func Must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Kernel parses kernel text that should be valid.
func Kernel(t testing.TB, text string) gp.Kernel {
	t.Helper()
	k, err := gp.Parse(text)
	Must(t, err)
	return k
}

// Cases reads the cases of a reference file.
func Cases[T any](t testing.TB, path string) []T {
	t.Helper()
	data, err := os.ReadFile(path)
	Must(t, err)
	var file struct{ Cases []T }
	Must(t, json.Unmarshal(data, &file))
	if len(file.Cases) == 0 {
		t.Fatalf("%s has no cases", path)
	}
	return file.Cases
}

// Near checks that |got − want| ≤ tolerance·max(1, |want|) for each element.
func Near(t testing.TB, what string, tolerance float64, got, want []float64) {
	t.Helper()
	if len(got) != len(want) {
		t.Fatalf("%s: got %d values, want %d", what, len(got), len(want))
	}
	for i := range want {
		if miss := math.Abs(got[i]-want[i]) / max(1, math.Abs(want[i])); !(miss <= tolerance) {
			t.Errorf("%s[%d] = %v, want %v: off by %.2g with a tolerance of %.2g", what, i, got[i], want[i], miss, tolerance)
			return
		}
	}
}
