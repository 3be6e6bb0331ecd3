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
	"strings"
	"syscall"
	"time"
	"unicode"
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
// terminal closes. From then on, those no longer end the process by themselves.
func Interruptible() context.Context {
	const hangUp = syscall.Signal(1) // SIGHUP, which WebAssembly does not name
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if !signal.Ignored(hangUp) { // as it is under nohup
		signals = append(signals, hangUp)
	}
	ctx, _ := signal.NotifyContext(context.Background(), signals...) //nolint:govet // it lasts as long as the process
	return ctx
}

// Detached returns a command that outlives gridlab, and ignores its terminal's Ctrl-C.
func Detached(name string, args ...string) *exec.Cmd {
	cmd := exec.Command(name, args...)
	cmd.SysProcAttr = detached()
	return cmd
}

// Quote returns word as a user would type it at a shell.
func Quote(word string) string {
	special := func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("/._-+,:", r)
	}
	if word != "" && !strings.ContainsFunc(word, special) {
		return word
	}
	return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
}
