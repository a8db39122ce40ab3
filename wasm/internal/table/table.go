// Package table reads tables as people save them, and writes CSV.
//
// Reading has two steps. Read finds the separator, the header and the rows of data; Points or
// Labels then interprets two of the columns. How numbers and dates are spelled is decided for a
// column as a whole, and what could be read in two ways is refused or stated in the note.
//
// A row in a message is a line of the text, counted from 1.
package table

import (
	"strconv"

	"gpscope/gp"
	"gpscope/wasm/internal/format"
)

// MaxBytes is the size of the largest text that Read accepts.
const MaxBytes = 20 << 20

const (
	maxRows    = gp.MaxPoints
	maxColumns = 1_000
)

// A Table is text that has been cut into rows and columns, but not yet interpreted.
type Table struct {
	separator separator
	rows      []row
	columns   []column
	remarks   []string // what was left out, for the note
}

type column struct {
	at    int    // position in a row
	label string // empty if the header gives none
}

// Read finds the table in text that is already decoded.
func Read(text string) (*Table, error) {
	if err := checkText(text); err != nil {
		return nil, err
	}
	text = normalize(text)
	sep := findSeparator(text)
	rows, comments, err := sep.rows(text)
	if err != nil {
		return nil, err
	}
	shape, err := findShape(sep, rows)
	if err != nil {
		return nil, err
	}
	start, end := shape.body(rows)
	if end-start > maxRows {
		return nil, errTooManyRows
	}
	head := shape.header(rows[:start])
	t := &Table{separator: sep, rows: rows[start:end]}
	if aside := comments + len(rows) - len(t.rows) - head.lines; aside > 0 {
		t.remarks = append(t.remarks, format.Count(aside, "line")+" of titles, comments or totals left out")
	}
	if err := t.findColumns(shape, head); err != nil {
		return nil, err
	}
	return t, nil
}

// Columns names the columns that Points and Labels count from 0. There are at least two.
// Empty columns without a name and the index column of pandas or R are not among them.
func (t *Table) Columns() []string {
	names := make([]string, len(t.columns))
	for i := range names {
		names[i] = t.name(i)
	}
	return names
}

func (t *Table) name(i int) string {
	if label := t.columns[i].label; label != "" {
		return label
	}
	return defaultName(i)
}

func defaultName(i int) string { return "column " + strconv.Itoa(i+1) }
