package session

import (
	"math"

	"gpscope/wasm/internal/field"
	"gpscope/wasm/internal/markup"
	"gpscope/wasm/internal/plot"
	"gpscope/wasm/internal/widget"
)

// How near, in pixels, a press must be to take hold of something, and how far it
// may stray and still be a tap.
const (
	mouseReach, touchReach = 9, 22
	mouseSlop, touchSlop   = 2, 8
	longPress              = 550 // milliseconds
)

type pointer struct {
	// down is set while a plot or a slider is pressed, and held has the axes as
	// they were at that moment.
	down bool
	held map[string][2]plot.Axis
	drag *drag
	// touched is whether the last press was a finger's.
	touched  bool
	hover    *widget.Spot
	keyboard bool
	selected *item
}

// An item is a handle or a point of a panel.
type item struct {
	panel  string
	handle bool
	index  int
}

type drag struct {
	// item is nil for a pan, and for a finger that holds nothing.
	item         *item
	pan          bool
	added, moved bool
	start        Event
	// offsetU and offsetV keep a point from jumping to the pointer's tip.
	offsetU, offsetV float64
}

func (p *pointer) release() { p.drag, p.selected = nil, nil }

// Pressed reports whether a plot or a slider is being dragged.
func (s *Session) Pressed() bool { return s.pointer.down }

// Holding reports whether a pointer has hold of something, so that the page must not scroll.
func (s *Session) Holding() bool {
	d := s.pointer.drag
	return d != nil && d.item != nil && !d.added
}

// A surface is a panel together with what can be done in it.
type surface struct {
	*Session
	*plot.Panel
	widget.Input
}

// surface returns the element that covers a panel's data area and takes its events.
func (s *Session) surface(p *plot.Panel) *markup.Node {
	n := markup.El("div", "part", "plot", "class", "plot").Keyed("plot:" + p.Name)
	input, ok := s.frame.view.Inputs[p.Name]
	if !ok {
		return n
	}
	on := surface{s, p, input}
	if input.Points != nil || input.Handles != nil {
		n.Set("tabindex", "0").Set("role", "application").Set("aria-describedby", "summary").
			Set("aria-label", p.Y.Label+" plot. "+s.keyHint())
	}
	n.Set("data-cursor", on.cursor())
	return s.on(n, n.Key, on.handle)
}

func (on surface) cursor() string {
	p := &on.pointer
	switch {
	case p.drag != nil:
		return "grabbing"
	case p.hover != nil && p.hover.Panel == on.Name:
		if _, distance := on.nearest(on.X.Fraction(p.hover.X), 1-on.Y.Fraction(p.hover.Y), true); distance <= mouseReach {
			return "grab"
		}
	}
	if on.Points == nil && on.Handles != nil {
		return "grab"
	}
	return "crosshair"
}

func (on surface) handle(e Event) Handling {
	switch e.Type {
	case "pointerdown":
		on.begin(e)
	case "pointermove":
		on.move(e)
	case "pointerup":
		on.end(e)
	case "pointercancel":
		// The browser took the touch to scroll the page.
		on.abandonRun(on.Name)
		on.pointer.down, on.pointer.drag, on.pointer.hover = false, nil, nil
	case "pointerleave", "focusout":
		on.pointer.hover, on.pointer.keyboard = nil, false
		on.endRunUnlessPressed()
	case "contextmenu":
		return on.rightClick(e)
	case "wheel":
		return on.wheel(e)
	case "keydown":
		return on.key(e)
	case "keyup":
		on.endRunUnlessPressed()
	}
	return Ignored
}

func (s *Session) endRunUnlessPressed() {
	if !s.pointer.down {
		s.endRun()
	}
}

// press holds the automatic axes until the pointer is let go.
func (s *Session) press() {
	s.endRun()
	s.pointer.down, s.pointer.held = true, map[string][2]plot.Axis{}
	for _, p := range s.frame.view.Figure.Panels() {
		s.pointer.held[p.Name] = [2]plot.Axis{p.X, p.Y}
	}
}

func (s *Session) holdAxes() {
	if !s.pointer.down {
		return
	}
	for _, p := range s.frame.view.Figure.Panels() {
		held, ok := s.pointer.held[p.Name]
		if ok && p.X.Auto {
			p.X = held[0]
		}
		if ok && p.Y.Auto {
			p.Y = held[1]
		}
	}
}

// nearest returns the item nearest on screen to (u, v), and its distance in
// pixels. Points come before the lines that cross them.
func (on surface) nearest(u, v float64, handles bool) (found *item, distance float64) {
	best, index := math.Inf(1), item{panel: on.Name}
	consider := func(handle bool, i int, x, y float64) {
		dx, dy := (on.X.Fraction(x)-u)*on.Area.Width, (1-on.Y.Fraction(y)-v)*on.Area.Height
		if math.IsNaN(y) {
			dy = mouseReach / 2
		}
		if d := min(dx*dx+dy*dy, math.MaxFloat64); d < best {
			best, index.handle, index.index, found = d, handle, i, &index
		}
	}
	if on.Points != nil {
		for i, x := range on.Points.X {
			if y := on.Points.Y[i]; on.shows(x, y) {
				consider(false, i, x, y)
			}
		}
	}
	if handles {
		for i, h := range on.Handles {
			consider(true, i, h.X, h.Y)
		}
	}
	return found, math.Sqrt(best)
}

func (on surface) shows(x, y float64) bool {
	return x >= on.X.Low && x <= on.X.High && y >= on.Y.Low && y <= on.Y.High
}

// place returns where an item is.
func (on surface) place(it *item) (x, y float64) {
	if it.handle {
		return on.Handles[it.index].X, on.Handles[it.index].Y
	}
	points := on.points()
	return points.X[it.index], points.Y[it.index]
}

func (s *Session) points() field.Points { return s.fields.Find("points").Value().(field.Points) }

func (s *Session) setPoints(run string, points field.Points) bool {
	return s.act(run, func() error { return s.fields.Find("points").Set(points) })
}

// pick returns the data coordinates at (u, v), kept inside the panel.
func (on surface) pick(u, v float64) (x, y float64) {
	inside := func(a plot.Axis, fraction float64) float64 {
		return min(max(a.Pick(min(max(fraction, 0), 1)), min(a.Low, a.High)), max(a.Low, a.High))
	}
	return inside(on.X, u), inside(on.Y, 1-v)
}

func (on surface) moveItem(it *item, x, y float64) {
	if it.handle {
		on.act(on.Name, func() error { return on.Handles[it.index].Move(x, y) })
		return
	}
	if on.Points.Level != nil {
		y = on.Points.Level(it.index)
	}
	on.setPoints(on.Name, on.points().Move(it.index, x, y))
}

// addPoint returns the new point, or nil if it was refused.
func (on surface) addPoint(x, y float64) *item {
	if on.Points.Level != nil {
		y = on.Points.Level(-1)
	}
	if !on.setPoints(on.Name, on.points().Add(x, y)) {
		return nil
	}
	return &item{panel: on.Name, index: on.points().Len() - 1}
}

func (s *Session) removePoint(i int) { s.setPoints("", s.points().Remove(i)) }

func (on surface) begin(e Event) {
	p := &on.pointer
	p.touched, p.keyboard = e.Touch, false
	// On macOS a ctrl-click arrives as a press and as a right click.
	if e.Button != 0 || e.Ctrl {
		return
	}
	on.press()
	d := &drag{start: e}
	p.drag, p.selected = d, nil
	reach := float64(mouseReach)
	if e.Touch {
		reach = touchReach
	}
	near, distance := on.nearest(e.U, e.V, true)
	switch {
	case e.Shift && on.Zoom != nil:
		d.pan = true
	case distance <= reach && (on.Points != nil || e.Touch):
		d.item = near
		x, y := on.place(near)
		if d.offsetU = on.X.Fraction(x) - e.U; !math.IsNaN(y) {
			d.offsetV = 1 - on.Y.Fraction(y) - e.V
		}
		if e.Touch && !near.handle {
			on.host.After(longPress, func() {
				if p.drag == d && !d.moved {
					on.removePoint(near.index)
				}
			})
		}
	case e.Touch:
		// It may yet become a scroll, so nothing changes until it moves sideways or lifts.
	default:
		on.bring(d, e)
	}
}

// bring adds a point at the pointer, or brings the nearest handle there.
func (on surface) bring(d *drag, e Event) {
	x, y := on.pick(e.U, e.V)
	d.added = true
	if on.Points != nil {
		d.item = on.addPoint(x, y)
	} else if d.item, _ = on.nearest(e.U, e.V, true); d.item != nil {
		on.moveItem(d.item, x, y)
	}
}

func (on surface) move(e Event) {
	p := &on.pointer
	d := p.drag
	if on.Hover || on.Points != nil {
		p.hover = &widget.Spot{Panel: on.Name, X: on.X.Value(min(max(e.U, 0), 1)), Y: on.Y.Value(1 - e.V)}
		p.keyboard = false
		on.invalidate()
	}
	if d == nil || d.start.Target != e.Target {
		return
	}
	slop := float64(mouseSlop)
	if e.Touch {
		slop = touchSlop
	}
	across, along := (e.U-d.start.U)*on.Area.Width, (e.V-d.start.V)*on.Area.Height
	if d.moved = d.moved || math.Hypot(across, along) > slop; !d.moved {
		return
	}
	switch {
	case d.pan:
		on.panBy(e.U-d.start.U, e.V-d.start.V)
	case d.item != nil:
		x, y := on.pick(e.U+d.offsetU, e.V+d.offsetV)
		on.moveItem(d.item, x, y)
	case on.Points == nil && math.Abs(across) > math.Abs(along):
		on.bring(d, e)
	}
}

func (on surface) end(e Event) {
	p := &on.pointer
	if d := p.drag; d != nil && d.start.Target == e.Target && !d.moved && !d.pan && !d.added {
		if d.item == nil {
			on.bring(d, d.start)
		} else {
			p.selected = d.item
		}
	}
	p.down, p.drag = false, nil
	on.endRun()
}

func (on surface) rightClick(e Event) Handling {
	if on.Points == nil {
		return Ignored
	}
	// Android sends a right click for a long press, which begin has seen to.
	if !on.pointer.touched {
		if near, _ := on.nearest(e.U, e.V, false); near != nil {
			on.removePoint(near.index)
		}
	} else {
		on.pointer.touched = on.pointer.down
		if d := on.pointer.drag; d != nil && d.item == nil {
			on.pointer.drag = nil
		}
	}
	return Consumed
}
