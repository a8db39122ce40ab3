package table

import (
	"strconv"
	"strings"
	"time"
)

// An order says how to read a date that does not show it, such as 03/04/2020.
type order bool

const (
	dayFirst   order = true
	monthFirst order = false
)

// A date is as it was written: its numbers are not yet checked against the calendar.
type date struct {
	year, month, day int
	eitherOrder      bool    // day and month may be the other way round
	shortYear        bool    // the century is not given
	seconds          float64 // since midnight, less any offset from UTC
}

func isDate(text string) bool {
	_, ok := parseDate(text)
	return ok
}

// read gives a date as a decimal year, in which 1 January at midnight is the whole number.
func (o order) read(text string) (float64, bool) {
	d, ok := parseDate(text)
	if d.eitherOrder && o == monthFirst {
		d.day, d.month = d.month, d.day
	}
	midnight := time.Date(d.year, time.Month(d.month), d.day, 0, 0, 0, 0, time.UTC)
	if !ok || d.shortYear || int(midnight.Month()) != d.month {
		return 0, false
	}
	// An offset can move the instant into a neighbouring year, which may have another length.
	year := midnight.Add(time.Duration(d.seconds * float64(time.Second))).Year()
	start, end := newYear(year), newYear(year+1)
	return float64(year) + (float64(midnight.Unix()-start)+d.seconds)/float64(end-start), true
}

func newYear(year int) int64 { return time.Date(year, time.January, 1, 0, 0, 0, 0, time.UTC).Unix() }

// parseDate reads two or three fields, each digits or a month's name, and then a time of day.
func parseDate(text string) (d date, ok bool) {
	if len(text) > longestValue {
		return d, false
	}
	var fields [3]string
	var gaps [3]string
	n := 0
	for ; n < len(fields) && text != ""; n++ {
		if n > 0 {
			if gaps[n], text = span(text, isDateGap); gaps[n] == "" {
				return d, false
			}
		}
		if fields[n], text = span(text, isDigit); fields[n] == "" {
			fields[n], text = span(text, isLetter)
		}
	}
	switch n {
	case 2:
		d, ok = monthOfYear(fields[0], fields[1], gaps[1])
	case 3:
		d, ok = dayOfYear(fields, gaps[1], gaps[2])
	}
	if ok && text != "" {
		d.seconds, ok = parseClock(text)
	}
	return d, ok
}

func isDateGap(c byte) bool { return c == '-' || c == '/' || c == '.' || c == ' ' || c == ',' }

// monthOfYear reads 2020-03, 03/2020 and Mar 2020 as the first of the month.
func monthOfYear(month, year, gap string) (date, bool) {
	if isYear(month) {
		month, year = year, month
	}
	d := date{year: toInt(year), month: monthNamed(month), day: 1, shortYear: !isYear(year)}
	if d.month > 0 {
		return d, isYear(year) || isShort(year)
	}
	d.month = toInt(month)
	return d, isYear(year) && isShort(month) && (gap == "-" || gap == "/")
}

func dayOfYear(fields [3]string, gap, secondGap string) (date, bool) {
	day, month, year := fields[0], fields[1], fields[2]
	yearFirst := isYear(day)
	if yearFirst {
		day, year = year, day
	} else if monthNamed(day) > 0 {
		day, month = month, day
	}
	d := date{year: toInt(year), month: monthNamed(month), day: toInt(day), shortYear: !isYear(year)}
	ok := isShort(day) && (isYear(year) || len(year) == 2 && isShort(year))
	if d.month > 0 {
		return d, ok
	}
	// Where dates are written with points, the day comes first.
	d.month, d.eitherOrder = toInt(month), !yearFirst && !strings.HasPrefix(gap, ".")
	return d, ok && isShort(month) && gap == secondGap && gap[0] != ' ' && gap[0] != ','
}

func isYear(field string) bool { return len(field) == 4 && isDigit(field[0]) }

func isShort(field string) bool { return field != "" && len(field) <= 2 && isDigit(field[0]) }

// toInt gives 0 for a field that is not a number.
func toInt(field string) int {
	if field == "" || !isDigit(field[0]) {
		return 0
	}
	n, _ := strconv.Atoi(field) // the callers bound the field's length
	return n
}

// monthNamed gives the month with this English name or abbreviation, or 0.
func monthNamed(field string) int {
	if len(field) < 3 || !isLetter(field[0]) {
		return 0
	}
	for month := time.January; month <= time.December; month++ {
		if name := month.String(); len(field) <= len(name) && strings.EqualFold(field, name[:len(field)]) {
			return int(month)
		}
	}
	return 0
}
