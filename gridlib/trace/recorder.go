package trace

import (
	"fmt"
	"runtime"
	"slices"
	"strconv"
	"sync"
	"time"

	"example.com/gridlab/gridlib"
	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/internal/run/guard"
	"example.com/gridlab/internal/tape"
)

const (
	maxGrids    = 8 // keeps a frame readable, and stops an endless loop that makes grids
	maxAccesses = 100_000
	maxLines    = 1000
)

// patience is how much processor time the code may take.
var patience = 3 * time.Second

// Recorder makes traced grids, and takes notes, for the code that [Record] runs.
type Recorder struct {
	mu       sync.Mutex
	builder  *tape.Builder
	pictures map[string]problem.Picture
	sources  sources
	listing  []tape.Line // the lines that have used a grid
	rows     int64
	grids    int
	accesses int
	open     []site     // the places that made the reads of the step that is under way
	lastRead tape.Event // unless a write has followed it
}

// Record runs code and returns what it did. It returns even if code never
// does: code is stopped at its next use of the recorder or of a traced grid.
func Record(code func(t *Recorder)) *tape.Tape {
	r := &Recorder{
		builder: tape.NewBuilder(make([]tape.Line, maxLines)), sources: sources{}, pictures: map[string]problem.Picture{},
	}
	outcome := guard.Call(code, patience, func() {
		defer func() {
			if value := recover(); value != nil {
				r.whileRecording(func() { r.end(tape.Crashed, fmt.Sprint(value), r.sources.caller()) })
			}
		}()
		code(r)
	})
	r.mu.Lock()
	defer r.mu.Unlock()
	r.closeReads()
	if outcome.Failure == problem.Timeout {
		r.end(tape.Stalled, "", site{})
	}
	t := r.builder.Tape()
	t.Source, t.Unnumbered = r.listing, true
	for i, view := range t.Views {
		t.Views[i].Picture = r.pictures[view.Name]
	}
	return t
}

func (r *Recorder) end(how tape.Ending, cause string, at site) {
	r.builder.Add(tape.Event{Do: "end", Ending: how, Text: cause, Line: r.number(at)})
}

// number returns the number of a site's line in the listing.
func (r *Recorder) number(at site) int {
	i := slices.IndexFunc(r.listing, func(l tape.Line) bool { return l.Text == at.line.text })
	if i < 0 && at.line.text != "" {
		i, r.listing = len(r.listing), append(r.listing, tape.Line{Number: len(r.listing) + 1, Text: at.line.text})
	}
	return i + 1
}

// whileRecording runs change, and stops the calling code if the recording is
// over. Goexit is used because, unlike a panic, the code cannot recover from it.
func (r *Recorder) whileRecording(change func()) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if !r.builder.Over() {
		change()
	}
	if r.builder.Over() {
		runtime.Goexit()
	}
}

func (r *Recorder) add(name string, picture problem.Picture, cells gridlib.Grid[int]) (g *Grid) {
	r.whileRecording(func() {
		if r.grids == maxGrids {
			panic(fmt.Sprintf("trace: a recording holds %d grids at most; make them before the loop", maxGrids))
		}
		g, r.pictures[name] = &Grid{r, name, r.rows + 1, cells}, picture
		grid := tape.Event{Do: "grid", Name: name}
		var texts []string
		for _, row := range cells.ToRows() {
			texts = texts[:0]
			for _, value := range row {
				texts = append(texts, strconv.Itoa(value))
			}
			r.rows++
			r.builder.Add(tape.Event{Do: "row", ID: r.rows, Cells: texts})
			grid.Rows = append(grid.Rows, r.rows)
		}
		r.builder.Add(grid)
		r.grids++
	})
	return g
}

// access reads the cell at p, or writes it if write is not nil.
//
// The accesses of one statement make one step. A place that comes up twice
// shows that a loop has gone round, and starts a new step.
func (r *Recorder) access(g *Grid, p gridlib.Pos, write *int) (value int) {
	r.whileRecording(func() {
		from := r.sources.caller()
		if r.accesses == 0 {
			r.builder.Add(tape.Event{Do: "step", Kind: tape.Start})
		}
		if len(r.open) > 0 && r.open[0].line != from.line || slices.Contains(r.open, from) {
			r.closeReads()
		}
		e := tape.Event{Do: "read", ID: g.firstRow + int64(p.Row), Name: g.name, Index: []int{p.Row, p.Col}}
		switch {
		case !g.cells.Contains(p):
			e.Do, e.Write = "outside", write != nil
			r.builder.Add(e)
			r.end(tape.Crashed, "", from)
		case write == nil:
			value = g.cells.At(p)
			e.Text = strconv.Itoa(value)
			r.builder.Add(e)
			r.open, r.lastRead = append(r.open, from), e
		default:
			g.cells.Set(p, *write)
			e.Do, e.Text = "write", strconv.Itoa(*write)
			if len(r.open) == 0 && r.lastRead.Text == e.Text { // it was read on the line before, into a variable
				r.builder.Add(r.lastRead)
			}
			r.builder.Add(e)
			r.open, r.lastRead = append(r.open, from), tape.Event{}
			r.closeReads()
		}
		r.accesses++
		if r.accesses == maxAccesses {
			r.end(tape.Endless, "", site{})
		}
	})
	return value
}

// closeReads ends the step that is under way, if there is one.
func (r *Recorder) closeReads() {
	if len(r.open) > 0 {
		r.builder.Add(tape.Event{Do: "step", Line: r.number(r.open[0])})
		r.open = nil
	}
}
