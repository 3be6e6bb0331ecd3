package proc

import (
	"bytes"
	"os"
	"strconv"
	"sync"
	"syscall"

	"golang.org/x/sys/unix"
)

func confined() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{Setsid: true, Pdeathsig: syscall.SIGKILL}
}

// adoptOrphans makes this process the parent of any descendant that loses its own.
var adoptOrphans = sync.OnceFunc(func() { _ = unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0) })

// KillStrays kills what the command, which has ended, has left outside its
// process group, as with setsid. It takes a [Detached] child for such a stray.
func (c Confined) KillStrays() {
	ours, _ := unix.Getsid(0)
	for found := true; found; {
		found = false
		for _, p := range processes(c.Process.Pid) {
			if p.parent == os.Getpid() && p.session != ours && !isLive(p.session) {
				Tree{p.pid: true}.kill()
				reaped, _ := unix.Wait4(p.pid, nil, unix.WNOHANG, nil)
				found = found || reaped == p.pid // its own children are now ours
			}
		}
	}
}

func isLive(session int) bool {
	sessions.starting.Lock()
	defer sessions.starting.Unlock()
	_, live := sessions.live.Load(session)
	return live
}

// Memory returns the bytes that the command and its descendants hold, or 0 if that is not known.
func (c Confined) Memory() (total int64) {
	tree := Tree{}
	for _, p := range processes(c.Process.Pid) {
		if p.session == c.Process.Pid || tree[p.parent] {
			tree[p.pid] = true
		}
	}
	for pid := range tree {
		statm, _ := os.ReadFile("/proc/" + strconv.Itoa(pid) + "/statm")
		if fields := bytes.Fields(statm); len(fields) > 1 {
			pages, _ := strconv.ParseInt(string(fields[1]), 10, 64)
			total += pages * int64(os.Getpagesize())
		}
	}
	return total
}
