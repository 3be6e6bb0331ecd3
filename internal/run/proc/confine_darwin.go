package proc

import (
	"os/exec"
	"strconv"
	"strings"
	"syscall"
)

func confined() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setsid: true} }

func adoptOrphans() {}

// KillStrays does nothing: macOS gives every orphan to launchd.
func (c Confined) KillStrays() {}

// Memory returns the bytes that the command holds, or 0 if that is not known.
func (c Confined) Memory() int64 {
	out, _ := exec.Command("ps", "-o", "rss=", "-p", strconv.Itoa(c.Process.Pid)).Output()
	kilobytes, _ := strconv.ParseInt(strings.TrimSpace(string(out)), 10, 64)
	return kilobytes << 10
}
