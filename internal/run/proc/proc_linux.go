package proc

import (
	"bytes"
	"os"
	"strconv"
	"syscall"
	"time"
)

func attributes() *syscall.SysProcAttr {
	// Pdeathsig stops the program even when gridlab is killed outright.
	return &syscall.SysProcAttr{Setpgid: true, Pdeathsig: syscall.SIGTERM}
}

// parents maps each running process to its parent.
func parents() map[int]int {
	parents := map[int]int{}
	for _, p := range processes(0) {
		if !p.zombie {
			parents[p.pid] = p.parent
		}
	}
	return parents
}

type process struct {
	pid, parent, session int
	zombie               bool
	memory               int64
	work                 time.Duration
}

// processes returns at least the process first and all that started after it.
func processes(first int) (all []process) {
	// Ids rise, so the older processes need not be read, unless the ids have wrapped round.
	load, _ := os.ReadFile("/proc/loadavg")
	if latest, _ := strconv.Atoi(string(bytes.TrimSpace(load[bytes.LastIndexByte(load, ' ')+1:]))); latest < first {
		first = 0
	}
	entries, _ := os.ReadDir("/proc")
	for _, entry := range entries {
		pid, err := strconv.Atoi(entry.Name())
		if err != nil || pid < first {
			continue
		}
		// The line is "pid (name) state parent group session …", and a name may hold anything.
		stat, _ := os.ReadFile("/proc/" + entry.Name() + "/stat")
		fields := bytes.Fields(stat[bytes.LastIndexByte(stat, ')')+1:])
		if len(fields) < 22 {
			continue
		}
		number := func(i int) int {
			n, _ := strconv.Atoi(string(fields[i]))
			return n
		}
		const tick = 10 * time.Millisecond
		all = append(all, process{
			pid: pid, parent: number(1), session: number(3), zombie: string(fields[0]) == "Z",
			memory: int64(number(21)) * int64(os.Getpagesize()), work: time.Duration(number(11)+number(12)) * tick,
		})
	}
	return all
}
