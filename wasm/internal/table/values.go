package table

import (
	"fmt"
	"math"
	"slices"
	"strings"
)

// A series is a column as numbers, with NaN where a value is missing.
type series struct {
	values  []float64
	remark  string // what the user should know about how it was read
	classes [2]string
}

// A reading is a column under one spelling, as far as that spelling fits.
type reading []float64

func readAll(cells []cell, read func(string) (float64, bool)) reading {
	values := make(reading, 0, len(cells))
	for _, c := range cells {
		value, ok := read(c.text)
		if !ok {
			if !isMissing(c.text) {
				break
			}
			value = math.NaN()
		}
		values = append(values, value)
	}
	return values
}

// firstDifference gives the first cell that two complete readings disagree on, or -1.
func firstDifference(a, b reading) int {
	for i := range a {
		if a[i] != b[i] && !math.IsNaN(a[i]) {
			return i
		}
	}
	return -1
}

// values reads a column of numbers or of dates, as its first value shows.
func (t *Table) values(cells []cell) (series, error) {
	first := slices.IndexFunc(cells, func(c cell) bool { return !isMissing(c.text) })
	if first >= 0 && isDate(cells[first].text) {
		return dates(cells)
	}
	return t.numbers(cells)
}

func (t *Table) numbers(cells []cell) (series, error) {
	byPoint := readAll(cells, point.read)
	if len(byPoint) == len(cells) && !slices.ContainsFunc(cells, hasMark) {
		return series{values: byPoint}, nil
	}
	byComma := readAll(cells, comma.read)
	switch {
	case len(byPoint) < len(cells) && len(byComma) < len(cells):
		return series{}, numberError(cells[max(len(byPoint), len(byComma))], cells[min(len(byPoint), len(byComma))])
	case len(byPoint) < len(cells):
		return series{values: byComma}, nil
	case len(byComma) < len(cells):
		return series{values: byPoint}, nil
	}
	i := firstDifference(byPoint, byComma)
	if i < 0 {
		return series{values: byPoint}, nil
	}
	decimal, sure := t.settleMark(cells, cells[i].text)
	if decimal == noMark {
		return series{}, fault(cells[i], fmt.Sprintf("could be %g or %g: save the numbers without thousands separators, or write one of them with a fourth decimal",
			min(byPoint[i], byComma[i]), max(byPoint[i], byComma[i])))
	}
	s := series{values: byPoint}
	if decimal == comma {
		s.values = byComma
	}
	if !sure {
		s.remark = fmt.Sprintf("%s read as %g", quoted(cells[i].text), s.values[i])
	}
	return s, nil
}

func hasMark(c cell) bool { return strings.ContainsAny(c.text, ".,") }

// settleMark chooses the decimal mark for a column in which every number with a mark is like 1,234
// or 1.234. It goes by the other columns, and then by what is customary with the separator.
func (t *Table) settleMark(cells []cell, example string) (decimal mark, sure bool) {
	written := point
	if strings.Contains(example, ",") {
		written = comma
	}
	if t.decimal != noMark {
		return t.decimal, t.decimal == written
	}
	if t.separator == ',' {
		return point, written == point
	}
	// 963 beside 1.120 suggests thousands, against the custom.
	hasHundreds := slices.ContainsFunc(cells, func(c cell) bool {
		value, ok := point.read(c.text)
		return ok && !hasMark(c) && math.Abs(value) >= 100
	})
	if hasHundreds || written == comma && t.separator != ';' {
		return noMark, false
	}
	return written, t.separator != ';'
}

// numberError explains the cell at which the last spelling failed; the other failed at earlier.
func numberError(c, earlier cell) error {
	_, byPoint := point.read(c.text)
	_, byComma := comma.read(c.text)
	switch {
	case byPoint || byComma:
		return fault(c, fmt.Sprintf("has another decimal mark than %s in row %d: use one mark throughout", quoted(earlier.text), earlier.line))
	case isNumber(c.text) || isOneOf(strings.TrimLeft(c.text, "+-−"), "inf", "infinity", "∞"):
		return fault(c, "is infinite or too large: correct it, or empty the cell to skip the row")
	case isDate(c.text):
		return fault(c, "is a date among numbers: write the whole column in one way")
	case strings.ContainsRune(c.text, '\ufffd'):
		return fault(c, "has a character that could not be decoded: save the file as CSV UTF-8")
	}
	return fault(c, "is not a number: write it in plain digits without a unit, or remove the row")
}

func dates(cells []cell) (series, error) {
	const advice = "write dates as year-month-day, like 2020-04-03"
	byDay, byMonth := readAll(cells, dayFirst.read), readAll(cells, monthFirst.read)
	best := byDay
	if len(byMonth) > len(byDay) {
		best = byMonth
	}
	if len(best) < len(cells) {
		c := cells[len(best)]
		return series{}, fault(c, whyNoDate(c.text)+": "+advice)
	}
	if len(byDay) == len(byMonth) {
		if i := firstDifference(byDay, byMonth); i >= 0 {
			return series{}, fault(cells[i], "is ambiguous, as no date shows whether the day or the month comes first: "+advice)
		}
	}
	return series{values: best, remark: "dates converted to decimal years"}, nil
}

func whyNoDate(text string) string {
	_, byDay := dayFirst.read(text)
	_, byMonth := monthFirst.read(text)
	if byDay || byMonth {
		return "has its day and month in another order than the dates above it"
	}
	if d, ok := parseDate(text); ok && d.shortYear {
		return "is a date without its century"
	}
	return "is not a valid date"
}
