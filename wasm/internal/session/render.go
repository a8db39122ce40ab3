package session

import (
	"slices"
	"strings"
	"unicode"

	"gpscope/wasm/internal/format"
	"gpscope/wasm/internal/markup"
	"gpscope/wasm/internal/plot"
	"gpscope/wasm/internal/tex"
	"gpscope/wasm/internal/widget"
)

// A frame is what the last Render made.
type frame struct {
	view     widget.View
	handlers map[string]func(Event) Handling
	room     Room
	// fresh is false once the frame no longer shows the session.
	fresh   bool
	summary string
}

// Room is the space that the host gives the figure, in pixels.
type Room struct {
	// A Width of 0 is not known yet, and leaves the figure's box empty.
	Width float64
	// A Height of 0 lets the figure have its natural one.
	Height float64
}

// Presenting reports whether the widget fills the screen.
func (s *Session) Presenting() bool { return s.presenting }

// SetPresenting enters or leaves the presenter's view.
func (s *Session) SetPresenting(on bool) {
	if on != s.presenting {
		s.presenting = on
		s.host.Present(on)
		s.invalidate()
	}
}

// Dispatch handles an event.
func (s *Session) Dispatch(e Event) Handling {
	if !s.frame.fresh && e.Type != "pointermove" {
		// The last frame's handlers may refer to parts that are gone.
		s.build(s.frame.room, false)
	}
	if handle := s.frame.handlers[e.Target]; handle != nil {
		if handling := handle(e); handling != Ignored {
			return handling
		}
	}
	if e.Type == "keydown" {
		return s.shortcut(e)
	}
	return Ignored
}

func (s *Session) on(n *markup.Node, key string, handle func(Event) Handling) *markup.Node {
	s.frame.handlers[key] = handle
	return n.Keyed(key).Set("data-key", key)
}

// Render returns the whole widget.
func (s *Session) Render(room Room) *markup.Node { return s.build(room, true) }

func (s *Session) build(room Room, draw bool) *markup.Node {
	s.ensure()
	f := &s.frame
	f.view = s.model.View(s.results.merged(), widget.Env{Hover: s.pointer.hover, Elapsed: s.elapsed, Still: s.still})
	f.handlers, f.room, f.fresh = map[string]func(Event) Handling{}, room, true
	if !f.view.Animated {
		s.elapsed = 0
	}
	if !s.pointer.down && s.history.run == "" && !s.results.busy() {
		f.summary = f.view.Summary
	}

	side, roomy := s.side()
	return markup.El("div", "class", "sheet", "role", "group", "aria-label", s.kind.Title).Add(
		markup.Box("div", "bench", s.stage(room, draw), side).Flag("data-beside", roomy),
		s.formulas(), s.toolbar(), s.openDrawer(),
		markup.El("p", "class", "unseen", "id", "summary", "aria-live", "polite").Say(f.summary),
	)
}

// offers reports whether the controls field asks for the named part.
func (s *Session) offers(name string) bool { return s.controls == "all" || s.controls.Has(name) }

func (s *Session) stage(room Room, draw bool) *markup.Node {
	view := &s.frame.view
	problem := s.problem
	if problem == "" {
		problem = view.Problem
	}
	notes := slices.DeleteFunc(append(slices.Clone(view.Notes), s.notice), func(note string) bool { return note == "" })
	// On a phone a tall figure cannot stay in view without hiding the controls.
	const shortEnough = 340
	return markup.Box("div", "stage").Flag("data-short", view.Figure.Height(phoneWidth) < shortEnough).Add(
		markup.Box("ul", "legend", view.Figure.Legend()...).Set("aria-label", "Legend"),
		s.figure(room, draw),
		s.caption(),
		markup.El("p", "class", "problem", "role", "alert").Keyed("problem").Say(Sentence(problem)),
		markup.El("p", "class", "notes", "role", "status").Keyed("notes").Say(strings.Join(notes, " ")),
		markup.Box("p", "credit").Keyed("credit").Say(view.Credit),
	)
}

func (s *Session) figure(room Room, draw bool) *markup.Node {
	figure := s.frame.view.Figure
	box := markup.Box("div", "figure").Keyed("figure")
	if room.Width == 0 {
		return box
	}
	width, height := room.Width, room.Height
	box.Set("style", "aspect-ratio:"+plot.Pixels(width)+"/"+plot.Pixels(figure.Height(width))+
		";--least-height:"+plot.Pixels(figure.LeastHeight(width))+"px")
	if height == 0 {
		height = figure.Height(width)
	}
	s.holdAxes()
	figure.Layout(width, height)
	if draw {
		s.markSelection()
		box.Add(figure.SVG(width, height))
	}
	percent := func(v, of float64) string { return format.Exact(format.Round(100*v/of, 6)) + "%" }
	for _, p := range figure.Panels() {
		a := p.Area
		box.Add(s.surface(p).Set("style",
			"left:"+percent(a.Left, width)+";top:"+percent(a.Top, height)+";width:"+percent(a.Width, width)+";height:"+percent(a.Height, height)))
	}
	if s.results.busy() {
		box.Add(markup.Box("span", "busy").Say("Computing…"))
	}
	return box
}

// caption is the hint, or what can be done with the selected point.
func (s *Session) caption() *markup.Node {
	line := markup.Box("div", "caption").Keyed("caption")
	if actions := s.selectionActions(); actions != nil {
		return line.Add(actions...)
	}
	view := &s.frame.view
	if view.Hint == "" || !s.offers("hint") {
		return line
	}
	touch := view.TouchHint
	if touch == "" {
		touch = strings.NewReplacer("Click", "Tap", "click", "tap").Replace(view.Hint)
	}
	return line.Add(
		markup.Box("span", "for-mouse").Say(view.Hint),
		markup.Box("span", "for-touch").Say(touch),
		markup.Box("span", "for-keys").Set("id", "keys").Say(s.keyHint()),
	)
}

func (s *Session) readout() *markup.Node {
	if len(s.frame.view.Readout) == 0 || !s.offers("readout") {
		return nil
	}
	list := markup.Box("dl", "readout").Keyed("readout")
	for _, r := range s.frame.view.Readout {
		list.Add(markup.El("div").Add(s.phrase(markup.El("dt"), r.Name), markup.El("dd").Say(r.Value)))
	}
	return list
}

func (s *Session) formulas() *markup.Node {
	if len(s.frame.view.Formulas) == 0 || !s.offers("formula") {
		return nil
	}
	list := markup.Box("dl", "formulas").Keyed("formulas")
	for _, f := range s.frame.view.Formulas {
		list.Add(markup.El("div").Add(markup.El("dt").Say(f.Caption), s.phrase(markup.El("dd"), f.Body)))
	}
	return list
}

func (s *Session) phrase(into *markup.Node, phrase widget.Phrase) *markup.Node {
	for _, piece := range phrase {
		switch piece := piece.(type) {
		case tex.Formula:
			into.Add(&markup.Node{Tag: "span", Key: "math", Raw: s.host.Typeset(piece)})
		case widget.Live:
			into.Add(markup.Box("b", "live").Say(string(piece)))
		case string:
			into.Add(markup.El("span").Say(piece))
		}
	}
	return into
}

// Sentence makes an error's text read as one. A name in front keeps its case.
func Sentence(text string) string {
	if text == "" {
		return ""
	}
	if first, _, _ := strings.Cut(text, " "); !strings.ContainsAny(first, ":-") && len(first) > 1 && first[0] < unicode.MaxASCII {
		text = strings.ToUpper(text[:1]) + text[1:]
	}
	return strings.TrimSuffix(text, ".") + "."
}
