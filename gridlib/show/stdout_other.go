//go:build !linux && !wasip1

package show

import "time"

// awaitStdout gives the kernel time to pass on what the cell has printed. Only
// Linux can tell the writer of a pipe whether it has been read.
func awaitStdout() { time.Sleep(5 * time.Millisecond) }
