package session

import (
	"errors"
	"maps"

	"gpscope/wasm/internal/field"
	"gpscope/wasm/internal/format"
	"gpscope/wasm/internal/markup"
	"gpscope/wasm/internal/widget"
)

const fitTask = "fit"

// ErrCancelled is wrapped by the error of a fit that did not run to its end.
var ErrCancelled = errors.New("the fit was cancelled")

type cancellation string

func (c cancellation) Error() string { return ErrCancelled.Error() + string(c) }
func (cancellation) Unwrap() error   { return ErrCancelled }

type fitRun struct {
	inputs   field.Snapshot
	progress float64
	cancel   func()
	done     func(widget.Record, error)
}

// Fit learns the hyperparameters in the worker, takes them as one step of the
// history, and calls done.
func (s *Session) Fit(byUser bool, done func(widget.Record, error)) {
	s.stopFit(cancellation(" by a newer one"))
	task, err := s.task(fitTask)
	if err != nil {
		s.Report(err)
		done(nil, err)
		return
	}
	run := &fitRun{inputs: task.Inputs, done: done}
	s.fit, s.problem = run, ""
	s.tell("")
	run.cancel = s.host.Start(s.jobFor(fitTask), func(reply Reply) {
		defer s.invalidate()
		if reply.Partial {
			run.progress = reply.Record.Number("done")
			return
		}
		s.fit = nil
		if reply.Err == nil {
			reply.Err = s.adoptFit(reply.Record, byUser)
		}
		s.Report(reply.Err)
		done(reply.Record, reply.Err)
	})
}

func (s *Session) adoptFit(fitted widget.Record, byUser bool) error {
	values := maps.Clone(fitted)
	maps.DeleteFunc(values, func(name string, _ any) bool { return s.fields.Find(name) == nil })
	err := s.edit("", byUser, func() error { return s.fields.Assign(values) })
	if err == nil {
		s.notice = fitted.Text("note")
	}
	delete(fitted, "note")
	return err
}

func (s *Session) stopFit(why error) {
	if run := s.fit; run != nil {
		s.fit = nil
		run.cancel()
		s.tell(Sentence(why.Error()))
		run.done(nil, why)
	}
}

// dropOutdatedFit sees to it that a late result never overwrites a newer edit.
func (s *Session) dropOutdatedFit() {
	if s.fit == nil {
		return
	}
	if task, err := s.task(fitTask); err != nil || !task.Inputs.Equal(s.fit.inputs) {
		s.stopFit(cancellation(", because the model or the data changed"))
	}
}

func (s *Session) fitButton() []*markup.Node {
	if s.fit == nil {
		start := s.button("fit", "Fit", func() { s.Fit(true, func(widget.Record, error) {}) })
		return []*markup.Node{start.Set("title", "Choose the hyperparameters that make the data most probable").Set("data-strong", "")}
	}
	return []*markup.Node{
		s.button("fit", "Cancel", func() { s.stopFit(ErrCancelled) }),
		markup.El("progress", "aria-label", "Fitting", "value", format.Fixed(s.fit.progress, 2)),
	}
}
