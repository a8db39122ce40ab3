package regression

import (
	"math"
	"slices"

	"gpscope/wasm/internal/field"
	"gpscope/wasm/internal/format"
	"gpscope/wasm/internal/plot"
	"gpscope/wasm/internal/widget"
)

// loopSeconds is how long flowing samples take to come round.
const loopSeconds = 12

// Up to this resolution a sample shows as the vector that it is.
const vectorResolution = 30

// A frame is a state with its result, while it is drawn.
type frame struct {
	*state
	r            widget.Record
	env          widget.Env
	at, mu, sd   []float64
	draws        [][]float64
	spread       float64
	spreadLegend string
}

func (s *state) frame(r widget.Record, env widget.Env) *frame {
	f := &frame{state: s, r: r, env: env, at: r.Numbers("at"), mu: r.Numbers("mean"), sd: r.Numbers("sd"), draws: r.Rows("samples")}
	f.spread, f.spreadLegend = s.width()
	if s.flow && r["ahead"] != nil {
		f.draws = turn(f.mu, f.draws, r.Rows("ahead"), env.Elapsed/loopSeconds)
	}
	return f
}

func xSinX(x float64) float64 { return x * math.Sin(x) }

// curves returns the main panel.
func (f *frame) curves() *plot.Panel {
	p := &plot.Panel{Name: "main", X: widget.Axis(f.xrange, f.X()), Weight: 1.5}
	var shown [][]float64 // what an automatic axis must hold
	band := func(at, centre, sd []float64, style plot.Style) {
		low, high := plot.Spread(centre, sd, f.spread)
		shown = append(shown, low, high)
		p.Add(plot.Band(at, low, high, style))
	}
	line := func(at, y []float64, style plot.Style) {
		shown = append(shown, y)
		p.Add(plot.Line(at, y, style))
	}

	if f.Show.Has("pin") {
		at, mean := f.r.Numbers("pinAt"), f.r.Numbers("pinMean")
		band(at, mean, f.r.Numbers("pinSD"), plot.Style{Color: plot.Muted, Opacity: 0.14})
		line(at, mean, plot.Style{Color: plot.Muted, Width: 2, Dash: plot.DashDot, Legend: "pinned fit"})
	}
	if f.Show.Has("noisy-band") {
		noisy := plot.Map(f.sd, func(sd float64) float64 { return math.Hypot(sd, f.noise) })
		low, high := plot.Spread(f.mu, noisy, f.spread)
		edge := plot.Style{Color: plot.Mean, Width: 1.25, Dash: plot.Dashed, Legend: f.spreadLegend + " of a new y"}
		band(f.at, f.mu, noisy, plot.Style{Color: plot.Mean, Opacity: 0.07})
		p.Add(plot.Lines(f.at, [][]float64{low, high}, edge)...)
	}
	if f.Show.Has("band") {
		band(f.at, f.mu, f.sd, widget.BandStyle(f.spreadLegend+" of f"))
	}
	if f.Show.Has("samples") {
		shown = append(shown, f.reachOfSamples()...)
		p.Add(plot.Lines(f.at, f.draws, widget.SampleStyle(len(f.draws), f.mode+" samples"))...)
		for _, draw := range f.draws {
			if len(f.at) <= vectorResolution {
				p.Add(plot.Dots(f.at, draw, plot.Circle, plot.Style{Color: plot.Sample, Width: 3.5}))
			}
		}
	}
	if f.truth != "none" {
		at := widget.Grid(f.xrange, 200)
		line(at, plot.Map(at, xSinX), widget.TruthStyle("true f = x sin x"))
	}
	if f.Show.Has("mean") {
		line(f.at, f.mu, widget.MeanStyle(f.mode+" mean"))
	}
	if f.Show.Has("points") {
		shown = append(shown, f.addPoints(p)...)
	}
	label := f.Y()
	if f.mode == "prior" && f.YLabel == "" {
		label = "f(x)"
	}
	if p.Y = widget.Axis(f.yrange, label); f.yrange.Auto() {
		p.Y = plot.Around(label, shown...)
	}
	return p
}

// reachOfSamples returns how far the samples go; if they flow, over their whole loop.
func (f *frame) reachOfSamples() [][]float64 {
	ahead := f.r.Rows("ahead")
	if ahead == nil {
		return f.draws
	}
	radius := make([]float64, len(f.mu))
	for i, draw := range f.r.Rows("samples") {
		for j, m := range f.mu {
			a, b := draw[j]-m, ahead[i][j]-m
			radius[j] = max(radius[j], math.Sqrt(a*a+b*b))
		}
	}
	low, high := plot.Spread(f.mu, radius, 1)
	return [][]float64{low, high}
}

// addPoints draws the observations, and returns the heights of those in view.
func (f *frame) addPoints(p *plot.Panel) [][]float64 {
	used := f.used().points
	unused := f.points
	if f.mode != "prior" {
		unused = field.Points{}
		for _, i := range f.points.Off {
			unused.X, unused.Y = append(unused.X, f.points.X[int(i)]), append(unused.Y, f.points.Y[int(i)])
		}
	}
	bar := 0.0
	if f.Show.Has("error-bars") {
		bar = f.noise
		low, high := plot.Spread(used.Y, slices.Repeat([]float64{bar}, used.Len()), 1)
		p.Add(plot.Segments(used.X, low, used.X, high, plot.Style{Color: plot.Text, Width: 1.5, Legend: "error bars, ±σₙ"}))
	}
	if unused.Len() > 0 {
		p.Add(plot.Dots(unused.X, unused.Y, plot.Ring, plot.Style{Color: plot.Muted, Width: 4, Legend: "points not used"}))
	}
	p.Add(widget.Observed(used))

	low, high := math.Inf(1), math.Inf(-1)
	for i, x := range f.points.X {
		if x >= f.xrange.Low && x <= f.xrange.High {
			low, high = min(low, f.points.Y[i]-bar), max(high, f.points.Y[i]+bar)
		}
	}
	if low > high {
		return nil
	}
	return [][]float64{{low, high}}
}

// addHover reads out the mean and the sd under the pointer.
func (f *frame) addHover(p *plot.Panel) {
	i := f.env.Hovered(f.at)
	if i < 0 {
		return
	}
	x, fine := f.at[i], (p.Y.High-p.Y.Low)/500
	p.Add(plot.Line([]float64{x, x}, []float64{f.mu[i] - f.spread*f.sd[i], f.mu[i] + f.spread*f.sd[i]}, plot.Style{Color: plot.Mean, Width: 1.5}),
		plot.Dot(x, f.mu[i], plot.Circle, plot.Style{Color: plot.Mean, Width: 3.5}))
	p.Note = "x " + format.Digits(format.RoundTo(x, (p.X.High-p.X.Low)/500), 15) +
		" · mean " + format.Digits(format.RoundTo(f.mu[i], fine), 15) + " · sd " + format.Short(f.sd[i])
}
