package field

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"gpscope/gp"
	"gpscope/wasm/internal/format"
)

// Points are observations. Every change returns new slices.
type Points struct {
	X, Y []float64
	// Off holds the indices of the points that are switched off, ascending.
	Off []float64
}

// Len returns the number of points, on or off.
func (p Points) Len() int { return len(p.X) }

// String returns the points as "x,y x,y …".
func (p Points) String() string {
	var b strings.Builder
	for i := range p.X {
		if i > 0 {
			b.WriteByte(' ')
		}
		b.WriteString(format.Exact(p.X[i]))
		b.WriteByte(',')
		b.WriteString(format.Exact(p.Y[i]))
	}
	return b.String()
}

// Add returns the points with one more.
func (p Points) Add(x, y float64) Points {
	return Points{append(slices.Clip(p.X), x), append(slices.Clip(p.Y), y), p.Off}
}

// Move returns the points with the i-th at (x, y).
func (p Points) Move(i int, x, y float64) Points {
	moved := Points{slices.Clone(p.X), slices.Clone(p.Y), p.Off}
	moved.X[i], moved.Y[i] = x, y
	return moved
}

// Remove returns the points without the i-th.
func (p Points) Remove(i int) Points {
	rest := Points{X: slices.Concat(p.X[:i], p.X[i+1:]), Y: slices.Concat(p.Y[:i], p.Y[i+1:])}
	for _, off := range p.Off {
		if int(off) > i {
			rest.Off = append(rest.Off, off-1)
		} else if int(off) < i {
			rest.Off = append(rest.Off, off)
		}
	}
	return rest
}

// IsOff reports whether the i-th point is switched off.
func (p Points) IsOff(i int) bool {
	_, off := slices.BinarySearch(p.Off, float64(i))
	return off
}

// Switch returns the points with the i-th switched off, or on again.
func (p Points) Switch(i int) Points {
	if at, off := slices.BinarySearch(p.Off, float64(i)); off {
		p.Off = slices.Concat(p.Off[:at], p.Off[at+1:])
	} else {
		p.Off = slices.Concat(p.Off[:at], []float64{float64(i)}, p.Off[at:])
	}
	return p
}

// Where returns the points whose index passes the test.
func (p Points) Where(keep func(i int) bool) Points {
	var kept Points
	for i := range p.X {
		if keep(i) {
			kept.X, kept.Y = append(kept.X, p.X[i]), append(kept.Y, p.Y[i])
		}
	}
	return kept
}

// On returns the points that are switched on.
func (p Points) On() Points {
	if len(p.Off) == 0 {
		return p
	}
	return p.Where(func(i int) bool { return !p.IsOff(i) })
}

// Observations is a list of points; with binary, each y is 0 or 1.
func Observations(name string, variable *Points, binary bool) *Field {
	return bind(name, "pairs x,y separated by spaces", variable, func(v any) (Points, error) {
		p, err := points(v)
		if err != nil {
			return p, err
		}
		if p.Len() > gp.MaxPoints {
			return p, fmt.Errorf("the limit is %s points", thousands(gp.MaxPoints))
		}
		for i, y := range p.Y {
			if binary && y != 0 && y != 1 {
				return p, fmt.Errorf("point %d: %w", i+1, expected("a label of 0 or 1", y))
			}
			if size := max(math.Abs(p.X[i]), math.Abs(y)); !(size <= Largest) {
				return p, fmt.Errorf("point %d: %w", i+1, expected("finite numbers up to "+format.Exact(Largest), size))
			}
		}
		return p, nil
	}, itself)
}

// points reads up to one point past the limit.
func points(v any) (Points, error) {
	var p Points
	add := func(x, y, whole any) error {
		nx, okX := number(x)
		ny, okY := number(y)
		if !okX || !okY {
			return fmt.Errorf("point %d: %w", p.Len()+1, expected("two finite numbers, x,y", whole))
		}
		p.X, p.Y = append(p.X, nx), append(p.Y, ny)
		return nil
	}
	switch v := v.(type) {
	case Points:
		return v, nil
	case map[string]any:
		x, okX := v["x"].([]float64)
		y, okY := v["y"].([]float64)
		if okX && okY && len(x) == len(y) {
			return Points{X: x, Y: y}, nil
		}
	case []float64:
		if len(v) == 0 {
			return p, nil
		}
	case string:
		for pair := range strings.FieldsSeq(strings.ReplaceAll(v, ", ", ",")) {
			x, y, _ := strings.Cut(pair, ",")
			if err := add(x, y, pair); err != nil || p.Len() > gp.MaxPoints {
				return p, err
			}
		}
		return p, nil
	case []any:
		for _, row := range v {
			pair, _ := items(row, 2)
			if len(pair) != 2 {
				pair = []any{nil, nil}
			}
			if err := add(pair[0], pair[1], row); err != nil {
				return p, err
			}
		}
		return p, nil
	}
	return p, expected("a list of pairs [x, y]", v)
}

// SwitchedOff is the indices of those among the points that are left out of the
// model. It follows the points in its table, since new points are all on.
func SwitchedOff(name string, of *Points) *Field {
	return bind(name, "indices of points, from 0", &of.Off, func(v any) ([]float64, error) {
		off, err := numbers(v, gp.MaxPoints, Largest)
		for _, i := range off {
			if err == nil && (i != math.Floor(i) || i < 0 || i >= float64(of.Len())) {
				err = errors.New("there is no point with the index " + format.Exact(i))
			}
		}
		return slices.Compact(slices.Sorted(slices.Values(off))), err
	}, itself)
}
