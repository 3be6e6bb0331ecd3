//go:build !linux && !darwin

package proc

import (
	"math"
	"os"
	"os/exec"
	"syscall"
	"time"
)

func attributes() *syscall.SysProcAttr { return nil }

func stop(top *os.Process) error { return top.Kill() }

func detached() *syscall.SysProcAttr { return nil }

// WaitAll waits for a started command.
func WaitAll(cmd *exec.Cmd) error { return cmd.Wait() }

// killGroup kills only p, for want of process groups.
func killGroup(p *os.Process) error { return p.Kill() }

// usage is not known on this system.
func (c *Confined) usage() (memory int64, work time.Duration) { return 0, 0 }

func peakOf(*os.ProcessState) int64 { return 0 }

// RaiseStackLimit does nothing on this system.
func RaiseStackLimit(uint64) {}

// FileLimit returns the largest size, since this system sets no limit.
func FileLimit() uint64 { return math.MaxUint64 }
