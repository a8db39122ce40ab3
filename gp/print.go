package gp

import (
	"math"
	"strconv"
	"strings"
)

// String returns e as kernel text. Parentheses keep the tree's grouping, and
// numbers have as many digits as it takes to read them back exactly.
func (e Expr) String() string {
	switch {
	case e.Op == opSum:
		return e.joinArgs(" + ", func(op string) bool { return op == opSum })
	case e.Op == opProduct:
		return e.joinArgs(" * ", func(op string) bool { return op == opSum || op == opProduct || op == opScale })
	case e.Op == opScale && len(e.Params) == 1:
		return formatNumber(e.Params[0].Value) + " * " + e.joinArgs("", func(op string) bool { return op == opSum })
	case len(e.Args) == 0:
		return e.call()
	case e.Op == opExp:
		return "exp(" + e.Args[0].String() + ")"
	}
	return "modulate(" + e.call() + ", " + e.Args[0].String() + ")"
}

func (e Expr) joinArgs(separator string, needsParentheses func(op string) bool) string {
	parts := make([]string, len(e.Args))
	for i, arg := range e.Args {
		parts[i] = arg.String()
		if needsParentheses(arg.Op) {
			parts[i] = "(" + parts[i] + ")"
		}
	}
	return strings.Join(parts, separator)
}

func (e Expr) call() string {
	parts := make([]string, len(e.Params))
	for i, p := range e.Params {
		parts[i] = p.Name + "=" + formatNumber(p.Value)
	}
	return e.Op + "(" + strings.Join(parts, ", ") + ")"
}

// formatNumber writes 86400 and 0.0001 in full, and 1e6 and 1e-6 with a bare exponent.
func formatNumber(v float64) string {
	text := strconv.FormatFloat(v, 'f', -1, 64)
	if size := math.Abs(v); v == 0 || !finite(v) || size >= 1e-4 && size < 1e6 {
		return text
	}
	digits, exponent, _ := strings.Cut(strconv.FormatFloat(v, 'e', -1, 64), "e")
	short := digits + "e" + strings.TrimPrefix(exponent[:1], "+") + strings.TrimLeft(exponent[1:], "0")
	if len(short) < len(text) {
		return short
	}
	return text
}
