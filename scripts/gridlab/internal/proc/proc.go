// Package proc runs programs so that stopping one stops all that it started.
//
// A process group is not enough for Jupyter: each kernel starts a session of
// its own, and GoNB gives gopls yet another group.
package proc

import (
	"context"
	"os"
	"os/exec"
	"os/signal"
	"syscall"
	"time"
)

// grace is how long a program has to tidy up before it is killed.
const grace = 5 * time.Second

// Command is like [exec.CommandContext], but when ctx ends it asks the program
// to stop, and then kills whatever is left of it and of its descendants. Wait
// returns after that. The program does not see the terminal's Ctrl-C, so ctx
// should come from [Interruptible].
func Command(ctx context.Context, name string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, name, args...)
	cmd.SysProcAttr = attributes()
	cmd.Cancel = func() error { return stop(cmd.Process) }
	cmd.WaitDelay = grace
	return cmd
}

// Interruptible returns a context that ends on Ctrl-C, on SIGTERM, or when the
// terminal closes.
func Interruptible() (context.Context, context.CancelFunc) {
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if !signal.Ignored(syscall.SIGHUP) { // as it is under nohup
		signals = append(signals, syscall.SIGHUP)
	}
	return signal.NotifyContext(context.Background(), signals...)
}
