//go:build linux || darwin

package runner

import (
	"os"
	"syscall"
)

// killGroup kills the process group that p leads.
func killGroup(p *os.Process) error { return syscall.Kill(-p.Pid, syscall.SIGKILL) }
