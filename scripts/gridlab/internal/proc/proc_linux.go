package proc

import (
	"bytes"
	"os"
	"strconv"
	"syscall"
)

func attributes() *syscall.SysProcAttr {
	// Pdeathsig stops the program even when gridlab is killed outright.
	return &syscall.SysProcAttr{Setpgid: true, Pdeathsig: syscall.SIGTERM}
}

// parents maps each running process to its parent.
func parents() map[int]int {
	parents := map[int]int{}
	entries, _ := os.ReadDir("/proc")
	for _, entry := range entries {
		pid, err := strconv.Atoi(entry.Name())
		if err != nil {
			continue
		}
		// The line is "pid (name) state parent …", and a name may hold anything.
		stat, _ := os.ReadFile("/proc/" + entry.Name() + "/stat")
		fields := bytes.Fields(stat[bytes.LastIndexByte(stat, ')')+1:])
		if len(fields) > 1 && string(fields[0]) != "Z" {
			parents[pid], _ = strconv.Atoi(string(fields[1]))
		}
	}
	return parents
}
