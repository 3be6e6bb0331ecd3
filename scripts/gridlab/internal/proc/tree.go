//go:build linux || darwin

package proc

import (
	"os"
	"syscall"
	"time"
)

// A Tree is a set of running processes, by id.
type Tree map[int]bool

// Refresh drops the processes that have ended, and adds the descendants of the rest.
func (t Tree) Refresh() {
	parents := parents()
	for pid := range t {
		if _, running := parents[pid]; !running {
			delete(t, pid)
		}
	}
	for size := -1; size != len(t); {
		size = len(t)
		for pid, parent := range parents {
			if t[parent] {
				t[pid] = true
			}
		}
	}
}

func stop(top *os.Process) error {
	const poll = 20 * time.Millisecond
	// The tree is read first: an orphan no longer shows whose child it was.
	tree := Tree{top.Pid: true}
	tree.Refresh()
	err := top.Signal(syscall.SIGTERM)
	for end := time.Now().Add(grace); tree[top.Pid] && time.Now().Before(end); tree.Refresh() {
		time.Sleep(poll)
	}
	for end := time.Now().Add(grace); len(tree) > 0 && time.Now().Before(end); tree.Refresh() {
		// A stopped process cannot start a child between the reading and the kill.
		tree.signal(syscall.SIGSTOP)
		tree.Refresh()
		tree.signal(syscall.SIGKILL)
		time.Sleep(poll)
	}
	return err
}

func (t Tree) signal(sig syscall.Signal) {
	for pid := range t {
		_ = syscall.Kill(pid, sig) // it may have just ended
	}
}
