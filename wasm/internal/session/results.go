package session

import (
	"errors"
	"maps"
	"slices"

	"gpscope/wasm/internal/field"
	"gpscope/wasm/internal/widget"
)

const (
	// A task estimated to take longer than this, in milliseconds, goes to the worker.
	frameBudget = 14
	// Estimates can be wrong, and devices slow. After a step of a drag that took
	// this long, the rest of the drag goes to the worker.
	stall = 80
	// An outdated job may finish within this time, so that a drag shows something.
	// After it, stopping the worker is quicker.
	patience = 250
	lull     = 60
)

type results struct {
	// slots follows the order of the model's tasks.
	slots    []*slot
	settled  bool
	noWorker bool
	stalled  bool
}

// A slot holds a task's newest result and the job that will replace it.
type slot struct {
	task   widget.Task
	record widget.Record
	// done is the inputs of record; nil while that is partial.
	done    field.Snapshot
	job     *job
	resting bool
}

type job struct {
	inputs  field.Snapshot
	cancel  func()
	overdue bool
}

func (t *slot) current() bool { return t.done != nil && t.done.Equal(t.task.Inputs) }

func (t *slot) stop() {
	if t.job != nil {
		t.job.cancel()
		t.job = nil
	}
}

func (r *results) current() bool { return r.settled && r.slots[0].current() }

func (r *results) busy() bool {
	return slices.ContainsFunc(r.slots, func(t *slot) bool { return !t.current() })
}

func (r *results) merged() widget.Record {
	all := widget.Record{}
	for _, t := range r.slots {
		maps.Copy(all, t.record)
	}
	return all
}

func compute(task widget.Task, partial func(widget.Record)) (widget.Record, error) {
	record, err := task.Run(partial)
	if err != nil {
		return nil, field.Plain(err)
	}
	return record, record.Check()
}

func (t *slot) computeHere() error {
	record, err := compute(t.task, func(widget.Record) {})
	if err == nil {
		t.record, t.done = record, t.task.Inputs
		t.stop()
	}
	return err
}

// settle computes what the state needs and a frame can afford, and sends the rest to the worker.
func (s *Session) settle() error {
	tasks, err := s.model.Tasks()
	if err != nil {
		return field.Plain(err)
	}
	r := &s.results
	slots := make([]*slot, len(tasks))
	for i, task := range tasks {
		slots[i] = &slot{}
		if at := slices.IndexFunc(r.slots, func(t *slot) bool { return t.task.Name == task.Name }); at >= 0 {
			slots[i] = r.slots[at]
		}
		slots[i].task = task
	}
	for _, t := range r.slots {
		if t.current() || !slices.Contains(slots, t) {
			t.stop()
		}
	}
	r.slots = slots
	r.stalled = r.stalled && s.pointer.down
	start := s.host.Now()
	for _, t := range slots {
		if !t.current() && (t.task.Cost <= frameBudget && !r.stalled || r.noWorker) {
			if err := t.computeHere(); err != nil {
				return err
			}
		}
	}
	r.stalled = r.stalled || s.host.Now()-start > stall && s.pointer.down
	r.settled = true
	s.pump()
	return nil
}

// ensure settles a state that was opened or restored.
func (s *Session) ensure() {
	for !s.results.settled {
		if err := s.settle(); err != nil {
			s.retreat(err) // at worst to the defaults
		}
		s.markGood()
	}
}

// pump starts a job for each task that waits. The latest request goes first:
// states that came and went while the worker was busy are never computed.
func (s *Session) pump() {
	if !s.visible || !s.results.settled {
		return
	}
	for _, t := range s.results.slots {
		if t.job != nil && t.job.overdue && !t.job.inputs.Equal(t.task.Inputs) {
			t.stop()
			s.awaitLull(t)
		}
		if t.job != nil || t.current() || t.resting {
			continue
		}
		j := &job{inputs: t.task.Inputs}
		t.job = j
		j.cancel = s.host.Start(s.jobFor(t.task.Name), func(reply Reply) { s.receive(t, reply) })
		s.host.After(patience, func() {
			j.overdue = true
			s.pump()
		})
	}
}

// awaitLull holds a slow task back until its inputs stop changing. Each start
// would only be stopped again, and starting a worker takes from the page's frames.
func (s *Session) awaitLull(t *slot) {
	inputs := t.task.Inputs
	t.resting = true
	s.host.After(lull, func() {
		if t.resting = false; inputs.Equal(t.task.Inputs) {
			s.pump()
		} else {
			s.awaitLull(t)
		}
	})
}

func (s *Session) receive(t *slot, reply Reply) {
	defer s.invalidate()
	inputs := t.job.inputs
	if reply.Partial {
		t.record, t.done = reply.Record, nil
		return
	}
	t.job = nil
	switch {
	case errors.Is(reply.Err, ErrNoWorker):
		s.results.noWorker, s.results.settled = true, false
		s.notice = "This page does not allow background workers, so it pauses during long computations."
	case reply.Err == nil:
		t.record, t.done = reply.Record, inputs
		s.markGood()
	case !inputs.Equal(t.task.Inputs):
	case t == s.results.slots[0]:
		s.retreat(reply.Err)
	default:
		t.record, t.done = nil, inputs
		s.Report(reply.Err)
	}
	s.pump()
}

// Result returns what is plotted. It does not wait for the worker, but computes
// the main result here if that is not up to date.
func (s *Session) Result() widget.Record {
	s.ensure()
	if main := s.results.slots[0]; !main.current() {
		if err := main.computeHere(); err != nil {
			s.retreat(err)
			return s.Result()
		}
		s.markGood()
		s.invalidate()
	}
	return s.results.merged()
}

// Complete computes here whatever is still to come from the worker.
func (s *Session) Complete() {
	s.Result()
	for _, t := range s.results.slots {
		if !t.current() {
			s.Report(t.computeHere())
			s.invalidate()
		}
	}
}

// HasResult reports whether there is anything to draw yet.
func (s *Session) HasResult() bool {
	s.ensure()
	return s.results.slots[0].record != nil
}
