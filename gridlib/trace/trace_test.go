package trace_test

import (
	"fmt"
	"runtime"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"example.com/gridlab/gridlib/trace"
	"example.com/gridlab/internal/tape"
)

// summary gives each step as its reads, its write and its note.
func summary(t *tape.Tape) string {
	var steps []string
	for _, step := range t.Steps {
		text := ""
		for _, read := range step.Reads {
			text += fmt.Sprint("r", read.Value)
		}
		for _, write := range step.Writes {
			text += "w" + write.Value
		}
		steps = append(steps, text+step.Note)
	}
	return strings.TrimSpace(strings.Join(steps, " "))
}

func last(t *tape.Tape) (step tape.Step, source string) {
	step = t.Steps[len(t.Steps)-1]
	return step, t.Source[step.Line-1].Text
}

func TestAStatementIsAStep(t *testing.T) {
	rows := [][]int{{1, 2, 3}}
	recording := trace.Record(func(t *trace.Recorder) {
		a := t.Grid("a", rows)
		a.Set(0, 0, a.At(0, 1)+a.At(0, 2))
		for col := range 3 {
			_ = a.At(0, col)
		}
		t.Note("!%d", 1)
		kept := a.At(0, 1)
		a.Set(0, 2, kept)
		a.Set(0, 2, 7)
		t.Note("end")
	})
	if got, want := summary(recording), "r2r3w5 r5 r2 r3 r2!1 r2w2 w7 end"; got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
	if rows[0][0] != 1 || recording.Cells[0].Value != "1" {
		t.Error("the caller's rows, or the recorded start, changed")
	}
}

func TestAColumnTooFarDoesNotReachTheNextRow(t *testing.T) {
	recording := trace.Record(func(t *trace.Recorder) {
		a := t.Blank("a", 2, 2)
		defer func() { _ = recover() }()
		a.Set(0, 2, 9)
		t.Note("never")
	})
	step, source := last(recording)
	if recording.Ending != tape.Crashed || step.Outside.Col != 2 || source != "a.Set(0, 2, 9)" || summary(recording) != "" {
		t.Errorf("%+v", recording)
	}
}

func TestAPanicKeepsItsLine(t *testing.T) {
	recording := trace.Record(func(t *trace.Recorder) {
		a, steps := t.Blank("a", 1, 5), []int{1, 2}
		for i := range 3 {
			a.Set(0, i, steps[i])
		}
	})
	_, source := last(recording)
	if recording.Ending != tape.Crashed || summary(recording) != "w1 w2" ||
		source != "a.Set(0, i, steps[i])" || !strings.Contains(recording.Cause, "index out of range [2]") {
		t.Errorf("%+v", recording)
	}
}

func TestEndlessLoopsStop(t *testing.T) {
	recording := trace.Record(func(t *trace.Recorder) {
		for a := t.Blank("a", 1, 1); a.At(0, 0) == 0; {
			t.Let("still", true)
		}
	})
	if recording.Ending != tape.Endless || len(recording.Steps)+recording.Unseen != 100_001 {
		t.Errorf("ending %s after %d steps", recording.Ending, len(recording.Steps))
	}

	recording = trace.Record(func(t *trace.Recorder) {
		for {
			t.Blank("a", 1, 1)
		}
	})
	if recording.Ending != tape.Crashed || !strings.Contains(recording.Cause, "8 grids at most") {
		t.Errorf("ending %s: %s", recording.Ending, recording.Cause)
	}

	defer func(old time.Duration) { *trace.Patience = old }(*trace.Patience)
	*trace.Patience = 20 * time.Millisecond
	var done atomic.Bool
	defer done.Store(true)
	recording = trace.Record(func(*trace.Recorder) {
		for !done.Load() {
			runtime.Gosched()
		}
	})
	if recording.Ending != tape.Stalled {
		t.Errorf("ending %s", recording.Ending)
	}
}
