package session

import (
	"strings"

	"gpscope/wasm/internal/markup"
	"gpscope/wasm/internal/widget"
)

// exportWidth makes the labels readable when the figure spans a slide or a page's text.
const exportWidth = 680

// finished returns the view with every result in, and without the pointer's marks.
func (s *Session) finished() widget.View {
	s.Complete()
	return s.model.View(s.results.merged(), widget.Env{Elapsed: s.elapsed, Still: s.still})
}

// SVG returns the figure as a stand-alone document, and its height.
func (s *Session) SVG() (svg string, height float64) {
	view := s.finished()
	return view.Figure.Document(exportWidth, s.kind.Title+". "+view.Summary, view.Credit)
}

func (s *Session) fileName(ending string) string {
	return "gpscope-" + strings.TrimPrefix(s.kind.Tag, "gp-") + ending
}

func (s *Session) exportDrawer() []*markup.Node {
	buttons := markup.Box("div", "line",
		s.button("svg", "Figure as SVG", func() {
			svg, _ := s.SVG()
			s.host.Download(s.fileName(".svg"), "image/svg+xml", svg)
		}),
		s.button("png", "Figure as PNG", func() {
			const density = 4
			svg, height := s.SVG()
			s.host.DownloadPNG(s.fileName(".png"), svg, density*exportWidth, density*height)
		}),
	)
	for i, export := range s.frame.view.Exports {
		buttons.Add(s.button("export:"+export.Label, export.Label, func() { s.export(s.finished().Exports[i]) }))
	}
	if s.exported == "" {
		return []*markup.Node{buttons}
	}
	return []*markup.Node{buttons, s.copyable("script", "Script", s.exported, 10)}
}

func (s *Session) export(export widget.Export) {
	text, err := export.Make()
	switch {
	case err != nil:
		s.Report(err)
	case export.File != "":
		s.host.Download(s.fileName(export.File), "text/csv", text)
	default:
		s.exported = text
		s.copy(text)
	}
}
