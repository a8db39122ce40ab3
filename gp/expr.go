package gp

import (
	"errors"
	"fmt"
	"slices"
)

// Expr is a kernel as a plain tree, for editors. Op is one of:
//
//   - the name of a base kernel, with its Params and no Args;
//   - "+" or "*", with two or more Args;
//   - "scale", with the Param "c" and one Arg;
//   - "exp", with one Arg;
//   - the name of a shape, with its Params and the one Arg that it modulates.
type Expr struct {
	Op     string
	Params []Param
	Args   []Expr
}

const (
	opSum     = "+"
	opProduct = "*"
	opScale   = "scale"
	opExp     = "exp"
)

// Describe returns the tree of k. The caller may change it freely.
func Describe(k Kernel) Expr {
	if k == nil {
		return Expr{}
	}
	return k.expr()
}

func (e Expr) of(args ...Kernel) Expr {
	e.Args = make([]Expr, len(args))
	for i, k := range args {
		e.Args[i] = Describe(k)
	}
	return e
}

// Kernel builds the kernel that e describes, after checking its structure, its
// values and the limits [MaxBases] and [MaxDepth]. Parameters are matched by
// name; one left out takes its default.
func (e Expr) Kernel() (Kernel, error) {
	var leaves int
	k, err := e.build(0, &leaves)
	if err != nil {
		return nil, fmt.Errorf("kernel: %w", err)
	}
	return k, nil
}

func (e Expr) build(depth int, leaves *int) (Kernel, error) {
	if depth > MaxDepth {
		return nil, errTooDeep
	}
	op, err := findOperator(e.Op)
	if err != nil {
		return nil, err
	}
	if n := len(e.Args); n < op.arity || n > op.arity && op.arity < 2 {
		return nil, fmt.Errorf("%q takes %s, not %d", e.Op, [...]string{"no kernels", "one kernel", "two or more kernels"}[op.arity], n)
	}
	if op.arity == 0 {
		if *leaves++; *leaves > MaxBases {
			return nil, errTooManyBases
		}
	}
	values, err := e.values(op.params)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", e.Op, err)
	}
	var args []Kernel
	for _, arg := range e.Args {
		k, err := arg.build(depth+1, leaves)
		if err != nil {
			return nil, err
		}
		args = append(args, k)
	}
	return op.build(values, args), nil
}

// values returns the checked values of e's parameters in the order of defaults.
func (e Expr) values(defaults []Param) ([]float64, error) {
	values := paramValues(defaults)
	for _, p := range e.Params {
		i := indexOfParam(defaults, p.Name)
		if i < 0 {
			return nil, fmt.Errorf("no parameter is named %q", p.Name)
		}
		p.Unit = defaults[i].Unit
		if err := p.check(); err != nil {
			return nil, err
		}
		values[i] = p.Value
	}
	return values, nil
}

func indexOfParam(params []Param, name string) int {
	return slices.IndexFunc(params, func(p Param) bool { return p.Name == name })
}

// operator is the meaning of an Expr's Op.
type operator struct {
	arity  int // 2 stands for two or more
	params []Param
	build  func(values []float64, args []Kernel) Kernel
}

func findOperator(name string) (operator, error) {
	switch name {
	case "":
		return operator{}, errors.New("a kernel or a shape is missing")
	case opSum:
		return operator{2, nil, func(_ []float64, args []Kernel) Kernel { return sum(args) }}, nil
	case opProduct:
		return operator{2, nil, func(_ []float64, args []Kernel) Kernel { return product(args) }}, nil
	case opScale:
		return operator{1, scaleForm.Params, func(v []float64, args []Kernel) Kernel { return Scale(v[0], args[0]) }}, nil
	case opExp:
		return operator{1, nil, func(_ []float64, args []Kernel) Kernel { return Exp(args[0]) }}, nil
	}
	if f := findForm(bases, name); f != nil {
		return operator{0, f.Params, func(v []float64, _ []Kernel) Kernel { return f.build(v) }}, nil
	}
	if f := findForm(shapes, name); f != nil {
		return operator{1, f.Params, func(v []float64, args []Kernel) Kernel { return Modulate(f.build(v), args[0]) }}, nil
	}
	return operator{}, fmt.Errorf("no kernel, shape or operation is named %q", name)
}
