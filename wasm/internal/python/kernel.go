package python

import (
	"fmt"
	"slices"
	"strings"

	"gpscope/gp"
)

// calls gives each base kernel, less its amplitude, in scikit-learn's terms. A name in braces stands
// for that parameter. A kernel that is not listed is refused.
var calls = map[string]string{
	"rbf":      "RBF(length_scale={l})",
	"matern12": "Matern(length_scale={l}, nu=0.5)",
	"matern32": "Matern(length_scale={l}, nu=1.5)",
	"matern52": "Matern(length_scale={l}, nu=2.5)",
	"rq":       "RationalQuadratic(length_scale={l}, alpha={alpha})",
	"periodic": "ExpSineSquared(length_scale={l}, periodicity={p})",
	// Unless it is fixed, scikit-learn takes the logarithm of sigma_0, which may be 0.
	"linear":   `DotProduct(sigma_0={sb} / {sf}, sigma_0_bounds="fixed")`,
	"constant": "",
}

// kernelCode gives the kernel as a Python expression, with a line for each term of a sum.
func kernelCode(e gp.Expr) (string, error) {
	if e.Op != "+" {
		return factor(e)
	}
	terms, err := joinArgs(e, "\n    + ")
	return "(\n    " + terms + "\n)", err
}

// factor gives an expression that needs no parentheses in a product.
func factor(e gp.Expr) (string, error) {
	switch e.Op {
	case "+":
		terms, err := joinArgs(e, " + ")
		return "(" + terms + ")", err
	case "*":
		return joinArgs(e, " * ")
	case "scale":
		inner, err := joinArgs(e, "")
		return withParams("ConstantKernel({c}) * ", e) + inner, err
	}
	call, known := calls[e.Op]
	if !known {
		return "", unsupported(e)
	}
	return withParams(strings.TrimSuffix("ConstantKernel({sf}**2) * "+call, " * "), e), nil
}

func joinArgs(e gp.Expr, operator string) (string, error) {
	parts := make([]string, len(e.Args))
	for i, arg := range e.Args {
		var err error
		if parts[i], err = factor(arg); err != nil {
			return "", err
		}
	}
	return strings.Join(parts, operator), nil
}

func withParams(code string, e gp.Expr) string {
	for _, p := range e.Params {
		code = strings.ReplaceAll(code, "{"+p.Name+"}", number(p.Value))
	}
	return code
}

func unsupported(e gp.Expr) error {
	name := e.Op
	if len(e.Args) > 0 && e.Op != "exp" {
		name = "modulate(" + e.Op + ", …)"
	}
	return fmt.Errorf("scikit-learn has no kernel for %s: take it out of the kernel, or export the curves as CSV", name)
}

// classesIn lists the scikit-learn classes that the code calls.
func classesIn(code string) []string {
	var classes []string
	for _, word := range strings.Fields(code) {
		if class, _, called := strings.Cut(strings.TrimLeft(word, "("), "("); called {
			classes = append(classes, class)
		}
	}
	slices.Sort(classes)
	return slices.Compact(classes)
}
