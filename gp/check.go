package gp

import "fmt"

// checkProblem validates a kernel, which may have been written as a literal,
// and the inputs.
func checkProblem(k Kernel, x []float64) error {
	if _, err := Describe(k).Kernel(); err != nil {
		return err
	}
	if len(x) > MaxPoints {
		return fmt.Errorf("x: %d points, but the limit is %d", len(x), MaxPoints)
	}
	return checkColumn("x", x, len(x))
}

// checkColumn validates a vector that has a finite value for each input.
func checkColumn(field string, values []float64, points int) error {
	if len(values) != points {
		return fmt.Errorf("%s: its length is %d, but that of x is %d", field, len(values), points)
	}
	for i, v := range values {
		if !finite(v) {
			return fmt.Errorf("%s[%d]: must be a finite number, not %v", field, i, v)
		}
	}
	return nil
}

// checkObservations validates what regression takes besides the kernel and x.
func checkObservations(y []float64, points int, noise, mean float64) error {
	switch {
	case !finite(noise):
		return fmt.Errorf("noise: must be a finite number, not %v", noise)
	case noise < 0:
		return fmt.Errorf("noise: must not be negative, but is %v", noise)
	case !finite(noise * noise):
		return fmt.Errorf("noise: %v overflows when squared", noise)
	case !finite(mean):
		return fmt.Errorf("mean: must be a finite number, not %v", mean)
	}
	return checkColumn("y", y, points)
}
