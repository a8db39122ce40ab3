package table

import (
	"cmp"
	"slices"
	"strings"
)

// sampleSize is how many rows, spread over the text, decide its separator and its shape.
const sampleSize = 16

// separators is in order of precedence. Blanks tie with the comma only on rows like "1 316,10",
// which more often hold a decimal comma than a space between thousands.
var separators = [...]separator{'\t', ';', '|', blanks, ','}

// findSeparator lets each sampled line vote for the separators that turn most of it into values.
// Counting separators would not do: "1,5;2,5" has more commas than semicolons.
func findSeparator(text string) separator {
	votes := map[separator]float64{}
	spaced := false // whether a row of nothing but values needs blanks
	lines, above := sampleLines(text)
	for _, line := range lines {
		var fits [len(separators)]fit
		best := 0
		for i, s := range separators {
			fits[i] = s.fit(line)
			best = max(best, fits[i].score)
		}
		for i, s := range separators {
			if fits[i].score == best {
				votes[s] += fits[i].share
				spaced = spaced || s == blanks && fits[i].share == 1
			}
		}
	}
	winner := slices.MaxFunc(separators[:], func(a, b separator) int { return cmp.Compare(votes[a], votes[b]) })
	switch {
	case winner == '\t' && spaced:
		return blanks
	case votes[winner] == 0, winner == blanks && votes[','] > votes[blanks]/2 && strings.Contains(above, ","):
		return ','
	}
	return winner
}

// sampleLines picks lines with digits from all over the text. It also gives the line above the
// first of them, which is often the header.
func sampleLines(text string) (lines []string, above string) {
	at, next := 0, 0
	for line := range strings.SplitSeq(text, "\n") {
		switch {
		case at < next || isComment(line):
		case hasDigit(line):
			lines = append(lines, line)
			next = at + len(text)/sampleSize
		case lines == nil:
			above = line
		}
		at += len(line) + 1
	}
	return lines, above
}

// A fit is how well a separator suits a line.
type fit struct {
	score int     // grows with the characters that end up in numbers and dates
	share float64 // the part of the cells that are such values, which is small in a title
}

func (s separator) fit(line string) fit {
	if strings.IndexByte(line, byte(s)) < 0 {
		return fit{}
	}
	cells := s.cells(make([]string, 0, 8), row{text: line})
	score, values, glued := 0, 0, false
	for _, text := range cells {
		if !isValue(text) {
			glued = glued || strings.ContainsAny(text, ",;|")
			continue
		}
		values++
		for i := range len(text) {
			if isDigit(text[i]) || isLetter(text[i]) {
				score += 2
			}
		}
	}
	// A remark such as "run 12345" must not make blanks win over the real separator.
	if values == 0 || len(cells) < 2 || s == blanks && separator('\t').fit(line).score > 0 {
		return fit{}
	}
	if s == blanks && glued {
		score = 1
	}
	return fit{score, float64(values) / float64(countFilled(cells))}
}
