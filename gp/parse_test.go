package gp

import (
	"errors"
	"math"
	"reflect"
	"strings"
	"testing"

	"gpscope/gp/gptest"
)

var printed = map[string]string{
	"rbf":                              "rbf(sf=1, l=1.2)",
	" rq( alpha = 2 ,sf=+.5 )\n":       "rq(sf=0.5, l=1.2, alpha=2)",
	"periodic(p=86400, l=1E-6)":        "periodic(sf=1, l=1e-6, p=86400)",
	"linear(sb=0, sf=1000000)":         "linear(sf=1e6, sb=0)",
	"constant() * 2.5":                 "2.5 * constant(sf=1)",
	"2 * constant * 3 * constant":      "2 * 3 * constant(sf=1) * constant(sf=1)",
	"(2 * constant) * constant":        "(2 * constant(sf=1)) * constant(sf=1)",
	"2e+1*(constant+constant)":         "20 * (constant(sf=1) + constant(sf=1))",
	"((constant + constant))+constant": "(constant(sf=1) + constant(sf=1)) + constant(sf=1)",
	"exp(constant(sf=1234567.5))":      "exp(constant(sf=1234567.5))",
	"modulate(fall(at=-2), constant)":  "modulate(fall(at=-2, width=1), constant(sf=1))",
}

func TestParseAndPrint(t *testing.T) {
	for text, want := range printed {
		if got := parse(t, text).String(); got != want {
			t.Errorf("%q prints as %q, want %q", text, got, want)
		}
	}
}

func TestOperationsFollowTheirFormulas(t *testing.T) {
	const x, y = 0.5, 2.0
	rbf, step := math.Exp(-1.125), func(at float64) float64 { return 1 / (1 + math.Exp(-(at-1)/2)) }
	for text, want := range map[string]float64{
		"2.5 * rbf(l=1)":                          2.5 * rbf,
		"exp(rbf(l=1))":                           math.Exp(rbf),
		"constant(sf=2) + 3 * rbf(l=1)":           4 + 3*rbf,
		"modulate(step(at=1, width=2), rbf(l=1))": step(x) * rbf * step(y),
		"modulate(fall(at=1, width=2), rbf(l=1))": (1 - step(x)) * rbf * (1 - step(y)),
		"modulate(bump(at=1, width=2), rbf(l=1))": math.Exp(-0.25/8) * rbf * math.Exp(-1.0/8),
	} {
		gptest.Near(t, text, 1e-15, []float64{parse(t, text).Cov(x, y)}, []float64{want})
	}
}

var mistakes = []struct {
	text     string
	position int
	problem  string
}{
	{"", 1, "expected a kernel (rbf, matern12,"},
	{"rbf +", 6, "found the end"},
	{"\u00a0rbf + gauss", 8, `found "gauss"`},
	{"rbf rbf", 5, `expected "+", "*" or the end`},
	{"rbf(1)", 5, "expected a parameter of rbf (sf, l)"},
	{"rbf(l 1)", 7, `expected "="`},
	{"rbf(l=)", 7, "expected a number"},
	{"rbf(l=NaN)", 7, "expected a number"},
	{"rbf(l=1.2.3)", 7, "expected a number"},
	{"rbf(l=1", 8, `expected "," or ")"`},
	{"rbf(l=1, l=2)", 10, "l is given twice"},
	{"rbf(l=-1)", 7, "l must be positive"},
	{"rbf(l=1e-999)", 7, "l must be positive"},
	{"rbf(sf=1e999)", 8, "sf must be a finite number"},
	{"linear(sb=-1)", 11, "sb must be 0 or more"},
	{"-2 * rbf", 1, "c must be positive"},
	{"rbf + 2", 8, "a kernel after the number"},
	{"(rbf", 5, `")"`},
	{"exp rbf", 5, `expected "("`},
	{"modulate(rbf, rbf)", 10, "expected a shape (step, fall, bump)"},
	{"modulate(step)", 14, `"," and a kernel`},
	{"rbf\xff", 4, `found "\xff"`},
	{strings.Repeat("x", 1<<20), 1, `xxx…"`},
	{strings.Repeat("rbf+", 1<<20), 129, "limit of 32 base kernels"},
	{strings.Repeat("(", 1<<20), 34, "limit of 32 levels"},
	{strings.Repeat("2*", 1<<20), 65, "limit of 32 levels"},
}

func TestParseErrorsGiveThePlaceAndTheProblem(t *testing.T) {
	for _, m := range mistakes {
		_, err := Parse(m.text)
		gptest.Fails(t, err, m.problem)
		if mistake := new(ParseError); !errors.As(err, &mistake) || mistake.Position != m.position {
			t.Errorf("%.40q: %v, want position %d", m.text, err, m.position)
		}
	}
}

func TestKernelsAtTheLimitsAreAccepted(t *testing.T) {
	parse(t, strings.Repeat("rbf+", MaxBases-1)+"rbf")
	parse(t, strings.Repeat("(", MaxDepth)+"rbf"+strings.Repeat(")", MaxDepth))
	deepest := parse(t, strings.Repeat("exp(", MaxDepth)+"rbf"+strings.Repeat(")", MaxDepth))
	_, err := Describe(Scale(2, deepest)).Kernel()
	gptest.Fails(t, err, "limit of 32 levels")
}

func TestExprIsChecked(t *testing.T) {
	leaf, loop := Expr{Op: "rbf"}, make([]Expr, 1)
	loop[0] = Expr{Op: "exp", Args: loop}
	for problem, e := range map[string]Expr{
		`named "gauss"`:             {Op: "gauss"},
		"takes two or more kernels": {Op: "+", Args: []Expr{leaf}},
		"takes one kernel":          {Op: "step"},
		"takes no kernels":          {Op: "rbf", Args: []Expr{leaf}},
		`no parameter is named "p"`: {Op: "rbf", Params: []Param{{Name: "p", Value: 1}}},
		"rbf: l must be positive":   {Op: "rbf", Params: []Param{{"l", -1, UnitPosition}}},
		"limit of 32 levels":        loop[0],
		"missing":                   Describe(Modulate(nil, Sum(nil, nil))),
	} {
		_, err := e.Kernel()
		gptest.Fails(t, err, problem)
	}
	_, err := WithParams(RBF{1, 1}, []float64{1})
	gptest.Fails(t, err, "1 values for 2 parameters")
}

func TestFormsCannotBeChangedByACaller(t *testing.T) {
	Bases()[0].Params[0].Value = 7
	Describe(RBF{1, 1}).Params[1].Name = "x"
	if got := parse(t, "rbf").String(); got != "rbf(sf=1, l=1.2)" {
		t.Errorf("the defaults became %s", got)
	}
}

func FuzzParse(f *testing.F) {
	for text := range printed {
		f.Add(text)
	}
	for _, m := range mistakes {
		f.Add(m.text[:min(len(m.text), 200)])
	}
	f.Fuzz(func(t *testing.T, text string) {
		k, err := Parse(text)
		if err != nil {
			if len(err.Error()) > 400 {
				t.Errorf("the message is too long: %v", err)
			}
			return
		}
		if again := parse(t, k.String()); !reflect.DeepEqual(again, k) {
			t.Errorf("%v came back as %v", k, again)
		}
		if post, err := Regress(k, []float64{-1, 0, 0, 2}, []float64{1, 0, 1, 0}, 0); err == nil && !finite(post.LogML()) {
			t.Errorf("%v has the log marginal likelihood %v", k, post.LogML())
		}
	})
}
