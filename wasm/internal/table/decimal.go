package table

import (
	"fmt"
	"math"
	"slices"
	"strings"
)

// numbers reads a column with either decimal mark, and keeps the reading that fits every cell.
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
		s.remark = quoted(cells[i].text) + " read as thousands"
		if strings.IndexByte(cells[i].text, byte(decimal)) >= 0 {
			s.remark = quoted(cells[i].text) + " read as having three decimals"
		}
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
	if common := t.commonMark(); common != noMark {
		return common, common == written
	}
	if t.separator == ',' {
		return point, written == point
	}
	// 963 beside 1,234 hints at thousands. Beside 1,120 it all but proves them: a format that
	// pads 1,12 with a zero would have padded 963 too.
	hinted := slices.ContainsFunc(cells, isBareHundreds)
	padded := hinted && slices.ContainsFunc(cells, func(c cell) bool { return hasMark(c) && strings.HasSuffix(c.text, "0") })
	switch {
	case padded && written == comma:
		return point, false
	case padded && t.separator == ';':
		return comma, false
	case t.separator == ';' && !hinted:
		return written, false
	case t.separator != ';' && written == point && !padded:
		return point, !hinted
	}
	return noMark, false
}

func isBareHundreds(c cell) bool {
	value, ok := point.read(c.text)
	return ok && !hasMark(c) && math.Abs(value) >= 100
}

// commonMark gives the decimal mark that some of the table's cells need, unless others need the other one.
func (t *Table) commonMark() mark {
	var needsPoint, needsComma bool
	for i := 0; i < len(t.rows); i += 1 + len(t.rows)/sampleSize {
		for _, text := range t.separator.cells(nil, t.rows[i]) {
			byPoint, byComma := point.spells(text), comma.spells(text)
			needsPoint, needsComma = needsPoint || byPoint && !byComma, needsComma || byComma && !byPoint
		}
	}
	switch {
	case needsPoint == needsComma:
		return noMark
	case needsPoint:
		return point
	}
	return comma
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
