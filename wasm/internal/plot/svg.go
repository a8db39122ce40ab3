package plot

import (
	"unicode/utf8"

	"gpscope/wasm/internal/markup"
)

const fontSize = 13

// textWidth estimates a label's width from above, since Go cannot measure fonts.
func textWidth(text string) float64 { return 0.56 * fontSize * float64(utf8.RuneCountInString(text)) }

// shorten cuts text to about the given width.
func shorten(text string, width float64) string {
	if textWidth(text) <= width {
		return text
	}
	return string([]rune(text)[:max(int(width/textWidth("x"))-1, 0)]) + "…"
}

func writing(x, y float64, anchor, text string) *markup.Node {
	return markup.El("text", "x", Pixels(x), "y", Pixels(y), "text-anchor", anchor).Say(text)
}

func canvas(width, height float64) *markup.Node {
	return markup.El("svg", "viewBox", "0 0 "+Pixels(width)+" "+Pixels(height), "font-size", Pixels(fontSize),
		"fill", "none", "stroke-linecap", "round", "stroke-linejoin", "round")
}

// SVG lays the figure out at the given size and draws it for the screen.
func (f Figure) SVG(width, height float64) *markup.Node {
	f.Layout(width, height)
	svg := canvas(width, height).Set("aria-hidden", "true").Set("preserveAspectRatio", "none")
	for _, p := range f.Panels() {
		svg.Add(p.draw(OnScreen))
	}
	return svg
}

func (p *Panel) draw(paint Paint) *markup.Node {
	a := p.Area
	right, bottom := a.Left+a.Width, a.Top+a.Height
	xTicks, xLabel := p.X.ticks(a.Width / 52)
	yTicks, yLabel := p.Y.ticks(a.Height / 34)

	grid, frame := pen{clip: a}, pen{}
	frame.move(point{a.Left, a.Top})
	frame.line(point{a.Left, bottom})
	frame.line(point{right, bottom})
	numbers := markup.El("g", "fill", paint(Muted))
	for _, t := range xTicks {
		x, _ := p.Pixel(t.At, p.Y.Low)
		grid.polyline([]point{{x, a.Top}, {x, bottom}})
		frame.move(point{x, bottom})
		frame.line(point{x, bottom + 4})
		numbers.Add(writing(x, bottom+18, "middle", t.Label))
	}
	for _, t := range yTicks {
		_, y := p.Pixel(p.X.Low, t.At)
		grid.polyline([]point{{a.Left, y}, {right, y}})
		frame.move(point{a.Left, y})
		frame.line(point{a.Left - 4, y})
		numbers.Add(writing(a.Left-7, y+4.5, "end", t.Label))
	}

	const outdent = 24
	names := markup.El("g", "fill", paint(Text), "font-weight", "600").Add(
		writing(a.Left+a.Width/2, bottom+36, "middle", shorten(xLabel, a.Width+2*marginRight)),
		writing(a.Left-outdent, a.Top-11, "start", shorten(yLabel, a.Width+outdent+marginRight-textWidth(p.Note))),
		writing(right, a.Top-11, "end", p.Note).Set("font-weight", "400"),
	)
	marks := markup.El("g")
	for _, m := range p.Marks {
		marks.Add(m.draw(p, paint))
	}
	return markup.El("g").Keyed("panel:"+p.Name).Add(
		Style{Color: Grid, Width: 1}.stroke(grid.data, paint),
		Style{Color: Muted, Width: 1}.stroke(frame.data, paint),
		numbers, marks, names,
	)
}
