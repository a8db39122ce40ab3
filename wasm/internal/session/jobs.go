package session

import (
	"errors"
	"slices"

	"gpscope/wasm/internal/field"
	"gpscope/wasm/internal/widget"
)

// Packed returns the state with points as two arrays, which are quick to hand
// to JavaScript. Open takes it back.
func (s *Session) Packed() map[string]any {
	state := s.fields.Values()
	for name, v := range state {
		if points, ok := v.(field.Points); ok {
			state[name] = map[string]any{"x": points.X, "y": points.Y}
		}
	}
	return state
}

func (s *Session) jobFor(task string) widget.Record {
	return widget.Record{"tag": s.kind.Tag, "task": task, "state": s.Packed()}
}

// Perform does, in the worker, a job that a session started.
func Perform(kind *widget.Kind, job widget.Record, partial func(widget.Record)) (widget.Record, error) {
	s := New(kind, nil)
	state, _ := job["state"].(map[string]any)
	if err := s.fields.Assign(state); err != nil {
		return nil, err
	}
	task, err := s.task(job.Text("task"))
	if err != nil {
		return nil, err
	}
	return compute(task, partial)
}

func (s *Session) task(name string) (widget.Task, error) {
	if name == fitTask {
		fitter, ok := s.model.(widget.Fitter)
		if !ok {
			return widget.Task{}, errors.New(s.kind.Tag + " has no hyperparameters to fit")
		}
		return fitter.Fit()
	}
	tasks, err := s.model.Tasks()
	if err != nil {
		return widget.Task{}, err
	}
	return tasks[slices.IndexFunc(tasks, func(t widget.Task) bool { return t.Name == name })], nil
}
