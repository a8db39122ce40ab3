// Package format turns numbers into text for people, and back.
package format

import (
	"math"
	"strconv"
	"strings"
)

// Exact returns the shortest text that parses back to v.
func Exact(v float64) string {
	if a := math.Abs(v); a == 0 {
		return "0"
	} else if a >= 1e-5 && a < 1e12 {
		return strconv.FormatFloat(v, 'f', -1, 64)
	}
	return scientific(v)
}

func scientific(v float64) string {
	mantissa, exponent, found := strings.Cut(strconv.FormatFloat(v, 'e', -1, 64), "e")
	if !found {
		return mantissa
	}
	power, _ := strconv.Atoi(exponent)
	return mantissa + "e" + strconv.Itoa(power)
}

// Round returns v to the given number of significant digits.
func Round(v float64, digits int) float64 {
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(v, 'e', min(max(digits, 1), 17)-1, 64), 64)
	return rounded
}

// RoundTo returns v without the decimal digits that are finer than step.
func RoundTo(v, step float64) float64 {
	unit := math.Floor(math.Log10(step) + 1e-9)
	if math.Abs(v) < math.Pow(10, unit) {
		return Round(math.Round(v/math.Pow(10, unit))*math.Pow(10, unit), 1)
	}
	return Round(v, int(math.Floor(math.Log10(math.Abs(v)))-unit)+1)
}

// Editable returns v for a box to type in: exact if that is short.
func Editable(v float64) string {
	switch text := Exact(v); {
	case len(text) <= 7:
		return text
	case math.Abs(v) < 1e-3:
		return scientific(Round(v, 3))
	case math.Abs(v) < 0.01:
		return Exact(Round(v, 3))
	}
	return Exact(significant(v, 4))
}

// Short returns v to three significant digits, for reading.
func Short(v float64) string { return Digits(v, 3) }

// Digits returns v to that many significant digits, for reading. A value that
// is not known yet shows as an ellipsis.
func Digits(v float64, digits int) string {
	if math.IsNaN(v) {
		return "…"
	}
	return Minus(Exact(significant(v, digits)))
}

// Fixed returns v with that many decimals, for reading.
func Fixed(v float64, decimals int) string {
	if !(math.Abs(v) < 1e9) {
		return Digits(v, 4)
	}
	text := strconv.FormatFloat(v, 'f', decimals, 64)
	if strings.Trim(text, "-0.") == "" {
		return strings.TrimPrefix(text, "-")
	}
	return Minus(text)
}

// Minus replaces hyphens by minus signs.
func Minus(text string) string { return strings.ReplaceAll(text, "-", "−") }

// Count returns, for example, "1 point" or "3 points".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}

// Quote returns the start of a user's text in quotation marks, for a message.
func Quote(text string) string {
	const most = 40
	if len(text) > most {
		text = strings.ToValidUTF8(text[:most], "") + "…"
	}
	return "“" + text + "”"
}

// significant rounds v, but keeps all digits of a year or a count.
func significant(v float64, digits int) float64 {
	if a := math.Abs(v); a >= 1 && a < 1e12 {
		digits = max(digits, int(math.Log10(a))+1)
	}
	return Round(v, digits)
}

// Parse reads a finite decimal number, with a hyphen or a minus sign.
func Parse(text string) (float64, bool) {
	text = strings.ReplaceAll(strings.TrimSpace(text), "−", "-")
	v, err := strconv.ParseFloat(text, 64)
	return v, err == nil && v-v == 0 && !strings.ContainsAny(text, "xX_")
}
