package table

import (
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
	var votes, scores [len(separators)]int
	lines, above := sampleLines(text)
	for _, line := range lines {
		for i, s := range separators {
			scores[i] = s.score(line)
		}
		best := slices.Max(scores[:])
		for i, score := range scores {
			if score == best && score > 0 {
				votes[i]++
			}
		}
	}
	most := slices.Max(votes[:])
	winner := separators[slices.Index(votes[:], most)]
	commaTies := votes[len(votes)-1] == most
	if most == 0 || winner == blanks && commaTies && strings.Contains(above, ",") {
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

// score measures how much of a line the separator turns into numbers and dates.
func (s separator) score(line string) int {
	if strings.IndexByte(line, byte(s)) < 0 && (s != blanks || !strings.Contains(line, "\t")) {
		return 0
	}
	cells := s.cells(make([]string, 0, 8), row{text: line})
	if len(cells) < 2 {
		return 0
	}
	score, glued := 0, false
	for _, cell := range cells {
		if !isValue(cell) {
			glued = glued || strings.ContainsAny(cell, ",;|")
			continue
		}
		for i := range len(cell) {
			if isDigit(cell[i]) || isLetter(cell[i]) {
				score += 2
			}
		}
	}
	if s != blanks {
		return score
	}
	// A remark such as "run 12345" must not make blanks win over the real separator.
	if glued {
		return min(score, 1)
	}
	if byTabs := separator('\t').score(line); byTabs > 0 {
		return min(score, byTabs)
	}
	return score
}
