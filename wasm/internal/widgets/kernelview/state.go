// Package kernelview is <gp-kernel>: four views of one covariance function.
package kernelview

import (
	"math"

	"gpscope/gp"
	"gpscope/wasm/internal/field"
	"gpscope/wasm/internal/infer"
	"gpscope/wasm/internal/kernelui"
	"gpscope/wasm/internal/plot"
	"gpscope/wasm/internal/widget"
)

// Kind describes the element.
var Kind = &widget.Kind{
	Tag: "gp-kernel", Title: "A kernel, four ways",
	Doc:    "A kernel's slice k(x₀, ·), its Gram matrix on 40 inputs, that matrix's eigenvalues, and prior samples.",
	Result: "`slice` and `samples` at `at`, and the `eigenvalues`, largest first.",
	Layers: []widget.Layer{
		{Name: "slice", Label: "k(x₀, ·)", On: true},
		{Name: "gram", Label: "Gram matrix", On: true},
		{Name: "samples", Label: "samples", On: true},
		{Name: "eigenvalues", Label: "eigenvalues", On: true},
	},
	Controls: append([]string{"resample"}, kernelui.Controls...),
	New: func() widget.Model {
		return &state{kernel: kernelui.Default, function: "kernel", reach: 1.5, x0: 1, samples: 3, xrange: widget.DefaultXRange}
	},
}

type state struct {
	widget.Base
	kernel        gp.Kernel
	function      string
	reach, x0     float64
	samples, seed int
	xrange        field.Range
}

const gramSize, resolution = 40, 201

func (s *state) Fields() field.Table {
	return field.Table{
		field.Choice("function", &s.function, field.Option{Value: "kernel", Label: "Kernel"}, field.Option{Value: "boxcar", Label: "Box-car"}).
			About("The kernel, or a box-car, which only looks like one.").Labelled("Function"),
		kernelui.Field(&s.kernel),
		field.Number("reach", &s.reach, 1/field.Largest, field.Largest).About("The box-car is 1 within this distance, and 0 beyond.").
			Slides("reach", reachSymbol, field.Slider{Low: 0.1, High: 10}),
		field.Real("x0", &s.x0).About("Where the slice is taken.").Slides("slice", x0Symbol, kernelui.Along(widget.DefaultXRange)),
		widget.SamplesField(&s.samples),
		widget.SeedField(&s.seed),
		widget.XRangeField(&s.xrange),
	}
}

func (s *state) boxcar() bool { return s.function == "boxcar" }

func (s *state) cov(x, y float64) float64 {
	switch {
	case !s.boxcar():
		return s.kernel.Cov(x, y)
	case math.Abs(x-y) <= s.reach:
		return 1
	}
	return 0
}

func (s *state) Tasks() ([]widget.Task, error) {
	tasks := widget.Quick(s.computeMatrix, s.function, s.kernel, s.reach, s.samples, s.seed, s.xrange)
	slice := widget.Quick(func() (widget.Record, error) {
		at := widget.Grid(s.xrange, resolution)
		return widget.Record{"at": at, "slice": plot.Map(at, func(x float64) float64 { return s.cov(s.x0, x) })}, nil
	}, s.function, s.kernel, s.reach, s.x0, s.xrange)[0]
	slice.Name = "slice"
	return append(tasks, slice), nil
}

func (s *state) computeMatrix() (widget.Record, error) {
	inputs := widget.Grid(s.xrange, gramSize)
	gram := make([]float64, 0, gramSize*gramSize)
	for _, x := range inputs {
		for _, y := range inputs {
			gram = append(gram, s.cov(x, y))
		}
	}
	if err := (widget.Record{"gram": gram}).Check(); err != nil {
		return nil, err
	}
	r := widget.Record{}
	r["gram"], r["largest"] = plot.CovariancePicture(gramSize, func(i, j int) float64 { return gram[i*gramSize+j] })

	eigenvalues, err := eigenvaluesOf(gram, gramSize, r.Number("largest"))
	if err != nil {
		return nil, err
	}
	r["eigenvalues"], r["samples"] = eigenvalues, [][]float64{}
	if s.boxcar() {
		return r, nil
	}
	prior, err := infer.Prior(s.kernel)
	if err == nil {
		r["samples"] = prior.Samples(widget.Grid(s.xrange, resolution), s.samples, uint64(s.seed))
	}
	return r, err
}
