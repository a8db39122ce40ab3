package table

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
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

// body gives the range of the rows of data, which is never empty.
func (s shape) body(rows []row) (start, end int) {
	cells := func(i int) []string { return s.separator.cells(nil, rows[i]) }
	clean := max(0, slices.IndexFunc(rows, s.isClean))
	// Faulty rows just above the first clean one are data too: they must be reported, not passed over as titles.
	start = clean
	for start > 0 && s.resemblesData(cells(start-1)) {
		start--
	}
	if start+1 < len(rows) && (isPandasDefault(cells(start), cells(start+1)) || start == 0 && s.isNumberedHeader(cells(0))) {
		start++
	}
	end = len(rows)
	for end > max(start, clean)+1 && isFooter(cells(end-1)) {
		end--
	}
	return start, end
}

func (s shape) isClean(r row) bool {
	cells := s.separator.cells(nil, r)
	return len(cells) >= 2 && s.has(cells, isValue) && !s.has(cells, isText)
}

func (s shape) resemblesData(cells []string) bool {
	if s.has(cells, isText) {
		return s.has(cells, isValue) && (s.separator != blanks || len(cells) == s.width || isValue(cells[0]))
	}
	return s.has(cells, isFilled)
}

// isNumberedHeader recognises a header such as "time,1,2,3".
func (s shape) isNumberedHeader(cells []string) bool {
	first := at(cells, s.numeric[0])
	return countFilled(cells) > 2 && isText(first) && !hasDigit(first)
}

// isPandasDefault recognises ",0,1", which pandas writes above columns that have no names.
func isPandasDefault(cells, below []string) bool {
	for i, text := range cells[1:] {
		if text != strconv.Itoa(i) {
			return false
		}
	}
	return cells[0] == "" && below[0] == "0"
}

// isFooter recognises a row of totals, and a lone remark such as the source.
func isFooter(cells []string) bool {
	first := cells[slices.IndexFunc(cells, isFilled)]
	return isOneOf(strings.TrimSuffix(first, ":"), "total", "totals", "grand total", "sum") ||
		countFilled(cells) == 1 && isText(cells[0]) && !isDigit(first[0])
}
