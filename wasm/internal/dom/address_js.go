package dom

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"syscall/js"

	"gpscope/wasm/internal/link"
	"gpscope/wasm/internal/session"
)

// The lesson keeps its figures in the address, and in the history entry too,
// which takes a state that is too large for the address over a reload.

func hash() string { return window.Get("location").Get("hash").String() }

func withoutHash() string {
	before, _, _ := strings.Cut(window.Get("location").Get("href").String(), "#")
	return before
}

// kept returns what write put into this history entry, if it has.
func kept() (entries []link.Entry, found bool) {
	state := window.Get("history").Get("state")
	if !isArray.Invoke(state).Bool() {
		return nil, false
	}
	each(state, func(item js.Value) {
		r := recordFromJS(item)
		fields, _ := r["fields"].(map[string]any)
		entries = append(entries, link.Entry{Tag: r.Text("tag"), ID: r.Text("id"), Fields: fields})
	})
	return entries, true
}

// resume sets the figures up as the page opens.
func (l *lesson) resume() {
	reopen := (*session.Session).Reopen
	if entries, found := kept(); found {
		l.restore(entries, nil, reopen)
	} else if link.Claims(hash()) {
		entries, err := link.Decode(hash())
		if first := l.restore(entries, err, reopen); first != nil {
			first.reveal()
		}
	} else if isSaved() {
		entries, err := link.Decode(savedState(document).Get("content").String())
		l.restore(entries, err, reopen)
	}
}

// follow handles a new fragment: a link to another state, which Undo can take
// back, or a heading's, which must not lose the figures.
func (l *lesson) follow() {
	if _, visited := kept(); !visited && link.Claims(hash()) {
		replace := func(s *session.Session, values map[string]any) error { return s.Replace(values, false) }
		entries, err := link.Decode(hash())
		for _, f := range l.changedFigures() {
			if err == nil && !slices.ContainsFunc(entries, f.isSetBy) {
				f.do(f.session.Reset)
			}
		}
		if first := l.restore(entries, err, replace); first != nil {
			first.reveal()
		}
	}
	l.writeSoon(0)
}

// isSetBy lets the link of a lone widget set the lesson's main figure of its kind.
func (f *figure) isSetBy(entry link.Entry) bool {
	return f.session.Kind().Tag == entry.Tag && (f.name == entry.ID || entry.ID == "" && "gp-"+f.name == entry.Tag)
}

// restore sets the figures that the entries name, and returns the first of them.
// It shows what went wrong, here or in reading the entries.
func (l *lesson) restore(entries []link.Entry, problem error, set func(*session.Session, map[string]any) error) (first *figure) {
	if problem != nil {
		problem = fmt.Errorf("%w, so it has set none of the figures", problem)
	}
	for _, entry := range slices.Backward(entries) {
		at := slices.IndexFunc(l.figures, func(f *figure) bool { return f.isSetBy(entry) })
		if at < 0 {
			problem = errors.New("this link sets a figure that is not in this lesson")
			continue
		}
		first = l.figures[at]
		l.toFront(first)
		first.do(func() {
			if err := set(first.session, entry.Fields); err != nil {
				problem = fmt.Errorf("this link has a bad value (%w), so it has not set that figure", err)
			}
		})
	}
	text := ""
	if problem != nil {
		text = session.Sentence(problem.Error())
	}
	document.Call("getElementById", "page-problem").Set("textContent", text)
	return first
}

func without(f *figure, of []*figure) []*figure {
	return slices.DeleteFunc(slices.Clone(of), func(other *figure) bool { return other == f })
}

func inFront(f *figure, of []*figure) []*figure { return append([]*figure{f}, without(f, of)...) }

func (l *lesson) toFront(f *figure) { l.figures = inFront(f, l.figures) }

func (l *lesson) changed(e *element) {
	if f := l.find(e); f != nil {
		l.toFront(f)
		l.writeSoon(0)
	}
}

// writeSoon waits for the end of a drag. Safari allows 100 writes in 30 s, so after
// a burst of 30 it makes two a second.
func (l *lesson) writeSoon(delay float64) {
	const pace, burst = 500, 30
	if l.waiting {
		return
	}
	l.waiting = true
	after(delay, func() {
		l.waiting = false
		if l.figures[0].session.Pressed() || l.debt > now()+burst*pace {
			l.writeSoon(30)
			return
		}
		l.debt = max(l.debt, now()) + pace
		l.write()
	})
}

// linkTo returns the address of the figures, and those left out of it for their size.
func linkTo(figures []*figure) (address string, leftOut []*figure) {
	for {
		if !slices.ContainsFunc(figures, func(f *figure) bool { return f.session.Bulky() }) {
			if fragment := fragmentOf(figures); len(fragment) <= link.MaxLength {
				return withoutHash() + fragment, leftOut
			}
		}
		largest := slices.MaxFunc(figures, func(a, b *figure) int { return a.session.PointCount() - b.session.PointCount() })
		figures, leftOut = without(largest, figures), append(leftOut, largest)
	}
}

func (l *lesson) link(e *element) string {
	address, leftOut := linkTo(inFront(l.find(e), l.changedFigures()))
	if slices.Contains(leftOut, l.find(e)) {
		return ""
	}
	return address
}

func (l *lesson) write() {
	figures := l.changedFigures()
	var states []any
	for _, f := range figures {
		states = append(states, map[string]any{"tag": f.session.Kind().Tag, "id": f.name, "fields": f.session.Packed()})
	}
	address, leftOut := linkTo(figures)
	for _, f := range leftOut {
		f.session.Remark("This figure's data is too large for a link, so the page's address leaves it out. To pass it on, use Save this lesson.")
	}
	if len(figures) == len(leftOut) && !isSaved() {
		if address = withoutHash(); !link.Claims(hash()) {
			address += hash()
		}
	}
	attempt(func() { window.Get("history").Call("replaceState", toJS(states), "", address) })
}
