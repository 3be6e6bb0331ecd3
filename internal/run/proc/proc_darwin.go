package proc

import (
	"os"
	"os/exec"
	"strconv"
	"strings"
	"syscall"
	"time"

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

// usage returns the bytes that the command holds. Its processor time is not known.
func (c *Confined) usage() (memory int64, work time.Duration) {
	out, _ := exec.Command("ps", "-o", "rss=", "-p", strconv.Itoa(c.Process.Pid)).Output()
	kilobytes, _ := strconv.ParseInt(strings.TrimSpace(string(out)), 10, 64)
	return kilobytes << 10, 0
}

func peakOf(state *os.ProcessState) int64 {
	if state == nil {
		return 0
	}
	return state.SysUsage().(*syscall.Rusage).Maxrss
}
