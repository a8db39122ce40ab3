// Package tex lists the widgets' formulas, so that the builder can typeset
// them and the module needs no typesetter.
package tex

import "slices"

// A Formula is TeX source that the builder knows of. \hue{name}{…} gives a
// part of it the palette's colour of that name.
type Formula string

var all []Formula

// New registers a formula. Call it only while packages initialise: the builder
// cannot see a formula that is made later.
func New(source string) Formula {
	all = append(all, Formula(source))
	return Formula(source)
}

// All returns each registered formula once.
func All() []Formula {
	return slices.Compact(slices.Sorted(slices.Values(all)))
}
