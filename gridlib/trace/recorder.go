package trace

import (
	"fmt"
	"runtime"
	"slices"
	"sync"
	"time"

	"example.com/gridlab/gridlib"
	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/internal/run/guard"
)

// maxGrids keeps a frame readable, and stops an endless loop that makes grids.
const maxGrids = 8

// patience is how much processor time the code may take.
var patience = 3 * time.Second

// Recorder makes traced grids, and takes notes, for the code that [Record] runs.
type Recorder struct {
	mu        sync.Mutex
	recording Recording
	over      bool // the recording is complete
	accesses  int
	note      string
	values    []Value
	sources   sources
	open      []site // the places that made the last step's reads, while more may join it
}

// Record runs code and returns what it did. It returns even if code never
// does: code is stopped at its next use of the recorder or of a traced grid.
func Record(code func(t *Recorder)) Recording {
	r := &Recorder{sources: sources{}}
	outcome := guard.Call(code, patience, func() {
		defer func() {
			value := recover()
			r.mu.Lock()
			defer r.mu.Unlock()
			if value != nil && !r.over {
				r.recording.Panic = fmt.Sprint(value)
				r.recording.Last = r.newStep(r.sources.caller())
				r.end(Panicked)
			}
		}()
		code(r)
	})
	r.mu.Lock()
	defer r.mu.Unlock()
	if outcome.Failure == problem.Timeout {
		r.end(Stalled)
	}
	r.end(Returned)
	return r.recording
}

func (r *Recorder) end(how Ending) {
	if r.over {
		return
	}
	if r.note != "" {
		r.recording.Steps = append(r.recording.Steps, r.newStep(site{}))
	}
	r.recording.Ending = how
	r.over = true
}

// whileRecording runs change, and stops the calling code if the recording is
// over. Goexit is used because, unlike a panic, the code cannot recover from it.
func (r *Recorder) whileRecording(change func()) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if !r.over {
		change()
	}
	if r.over {
		runtime.Goexit()
	}
}

func (r *Recorder) add(name string, kind Kind, cells gridlib.Grid[int]) (g *Grid) {
	r.whileRecording(func() {
		if len(r.recording.Grids) == maxGrids {
			panic(fmt.Sprintf("trace: a recording holds %d grids at most; make them before the loop", maxGrids))
		}
		g = &Grid{r, len(r.recording.Grids), cells}
		r.recording.Grids = append(r.recording.Grids, Start{name, kind, cells.Clone()})
	})
	return g
}

// access reads the cell at p, or writes it if write is not nil.
func (r *Recorder) access(g *Grid, p gridlib.Pos, write *int) (value int) {
	r.whileRecording(func() {
		inside := g.cells.Contains(p)
		switch {
		case write != nil:
			if value = *write; inside {
				g.cells.Set(p, value)
			}
		case inside:
			value = g.cells.At(p)
		}
		step := r.addTo(r.sources.caller(), Access{g.index, p, value}, write != nil)
		if !inside {
			r.recording.Last = step
			r.end(OutOfRange)
			return
		}
		r.recording.Steps = append(r.recording.Steps, step)
		if r.accesses++; r.accesses == MaxAccesses {
			r.end(StepLimit)
		}
	})
	return value
}

// addTo returns the step that holds access, taking it off the list if it is there.
//
// The accesses of one statement make one step. A place that comes up twice
// shows that a loop has gone round, and starts a new step.
func (r *Recorder) addTo(from site, access Access, write bool) Step {
	steps := r.recording.Steps
	last := len(steps) - 1
	var step Step
	if len(r.open) > 0 && r.note == "" && r.open[0].line == from.line && !slices.Contains(r.open, from) {
		step, r.recording.Steps = steps[last], steps[:last]
	} else {
		step = r.newStep(from)
		if write && len(r.open) > 0 {
			// The value was read on the line before, into a variable.
			if read := steps[last].Reads[len(steps[last].Reads)-1]; read.Value == access.Value && read != access {
				step.Reads = []Access{read}
			}
		}
		r.open = nil
	}
	if write {
		step.Write, r.open = &access, nil
	} else {
		step.Reads, r.open = append(step.Reads, access), append(r.open, from)
	}
	return step
}

func (r *Recorder) newStep(from site) Step {
	step := Step{Source: from.line.text, Note: r.note, Values: r.values}
	r.note = ""
	return step
}
