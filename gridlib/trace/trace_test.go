package trace_test

import (
	"fmt"
	"runtime"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"example.com/gridlab/gridlib/trace"
)

func Example() {
	recording := trace.Record(func(t *trace.Recorder) {
		a := t.Grid("a", [][]int{{10, 20, 30}})
		for col := range a.Cols() {
			t.Let("col", col)
			a.Set(0, col, a.At(0, col+1))
		}
	})
	for _, step := range recording.Steps {
		fmt.Println(step.Values, step.Reads[0].Pos, "to", step.Write.Pos, "by", step.Source)
	}
	fmt.Println(recording.Ending == trace.OutOfRange, recording.Last.Reads[0].Pos)
	// Output:
	// [{col 0}] (0, 1) to (0, 0) by a.Set(0, col, a.At(0, col+1))
	// [{col 1}] (0, 2) to (0, 1) by a.Set(0, col, a.At(0, col+1))
	// true (0, 3)
}

// summary gives each step as its reads, its write and its note.
func summary(r trace.Recording) string {
	var steps []string
	for _, step := range r.Steps {
		text := ""
		for _, read := range step.Reads {
			text += fmt.Sprint("r", read.Value)
		}
		if step.Write != nil {
			text += fmt.Sprint("w", step.Write.Value)
		}
		steps = append(steps, text+step.Note)
	}
	return strings.Join(steps, " ")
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
	if rows[0][0] != 1 || recording.Grids[0].Cells.String() != "1 2 3" {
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
	last := recording.Last
	if recording.Ending != trace.OutOfRange || last.Write.Pos.Col != 2 || last.Source != "a.Set(0, 2, 9)" || len(recording.Steps) != 0 {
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
	if recording.Ending != trace.Panicked || summary(recording) != "w1 w2" ||
		recording.Last.Source != "a.Set(0, i, steps[i])" || !strings.Contains(recording.Panic, "index out of range [2]") {
		t.Errorf("%+v", recording)
	}
}

func TestEndlessLoopsStop(t *testing.T) {
	recording := trace.Record(func(t *trace.Recorder) {
		for a := t.Blank("a", 1, 1); a.At(0, 0) == 0; {
			t.Let("still", true)
		}
	})
	if recording.Ending != trace.StepLimit || len(recording.Steps) != trace.MaxAccesses {
		t.Errorf("ending %d after %d steps", recording.Ending, len(recording.Steps))
	}

	recording = trace.Record(func(t *trace.Recorder) {
		for {
			t.Blank("a", 1, 1)
		}
	})
	if recording.Ending != trace.Panicked || !strings.Contains(recording.Panic, "8 grids at most") {
		t.Errorf("ending %d: %s", recording.Ending, recording.Panic)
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
	if recording.Ending != trace.Stalled {
		t.Errorf("ending %d", recording.Ending)
	}
}
