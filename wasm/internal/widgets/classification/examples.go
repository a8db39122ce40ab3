package classification

import (
	"gpscope/gp"
	"gpscope/wasm/internal/field"
	"gpscope/wasm/internal/format"
	"gpscope/wasm/internal/table"
	"gpscope/wasm/internal/widget"
)

func examples() []field.Option {
	return append([]field.Option{
		{Value: "few", Label: "A few points"},
		{Value: "separable", Label: "Separable labels: Laplace goes wrong"},
	}, widget.DataSets(true)...)
}

var settings = map[string]map[string]any{
	"few": {
		"points": "-4.4,0 -3.8,0 -3.2,0 -2.6,0 -2,1 -1.6,0 -1.1,1 -0.5,1 0.1,1 0.6,1 1.2,1 1.7,0 2.1,1 2.7,0 3.3,0 3.9,0",
		"kernel": "rbf(sf=1, l=1.2)", "xrange": "-5 5",
	},
	"separable": {
		"points": "-4,0 -3.2,0 -2.4,0 -1.6,0 -0.8,0 0.8,1 1.6,1 2.4,1 3.2,1 4,1",
		"kernel": "rbf(sf=20, l=2)", "xrange": "-5 5",
	},
	"iris": {"kernel": "rbf(sf=4, l=1.5)"},
}

func (s *state) example(name string) error {
	data, credit := widget.DataSet(name)
	s.adopt(data)
	s.Credit, s.Show = credit, s.Show.With("compare", name == "separable")
	return s.Fields().Assign(settings[name])
}

func (s *state) adopt(data table.Data) {
	s.points = field.Points{X: data.X, Y: data.Y}
	s.Captions, s.classes = widget.Captions{XLabel: data.XLabel, YLabel: data.YLabel}, data.Classes
	s.xrange, s.locked, s.Show = widget.RangeAround(data.X), "none", s.Show.With("points", true)
	// Labels say little about a length-scale, so it starts as a share of the range.
	s.kernel = gp.RBF{Amplitude: 2, Length: format.Round((s.xrange.High-s.xrange.Low)/6, 2)}
}
