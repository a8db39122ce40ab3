package gp

import "slices"

// bases lists the base kernels. A new one needs a file like kernel_rbf.go and
// a line here.
var bases = []*form[Kernel]{
	&rbfForm,
	&matern12Form,
	&matern32Form,
	&matern52Form,
	&rqForm,
	&periodicForm,
	&linearForm,
	&constantForm,
}

var shapes = []*form[Shape]{&stepForm, &fallForm, &bumpForm}

// Form describes a base kernel or a shape, for menus and formulas.
type Form struct {
	Name  string // as in kernel text: "matern32"
	Title string // for people: "Matérn 3/2"
	// TeX is the right-hand side of the formula. A kernel's is in x, x' and
	// r = |x − x'|; a shape's is in x, its position a and its width w.
	TeX    string
	Params []Param // with their default values
}

// Bases returns the forms of the base kernels.
func Bases() []Form { return publicForms(bases) }

// Shapes returns the forms of the shapes that [Modulate] takes.
func Shapes() []Form { return publicForms(shapes) }

// form is a Form with the constructor that takes its parameters' values.
type form[T any] struct {
	Form
	build func(values []float64) T
}

func publicForms[T any](table []*form[T]) []Form {
	forms := make([]Form, len(table))
	for i, f := range table {
		forms[i] = f.Form
		forms[i].Params = slices.Clone(f.Params)
	}
	return forms
}

// findForm returns the table's form of that name, or nil.
func findForm[T any](table []*form[T], name string) *form[T] {
	for _, f := range table {
		if f.Name == name {
			return f
		}
	}
	return nil
}

// with returns the node of this form that has the given values. Inlined
// into every kernel's methods, it would add kilobytes to a WebAssembly module.
//
//go:noinline
func (f *Form) with(values ...float64) Expr {
	params := slices.Clone(f.Params)
	for i, v := range values {
		params[i].Value = v
	}
	return Expr{Op: f.Name, Params: params}
}
