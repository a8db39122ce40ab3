package gp

import "fmt"

// Unit says what a parameter measures, and so how it scales with the data.
type Unit int

// The units of parameters. All but a position are positive, and are
// differentiated and fitted in logarithms.
const (
	UnitY        Unit = iota // an amplitude
	UnitX                    // a length, width or period
	UnitSlope                // y per x
	UnitNone                 // a pure number
	UnitPosition             // a place on the x axis, of any sign
)

// Param is one named hyperparameter.
type Param struct {
	Name  string
	Value float64
	Unit  Unit
}

var (
	amplitudeParam = Param{"sf", 1, UnitY}
	lengthParam    = Param{"l", 1.2, UnitX}
	periodParam    = Param{"p", 3, UnitX}
	biasParam      = Param{"sb", 0.1, UnitY}
	scaleParam     = Param{"c", 1, UnitNone}
)

func (p Param) check() error {
	switch {
	case !finite(p.Value):
		return fmt.Errorf("%s must be a finite number, not %v", p.Name, p.Value)
	case p.Unit == UnitPosition || p.Value > 0:
		return nil
	case p.Name != biasParam.Name:
		return fmt.Errorf("%s must be positive, not %v", p.Name, p.Value)
	case p.Value < 0: // A bias of 0 is a line through the origin.
		return fmt.Errorf("%s must be 0 or more, not %v", p.Name, p.Value)
	}
	return nil
}

// Params returns the parameters of k in pre-order: those of a node of its
// [Expr], then those of the node's arguments.
func Params(k Kernel) []Param {
	var params []Param
	Describe(k).eachParam(func(p *Param) { params = append(params, *p) })
	return params
}

// WithParams returns a kernel of the same form as k with the given values, in
// the order of [Params].
func WithParams(k Kernel, values []float64) (Kernel, error) {
	e := Describe(k)
	count := 0
	e.eachParam(func(p *Param) {
		if count < len(values) {
			p.Value = values[count]
		}
		count++
	})
	if count != len(values) {
		return nil, fmt.Errorf("kernel: got %d values for %d parameters", len(values), count)
	}
	return e.Kernel()
}

func (e Expr) eachParam(visit func(*Param)) {
	for i := range e.Params {
		visit(&e.Params[i])
	}
	for _, arg := range e.Args {
		arg.eachParam(visit)
	}
}

func paramValues(params []Param) []float64 {
	values := make([]float64, len(params))
	for i, p := range params {
		values[i] = p.Value
	}
	return values
}
