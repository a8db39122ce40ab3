package dom

import (
	"errors"
	"fmt"
	"syscall/js"

	"gpscope/wasm/internal/catalog"
	"gpscope/wasm/internal/link"
)

// openEmbed shows the one widget that the fragment describes.
func openEmbed() {
	showEmbedded()
	window.Call("addEventListener", "hashchange", listener(func(js.Value) { showEmbedded() }))
}

func showEmbedded() {
	entry := link.Entry{Tag: "gp-regression"}
	var err error
	if fragment := window.Get("location").Get("hash").String(); fragment != "" {
		var entries []link.Entry
		entries, err = link.Decode(fragment)
		if len(entries) > 0 && catalog.Find(entries[0].Tag) != nil {
			entry = entries[0]
		} else if err == nil {
			err = errors.New("this link names no figure that gpscope has")
		}
	}
	node := create(entry.Tag, "")
	e := elementOf(node)
	e.fills = true
	if err == nil {
		err = e.session.Reopen(entry.Fields)
		e.session.MarkStart()
	}
	if err != nil {
		e.session.Report(fmt.Errorf("%w, so the figure shows its defaults", err))
	}
	document.Get("body").Call("replaceChildren", node)
	e.card.Call("toggleAttribute", "data-fills", true)
	document.Set("title", e.session.Kind().Title)
}

var postedHeight int

// postHeight tells the parent how tall the frame must be for the widget's natural size.
func (e *element) postHeight() {
	if e.session.Presenting() {
		return
	}
	scrolled := e.card.Get("scrollTop")
	e.card.Call("toggleAttribute", "data-fills", false)
	height := e.card.Get("offsetHeight").Int() + 1 // offsetHeight is rounded
	e.card.Call("toggleAttribute", "data-fills", true)
	e.card.Set("scrollTop", scrolled)
	if height != postedHeight {
		postedHeight = height
		parent := window.Get("parent")
		parent.Call("postMessage", map[string]any{"type": "gpscope:height", "height": height}, "*")
		parent.Call("postMessage", map[string]any{"subject": "lti.frameResize", "height": height}, "*")
	}
}
