//go:build !linux && !darwin

package proc

import (
	"os"
	"os/exec"
	"syscall"
)

func attributes() *syscall.SysProcAttr { return nil }

func stop(top *os.Process) error { return top.Kill() }

func detached() *syscall.SysProcAttr { return nil }

// WaitAll waits for a started command.
func WaitAll(cmd *exec.Cmd) error { return cmd.Wait() }
