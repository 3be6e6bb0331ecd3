package proc

import (
	_ "embed"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

//go:embed sweep.sh
var sweepScript string

// mark tells gridlab's commands, and all their descendants, from other processes.
// It is their limit on file locks, which Linux passes on and does not use.
var mark = 1<<61 + rand.Uint64N(1<<61)

// adoptOrphans makes this process the parent of any descendant that loses its
// own, and starts the script that kills them all if gridlab is killed outright.
var adoptOrphans = sync.OnceFunc(func() {
	_ = unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
	var pipe [2]int // the writing end stays open for as long as gridlab lives
	if unix.Pipe2(pipe[:], unix.O_CLOEXEC) != nil {
		return
	}
	lifeline := os.NewFile(uintptr(pipe[0]), "lifeline")
	defer lifeline.Close()
	sweep := exec.Command("/bin/sh", "-c", sweepScript, "gridlab-sweep", strconv.FormatUint(mark, 10))
	sweep.Stdin, sweep.Dir, sweep.SysProcAttr = lifeline, "/", &syscall.SysProcAttr{Setpgid: true}
	sweep.Env = []string{"PATH=/usr/bin:/bin:" + os.Getenv("PATH")}
	_ = sweep.Start() // every Linux has that shell
})

// setLimits sets the system's limits on the command, which has just started.
// One that cannot be set is lower already, or the command has ended.
func (c *Confined) setLimits() {
	limits := map[int]uint64{unix.RLIMIT_LOCKS: mark}
	if c.Limits.Disk > 0 {
		limits[unix.RLIMIT_FSIZE], limits[unix.RLIMIT_CORE] = uint64(c.Limits.Disk/2), 0
	}
	for resource, most := range limits {
		var old unix.Rlimit
		if unix.Prlimit(c.Process.Pid, resource, nil, &old) == nil && most <= old.Max {
			_ = unix.Prlimit(c.Process.Pid, resource, &unix.Rlimit{Cur: min(most, old.Cur), Max: most}, nil)
		}
	}
}

// KillStrays kills what the command, which has ended, has left outside its
// process group, as with setsid. It takes a [Detached] child for such a stray.
func (c *Confined) KillStrays() {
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

// usage returns the bytes that the command and its descendants hold, and the processor time of the busiest.
func (c *Confined) usage() (memory int64, work time.Duration) {
	tree := Tree{}
	for _, p := range processes(c.Process.Pid) {
		if p.session == c.Process.Pid || tree[p.parent] {
			tree[p.pid], memory, work = true, memory+p.memory, max(work, p.work)
		}
	}
	return memory, work
}

// highWater returns the most bytes that a running process has held.
func highWater(pid int) int64 {
	status, _ := os.ReadFile("/proc/" + strconv.Itoa(pid) + "/status")
	_, line, _ := strings.Cut(string(status), "VmHWM:")
	var kilobytes int64
	_, _ = fmt.Sscan(line, &kilobytes) // there is none once it has ended
	return kilobytes << 10
}

func peakOf(state *os.ProcessState) int64 {
	if state == nil {
		return 0
	}
	return int64(state.SysUsage().(*syscall.Rusage).Maxrss) << 10 //nolint:unconvert // it has 32 bits on some machines
}
