package plot

import (
	"math"
	"slices"

	"gpscope/wasm/internal/format"
	"gpscope/wasm/internal/markup"
)

// A Style says how a mark looks.
type Style struct {
	Color Color
	// Width is a line's thickness or a dot's radius, in pixels.
	Width float64
	// Opacity of 0 means opaque.
	Opacity float64
	Dash    Dash
	// Legend, if not empty, lists the mark in the legend.
	Legend string
}

// A Dash is a stroke pattern. With shape and weight it is the cue besides colour.
type Dash string

// The stroke patterns.
const (
	Dashed  Dash = "7 5"
	Dotted  Dash = "0.5 4.5"
	DashDot Dash = "9 4 1 4"
)

// A Mark is something drawn in a panel, in data coordinates.
type Mark struct {
	Style
	draw func(*Panel, Paint) *markup.Node
	// swatch returns the same kind of mark in the unit square, for the legend.
	swatch func() Mark
}

func (s Style) path(data []byte) *markup.Node {
	n := markup.El("path", "d", string(data))
	if s.Opacity != 0 {
		n.Set("opacity", format.Exact(s.Opacity))
	}
	return n
}

func (s Style) stroke(data []byte, paint Paint) *markup.Node {
	n := s.path(data).Set("stroke", paint(s.Color)).Set("stroke-width", Pixels(s.Width))
	if s.Dash != "" {
		n.Set("stroke-dasharray", string(s.Dash))
	}
	return n
}

func (p *Panel) project(x, y []float64) []point {
	points := make([]point, min(len(x), len(y)))
	for i := range points {
		points[i].x, points[i].y = p.Pixel(x[i], y[i])
	}
	return points
}

func stroked(s Style, trace func(*Panel, *pen)) Mark {
	return Mark{s, func(p *Panel, paint Paint) *markup.Node {
		pen := pen{clip: p.Area, data: make([]byte, 0, 256)}
		trace(p, &pen)
		return s.stroke(pen.data, paint)
	}, func() Mark {
		s.Width = min(s.Width, 6)
		return Line([]float64{0.05, 0.95}, []float64{0.5, 0.5}, s)
	}}
}

// Line joins the points (x[i], y[i]).
func Line(x, y []float64, s Style) Mark {
	return stroked(s, func(p *Panel, pen *pen) { pen.polyline(simplify(p.project(x, y))) })
}

// Lines draws one line for each row of ys.
func Lines(x []float64, ys [][]float64, s Style) []Mark {
	marks := make([]Mark, len(ys))
	for i, y := range ys {
		marks[i] = Line(x, y, s)
	}
	return marks
}

// Segments joins each (x1[i], y1[i]) to (x2[i], y2[i]).
func Segments(x1, y1, x2, y2 []float64, s Style) Mark {
	return stroked(s, func(p *Panel, pen *pen) {
		from, to := p.project(x1, y1), p.project(x2, y2)
		for i := range min(len(from), len(to)) {
			pen.polyline([]point{from[i], to[i]})
		}
	})
}

// Stems joins each (x[i], y[i]) to the line y = 0.
func Stems(x, y []float64, s Style) Mark { return Segments(x, make([]float64, len(x)), x, y, s) }

// Vertical draws a line across the panel at x.
func Vertical(x float64, s Style) Mark {
	return stroked(s, func(p *Panel, pen *pen) {
		pen.polyline(p.project([]float64{x, x}, []float64{p.Y.Low, p.Y.High}))
	})
}

// Horizontal draws a line across the panel at y.
func Horizontal(y float64, s Style) Mark {
	return stroked(s, func(p *Panel, pen *pen) {
		pen.polyline(p.project([]float64{p.X.Low, p.X.High}, []float64{y, y}))
	})
}

func filled(s Style, outline func(*Panel) []point) Mark {
	return Mark{s, func(p *Panel, paint Paint) *markup.Node {
		pen := pen{clip: p.Area, data: make([]byte, 0, 512)}
		pen.polygon(outline(p))
		return s.path(pen.data).Set("fill", paint(s.Color))
	}, func() Mark { return Band([]float64{0, 1}, []float64{0.1, 0.1}, []float64{0.9, 0.9}, s) }}
}

// Band fills the area between two curves.
func Band(x, low, high []float64, s Style) Mark {
	return filled(s, func(p *Panel) []point {
		back := simplify(p.project(x, low))
		slices.Reverse(back)
		return append(simplify(p.project(x, high)), back...)
	})
}

// Area fills a polygon.
func Area(x, y []float64, s Style) Mark {
	return filled(s, func(p *Panel) []point { return simplify(p.project(x, y)) })
}

// Spread returns centre ± width·sd.
func Spread(centre, sd []float64, width float64) (low, high []float64) {
	n := min(len(centre), len(sd))
	low, high = make([]float64, n), make([]float64, n)
	for i := range n {
		low[i], high[i] = centre[i]-width*sd[i], centre[i]+width*sd[i]
	}
	return low, high
}

// Map returns f of each value.
func Map(values []float64, f func(float64) float64) []float64 {
	mapped := make([]float64, len(values))
	for i, v := range values {
		mapped[i] = f(v)
	}
	return mapped
}

// Ellipse returns the points that lie radius standard deviations from the centre
// of a bivariate Gaussian with correlation rho.
func Ellipse(meanX, meanY, sdX, sdY, rho, radius float64) (x, y []float64) {
	angles := Axis{Low: 0, High: 2 * math.Pi}.Grid(97)
	lag := math.Acos(min(max(rho, -1), 1))
	return Map(angles, func(t float64) float64 { return meanX + radius*sdX*math.Cos(t) }),
		Map(angles, func(t float64) float64 { return meanY + radius*sdY*math.Cos(t-lag) })
}

// Label writes text beside (x, y), on the side that has more room, and rise
// pixels above it.
func Label(x, y float64, text string, rise float64, color Color) Mark {
	return Mark{draw: func(p *Panel, paint Paint) *markup.Node {
		px, py := p.Pixel(x, y)
		if !p.Area.holds(point{px, py}) {
			return nil
		}
		anchor, gap := "start", 9.0
		if px+gap+textWidth(text) > p.Area.Left+p.Area.Width {
			anchor, gap = "end", -gap
		}
		py = min(max(py-rise+4, p.Area.Top+13), p.Area.Top+p.Area.Height-5)
		// The halo is a text of its own, since slide programs ignore paint-order.
		return markup.El("g", "font-weight", "600").Add(
			writing(px+gap, py, anchor, text).Set("stroke", paint(Background)).Set("stroke-width", "4.5"),
			writing(px+gap, py, anchor, text).Set("fill", paint(color)))
	}}
}
