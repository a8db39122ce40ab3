package widget

import (
	"math"
	"slices"

	"gpscope/wasm/internal/field"
	"gpscope/wasm/internal/format"
	"gpscope/wasm/internal/plot"
)

// A quantity looks the same in every widget.

// MeanStyle is the look of a mean, or of a density.
func MeanStyle(legend string) plot.Style {
	return plot.Style{Color: plot.Mean, Width: 2.75, Legend: legend}
}

// BandStyle is the look of the band around a mean.
func BandStyle(legend string) plot.Style {
	return plot.Style{Color: plot.Mean, Opacity: 0.17, Legend: legend}
}

// SampleStyle is the look of drawn functions. Many of them are fainter.
func SampleStyle(count int, legend string) plot.Style {
	s := plot.Style{Color: plot.Sample, Width: 1.5, Opacity: 0.75, Legend: legend}
	if count > 10 {
		s.Width, s.Opacity = 1.1, 0.5
	}
	return s
}

// TruthStyle is the look of what made the data.
func TruthStyle(legend string) plot.Style {
	return plot.Style{Color: plot.Text, Width: 2, Dash: plot.Dotted, Legend: legend}
}

// The looks of a line to read against, and of one that the user drags.
var (
	GuideStyle  = plot.Style{Color: plot.Muted, Width: 1, Dash: plot.Dashed}
	CursorStyle = plot.Style{Color: plot.Highlight, Width: 1.75}
)

// Knob marks where a handle can be grabbed.
func Knob(x, y float64) plot.Mark {
	return plot.Dot(x, y, plot.Diamond, plot.Style{Color: plot.Highlight, Width: 6})
}

// Observed draws observations.
func Observed(p field.Points) plot.Mark {
	s := plot.Style{Color: plot.Text, Width: 4.75}
	if p.Len() > 0 {
		s.Legend = "observations"
	}
	return plot.Dots(p.X, p.Y, plot.Circle, s)
}

// Axis returns an axis over a range.
func Axis(r field.Range, label string) plot.Axis {
	return plot.Axis{Low: r.Low, High: r.High, Label: label}
}

// Grid returns n evenly spaced inputs over a range.
func Grid(r field.Range, n int) []float64 { return Axis(r, "").Grid(n) }

// Slide returns a handle that is a vertical line at *x.
func Slide(name string, x *float64) Handle {
	return Handle{Name: name, X: *x, Y: math.NaN(), Move: func(to, _ float64) error {
		*x = to
		return nil
	}}
}

// Hovered returns the index of the input nearest to the pointer, or −1.
func (env Env) Hovered(at []float64) int {
	if env.Hover == nil || len(at) == 0 {
		return -1
	}
	i, _ := slices.BinarySearch(at, env.Hover.X)
	if i == len(at) || i > 0 && env.Hover.X-at[i-1] < at[i]-env.Hover.X {
		i--
	}
	return i
}

// Middle returns x, the mean and the sd in the middle of a range, for a record's "middle".
func Middle(r field.Range, predict func([]float64) (mean, sd []float64)) []float64 {
	x := Axis(r, "").Pick(0.5)
	mean, sd := predict([]float64{x})
	return []float64{x, mean[0], sd[0]}
}

// Probe returns where formulas show their values: under the pointer, or else in the middle.
func (env Env) Probe(r Record) (x, mean, sd float64) {
	if i := env.Hovered(r.Numbers("at")); i >= 0 {
		return r.Numbers("at")[i], r.Numbers("mean")[i], r.Numbers("sd")[i]
	}
	if middle := r.Numbers("middle"); middle != nil {
		return middle[0], middle[1], middle[2]
	}
	return math.NaN(), math.NaN(), math.NaN()
}

// Interpolate reads the line through (at, values) at x. Beyond its ends it is level.
func Interpolate(at, values []float64, x float64) float64 {
	i, _ := slices.BinarySearch(at, x)
	switch {
	case len(values) == 0:
		return math.NaN()
	case i == 0 || i == len(at):
		return values[max(i-1, 0)]
	}
	return values[i-1] + (values[i]-values[i-1])*(x-at[i-1])/(at[i]-at[i-1])
}

// RangeAround returns a range that shows every x with a margin.
func RangeAround(x []float64) field.Range {
	low, high := plot.Extent(x)
	if len(x) == 0 {
		return DefaultXRange
	}
	pad := (high - low) * 0.04
	if size := max(-low, high); pad <= 1e-11*size || pad < 1e-90 {
		pad = max(size/10, 1)
	}
	return field.Range{Low: max(format.RoundTo(low-pad, pad/4), -field.Largest), High: min(format.RoundTo(high+pad, pad/4), field.Largest)}
}

// Home returns the default range if it suits the inputs, or else one around them.
func Home(x []float64) field.Range {
	if low, high := plot.Extent(x); low >= DefaultXRange.Low && high <= DefaultXRange.High && (len(x) < 2 || high-low > 1) {
		return DefaultXRange
	}
	return RangeAround(x)
}

// Level returns the average of y, rounded to serve as a prior mean.
func Level(y []float64) float64 {
	mean := 0.0
	for _, v := range y {
		mean += v / float64(len(y))
	}
	if low, high := plot.Extent(y); high > low {
		return format.RoundTo(mean, (high-low)/1000)
	}
	return mean
}
