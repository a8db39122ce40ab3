// Package api is the functions of the global gpscope object, on plain values.
package api

import (
	"errors"
	"math"
	"slices"

	"gpscope/gp"
	"gpscope/normal"
	"gpscope/wasm/internal/field"
	"gpscope/wasm/internal/infer"
	"gpscope/wasm/internal/widget"
)

// Arguments returns a function's named argument, and whether it was given.
type Arguments func(name string) (any, bool)

// Functions are those that answer at once.
var Functions = map[string]func(Arguments) (widget.Record, error){
	"normal": Normal, "regress": Regress, "classify": Classify,
}

var worded = []string{"kernel", "method", "locked"}

// read sets the fields from the arguments. The first few are required.
func (args Arguments) read(required int, fields ...*field.Field) error {
	for i, f := range fields {
		v, given := args(f.Name)
		if !given && i >= required {
			continue
		}
		// Fields take their own text, which from a script is a mistake.
		if list, _ := v.([]any); !slices.Contains(worded, f.Name) && (isText(v) || slices.ContainsFunc(list, isText)) {
			return errors.New(f.Name + ": expected " + f.Accepts + ", but got text")
		}
		if err := f.Set(v); err != nil {
			return err
		}
	}
	return nil
}

func isText(v any) bool {
	_, ok := v.(string)
	return ok
}

func finite(name string, v *float64, low float64) *field.Field {
	return field.Number(name, v, low, math.MaxFloat64)
}

func list(name string, v *[]float64, most int) *field.Field {
	return field.Numbers(name, v, 0, most, math.MaxFloat64)
}

// A problem is the arguments that most functions share.
type problem struct {
	kernel      gp.Kernel
	x, y, at    []float64
	noise, mean float64
}

func (p *problem) fields(more ...*field.Field) []*field.Field {
	return append([]*field.Field{field.Kernel("kernel", &p.kernel), list("x", &p.x, gp.MaxPoints), list("y", &p.y, gp.MaxPoints)}, more...)
}

// Normal is gpscope.normal.
func Normal(args Arguments) (widget.Record, error) {
	var d normal.Dist
	var x float64
	err := args.read(3, finite("mu", &d.Mu, -math.MaxFloat64),
		finite("sigma", &d.Sigma, math.SmallestNonzeroFloat64), finite("x", &x, -math.MaxFloat64))
	if err != nil {
		return nil, err
	}
	return infer.Normal(d, x), nil
}

// Regress is gpscope.regress.
func Regress(args Arguments) (widget.Record, error) {
	var p problem
	var samples, seed int
	var derivative bool
	err := args.read(5, p.fields(finite("noise", &p.noise, 0), list("at", &p.at, widget.MaxResolution),
		finite("mean", &p.mean, -math.MaxFloat64), widget.SamplesField(&samples), widget.SeedField(&seed),
		field.Flag("derivative", &derivative))...)
	if err != nil {
		return nil, err
	}
	post, err := gp.Regress(p.kernel, p.x, p.y, p.noise, gp.WithMean(p.mean))
	if err != nil {
		return nil, err
	}
	var of infer.Process = post
	if derivative {
		if of, err = post.Derivative(); err != nil {
			return nil, err
		}
	}
	result := infer.Regression(post, of, p.at, samples, seed)
	return result, result.Check()
}

// Classify is gpscope.classify.
func Classify(args Arguments) (widget.Record, error) {
	var p problem
	method := "ep"
	if err := args.read(4, p.fields(list("at", &p.at, widget.MaxResolution), infer.MethodField(&method))...); err != nil {
		return nil, err
	}
	post, err := infer.Method(method)(p.kernel, p.x, p.y)
	if err != nil {
		return nil, err
	}
	result := infer.Classification(post, p.at)
	return result, result.Check()
}
