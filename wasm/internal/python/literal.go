package python

import (
	"strconv"
	"strings"
)

const lineWidth = 88

// number has as many digits as it takes for Python to read the same float.
func number(value float64) string { return strconv.FormatFloat(value, 'g', -1, 64) }

// array gives a NumPy array, wrapped to the line width.
func array(values []float64) string {
	out := []byte("np.array([")
	column := lineWidth
	for _, value := range values {
		item := " " + number(value) + ","
		if column+len(item) > lineWidth {
			out, column = append(out, "\n   "...), 3
		}
		out, column = append(out, item...), column+len(item)
	}
	return string(out) + "\n], dtype=float)"
}

// label gives a string that Matplotlib shows as it is: between two bare dollar signs it would typeset
// mathematics. Every escape that Go's quoting writes is also Python's.
func label(text, fallback string) string {
	if text == "" {
		text = fallback
	}
	return strconv.Quote(strings.ReplaceAll(text, "$", `\$`))
}
