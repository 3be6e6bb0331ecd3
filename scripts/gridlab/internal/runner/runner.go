// Package runner runs a learner's program as a judge would: one process for
// each input, with a limit on its time and on its output.
package runner

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"example.com/gridlab/gridlib/check"
	"example.com/gridlab/scripts/gridlab/internal/proc"
)

const (
	maxOutput = 4 << 20 // the largest right answer is under 1 MB
	keptFlood = 64 << 10
	keptLog   = 8 << 10 // of each end of the standard error
)

var (
	errTimeout = errors.New("time-out")
	errFlood   = errors.New("too much output")
)

// StartError says that the command could not be started, which is no verdict.
type StartError struct{ error }

// Program is a command to judge.
type Program struct {
	Command []string
	// Limit is the time allowed for each run. If it is 0, the time depends on
	// the input, so that an endless loop on a small one is soon found out.
	Limit time.Duration

	quickest time.Duration // of the runs so far: the time that it takes to start
}

func (p *Program) limit(c check.Case) time.Duration {
	if p.Limit > 0 {
		return p.Limit
	}
	if p.quickest == 0 {
		return 10 * time.Second // the first run may compile the program, or load a large runtime
	}
	return 2*time.Second + 4*p.quickest + time.Duration(c.Load()*float64(13*time.Second))
}

// Run runs the program on one input. When it returns, nothing of the program's
// process group is left. If ctx ends first, that is the error.
func (p *Program) Run(ctx context.Context, c check.Case) (check.Outcome, error) {
	// A file, not a pipe: fast readers ask for the size of their input, or map it.
	input, err := os.CreateTemp("", "gridlab-check-")
	if err != nil {
		return check.Outcome{}, err
	}
	if os.Remove(input.Name()) != nil { // Windows removes no open file
		defer os.Remove(input.Name())
	}
	defer input.Close()
	if _, err := input.WriteString(c.String()); err != nil {
		return check.Outcome{}, err
	}
	if _, err := input.Seek(0, io.SeekStart); err != nil {
		return check.Outcome{}, err
	}
	o, err := p.run(ctx, input, p.limit(c))
	if ctx.Err() != nil {
		return check.Outcome{}, ctx.Err()
	}
	return o, err
}

func (p *Program) run(ctx context.Context, input *os.File, limit time.Duration) (check.Outcome, error) {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	cmd := proc.Command(ctx, p.Command[0], p.Command[1:]...)
	cmd.Cancel = func() error { return killGroup(cmd.Process) }
	cmd.Stdin = input

	// The pipes are our own, so that Wait does not wait for a child that the
	// program has left holding them.
	stdout := &keeper{head: maxOutput, full: func() { stop(errFlood) }}
	stderr := &keeper{head: keptLog, tail: keptLog}
	var readers sync.WaitGroup
	var read, write [2]*os.File
	for i, k := range []*keeper{stdout, stderr} {
		var err error
		if read[i], write[i], err = os.Pipe(); err != nil {
			return check.Outcome{}, err
		}
		defer read[i].Close()
		defer write[i].Close()
		readers.Go(func() { _, _ = io.Copy(k, read[i]) }) // it ends at the deadline below, if not before
	}
	cmd.Stdout, cmd.Stderr = write[0], write[1]

	started := time.Now()
	if err := cmd.Start(); err != nil {
		return check.Outcome{}, p.startError(err)
	}
	timer := time.AfterFunc(limit, func() { stop(errTimeout) })
	if err := cmd.Wait(); cmd.ProcessState == nil {
		return check.Outcome{}, err
	}
	timer.Stop()
	if took := time.Since(started); ctx.Err() == nil {
		p.quickest = min(cmp.Or(p.quickest, took), took)
	}
	_ = killGroup(cmd.Process) // usually there is nothing left to kill
	for i := range read {
		_ = write[i].Close()
		_ = read[i].SetReadDeadline(time.Now().Add(5 * time.Second)) // for a child that has left the group
	}
	readers.Wait()

	state := cmd.ProcessState
	o := check.Outcome{Output: stdout.String(), Log: stderr.String(), Work: state.UserTime() + state.SystemTime(), Limit: limit}
	switch {
	case stdout.dropped:
		o.Flooded, o.Output = true, o.Output[:keptFlood]
	case errors.Is(context.Cause(ctx), errTimeout):
		o.Failure = check.Timeout
	case !state.Success():
		o.Failure, o.Cause = check.Crash, state.String()
	default:
		o.Rows, o.Garbled = parse(o.Output)
	}
	return o, nil
}

func (p *Program) startError(err error) error {
	name, advice := p.Command[0], ""
	_, statErr := os.Stat(name)
	switch exists := statErr == nil; {
	case exists && slices.Contains([]string{".c", ".cc", ".cpp", ".go", ".java", ".py"}, filepath.Ext(name)):
		advice = "; for a source file, compile it first or name its interpreter, as in: -- python3 main.py"
	case exists && filepath.Base(name) == name:
		advice = "; for a program in this folder, write ./" + name
	case !exists && strings.Contains(name, " "):
		advice = "; no shell is used, so give the program and its arguments as separate words"
	}
	for errors.Unwrap(err) != nil {
		err = errors.Unwrap(err)
	}
	return StartError{fmt.Errorf("cannot start %q: %w%s", name, err, advice)}
}
