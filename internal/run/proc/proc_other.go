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

func confined() *syscall.SysProcAttr { return nil }

func adoptOrphans() {}

// killGroup kills only p, for want of process groups.
func killGroup(p *os.Process) error { return p.Kill() }

// KillStrays does nothing on this system.
func (c Confined) KillStrays() {}

// Memory returns 0, since it is not known on this system.
func (c Confined) Memory() int64 { return 0 }

// RaiseStackLimit does nothing on this system.
func RaiseStackLimit(uint64) {}
