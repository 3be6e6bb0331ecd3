package probe

import (
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"example.com/gridlab/internal/tape"
)

// Runaway code is stopped by counting, so that it ends alike on every machine.
// That works in a browser too, where no timer can interrupt it.
const (
	maxRecorded  = 20_000 // steps on a tape; the code runs on unseen
	runawaySteps = 1_000  // steps that are kept of code that had to be stopped
	maxDepth     = 100_000
	maxPrinted   = 8 << 20
	maxMemory    = 1 << 30
)

// maxSteps returns how many steps code may make in all. In a browser a step is
// far slower, and the recording must end before the page stops the program.
func maxSteps() int64 {
	if runtime.GOARCH == "wasm" {
		return 1_000_000
	}
	return 20_000_000
}

// recorder makes one tape.
type recorder struct {
	Options
	goroutine string
	output    *output
	count     atomic.Int64
	ended     chan struct{}

	mu      sync.Mutex // guards the rest against the caller of Run
	over    bool
	tape    tape.Tape
	stack   []*Frame
	memory  memory
	failure *tape.Step // where the panic that is under way began
	last    *Frame     // the outermost call, once it has returned
	left    leftBehind
	order   []int // the functions that have steps, in the order of their first
}

// leftBehind is the grids of a call that the traced code made itself. They stay
// for a step after it returns, or func() { rotate(a) } would end without its result.
type leftBehind struct {
	views []view
	age   int // in steps
}

func newRecorder(options Options) *recorder {
	return &recorder{Options: options, ended: make(chan struct{}), memory: newMemory()}
}

// lock never returns once the recording is over. Waiting for ever, unlike a
// panic, cannot be recovered from, and runs none of the code's deferred calls.
func (r *recorder) lock() {
	if r.mu.Lock(); r.over {
		r.mu.Unlock()
		select {}
	}
}

// stop ends the recording from within the code.
func (r *recorder) stop(how tape.Ending, cause string) {
	r.end(how, cause)
	select {}
}

func (r *recorder) end(how tape.Ending, cause string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.over {
		return
	}
	r.over, r.tape.Ending, r.tape.Cause = true, how, cause
	defer close(r.ended)
	last := tape.Step{Line: -1}
	switch steps := r.tape.Steps; {
	case how == tape.Panicked && r.failure != nil:
		last = *r.failure
	case how >= tape.Endless && len(steps) > 0:
		// The code may still be running, so its memory is not looked at again.
		kept := min(len(steps), runawaySteps)
		r.tape.Steps, r.tape.Unseen = steps[:kept], r.tape.Unseen+len(steps)-kept
		last = steps[kept-1]
		last.Reads, last.Writes = nil, nil
		if how == tape.Stalled && len(r.stack) > 0 {
			last.Line = table.Sites[r.stack[len(r.stack)-1].site].Line
		}
	case len(r.stack) > 0:
		f := r.stack[len(r.stack)-1]
		last = r.observe(f, table.Sites[f.site], true)
	case r.last != nil:
		r.stack = []*Frame{r.last}
		last = r.observe(r.last, table.Sites[r.last.site], true)
		last.Line = -1
	}
	last.Kind, last.Level, last.InLoop = tape.End, -1, false
	r.tape.Steps = append(r.tape.Steps, last)
}

func (r *recorder) enter(site int, values []any) *Frame {
	r.lock()
	fn := table.Funcs[table.Sites[site].Func]
	f := &Frame{recorder: r, depth: len(r.stack), quiet: fn.Quiet || slices.Contains(r.Skip, fn.Name)}
	if f.depth > 0 {
		caller := r.stack[f.depth-1]
		at := table.Sites[caller.site]
		f.level, f.quiet = caller.level+at.Loops+1, f.quiet || caller.quiet || at.Quiet
	}
	r.stack = append(r.stack, f)
	r.mu.Unlock()
	if f.depth == maxDepth {
		r.stop(tape.TooDeep, "")
	}
	r.did(f, site, values)
	return f
}

func (r *recorder) leave(f *Frame, panicking bool) {
	r.lock()
	defer r.mu.Unlock()
	site := table.Sites[f.site]
	switch {
	case panicking && r.failure == nil:
		step := r.observe(f, site, true)
		r.failure = &step
	case !panicking && site.Kind == tape.Return:
		r.record(f, site)
	}
	if r.stack = r.stack[:min(f.depth, len(r.stack))]; f.depth == 0 {
		r.last = f
	}
}

func (r *recorder) did(f *Frame, site int, values []any) {
	r.lock()
	f.site, f.names, f.values = site, table.Sites[site].Names, append(f.values[:0], values...)
	r.record(f, table.Sites[site])
	r.mu.Unlock()

	count := r.count.Add(1)
	switch {
	case count >= maxSteps():
		r.stop(tape.Endless, "")
	case count%1024 == 0 && r.output.size() > maxPrinted:
		r.stop(tape.Flooded, "")
	case count%(1<<16) == 0 || count >= 256 && count&(count-1) == 0:
		var stats runtime.MemStats
		if runtime.ReadMemStats(&stats); stats.HeapAlloc > maxMemory {
			r.stop(tape.TooLarge, "")
		}
	}
}

func (r *recorder) record(f *Frame, site Site) {
	if r.failure != nil && !unwinding() { // the code has recovered
		r.failure.Kind = tape.Panic
		if len(r.tape.Steps) < maxRecorded {
			r.tape.Steps = append(r.tape.Steps, *r.failure)
		}
		r.failure = nil
	}
	switch {
	case f.quiet || site.Quiet || r.failure != nil:
		r.memory.stale = true
	case len(r.tape.Steps) >= maxRecorded || r.memory.full():
		r.tape.Unseen++
	default:
		r.tape.Steps = append(r.tape.Steps, r.observe(f, site, false))
	}
	f.touches, f.rows, f.bad = f.touches[:0], f.rows[:0], nil
}

// unwinding reports whether a panic is running deferred calls.
func unwinding() bool {
	var callers [64]uintptr
	for _, pc := range callers[:runtime.Callers(2, callers[:])] {
		if runtime.FuncForPC(pc-1).Name() == "runtime.gopanic" {
			return true
		}
	}
	return false
}

func (r *recorder) finish() *tape.Tape {
	t := &r.tape
	r.memory.number(t)
	for i, v := range t.Views {
		t.Views[i].Picture = r.Pictures[v.Name]
	}
	list(t, r.order, r.Options)
	return t
}
