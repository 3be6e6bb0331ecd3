package probe

import (
	"cmp"
	"reflect"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"example.com/gridlab/gridlib/trace/tape"
)

// Runaway code is stopped by counting, so that it ends alike on every machine,
// and in a browser, where no timer can interrupt it.
const (
	maxRecorded  = 20_000     // steps on a tape; the code runs on unseen
	maxSteps     = 20_000_000 // steps in all
	runawaySteps = 1_000      // steps that are kept of code that had to be stopped
	maxDepth     = 100_000
	maxPrinted   = 8 << 20
	maxMemory    = 1 << 30
)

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
	order   []int      // the functions that have steps, in the order of their first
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
	case count >= maxSteps:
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

// observe returns the step that f has just made, or has failed to make.
func (r *recorder) observe(f *Frame, site Site, last bool) tape.Step {
	step := tape.Step{Kind: site.Kind, Line: site.Line, Printed: r.output.size()}
	step.Depth, step.Level, step.InLoop = f.depth, f.level+site.Loops, site.Loops > 0
	if !slices.Contains(r.order, site.Func) {
		r.order = append(r.order, site.Func)
	}
	if len(r.tape.Steps) == 0 && table.Funcs[site.Func].Name == "" {
		step.Kind = tape.Start
	}
	var views []view
	for _, frame := range r.shown(f) {
		name := table.Funcs[table.Sites[frame.site].Func].Name
		if name != "" {
			step.Calls = append(step.Calls, name)
		}
		var own variables
		for i, value := range frame.values {
			if !slices.Contains(r.Hide, frame.names[i]) {
				own.add(frame.names[i], reflect.ValueOf(value), frame == f, 0)
			}
		}
		views, step.Values = mergeViews(views, own.views, name), own.values
	}
	views = views[max(0, len(views)-maxViews):]
	if bad := f.bad; bad != nil && last {
		at := slices.IndexFunc(views, func(v view) bool { return v.name == bad.view.name && v.same(bad.view) })
		if at < 0 {
			at, views = len(views), append(views, bad.view)
		}
		step.Outside = &tape.Outside{View: at, Row: bad.row, Col: bad.col, Label: bad.label, Write: bad.write}
		step.Line = bad.line
	}
	r.memory.look(&step, views, f.touches, site, last)
	if step.Outside != nil {
		step.Outside.View = step.Views[step.Outside.View]
	}
	return step
}

// shown returns the calls whose grids are drawn: of a deep stack, only its two ends.
func (r *recorder) shown(f *Frame) []*Frame {
	const ends = 3
	outer := r.stack[:min(f.depth, len(r.stack))]
	if len(outer) > 2*ends {
		outer = slices.Concat(outer[:ends], outer[len(outer)-ends:])
	}
	return append(slices.Clip(outer), f)
}

// mergeViews adds a function's views to those of its callers. A grid that was
// passed to it keeps its place, under its new name.
func mergeViews(outer, own []view, function string) []view {
	taken := make([]bool, len(outer))
	for _, v := range own {
		v.function = function
		at := slices.IndexFunc(outer[:len(taken)], func(o view) bool { return o.same(v) && (o.name == v.name || v.cells() > 0) })
		if at < 0 || taken[at] {
			outer = append(outer, v)
		} else {
			outer[at], taken[at] = v, true
		}
	}
	for i, o := range outer[:len(taken)] {
		if !taken[i] && slices.ContainsFunc(own, func(v view) bool { return v.name == o.name }) {
			outer[i].name = cmp.Or(o.function, "main") + "." + o.name
		}
	}
	return outer
}

func (r *recorder) finish() *tape.Tape {
	t := &r.tape
	r.memory.number(t)
	for i, v := range t.Views {
		t.Views[i].Look = r.Looks[v.Name]
	}
	list(t, r.order, r.Options)
	return t
}
