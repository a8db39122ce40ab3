package session

import (
	"errors"
	"strings"

	"gpscope/wasm/internal/field"
	"gpscope/wasm/internal/link"
	"gpscope/wasm/internal/markup"
)

// share keeps the Share drawer's texts until the state changes.
type share struct {
	state                field.Snapshot
	link, element, frame string
}

// ErrTooLarge is the error for a state that no link can hold.
var ErrTooLarge = errors.New("the data is too large for a link (the limit is 32,000 characters); save it as a file instead")

// Entry returns every field as text, so that a link does not depend on defaults.
func (s *Session) Entry(id string) link.Entry {
	entry := link.Entry{Tag: s.kind.Tag, ID: id, Fields: map[string]any{}}
	for _, f := range s.fields.Stored() {
		entry.Fields[f.Name] = f.Text()
	}
	return entry
}

// Bulky reports whether the state has too many points for any link, which spares packing it to find out.
func (s *Session) Bulky() bool { return s.PointCount() > link.MaxLength/2 }

// PointCount returns the number of points in all fields.
func (s *Session) PointCount() int {
	count := 0
	for _, v := range s.fields.Save() {
		points, _ := v.(field.Points)
		count += points.Len()
	}
	return count
}

// Link returns the fragment that makes embed.html show this state.
func (s *Session) Link() (string, error) {
	if s.Bulky() {
		return "", ErrTooLarge
	}
	fragment := link.Encode(s.Entry(""))
	if len(fragment) > link.MaxLength {
		return "", ErrTooLarge
	}
	return fragment, nil
}

// element returns the element whose attributes give this state.
func (s *Session) element() *markup.Node {
	n := markup.El(s.kind.Tag)
	state := s.fields.Save()
	for i, f := range s.fields {
		if !state[i : i+1].Equal(s.defaults[i : i+1]) {
			n.Set(f.Name, f.Text())
		}
	}
	return n
}

// portable shortens the address of a local file to its name, which is all that
// another page can use of it.
func portable(address string) string {
	if strings.HasPrefix(address, "file:") {
		return address[strings.LastIndexByte(address, '/')+1:]
	}
	return address
}

func (s *Session) snippet(site Site) string {
	return markup.El("script", "src", portable(site.Script)).String() + "\n" + s.element().String()
}

func (s *Session) shareTexts(site Site) share {
	texts := share{state: s.fields.Save()}
	if !s.Bulky() {
		texts.element = s.snippet(site)
	}
	fragment, err := s.Link()
	if err != nil {
		return texts
	}
	texts.link = site.Embed + fragment
	texts.frame = markup.El("iframe", "src", portable(site.Embed)+fragment, "title", s.kind.Title,
		"width", "100%", "height", "720", "style", "border:0", "allow", "fullscreen; clipboard-write").String()
	return texts
}

func (s *Session) shareDrawer() []*markup.Node {
	site := s.host.Site()
	if !s.pointer.down && !s.share.state.Equal(s.fields.Save()) {
		s.share = s.shareTexts(site)
	}
	address := s.share.link
	if site.Lesson != nil && address != "" {
		// Where the lesson's link has no room for this figure, the link shows it alone.
		if whole := site.Lesson.Link(); whole != "" {
			address = whole
		}
	}

	var nodes []*markup.Node
	if address == "" {
		nodes = append(nodes, remark(Sentence(ErrTooLarge.Error())))
	} else {
		nodes = append(nodes, s.copyable("link", "Link", address, 2))
	}
	if s.share.element != "" {
		nodes = append(nodes, s.copyable("element", "Element, for your own page", s.share.element, 3))
	}
	if s.share.frame != "" {
		nodes = append(nodes, s.copyable("iframe", "Iframe, for a learning platform", s.share.frame, 3))
	}
	if strings.HasPrefix(site.Embed, "file:") {
		nodes = append(nodes, remark("This page is a local file, so the link works only on this computer. For the snippets, put gpscope.js and embed.html beside your page."))
	}
	if site.Lesson != nil {
		return append(nodes, markup.Box("div", "line", s.button("save", "Save this lesson", site.Lesson.Save)))
	}
	return append(nodes, markup.Box("div", "line", s.button("save", "Save as a page", func() {
		s.host.Download(s.fileName(".html"), "text/html", "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n"+
			markup.El("title").Say(s.kind.Title).String()+"\n"+s.snippet(site)+"\n")
	})))
}
