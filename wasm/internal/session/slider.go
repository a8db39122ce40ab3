package session

import (
	"math"

	"gpscope/wasm/internal/field"
	"gpscope/wasm/internal/format"
	"gpscope/wasm/internal/markup"
	"gpscope/wasm/internal/widget"
)

type span struct{ usual, grown field.Slider }

// grow widens a slider's span to hold a value.
func (s *Session) grow(key string, usual field.Slider, value float64) field.Slider {
	if s.entry.spans == nil {
		s.entry.spans = map[string]span{}
	}
	known, ok := s.entry.spans[key]
	if !ok || known.usual != usual && !s.pointer.down {
		known = span{usual, usual}
	}
	switch g := &known.grown; {
	case g.Step != 0:
		g.Low, g.High = min(g.Low, math.Floor(value/g.Step)*g.Step), max(g.High, value)
	case value > g.High*1.02:
		g.High = min(value, 1e307) * 2
	case value < g.Low/1.02 && value > 1e-307:
		g.Low = value / 2
	}
	s.entry.spans[key] = known
	return known.grown
}

// A track is a slider in the input element's terms. A logarithmic one counts
// hundredths of a decade.
type track struct {
	field.Slider
	low, high, step float64
}

func trackOf(span field.Slider) track {
	if span.Step != 0 {
		return track{span, span.Low, span.High, span.Step}
	}
	t := track{span, math.Round(100 * math.Log10(span.Low)), math.Round(100 * math.Log10(span.High)), 1}
	if span.Zero {
		t.low--
	}
	t.low, t.high, t.step = t.low/100, t.high/100, 0.01
	return t
}

func (t track) position(value float64) float64 {
	if t.Step != 0 {
		return value
	}
	return max(math.Round(100*math.Log10(value))/100, t.low)
}

func (t track) value(position float64) float64 {
	switch {
	case t.Step != 0:
		return format.RoundTo(position, t.Step)
	case t.Zero && position < t.low+t.step/2:
		return 0
	case t.Whole:
		return format.Round(math.Round(math.Pow(10, position)), 2)
	}
	return format.Round(math.Pow(10, position), 3)
}

func (s *Session) slider(c widget.Control) *markup.Node {
	value, _ := format.Parse(c.Value)
	t := trackOf(s.grow(c.Key, c.Slider, value))
	c.Value = format.Editable(value)
	thumb := markup.El("input", "type", "range", "name", c.Name, "aria-label", c.Label, "aria-valuetext", c.Value,
		"min", format.Exact(format.Round(t.low, 14)), "max", format.Exact(t.high), "step", format.Exact(t.step),
		"value", s.shown(c.Key, format.Exact(t.position(value))))
	s.on(thumb, c.Key, func(e Event) Handling {
		switch e.Type {
		case "pointerdown":
			s.press()
		case "input":
			position, _ := format.Parse(e.Value)
			s.entry.key, s.entry.text = c.Key, e.Value
			if !s.act(c.Key, func() error { return c.Set(format.Exact(t.value(position))) }) {
				s.entry.key = ""
			}
		case "change", "pointerup", "pointercancel":
			s.pointer.down = false
			s.endRun()
		}
		return contains(e, steeringKeys...)
	})

	box := s.textBox(c, true).Set("aria-label", c.Label+", value")
	if t.Low >= 0 {
		// The decimal keypad of a phone has no minus.
		box.Set("inputmode", "decimal")
	}
	name := markup.Box("span", "name", markup.El("span").Say(c.Label))
	if c.Symbol != "" {
		name = s.phrase(markup.Box("span", "name"), widget.Phrase{c.Symbol, c.Label})
	}
	return markup.Box("div", "slider", name, thumb, box, s.lock(c))
}

func (s *Session) lock(c widget.Control) *markup.Node {
	if c.Lock == nil || !s.offers("fit") {
		return nil
	}
	shackle, pressed := "M5.5 8V5a2.5 2.5 0 0 1 5-.6", "false"
	if c.Lock.On {
		shackle, pressed = "M5.5 8V5.5a2.5 2.5 0 0 1 5 0V8", "true"
	}
	label := "Lock " + c.Label + " during a fit"
	return s.button("lock:"+c.Key, "", func() {
		s.act("", func() error {
			c.Lock.Set(!c.Lock.On)
			return nil
		})
	}).Set("class", "lock").Set("aria-pressed", pressed).Set("aria-label", label).Set("title", label).
		Add(icon("M3.5 8h9v6h-9z" + shackle))
}

func icon(path string) *markup.Node {
	return markup.El("svg", "viewBox", "0 0 16 16", "class", "icon", "aria-hidden", "true").Add(markup.El("path", "d", path))
}
