package gp

import (
	"errors"

	"gpscope/gp/internal/ascent"
)

// evaluate infers with the given values. Once the context has ended it fails at
// once, and so every stage of the search falls through.
func (s *search) evaluate(values []float64) (Model, error) {
	if err := s.stopped(); err != nil {
		return nil, err
	}
	s.meter.tick()
	k, noise, err := s.model(values)
	if err != nil {
		return nil, err
	}
	model, err := s.infer(k, s.x, s.y, noise)
	if err == nil && !finite(model.LogML()) {
		err = errors.New("kernel: the log marginal likelihood overflows")
	}
	return model, err
}

func (s *search) objective(point []float64) (float64, func() []float64) {
	model, err := s.evaluate(s.values(point))
	if err != nil {
		return -inf, nil
	}
	return model.LogML(), func() []float64 { return s.gradient(model.Gradient()) }
}

// result returns the highest climb, or the given values if none beats them.
// Those may fail where others serve, so their error counts only if all fail.
func (s *search) result(climbs []*ascent.Climb, given Model, givenErr error) (FitResult, error) {
	if err := s.stopped(); err != nil {
		return FitResult{}, err
	}
	result, values := FitResult{LogML: -inf}, s.given
	if givenErr == nil {
		result.LogML = given.LogML()
	}
	for _, c := range climbs {
		run := Run{LogML: c.Value}
		for j := 0; s.opts.Trace && j < len(c.Path); j++ {
			run.Path = append(run.Path, s.values(c.Path[j]))
		}
		if finite(c.Value) {
			result.Runs = append(result.Runs, run)
		}
		if c.Value > result.LogML {
			result.LogML, values, result.AtBound = c.Value, s.values(c.X), s.atBound(c.X)
		}
	}
	if !finite(result.LogML) {
		return FitResult{}, givenErr
	}
	s.meter.finish()
	var err error
	result.Kernel, result.Noise, err = s.model(values)
	return result, err
}

func (s *space) atBound(point []float64) (indices []int) {
	for i, c := range s.free {
		if point[i] <= c.Lower || point[i] >= c.Upper {
			indices = append(indices, c.index)
		}
	}
	return indices
}

// meter reports progress through stages whose lengths are only guessed.
type meter struct {
	report     func(float64)
	done, goal float64
	rate       float64
}

// stage starts a stage that ends at goal after about so many evaluations.
func (m *meter) stage(goal float64, evaluations int) {
	m.goal, m.rate = goal, min(1, 2/float64(evaluations))
}

func (m *meter) tick() {
	m.done += (m.goal - m.done) * m.rate
	if m.report != nil {
		m.report(m.done)
	}
}

func (m *meter) finish() {
	m.stage(1, 1)
	m.done = 1
	m.tick()
}
