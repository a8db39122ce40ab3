package gp

import "fmt"

// Limits on the size of a problem. Past one, a function returns an error that
// names it before doing any heavy work.
const (
	MaxPoints   = 50000 // observations
	MaxDense    = 3000  // observations, where no structured solver serves
	MaxBases    = 32    // base kernels in one kernel
	MaxDepth    = 32    // levels of nesting in one kernel
	MaxRestarts = 1000  // of a fit
)

// ErrDenseLimit is wrapped by the error for more than [MaxDense] points under
// a kernel that only the dense solver serves.
var ErrDenseLimit = fmt.Errorf("the limit is %d where only the dense solver serves the kernel", MaxDense)

var (
	errTooManyBases = fmt.Errorf("more than the limit of %d base kernels", MaxBases)
	errTooDeep      = fmt.Errorf("nested deeper than the limit of %d levels", MaxDepth)
)

func denseLimitError(points int) error {
	return fmt.Errorf("x: %d points, but %w", points, ErrDenseLimit)
}
