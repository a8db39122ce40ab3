package dom

import (
	"slices"
	"syscall/js"

	"gpscope/wasm/internal/link"
)

// page is the lesson, or nil on any other page, whose URL is never touched.
var page *lesson

type lesson struct {
	// figures has the one that changed last in front.
	figures []*figure
	// waiting is set while a timer will bring the address up to date.
	waiting bool
	// debt is when, in milliseconds, the writes so far would have ended at a steady pace.
	debt float64
}

type figure struct {
	*element
	name string
}

func (f *figure) untouched() bool { return f.session.AtStart() }

func openLesson() {
	l := &lesson{}
	each(document.Call("querySelectorAll", "main [id]"), func(node js.Value) {
		if e := find(node); e != nil {
			l.figures = append(l.figures, &figure{e, node.Get("id").String()})
		}
	})
	l.resume()
	page = l

	window.Call("addEventListener", "hashchange", listener(func(js.Value) { l.follow() }))
	window.Call("addEventListener", "beforeprint", listener(func(js.Value) { l.prepareToPrint() }))
	document.Call("addEventListener", "click", listener(func(event js.Value) { l.click(event.Get("target")) }))
	document.Get("documentElement").Call("setAttribute", "data-live", "")
}

func (l *lesson) find(e *element) *figure {
	if at := slices.IndexFunc(l.figures, func(f *figure) bool { return f.element == e }); at >= 0 {
		return l.figures[at]
	}
	return nil
}

// changedFigures returns those that differ from the page's own.
func (l *lesson) changedFigures() []*figure {
	return slices.DeleteFunc(slices.Clone(l.figures), (*figure).untouched)
}

func fragmentOf(figures []*figure) string {
	var entries []link.Entry
	for _, f := range figures {
		entries = append(entries, f.session.Entry(f.name))
	}
	return link.Encode(entries...)
}

// savedState is the element in which a saved lesson carries its fragment.
func savedState(in js.Value) js.Value { return in.Call("querySelector", `meta[name="gpscope-state"]`) }

func isSaved() bool { return savedState(document).Get("content").String() != "" }

// save downloads the page with the figures' states in it.
func (l *lesson) save() {
	// In a parsed document the elements do not come alive.
	twin := window.Get("DOMParser").New().Call("parseFromString", document.Get("documentElement").Get("outerHTML"), "text/html")
	savedState(twin).Set("content", fragmentOf(l.changedFigures()))
	twin.Call("getElementById", "page-problem").Set("textContent", "")
	putPromptAway(twin)
	twin.Get("documentElement").Call("removeAttribute", "data-live")
	for _, f := range l.figures {
		if node := twin.Call("getElementById", f.name); !f.untouched() || isSaved() {
			node.Set("innerHTML", f.session.FirstFrame().String())
		} else if f.firstFrame.Truthy() {
			node.Set("innerHTML", f.firstFrame.Get("outerHTML"))
		}
	}
	download("gpscope-lesson.html", blob("text/html", "<!doctype html>\n"+twin.Get("documentElement").Get("outerHTML").String()))
}

// prepareToPrint folds the answers out for the while, and finishes the figures
// that the worker has not, or that never came on screen.
func (l *lesson) prepareToPrint() {
	answers := document.Call("querySelectorAll", ".prompt details:not([open])")
	fold := func(open bool) { each(answers, func(answer js.Value) { answer.Set("open", open) }) }
	fold(true)
	window.Call("addEventListener", "afterprint", once(func(js.Value) { fold(false) }), map[string]any{"once": true})
	for _, f := range l.figures {
		if f.tree != nil || !f.untouched() {
			f.do(f.session.Complete)
			f.draw()
		}
	}
}

func (f *figure) reveal() { f.node.Get("parentElement").Call("scrollIntoView") }
