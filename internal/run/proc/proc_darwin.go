package proc

import (
	"syscall"

	"golang.org/x/sys/unix"
)

func attributes() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setpgid: true} }

// parents maps each running process to its parent.
func parents() map[int]int {
	const zombie = 5 // SZOMB in <sys/proc.h>
	parents := map[int]int{}
	all, _ := unix.SysctlKinfoProcSlice("kern.proc.all")
	for _, p := range all {
		if p.Proc.P_stat != zombie {
			parents[int(p.Proc.P_pid)] = int(p.Eproc.Ppid)
		}
	}
	return parents
}
