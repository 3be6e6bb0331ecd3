//go:build !linux && !darwin

package proc

import (
	"os"
	"syscall"
)

func attributes() *syscall.SysProcAttr { return nil }

func stop(top *os.Process) error { return top.Kill() }
