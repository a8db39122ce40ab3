package table

import (
	"slices"
	"strconv"
	"strings"
)

// body gives the range of the rows of data, which is never empty.
func (s shape) body(rows []row) (start, end int) {
	cells := func(i int) []string { return s.separator.cells(nil, rows[i]) }
	clean := max(0, slices.IndexFunc(rows, s.isClean))
	// Faulty rows just above the first clean one are data too: they must be reported, not passed over as titles.
	start = clean
	for start > 0 && (s.resemblesData(cells(start-1)) || s.isSpoiltData(rows, start-1)) {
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
	// Dashes alone are the units of columns that have none.
	return s.has(cells, func(text string) bool { return isFilled(text) && text != "-" })
}

// isSpoiltData recognises a row without any value that would otherwise pass for the header:
// "1;2" among commas, "about 4.7,setosa" above other rows of setosa, or "1 s,5 V" below the real header.
func (s shape) isSpoiltData(rows []row, i int) bool {
	if text := rows[i].text; hasDigit(text) && strings.Trim(text, "0123456789+-.,;| \t") == "" {
		return true
	}
	cells := s.separator.cells(nil, rows[i])
	x := at(cells, s.numeric[0])
	underHeader := i > 0 && countFilled(s.separator.cells(nil, rows[i-1])) == s.width
	if len(cells) != s.width || !underHeader && !hasDigit(x) && !isMissing(x) {
		return false
	}
	for _, r := range rows[i+1 : min(i+1+sampleSize, len(rows))] {
		for column, text := range s.separator.cells(nil, r) {
			if isText(text) && text == at(cells, column) && !slices.Contains(s.numeric, column) {
				return true
			}
		}
	}
	return underHeader && x != "" && isDigit(x[0])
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
