// Package widget is the contract between a widget and the session that runs it.
// A widget is a plain struct with a table of fields, the computations that
// follow from them, and a view.
package widget

import "gpscope/wasm/internal/field"

// A Kind describes one custom element.
type Kind struct {
	Tag, Title string
	// Doc and Result describe the element and its result in the reference.
	Doc, Result string
	Layers      []Layer
	// Controls names those of its controls that are not fields.
	Controls []string
	New      func() Model
}

// A Layer is a part of the figure that the show field switches.
type Layer struct {
	Name, Label string
	On          bool
}

// A Model is a widget's state.
type Model interface {
	// Fields returns the table, bound to this model. The session adds show and controls.
	Fields() field.Table
	// Tasks checks the state as a whole and lists what it needs computed, the
	// main result first.
	Tasks() ([]Task, error)
	// View draws the state. While the worker is busy, r is empty or belongs to an
	// earlier state.
	View(r Record, env Env) View
	// Layers returns the variable behind the show field; see Base.
	Layers() *field.Set
}

// Base is embedded in every model.
type Base struct{ Show field.Set }

// Layers implements Model.
func (b *Base) Layers() *field.Set { return &b.Show }

// A Task is a computation whose result depends on Inputs alone.
type Task struct {
	Name   string
	Inputs field.Snapshot
	// Cost estimates the milliseconds it takes, and decides whether it goes to the worker.
	Cost float64
	// Run may pass early results to partial.
	Run func(partial func(Record)) (Record, error)
}

// Quick returns the task list of a model with one cheap computation.
func Quick(run func() (Record, error), inputs ...any) []Task {
	return []Task{{Name: "main", Inputs: inputs, Run: func(func(Record)) (Record, error) { return run() }}}
}

// A Fitter is a model whose hyperparameters can be learned.
type Fitter interface {
	// Fit returns a task that reports "done" from 0 to 1. Its result holds new
	// values under the names of fields, and a "note".
	Fit() (Task, error)
}

// Env is what a view depends on besides the state.
type Env struct {
	// Hover is where the pointer or the keyboard's cursor is, or nil.
	Hover *Spot
	// Elapsed is the seconds that the present animation has run.
	Elapsed float64
	// Still is set when the user prefers reduced motion.
	Still bool
}

// A Spot is a place in a panel, in data coordinates.
type Spot struct {
	Panel string
	X, Y  float64
}
