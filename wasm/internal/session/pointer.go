package session

import (
	"math"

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
	s.results.stalled = false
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
