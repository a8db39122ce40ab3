package table

import (
	"slices"
	"strings"
)

// A cell is one entry of a column, with the row that messages name.
type cell struct {
	line int
	text string
}

// longestValue spares the parsers cells that hold whole paragraphs.
const longestValue = 400

var (
	missingWords = []string{"na", "n/a", "n.a.", "<na>", "nan", "-nan", "nat", "null", "none", "missing", "-", "--", "–", "—", "?", ".", ".."}
	sheetErrors  = []string{"#N/A", "#DIV/0!", "#VALUE!", "#NUM!", "#REF!", "#NAME?", "#NULL!"}
)

func isFilled(text string) bool { return text != "" }

func isMissing(text string) bool {
	if text == "" || isDigit(text[len(text)-1]) {
		return text == ""
	}
	return isOneOf(text, missingWords...) || sheetError(text) == text
}

// sheetError gives the spreadsheet's error code that the text starts with, if any.
func sheetError(text string) string {
	for _, code := range sheetErrors {
		if strings.HasPrefix(text, code) {
			return code
		}
	}
	return ""
}

// isValue reports whether the text is a number or a date in any spelling.
func isValue(text string) bool { return isNumber(text) || isDate(text) }

func isText(text string) bool { return !isMissing(text) && !isValue(text) }

func isOneOf(text string, words ...string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return strings.EqualFold(text, word) })
}

// at treats the cells that a short row lacks as empty.
func at(cells []string, i int) string {
	if i < len(cells) {
		return cells[i]
	}
	return ""
}

func countFilled(cells []string) int {
	n := 0
	for _, text := range cells {
		if isFilled(text) {
			n++
		}
	}
	return n
}
