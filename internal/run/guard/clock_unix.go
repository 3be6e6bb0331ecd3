//go:build unix

package guard

import (
	"syscall"
	"time"
)

// processorTime returns how long this process has been working.
func processorTime() time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // it fails only on a bad argument
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}
