package table

import (
	"fmt"
	"slices"

	"gpscope/wasm/internal/format"
)

// findColumns checks that the rows line up, and keeps the columns that are worth choosing.
func (t *Table) findColumns(s shape, head header) error {
	width := s.width
	if head.names != nil {
		width = len(head.names)
	}
	filled, err := t.filledColumns(width)
	if err != nil {
		return err
	}
	for i := range width {
		name := at(head.names, i)
		if name == "-" {
			name = ""
		}
		if filled[i] || isFilled(name) {
			t.columns = append(t.columns, column{at: i, label: oneLine(unguard(name))})
		}
	}
	// Of only two columns the index is x, as in a pandas Series.
	if head.names != nil && len(t.columns) > 2 && isOneOf(t.columns[0].label, "", "Unnamed: 0") && s.isIndex(t.columns[0].at) {
		t.columns = t.columns[1:]
		t.remarks = append(t.remarks, "the index column left out")
	}
	if len(t.columns) < 2 {
		return oneColumnError(t.rows[0])
	}
	for i, c := range t.columns {
		if c.label == defaultName(i) {
			t.columns[i].label = ""
		}
	}
	return nil
}

// filledColumns reports which columns hold anything, and refuses a row whose cells may have shifted.
func (t *Table) filledColumns(width int) ([]bool, error) {
	filled := make([]bool, width)
	var cells []string
	for _, r := range t.rows {
		cells = t.separator.cells(cells[:0], r)
		if len(cells) > width && slices.ContainsFunc(cells[width:], isFilled) {
			return nil, fmt.Errorf("row %d (%s) has %d cells where the table has %s: %s",
				r.line, quoted(r.text), len(cells), format.Count(width, "column"), t.adviceOnSurplus())
		}
		if t.separator == blanks && len(cells) > 1 && len(cells) < width {
			return nil, fmt.Errorf("row %d (%s) has %d of %d cells, and spaces do not show which is missing: write NA in its place",
				r.line, quoted(r.text), len(cells), width)
		}
		for i := range width {
			filled[i] = filled[i] || isFilled(at(cells, i))
		}
	}
	return filled, nil
}

func (t *Table) adviceOnSurplus() string {
	switch t.separator {
	case ',':
		return "put numbers that contain a comma in quotes, or separate the columns with semicolons, and give every column a name"
	case blanks:
		return "put cells that contain a space in quotes, or separate the columns with tabs"
	}
	return "remove the extra cells, or give every column a name"
}
