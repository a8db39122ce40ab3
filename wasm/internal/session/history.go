package session

import "gpscope/wasm/internal/field"

// A step is a link in a list of states. Lists are never changed, only extended
// or cut at the far end, so a checkpoint is two pointers.
type step struct {
	state field.Snapshot
	next  *step
	// weight sums the memory of this step and all after it.
	weight int
}

type history struct {
	undo, redo *step
	// run names the drag or the typing that made the newest step, while it lasts.
	run string
	// good is the newest state whose result is known to compute.
	good struct {
		state      field.Snapshot
		undo, redo *step
	}
}

// The history forgets its oldest steps once it holds about this many bytes.
const historyBytes = 32 << 20

func push(state field.Snapshot, next *step) *step {
	top := &step{state: state, next: next, weight: 40 * len(state)}
	for i, v := range state {
		if points, ok := v.(field.Points); ok && (next == nil || !state[i:i+1].Equal(next.state[i:i+1])) {
			top.weight += 16 * points.Len()
		}
	}
	if next != nil {
		top.weight += next.weight
	}
	if top.weight > historyBytes {
		for s := top; s != nil; s = s.next {
			if top.weight-s.weight > historyBytes {
				s.next = nil
			}
		}
	}
	return top
}

func (h *history) record(run string, before field.Snapshot) {
	if run == "" || run != h.run {
		h.undo = push(before, h.undo)
	}
	h.run, h.redo = run, nil
}

// endRun closes a drag or a spell of typing. One that ended where it began leaves no step.
func (s *Session) endRun() {
	h := &s.history
	if h.run != "" && h.undo.state.Equal(s.fields.Save()) {
		h.undo = h.undo.next
	}
	h.run = ""
	s.invalidate()
}

// abandonRun takes back what the named run has changed so far.
func (s *Session) abandonRun(run string) {
	if s.history.run == run {
		s.revert(run, s.history.undo.state)
	}
	s.endRun()
}

// Undo goes back one step, if there is one, and reports whether it did.
func (s *Session) Undo() bool { return s.travel(&s.history.undo, &s.history.redo) }

// Redo takes back an Undo.
func (s *Session) Redo() bool { return s.travel(&s.history.redo, &s.history.undo) }

func (s *Session) travel(from, to **step) bool {
	s.endRun()
	if *from == nil {
		return false
	}
	*to = push(s.fields.Save(), *to)
	s.fields.Restore((*from).state)
	*from = (*from).next
	s.problem, s.entry.key = "", ""
	if err := s.settle(); err != nil {
		s.retreat(err)
		return false
	}
	s.moved("", true)
	return true
}

func (s *Session) markGood() {
	if h := &s.history; s.results.current() {
		h.good.state, h.good.undo, h.good.redo = s.fields.Save(), h.undo, h.redo
	}
}

// retreat goes back to the last good state, when a later one fails after it was accepted.
func (s *Session) retreat(err error) {
	h := &s.history
	if h.good.state.Equal(s.fields.Save()) && !s.results.current() {
		// An opening state that was only presumed good has failed itself.
		h.good.state = s.defaults
	}
	s.fields.Restore(h.good.state)
	h.undo, h.redo, h.run = h.good.undo, h.good.redo, ""
	s.results.settled = false
	s.moved("", false)
	s.Report(err)
}
