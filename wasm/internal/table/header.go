package table

import (
	"slices"
	"strings"
)

// A header is the names above the data. Its zero value stands for a table without one.
type header struct {
	names []string
	lines int // how many rows the names came from
}

// header takes the names from the last of the rows above the data, with the one before it if the
// last gives units. Any others are titles.
func (s shape) header(above []row) header {
	if len(above) == 0 {
		return header{}
	}
	names := s.separator.cells(nil, above[len(above)-1])
	if len(above) > 1 {
		if upper := s.separator.cells(nil, above[len(above)-2]); len(upper) == s.width && areUnits(names, upper) {
			return header{withUnits(upper, names), 2}
		}
	}
	if countFilled(names) == 1 && isFilled(names[0]) {
		return header{}
	}
	if s.separator == blanks && len(names) > s.width {
		names = joinUnits(names)
	}
	if len(names) == s.width-1 && s.hasRowNames() {
		names = slices.Insert(names, 0, "")
	}
	if s.separator == blanks && len(names) != s.width {
		return header{} // a sentence, or names with spaces in them: there is no telling which word goes where
	}
	return header{names, 1}
}

// hasRowNames reports whether the first column can be the one that R's write.table and a printed
// data frame leave out of the header. Between commas it must be quoted, as R does it, because
// "1,2,5" under "x,y" is more likely a decimal comma.
func (s shape) hasRowNames() bool {
	return s.width > 2 && (s.quoted || s.separator != ',' && s.isIndex(0))
}

// isIndex reports whether a column can be row numbers or row names. Dates, years and fractions are data.
func (s shape) isIndex(column int) bool {
	isCounter := func(text string) bool {
		digits, rest := span(text, isDigit)
		return digits != "" && rest == ""
	}
	isRecentYear := func(text string) bool { return isYear(text) && 1500 <= toInt(text) && toInt(text) <= 2100 }
	rows := len(s.sample)
	return s.tally(column, isText) == rows || s.tally(column, isCounter) == rows && s.tally(column, isRecentYear) < rows
}

var commonUnits = []string{"s", "ms", "min", "yr", "mm", "cm", "km", "m/s", "g", "mg", "kg", "V", "mV", "mA", "K", "°C", "°F", "%", "ppm", "Hz", "Pa"}

// areUnits tells names above their units from a title above names: units are all in brackets,
// leave a column out, or include a common one.
func areUnits(cells, names []string) bool {
	if countFilled(names) < max(2, len(cells)) {
		return false
	}
	return slices.ContainsFunc(cells, func(text string) bool { return isMissing(text) || slices.Contains(commonUnits, text) }) ||
		!slices.ContainsFunc(cells, func(text string) bool { return !isBracketed(text) })
}

func isBracketed(text string) bool {
	return strings.HasPrefix(text, "(") || strings.HasPrefix(text, "[")
}

func withUnits(names, units []string) []string {
	for i, unit := range units {
		if isBracketed(unit) {
			names[i] += " " + unit
		} else if !isMissing(unit) {
			names[i] += " (" + unit + ")"
		}
	}
	return names
}

// joinUnits mends "time (s) speed (m/s)" after it was split at blanks.
func joinUnits(words []string) []string {
	var names []string
	for _, word := range words {
		if isBracketed(word) && names != nil {
			names[len(names)-1] += " " + word
		} else {
			names = append(names, word)
		}
	}
	return names
}
