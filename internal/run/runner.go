// Package run runs a learner's program as a judge would: one process for
// each input, with limits on its time, its memory and its output.
package run

import (
	"cmp"
	"context"
	"errors"
	"io"
	"os"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/internal/run/proc"
)

const (
	maxOutput = 4 << 20 // the largest right answer is under 1 MB
	keptFlood = 64 << 10
	keptLog   = 8 << 10 // of each end of the standard error

	// MaxMemory is the most that a program may hold, in bytes.
	MaxMemory = 1 << 30
	// OutOfMemory is the Cause of the crash of a program that holds more.
	OutOfMemory = "memory limit exceeded: it held more than 1 GiB"
	// MaxDisk is the most that a built program's folder may hold, in bytes. One file may have half.
	MaxDisk = 256 << 20
	// OutOfDisk is the Cause of the crash of a program that writes more.
	OutOfDisk = "file limit exceeded: it wrote 128 MiB to one file, or 256 MiB in all"
)

var (
	errTimeout = errors.New("time-out")
	errFlood   = errors.New("too much output")
)

// Program is a command to judge. Several runs of it may go on at once.
type Program struct {
	Command []string
	Dir     string   // where it runs; if empty, where gridlab does
	Env     []string // added to gridlab's own or, if it is Built, to a few fixed variables
	// Limit is the time allowed for each run. If it is 0, the time depends on
	// the input, so that an endless loop on a small one is soon found out.
	Limit time.Duration
	// Built says that gridlab has built it, and that it is not the user's own command.
	// It is then confined to Dir, and known to load, so that any failure is its own.
	Built bool
	// Reads is what a Built program may read besides Dir, the system and its command's installation.
	Reads []string

	quickest atomic.Int64 // of the runs so far: the time that it takes to start
	answered atomic.Bool  // a run has ended well
	stuck    atomic.Bool  // a time-out has come twice on one input
}

// With returns a program that runs another command under the same conditions.
func (p *Program) With(command ...string) *Program {
	return &Program{
		Command: slices.Clone(command), Dir: p.Dir, Env: slices.Clone(p.Env), Limit: p.Limit,
		Built: p.Built, Reads: slices.Clone(p.Reads),
	}
}

// Process returns the program's command, not yet started, with all its limits but those on time and output.
func (p *Program) Process(ctx context.Context) *proc.Confined {
	cmd := proc.Confine(ctx, p.Command[0], p.Command[1:]...)
	cmd.Dir, cmd.Limits.Memory = p.Dir, MaxMemory
	if p.Built {
		cmd.Sandbox, cmd.Limits.Disk = &proc.Sandbox{Dir: p.Dir, Reads: p.Reads, Env: p.Env}, MaxDisk
	} else {
		cmd.Env = append(cmd.Environ(), p.Env...)
	}
	return cmd
}

// LimitFor returns the time allowed for c.
func (p *Program) LimitFor(c problem.Case) time.Duration {
	quickest := time.Duration(p.quickest.Load())
	switch {
	case p.Limit > 0:
		return p.Limit
	case quickest == 0 && !p.Built:
		return 10 * time.Second // the first run may compile the program, or load a large runtime
	}
	return c.TimeLimit(2*time.Second) + 4*quickest
}

// Run runs the program on one input. When it returns, no process of that run
// is left. If ctx ends first, that is the error.
func (p *Program) Run(ctx context.Context, c problem.Case) (problem.Outcome, error) {
	input, limit := c.String(), p.LimitFor(c)
	o, err := p.RunOnce(ctx, input, limit)
	if err != nil || o.Failure != problem.Timeout || o.Work > limit*9/10 || p.stuck.Load() {
		return o, err
	}
	// It did not have the processor for all its time: it may have been suspended, or the machine busy.
	if p.Limit == 0 && o.Work > limit/20 {
		limit = time.Duration(float64(limit) * min(float64(limit)/float64(o.Work), 4))
	}
	if o, err = p.RunOnce(ctx, input, limit); o.Failure == problem.Timeout {
		p.stuck.Store(true)
	}
	return o, err
}

// RunOnce is [Program.Run] with a limit of the caller's, and no second chance.
func (p *Program) RunOnce(ctx context.Context, text string, limit time.Duration) (problem.Outcome, error) {
	// A file, not a pipe: fast readers ask for the size of their input, or map it.
	dir := ""
	if p.Built {
		dir = p.Dir // or it could not open /dev/stdin
	}
	input, err := os.CreateTemp(dir, "gridlab-check-")
	if err != nil {
		return problem.Outcome{}, err
	}
	if os.Remove(input.Name()) != nil { // Windows removes no open file
		defer os.Remove(input.Name())
	}
	defer input.Close()
	if _, err := input.WriteString(text); err != nil {
		return problem.Outcome{}, err
	}
	if _, err := input.Seek(0, io.SeekStart); err != nil {
		return problem.Outcome{}, err
	}
	o, err := p.run(ctx, input, limit)
	if ctx.Err() != nil {
		return problem.Outcome{}, ctx.Err()
	}
	read, _ := input.Seek(0, io.SeekCurrent)
	switch {
	case o.Failure != problem.Crash:
	case p.Built:
		err = machineError(o)
	case read == 0 && !p.answered.Load():
		err = p.launchError(o)
	}
	return o, err
}

func (p *Program) run(ctx context.Context, input *os.File, limit time.Duration) (problem.Outcome, error) {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	cmd := p.Process(ctx)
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
			return problem.Outcome{}, err
		}
		defer read[i].Close()
		defer write[i].Close()
		readers.Go(func() { _, _ = io.Copy(k, read[i]) }) // it ends at the deadline below, if not before
	}
	cmd.Stdout, cmd.Stderr = write[0], write[1]

	started := time.Now()
	if err := cmd.Start(); err != nil {
		return problem.Outcome{}, p.startError(err)
	}
	defer time.AfterFunc(limit, func() { stop(errTimeout) }).Stop()
	if err := cmd.Wait(); cmd.ProcessState == nil {
		return problem.Outcome{}, err
	}
	if took := int64(time.Since(started)); ctx.Err() == nil {
		p.quickest.Store(min(cmp.Or(p.quickest.Load(), took), took))
	}
	stop(nil)
	cmd.KillStrays()
	for i := range read {
		_ = write[i].Close()
		_ = read[i].SetReadDeadline(time.Now().Add(5 * time.Second)) // for a child that could not be found
	}
	readers.Wait()

	state, cause := cmd.ProcessState, context.Cause(ctx)
	var o problem.Outcome
	switch {
	case stdout.dropped:
		o = problem.Outcome{Flooded: true, Output: stdout.String()[:keptFlood]}
	case errors.Is(cmd.Exceeded, proc.ErrDisk):
		o = problem.Outcome{Failure: problem.Crash, Cause: OutOfDisk, Output: stdout.String()}
	case state.Success():
		p.answered.Store(true)
		o = problem.Printed(stdout.String())
	case errors.Is(cause, errTimeout):
		o = problem.Outcome{Failure: problem.Timeout, Output: stdout.String()}
	case errors.Is(cmd.Exceeded, proc.ErrMemory):
		o = problem.Outcome{Failure: problem.Crash, Cause: OutOfMemory, Output: stdout.String()}
	default:
		o = problem.Outcome{Failure: problem.Crash, Cause: state.String(), Output: stdout.String()}
	}
	o.Log, o.Limit = stderr.String(), limit
	o.Work, o.Memory = state.UserTime()+state.SystemTime(), cmd.Peak
	return o, nil
}
