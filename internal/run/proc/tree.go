//go:build linux || darwin

package proc

import (
	"math"
	"os"
	"os/exec"
	"syscall"
	"time"
)

const poll = 20 * time.Millisecond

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
	// The tree is read first: an orphan no longer shows whose child it was.
	tree := Tree{top.Pid: true}
	tree.Refresh()
	err := top.Signal(syscall.SIGTERM)
	for end := time.Now().Add(grace); tree[top.Pid] && time.Now().Before(end); tree.Refresh() {
		time.Sleep(poll)
	}
	tree.kill()
	return err
}

// WaitAll waits for a started command, and then kills the descendants that it
// has left behind, as a server does that crashes.
func WaitAll(cmd *exec.Cmd) error {
	done := make(chan error)
	go func() { done <- cmd.Wait() }()
	for tree := (Tree{cmd.Process.Pid: true}); ; {
		select {
		case <-time.After(time.Second):
			tree.Refresh()
		case err := <-done:
			tree.kill()
			return err
		}
	}
}

func (t Tree) kill() {
	t.Refresh()
	for end := time.Now().Add(grace); len(t) > 0 && time.Now().Before(end); t.Refresh() {
		// A stopped process cannot start a child between the reading and the kill.
		t.signal(syscall.SIGSTOP)
		t.Refresh()
		t.signal(syscall.SIGKILL)
		time.Sleep(poll)
	}
}

func (t Tree) signal(sig syscall.Signal) {
	for pid := range t {
		_ = syscall.Kill(pid, sig) // it may have just ended
	}
}

func detached() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setsid: true} }

// killGroup kills the process group that p leads.
func killGroup(p *os.Process) error { return syscall.Kill(-p.Pid, syscall.SIGKILL) }

// RaiseStackLimit lets the programs that are started from now on have a stack of that many bytes, if the system allows.
func RaiseStackLimit(bytes uint64) {
	var limit syscall.Rlimit
	if syscall.Getrlimit(syscall.RLIMIT_STACK, &limit) == nil && limit.Cur < bytes {
		limit.Cur = min(bytes, limit.Max)
		_ = syscall.Setrlimit(syscall.RLIMIT_STACK, &limit)
	}
}

// FileLimit returns the size to which the system holds gridlab's own files.
func FileLimit() uint64 {
	limit := syscall.Rlimit{Cur: math.MaxUint64}
	_ = syscall.Getrlimit(syscall.RLIMIT_FSIZE, &limit) // on failure there is none
	return limit.Cur
}
