package table

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// A separator is the byte between cells; blanks stands for any run of spaces and tabs.
//
// The splitting is not left to encoding/csv, which either refuses the inch mark in a title or lets
// an unclosed quote swallow the rows below it, and which puts no bound on the cells of one row.
type separator byte

const blanks separator = ' '

// A row keeps its text and is split again when needed, so that memory does not grow with the columns.
type row struct {
	line int
	text string
}

var errTooManyRows = errors.New("the table has more rows than the limit of 50,000: keep a part of it, or average neighbouring rows")

// rows cuts the text into the rows that hold something, and counts the comments among them.
func (s separator) rows(text string) (rows []row, comments int, err error) {
	const mostTitles = 1_000
	rows = make([]row, 0, min(strings.Count(text, "\n")+1, maxRows+mostTitles))
	var cells []string
	for line := 1; text != ""; line++ {
		first, rest, _ := strings.Cut(text, "\n")
		if isComment(first) {
			comments++
			text = rest
			continue
		}
		var size int
		if cells, size, err = s.split(cells[:0], text); err != nil {
			return nil, 0, fmt.Errorf("row %d %w", line, err)
		}
		if slices.ContainsFunc(cells, isFilled) && !isRule(first) {
			if len(rows) == maxRows+mostTitles {
				return nil, 0, errTooManyRows
			}
			rows = append(rows, row{line, text[:size]})
		}
		line += strings.Count(text[len(first):size], "\n")
		text = text[min(size+1, len(text)):]
	}
	return rows, comments, nil
}

func isComment(line string) bool {
	_, line = span(line, blanks.pads)
	return strings.HasPrefix(line, "#") && sheetError(line) == "" ||
		strings.HasPrefix(line, "//") || strings.HasPrefix(line, "```")
}

// isRule recognises the line that Markdown and database shells draw under a header.
func isRule(line string) bool {
	_, rest := span(line, func(c byte) bool { return strings.IndexByte("-=+|: ", c) >= 0 })
	return rest == "" && len(line) >= 3
}

// cells appends the cells of a row to dst.
func (s separator) cells(dst []string, r row) []string {
	dst, _, _ = s.split(dst, r.text) // rows has already reported any fault
	return dst
}

var (
	errOpenQuote      = errors.New(`opens a quote (") that is never closed: close it or remove it`)
	errTooManyColumns = errors.New("has more columns than the limit of 1,000: put each point in a row of its own")
)

// split appends the cells of the text's first row to dst, and gives that row's length.
func (s separator) split(dst []string, text string) (cells []string, size int, err error) {
	rest := text
	for len(dst) < maxColumns {
		var cell string
		if cell, rest, err = s.cut(rest); err != nil {
			return dst, 0, err
		}
		dst = append(dst, strings.TrimSpace(cell))
		_, rest = span(rest, s.pads)
		if rest == "" || rest[0] == '\n' {
			return dst, len(text) - len(rest), nil
		}
		if s != blanks {
			rest = rest[1:]
		}
	}
	return dst, 0, errTooManyColumns
}

// cut takes one cell off the text.
func (s separator) cut(text string) (cell, rest string, err error) {
	_, text = span(text, s.pads)
	if strings.HasPrefix(text, `"`) {
		inside, after, closed := cutQuoted(text[1:])
		if _, next := span(after, s.pads); closed && (next == "" || s.ends(next[0]) || s.ends(after[0])) {
			return inside, after, nil
		}
		// Quotes that pair up within the line, as in `"Big" survey`, are ordinary text.
		if !closed || strings.Contains(inside, "\n") {
			return "", "", errOpenQuote
		}
	}
	end := 0
	for end < len(text) && !s.ends(text[end]) {
		end++
	}
	return text[:end], text[end:], nil
}

// cutQuoted reads up to the closing quote; a doubled quote stands for one.
func cutQuoted(text string) (inside, after string, closed bool) {
	for end := 0; ; end += 2 {
		next := strings.IndexByte(text[end:], '"')
		if next < 0 {
			return "", "", false
		}
		if end += next; !strings.HasPrefix(text[end:], `""`) {
			return strings.ReplaceAll(text[:end], `""`, `"`), text[end+1:], true
		}
	}
}

func (s separator) ends(c byte) bool {
	return c == byte(s) || c == '\n' || s == blanks && c == '\t'
}

func (s separator) pads(c byte) bool { return c == ' ' || c == '\t' && s != '\t' }
