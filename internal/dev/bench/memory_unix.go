//go:build unix

package main

import (
	"os"
	"runtime"
	"syscall"
)

// peakMemory returns the most memory that a process held, in bytes. Linux
// never reports less than its parent held, so this program must stay small.
func peakMemory(state *os.ProcessState) int64 {
	unit := int64(1024)
	if runtime.GOOS == "darwin" {
		unit = 1
	}
	return unit * int64(state.SysUsage().(*syscall.Rusage).Maxrss) //nolint:unconvert // it is narrower on 32-bit systems
}
