package table

import (
	"strconv"
	"strings"
	"unicode/utf8"
)

// Write gives CSV that Read reads back with the same numbers and labels. No name in the header can
// become a spreadsheet's formula. A column that is shorter than the others ends in empty cells.
func Write(header []string, columns ...[]float64) string {
	names, rows := make([]string, len(columns)), 0
	for i, values := range columns {
		names[i], rows = headerCell(at(header, i), i), max(rows, len(values))
	}
	out := []byte(strings.Join(names, ",") + "\n")
	for r := range rows {
		for i, values := range columns {
			if i > 0 {
				out = append(out, ',')
			}
			if r < len(values) {
				out = strconv.AppendFloat(out, values[r], 'g', -1, 64)
			}
		}
		out = append(out, '\n')
	}
	return string(out)
}

func headerCell(label string, i int) string {
	if label = oneLine(label); label == "" {
		return defaultName(i)
	}
	name := guard(label)
	if _, rest := span(name, func(c byte) bool { return isLetter(c) || isDigit(c) || c == '_' }); rest == "" {
		return name
	}
	return `"` + strings.ReplaceAll(name, `"`, `""`) + `"`
}

// guard puts an apostrophe, a spreadsheet's sign for text, before a name that would pass for a
// formula or a value. It does so after each semicolon too, because a spreadsheet that expects
// semicolons starts a cell there, quotes or not.
func guard(name string) string {
	parts := strings.Split(name, ";")
	for i, part := range parts {
		if needsGuard(part) {
			parts[i] = "'" + part
		}
	}
	return strings.Join(parts, ";")
}

// unguard undoes guard.
func unguard(name string) string {
	parts := strings.SplitN(name, ";", maxLabel+2) // any more are cut from the label
	for i, part := range parts {
		if needsGuard(part) {
			parts[i] = strings.TrimPrefix(part, "'")
		}
	}
	return strings.Join(parts, ";")
}

func needsGuard(text string) bool {
	text = strings.TrimLeft(text, `'" `)
	first, _ := utf8.DecodeRuneInString(text)
	return strings.ContainsRune("=+-@＝＋－＠", first) || !isText(text)
}
