package probe

import (
	"cmp"
	"reflect"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"example.com/gridlab/internal/tape"
)

// usualLimits is lower in a browser, where a step is far slower, and the
// recording must end before the page stops the program.
func usualLimits() tape.Limits {
	limits := tape.Usual
	if runtime.GOARCH == "wasm" {
		limits.Steps = 1_000_000
	}
	return limits
}

// recorder sends the events of one run to a builder.
type recorder struct {
	Options
	goroutine string
	output    *output
	count     atomic.Int64
	ended     chan struct{}

	mu       sync.Mutex // guards the rest against the caller of Run
	builder  *tape.Builder
	full     bool // steps are only counted
	counts   []int64
	times    []int64 // in nanoseconds
	began    time.Time
	clock    time.Duration // at the latest step of a timed run
	stack    []*Frame
	calls    []*Frame // the stack as the builder knows it
	last     *Frame   // the outermost call, once it has returned
	failedOn int      // the line on which the panic that is under way began
	order    []int    // the functions that have steps, in the order of their first

	rows             map[row]*sent
	lengths          map[string]int // of each strip, when it was last sent
	memories         []reflect.Type // cells of different types never share memory
	wrote            bool           // the step may have written a cell
	texts            []string       // room for a row's cells
	stale            bool           // steps have gone by unseen
	compared, copied int
}

func newRecorder(options Options) *recorder {
	source := tape.Listing(table.Source)
	options.Limits = cmp.Or(options.Limits, usualLimits())
	r := &recorder{
		Options: options, ended: make(chan struct{}), builder: tape.NewBuilder(source),
		counts: make([]int64, len(source)+1), rows: map[row]*sent{}, lengths: map[string]int{},
	}
	r.full, r.began = r.Limits.Described == 0, time.Now()
	if r.Limits.Timed {
		r.times = make([]int64, len(r.counts))
	}
	r.builder.Linger = !options.Program && !options.Library
	return r
}

// lock never returns once the recording is over. Waiting for ever, unlike a
// panic, cannot be recovered from, and runs none of the code's deferred calls.
func (r *recorder) lock() {
	r.mu.Lock()
	if r.builder.Over() {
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
	if r.builder.Over() {
		return
	}
	defer close(r.ended)
	end := tape.Event{Do: "end", Ending: how, Text: cause}
	switch top := len(r.stack) - 1; {
	case how == tape.Crashed && r.failedOn > 0:
		end.Line = r.failedOn
	case how == tape.Stalled && top >= 0:
		end.Line = table.Sites[r.stack[top].site].Line
	case how.Stopped(): // the code may still be running, so its memory is not looked at again
	case top >= 0:
		end.Line = r.describe(r.stack[top], table.Sites[r.stack[top].site], true).Line
	case r.last != nil:
		r.stack = []*Frame{r.last}
		r.describe(r.last, table.Sites[r.last.site], true)
	}
	r.sendPrinted()
	r.builder.Add(tape.Event{Do: "counts", Counts: r.counts})
	for line := range r.times {
		r.times[line] /= int64(time.Microsecond)
	}
	r.builder.Add(tape.Event{Do: "times", Counts: r.times})
	r.builder.Add(end)
}

func (r *recorder) enter(site int, values []any) *Frame {
	r.lock()
	fn := table.Funcs[table.Sites[site].Func]
	f := &Frame{recorder: r, depth: len(r.stack), quiet: fn.Quiet || slices.Contains(r.Skip, fn.Name)}
	if f.depth > 0 {
		caller := r.stack[f.depth-1]
		f.quiet = f.quiet || caller.quiet || table.Sites[caller.site].Quiet
	}
	r.stack = append(r.stack, f)
	r.mu.Unlock()
	if f.depth == tape.MaxDepth {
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
	case panicking && r.failedOn == 0:
		r.failedOn = r.describe(f, site, true).Line
	case !panicking && site.Kind == tape.Return:
		r.record(f, site)
	}
	r.stack = r.stack[:min(f.depth, len(r.stack))]
	if f.depth == 0 {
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
	case count >= int64(r.Limits.Steps) || r.clock > tape.MaxTimed:
		r.stop(tape.Endless, "")
	case count%1024 == 0 && r.output.size() > tape.MaxPrinted:
		r.stop(tape.Flooded, "")
	case count%(1<<16) == 0 || count >= 256 && count&(count-1) == 0:
		var stats runtime.MemStats
		if runtime.ReadMemStats(&stats); stats.HeapAlloc > tape.MaxMemory {
			r.stop(tape.TooLarge, "")
		}
	}
}

func (r *recorder) record(f *Frame, site Site) {
	if r.failedOn > 0 && !unwinding() {
		r.builder.Add(tape.Event{Do: "caught", Line: r.failedOn})
		r.failedOn = 0
	}
	if f.quiet || site.Quiet || r.failedOn > 0 {
		r.stale = true
	} else {
		step := tape.Event{Line: site.Line}
		if !r.full {
			step = r.describe(f, site, false)
			r.builder.Add(step)
			r.full = r.builder.Full() || r.copied > maxCopied
		}
		r.counts[step.Line]++
	}
	if r.Limits.Timed {
		now := time.Since(r.began)
		r.times[site.Line], r.clock = r.times[site.Line]+int64(now-r.clock), now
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
	t := r.builder.Tape()
	for i, v := range t.Views {
		t.Views[i].Picture = r.Pictures[v.Name]
	}
	if !r.Program {
		t.Source, t.Unnumbered = listing(r.order, r.Library), true
	}
	return t
}
