package probit

import "gpscope/gp"

// Work estimates, as [gp.Work] does, how many milliseconds of WebAssembly it
// takes to run [EP] on x, and to predict and draw five samples on a grid of the
// given size.
func Work(k gp.Kernel, x []float64, grid int) (float64, error) {
	once, err := gp.Work(k, x, grid)
	if err != nil {
		return 0, err
	}
	sweep, err := gp.Work(k, x, 0)
	const sweeps = 14
	return once + sweeps*sweep, err
}
