package lang

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"time"

	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/internal/run"
	"example.com/gridlab/internal/tape"
)

// Recorder builds the workspace's file so that it can be recorded.
type Recorder func(ctx context.Context, w *Workspace) (Record, error)

// Record runs a program on an input. A crash or an endless loop is no error, but the ending of the tape.
type Record func(ctx context.Context, input string, limits tape.Limits) (*tape.Tape, error)

// recordingTime ends a program that its recorder cannot stop, such as one that sleeps.
const recordingTime = 30 * time.Second

// Recording returns the [Record] of a program that has a recorder built in.
func (w *Workspace) Recording(p *run.Program) Record {
	return func(ctx context.Context, input string, limits tape.Limits) (*tape.Tape, error) {
		b := tape.NewBuilder(tape.Listing(w.File.Text + "\n")[:w.File.OwnLines()])
		o, err := RunRecorded(ctx, p, input, limits, func(events io.Reader) error {
			_, err := io.Copy(b, events)
			return err
		})
		if err != nil {
			return nil, err
		}
		b.Add(w.Ending(o)) // it counts only if the recorder could send none
		return b.Tape(), nil
	}
}

// RecordingEnv returns the variables that give a recorder its limits, and the file for each [tape.Event].
func RecordingEnv(file string, limits tape.Limits) []string {
	return []string{
		"GRIDLAB_TAPE=" + file, fmt.Sprint("GRIDLAB_DESCRIBED=", limits.Described),
		fmt.Sprint("GRIDLAB_STEPS=", limits.Steps), fmt.Sprint("GRIDLAB_TIMED=", problem.Bit(limits.Timed)),
	}
}

// RunRecorded runs such a program once, and gives read what it has written to its file.
func RunRecorded(
	ctx context.Context, p *run.Program, input string, limits tape.Limits, read func(io.Reader) error,
) (problem.Outcome, error) {
	file, err := os.CreateTemp(p.Dir, "tape")
	if err != nil {
		return problem.Outcome{}, err
	}
	defer os.Remove(file.Name())
	defer file.Close()
	once := p.With(p.Command...)
	once.Env = slices.Concat(once.Env, RecordingEnv(file.Name(), limits))
	o, err := once.RunOnce(ctx, input, recordingTime)
	if err != nil {
		return o, err
	}
	return o, read(file)
}

// Ending returns the last event of a run, as far as it can be told from outside.
func (w *Workspace) Ending(o problem.Outcome) tape.Event {
	end := tape.Event{Do: "end"}
	switch {
	case o.Flooded:
		end.Ending = tape.Flooded
	case o.Failure == problem.Timeout:
		end.Ending = tape.Endless
	case o.Cause == run.OutOfMemory:
		end.Ending = tape.TooLarge
	case o.Failure == problem.Crash:
		crash, _ := w.File.ReadCrash(o)
		end.Ending, end.Line, end.Text = tape.Crashed, crash.Line, cmp.Or(crash.Message, o.Cause)
		if status, exited := strings.CutPrefix(end.Text, "exit status "); exited {
			end.Ending, end.Text = tape.Exited, status
		}
	}
	return end
}
