package proc

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"time"
)

// Confined is a command that is not trusted to end, or to end its children.
// It runs in a session of its own, and is killed with no time to tidy up.
type Confined struct {
	*exec.Cmd
	// Sandbox, if it is set, takes the place of Env.
	Sandbox *Sandbox
	Limits  Limits

	// Exceeded is, after Wait, the limit that it has passed, or nil.
	Exceeded error
	// Peak is, after Wait, the most bytes that it is known to have held.
	Peak int64

	ended    chan struct{}
	watching sync.WaitGroup
}

// Limits are the most that a command may use. Zero is no limit.
type Limits struct {
	Memory int64         // in bytes, with its descendants
	Disk   int64         // in bytes, in its sandbox's folder. One file may have half
	Work   time.Duration // the processor time of any one process
}

// The limits that a command can exceed.
var (
	ErrMemory = errors.New("too much memory")
	ErrDisk   = errors.New("too much written")
	ErrWork   = errors.New("too much processor time")
)

// sessions holds the sessions whose leaders are still running.
var sessions = struct {
	starting sync.RWMutex // keeps a sweep from taking a new child for a stray
	live     sync.Map
}{}

// Confine is like [exec.CommandContext].
func Confine(ctx context.Context, name string, args ...string) *Confined {
	cmd := exec.CommandContext(ctx, name, args...)
	cmd.SysProcAttr = detached()
	cmd.Cancel = func() error { return killGroup(cmd.Process) }
	cmd.WaitDelay = grace
	return &Confined{Cmd: cmd, ended: make(chan struct{})}
}

// Start starts the command.
func (c *Confined) Start() error {
	sessions.starting.RLock()
	defer sessions.starting.RUnlock()
	adoptOrphans()
	start := c.Cmd.Start
	if c.Sandbox != nil {
		c.Env = c.Sandbox.environment(c.Path)
		if Confines() {
			start = func() error { return c.Sandbox.start(c.Cmd) }
		}
	}
	if err := start(); err != nil {
		return err
	}
	c.setLimits()
	sessions.live.Store(c.Process.Pid, true)
	c.watching.Go(c.watch)
	return nil
}

// Wait waits for the command, and kills what is left of its process group.
func (c *Confined) Wait() error {
	err := c.Cmd.Wait()
	_ = killGroup(c.Process) // usually there is nothing left to kill
	sessions.live.Delete(c.Process.Pid)
	close(c.ended)
	c.watching.Wait()
	// A child starts in gridlab's memory, and the system's figure counts that too.
	if peak := peakOf(c.ProcessState); peak > c.Peak && peak > highWater(os.Getpid())+1<<20 {
		c.Peak = peak
	}
	if c.Exceeded == nil && c.Limits.Disk > 0 {
		total, largest := sizeOf(c.Sandbox.Dir)
		if total > c.Limits.Disk || err != nil && largest >= c.Limits.Disk/2 {
			c.Exceeded = ErrDisk
		}
	}
	return err
}

// Run starts the command and waits for it.
func (c *Confined) Run() error {
	if err := c.Start(); err != nil {
		return err
	}
	return c.Wait()
}

// watch notes the command's memory, often at first, and kills it when it exceeds a limit.
func (c *Confined) watch() {
	const longest = 100 * time.Millisecond
	for pause, sinceLook := time.Millisecond, time.Duration(0); c.Exceeded == nil; pause = min(pause*5/4, longest) {
		select {
		case <-c.ended:
			return
		case <-time.After(pause):
		}
		c.Peak = max(c.Peak, highWater(c.Process.Pid))
		sinceLook += pause
		if sinceLook >= longest {
			sinceLook, c.Exceeded = 0, c.look()
		}
	}
	_ = killGroup(c.Process) // it may have just ended
}

// look returns the limit that the command exceeds now.
func (c *Confined) look() error {
	memory, work := c.usage()
	c.Peak = max(c.Peak, memory)
	switch {
	case c.Limits.Memory > 0 && memory > c.Limits.Memory:
		return ErrMemory
	case c.Limits.Work > 0 && work > c.Limits.Work:
		return ErrWork
	case c.Limits.Disk > 0:
		if total, _ := sizeOf(c.Sandbox.Dir); total > c.Limits.Disk {
			return ErrDisk
		}
	}
	return nil
}

// sizeOf returns the bytes of all that lies in and below dir, and of the largest file.
func sizeOf(dir string) (total, largest int64) {
	const block = 4 << 10 // what even an empty file costs
	_ = filepath.Walk(dir, func(_ string, info fs.FileInfo, err error) error {
		if err == nil { // a running program's files come and go
			total, largest = total+max(info.Size(), block), max(largest, info.Size())
		}
		return nil
	})
	return total, largest
}
