package proc

import (
	"context"
	"os/exec"
	"sync"
)

// Confined is a command that is not trusted to end, or to end its children.
// It runs in a session of its own, and is killed with no time to tidy up.
type Confined struct{ *exec.Cmd }

// sessions holds the sessions whose leaders are still running.
var sessions = struct {
	starting sync.RWMutex // keeps a sweep from taking a new child for a stray
	live     sync.Map
}{}

// Confine is like [exec.CommandContext].
func Confine(ctx context.Context, name string, args ...string) Confined {
	cmd := exec.CommandContext(ctx, name, args...)
	cmd.SysProcAttr = confined()
	cmd.Cancel = func() error { return killGroup(cmd.Process) }
	cmd.WaitDelay = grace
	return Confined{cmd}
}

// Start starts the command.
func (c Confined) Start() error {
	sessions.starting.RLock()
	defer sessions.starting.RUnlock()
	adoptOrphans()
	if err := c.Cmd.Start(); err != nil {
		return err
	}
	sessions.live.Store(c.Process.Pid, true)
	return nil
}

// Wait waits for the command, and kills what is left of its process group.
func (c Confined) Wait() error {
	err := c.Cmd.Wait()
	_ = killGroup(c.Process) // usually there is nothing left to kill
	sessions.live.Delete(c.Process.Pid)
	return err
}

// Run starts the command and waits for it.
func (c Confined) Run() error {
	if err := c.Start(); err != nil {
		return err
	}
	return c.Wait()
}
