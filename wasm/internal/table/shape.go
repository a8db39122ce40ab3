package table

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// A shape is what a typical row of data looks like. It tells the data from what surrounds it.
type shape struct {
	separator separator
	sample    [][]string // the cells of some rows of data
	quoted    bool       // whether those rows start with a quote
	width     int        // the usual number of cells
	numeric   []int      // the columns that mostly hold numbers or dates; never empty
}

func findShape(sep separator, rows []row) (shape, error) {
	s := shape{separator: sep}
	// The search starts at the end, because titles and export details stand at the top.
	for i := len(rows) - 1; i >= 0 && (i >= len(rows)/2 || s.sample == nil); i-- {
		if cells := sep.cells(nil, rows[i]); len(cells) >= 2 && slices.ContainsFunc(cells, isValue) {
			s.sample = append(s.sample, cells)
			s.quoted = strings.HasPrefix(rows[i].text, `"`)
			i -= len(rows) / 2 / sampleSize
		}
	}
	if s.sample == nil {
		return s, whyNoData(rows)
	}
	widths := map[int]int{}
	for _, cells := range s.sample {
		if widths[len(cells)]++; widths[len(cells)] >= widths[s.width] {
			s.width = len(cells)
		}
	}
	for column := range s.width {
		if values := s.tally(column, isValue); values > 0 && values >= s.tally(column, isText) {
			s.numeric = append(s.numeric, column)
		}
	}
	if s.numeric == nil {
		return s, whyNoData(rows)
	}
	return s, nil
}

func whyNoData(rows []row) error {
	if len(rows) == 0 {
		return errors.New("the table is empty: give one point in each row, x and then y")
	}
	last := rows[len(rows)-1]
	if isValue(strings.Trim(last.text, "\" \t")) {
		return oneColumnError(last)
	}
	return fmt.Errorf("no rows of numbers were found (row %d is %s): give one point in each row, as plain numbers with commas, semicolons, tabs or spaces between them",
		last.line, quoted(last.text))
}

func oneColumnError(r row) error {
	return fmt.Errorf("there is only one column (row %d is %s): give both x and y in each row", r.line, quoted(r.text))
}

// tally counts the sampled cells of a column that pass a test.
func (s shape) tally(column int, test func(string) bool) int {
	n := 0
	for _, cells := range s.sample {
		if test(at(cells, column)) {
			n++
		}
	}
	return n
}

// has reports whether one of the row's cells in a numeric column passes a test.
func (s shape) has(cells []string, test func(string) bool) bool {
	return slices.ContainsFunc(s.numeric, func(column int) bool { return test(at(cells, column)) })
}
