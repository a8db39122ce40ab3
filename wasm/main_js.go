// Command wasm is the module that the loader starts, in the page and in each worker.
package main

import (
	"runtime/debug"

	"gpscope/wasm/internal/dom"
)

func main() {
	// The collector stops the only thread, and the live heap is small: collect
	// seldom, but not so seldom that memory, which never shrinks, grows far.
	debug.SetGCPercent(400)
	debug.SetMemoryLimit(160 << 20)
	dom.Start()
	select {}
}
