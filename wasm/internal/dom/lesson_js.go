package dom

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"syscall/js"

	"gpscope/wasm/internal/field"
	"gpscope/wasm/internal/link"
	"gpscope/wasm/internal/session"
	"gpscope/wasm/internal/widget"
)

// page is the lesson, or nil on any other page, whose URL is never touched.
var page *lesson

type lesson struct {
	// figures has the one that changed last in front.
	figures []*figure
	// unwritten is set while the address is behind the figures, and waiting while
	// a timer will see to that.
	unwritten, waiting bool
	// debt is when, in milliseconds, the writes so far would have ended at a steady pace.
	debt float64
}

type figure struct {
	*element
	name  string
	start field.Snapshot
}

func (f *figure) untouched() bool { return f.start.Equal(f.session.Fields().Save()) }

func openLesson() {
	l := &lesson{}
	each(document.Call("querySelectorAll", "main [id]"), func(node js.Value) {
		if e := find(node); e != nil {
			l.figures = append(l.figures, &figure{e, node.Get("id").String(), e.session.Fields().Save()})
		}
	})
	first := l.restore(l.stored())
	page = l
	if navigation := window.Get("performance").Call("getEntriesByType", "navigation").Index(0); first != nil &&
		link.Claims(hash()) && navigation.Truthy() && navigation.Get("type").String() == "navigate" {
		first.reveal("instant")
	}

	window.Call("addEventListener", "hashchange", listener(func(js.Value) { l.follow() }))
	window.Call("addEventListener", "beforeprint", listener(func(js.Value) { l.prepareToPrint() }))
	document.Call("addEventListener", "click", listener(func(event js.Value) { l.click(event.Get("target")) }))
	document.Get("documentElement").Call("setAttribute", "data-live", "")
}

func hash() string { return window.Get("location").Get("hash").String() }

const savedState = `meta[name="gpscope-state"]`

// stored returns the fragment to start from. The history entry holds it too,
// which saves a state that is too large for the address over a reload.
func (l *lesson) stored() string {
	if kept := window.Get("history").Get("state"); kept.Type() == js.TypeString && link.Claims(kept.String()) {
		return kept.String()
	}
	if link.Claims(hash()) {
		return hash()
	}
	return l.saved()
}

// saved returns the fragment that a saved lesson carries, or "".
func (l *lesson) saved() string {
	return document.Call("querySelector", savedState).Get("content").String()
}

// restore sets the figures that a fragment names, and returns the first of them.
func (l *lesson) restore(fragment string) (first *figure) {
	if fragment == "" {
		return nil
	}
	entries, err := link.Decode(fragment)
	if err != nil {
		announce(fmt.Errorf("%w, so the figures show their defaults", err))
		return nil
	}
	var problems []error
	for _, entry := range slices.Backward(entries) {
		at := slices.IndexFunc(l.figures, func(f *figure) bool {
			return f.session.Kind().Tag == entry.Tag && (f.name == entry.ID || entry.ID == "" && "gp-"+f.name == entry.Tag)
		})
		if at < 0 {
			problems = append(problems, errors.New("this link sets a figure that is not in this lesson"))
			continue
		}
		first = l.figures[at]
		l.toFront(first)
		first.do(func() {
			if err := first.session.Reopen(entry.Fields); err != nil {
				problems = append(problems, fmt.Errorf("this link has a bad value (%w), so that figure shows its defaults", err))
			}
		})
	}
	announce(append(problems, nil)[0])
	return first
}

func announce(err error) {
	text := ""
	if err != nil {
		text = session.Sentence(err.Error())
	}
	document.Call("getElementById", "page-problem").Set("textContent", text)
}

// follow handles a new fragment: a link to another state, or to a heading.
func (l *lesson) follow() {
	if kept := window.Get("history").Get("state"); link.Claims(hash()) && kept.IsNull() {
		if entries, err := link.Decode(hash()); err == nil {
			l.resetOthers(entries)
		}
		if first := l.restore(hash()); first != nil {
			first.reveal("instant")
		}
	}
	// Going to a heading, or back from one, must not lose the figures.
	l.unwritten = true
	l.write()
}

func (l *lesson) resetOthers(entries []link.Entry) {
	for _, f := range slices.Clone(l.figures) {
		if !f.untouched() && !slices.ContainsFunc(entries, func(e link.Entry) bool { return e.ID == f.name }) {
			f.session.Report(f.session.Replace(f.attributes(), false))
		}
	}
}

func (l *lesson) find(e *element) *figure {
	if at := slices.IndexFunc(l.figures, func(f *figure) bool { return f.element == e }); at >= 0 {
		return l.figures[at]
	}
	return nil
}

func (l *lesson) toFront(f *figure) {
	l.figures = slices.Insert(slices.DeleteFunc(l.figures, func(other *figure) bool { return other == f }), 0, f)
}

func (l *lesson) changed(e *element) {
	if f := l.find(e); f != nil {
		l.toFront(f)
		l.unwritten = true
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
		now := window.Get("performance").Call("now").Float()
		if l.figures[0].session.Pressed() || l.debt > now+burst*pace {
			l.writeSoon(30)
			return
		}
		l.debt = max(l.debt, now) + pace
		l.write()
	})
}

// entries returns the figures that differ from the page's own, after the one to open at.
func (l *lesson) entries(openAt *figure) []link.Entry {
	var entries []link.Entry
	if openAt != nil {
		entries = append(entries, openAt.session.Entry(openAt.name))
	}
	for _, f := range l.figures {
		if f != openAt && !f.untouched() {
			entries = append(entries, f.session.Entry(f.name))
		}
	}
	return entries
}

func address() string {
	before, _, _ := strings.Cut(window.Get("location").Get("href").String(), "#")
	return before
}

func (l *lesson) write() {
	if !l.unwritten {
		return
	}
	l.unwritten = false
	entries := l.entries(nil)
	kept := link.Encode(entries...)
	shown := kept
	if len(kept) > link.MaxLength {
		shown = ""
		l.figures[0].session.Tell("The data is too large for a link, so the address does not hold it. To keep it, use Share, then Save this lesson.")
	} else if entries == nil && l.saved() == "" {
		if shown = hash(); link.Claims(shown) {
			shown = ""
		}
	}
	attempt(func() { window.Get("history").Call("replaceState", kept, "", address()+shown) })
}

func (l *lesson) link(e *element) (string, string) {
	return address(), link.Encode(l.entries(l.find(e))...)
}

// save downloads the page with the figures' states in it.
func (l *lesson) save() {
	// In a parsed document the elements do not come alive.
	twin := window.Get("DOMParser").New().Call("parseFromString", document.Get("documentElement").Get("outerHTML"), "text/html")
	twin.Call("querySelector", savedState).Set("content", link.Encode(l.entries(nil)...))
	twin.Call("getElementById", "page-problem").Set("textContent", "")
	twin.Get("documentElement").Call("removeAttribute", "data-live")
	for _, f := range l.figures {
		if node := twin.Call("getElementById", f.name); !f.untouched() || l.saved() != "" {
			node.Set("innerHTML", f.session.FirstFrame().String())
		} else if f.firstFrame.Truthy() {
			node.Set("innerHTML", f.firstFrame.Get("outerHTML"))
		}
	}
	download("gpscope-lesson.html", blob("text/html", "<!doctype html>\n"+twin.Get("documentElement").Get("outerHTML").String()))
}

// prepareToPrint finishes the figures that the worker has not, or that never came on screen.
func (l *lesson) prepareToPrint() {
	for _, f := range l.figures {
		if f.tree != nil || !f.untouched() {
			f.do(f.session.Complete)
			f.draw()
		}
	}
}

func (f *figure) reveal(behavior string) {
	f.node.Call("scrollIntoView", map[string]any{"block": "start", "behavior": behavior})
}

func (l *lesson) click(target js.Value) {
	button := target.Call("closest", "button[data-action]")
	if button.IsNull() {
		return
	}
	data := button.Get("dataset")
	switch data.Get("action").String() {
	case "save":
		l.save()
	case "theme":
		root, theme := document.Get("documentElement"), "dark"
		if onDark(document.Get("body")) {
			theme = "light"
		}
		root.Call("setAttribute", "data-theme", theme)
		attempt(func() { window.Get("localStorage").Call("setItem", "gpscope-theme", theme) })
	case "try":
		f := l.find(find(document.Call("getElementById", data.Get("figure"))))
		values := f.attributes()
		maps.Copy(values, recordFromJS(window.Get("JSON").Call("parse", data.Get("set"))))
		f.do(func() {
			f.session.Report(f.session.Replace(values, true))
			if data.Get("fit").Truthy() {
				f.session.Fit(true, func(widget.Record, error) {})
			}
		})
		f.reveal("auto")
	}
}
