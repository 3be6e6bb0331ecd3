//go:build ignore

// This file is built together with a Go program under trial, so every name in
// it has a prefix. GRIDLAB_RIG holds the change to run and the milliseconds of
// processor time to allow.

package main

import (
	gridlab_fmt "fmt"
	gridlab_os "os"
	gridlab_syscall "syscall"
	gridlab_time "time"
)

var gridlab_change = func() (change int) {
	var milliseconds gridlab_time.Duration
	gridlab_fmt.Sscan(gridlab_os.Getenv("GRIDLAB_RIG"), &change, &milliseconds)
	gridlab_syscall.Setrlimit(gridlab_syscall.RLIMIT_FSIZE, &gridlab_syscall.Rlimit{Cur: 4 << 20, Max: 4 << 20})
	gridlab_syscall.Setrlimit(gridlab_syscall.RLIMIT_DATA, &gridlab_syscall.Rlimit{Cur: 2 << 30, Max: 2 << 30})
	go func() {
		for gridlab_work() < milliseconds*gridlab_time.Millisecond {
			gridlab_time.Sleep(5 * gridlab_time.Millisecond)
		}
		gridlab_os.Exit(124)
	}()
	return change
}()

func gridlab_work() gridlab_time.Duration {
	var usage gridlab_syscall.Rusage
	gridlab_syscall.Getrusage(gridlab_syscall.RUSAGE_SELF, &usage)
	return gridlab_time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

var gridlab_marks struct {
	calls   int
	seconds float64
	passed  [4096]bool
}

// gridlab_mark notes the marks that are passed from 0.4 s to 0.8 s, and then ends the program.
func gridlab_mark(mark int) {
	m := &gridlab_marks
	if m.calls++; m.calls%64 == 0 {
		m.seconds = gridlab_work().Seconds()
	}
	if m.seconds > 0.4 {
		m.passed[mark%4096] = true
	}
	if m.seconds > 0.8 {
		var text []byte
		for i, passed := range m.passed {
			if passed {
				text = gridlab_fmt.Appendln(text, i)
			}
		}
		gridlab_os.WriteFile("marks", text, 0o600)
		gridlab_os.Exit(0)
	}
}
