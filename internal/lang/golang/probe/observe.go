package probe

import (
	"maps"
	"reflect"
	"slices"

	"example.com/gridlab/internal/tape"
)

// describe tells the builder what f has just done, or has failed to do, and
// returns the step that would close it.
func (r *recorder) describe(f *Frame, site Site, last bool) tape.Event {
	step := tape.Event{Do: "step", Kind: site.Kind, Line: site.Line, Loops: site.Loops, Scope: []string{}}
	if len(r.order) == 0 && table.Funcs[site.Func].Name == "" {
		step.Kind, step.Line = tape.Start, 0
	}
	if !slices.Contains(r.order, site.Func) {
		r.order = append(r.order, site.Func)
	}
	r.sendCalls(f)
	r.sendPrinted()
	r.wrote = site.Opaque || r.stale || last
	for _, t := range f.touches {
		r.wrote = r.wrote || table.Sites[t.site].Write
		r.sendTouch(t, last)
	}
	const ends = 3 // of a deep stack, the builder shows only the two ends
	for depth := 0; depth < f.depth; depth++ {
		if depth == ends {
			depth = max(depth, f.depth-ends)
		}
		for _, v := range r.variablesOf(r.stack[depth], false).views {
			r.sendView(v, r.stack[depth], site.Opaque || r.stale, last)
		}
	}
	own := r.variablesOf(f, true)
	for _, v := range own.views {
		r.sendView(v, f, site.Opaque || r.stale, last)
		step.Scope = append(step.Scope, v.name)
		if before, seen := r.lengths[v.name]; v.strip && seen && site.Appends {
			r.sendAppended(v.rows[0], before)
		}
		r.lengths[v.name] = v.cells()
	}
	maps.DeleteFunc(f.views, func(name string, _ sentView) bool { return !slices.Contains(step.Scope, name) })
	for _, v := range own.values {
		r.builder.Add(tape.Event{Do: "value", Name: v.Name, Text: v.Text})
		step.Scope = append(step.Scope, v.Name)
	}
	if bad := f.bad; bad != nil && last {
		at := table.Sites[bad.site]
		r.sendView(bad.view, f, true, true)
		r.builder.Add(tape.Event{Do: "outside", Name: bad.view.name, Index: bad.index, Write: at.Write})
		step.Line = at.Line
	}
	r.stale = false
	return step
}

func (r *recorder) variablesOf(f *Frame, withText bool) (all variables) {
	for i, value := range f.values {
		if !slices.Contains(r.Hide, f.names[i]) {
			all.add(f.names[i], reflect.ValueOf(value), withText, 0)
		}
	}
	return all
}

// sendCalls brings the builder's stack up to date, so that f is its running call.
// The builder hears nothing of calls that made no step.
func (r *recorder) sendCalls(f *Frame) {
	for n := len(r.calls); n > f.depth+1 || n > 0 && r.calls[n-1] != r.stack[n-1]; n-- {
		r.builder.Add(tape.Event{Do: "return"})
		r.calls = r.calls[:n-1]
	}
	for _, callee := range r.stack[len(r.calls) : f.depth+1] {
		e := tape.Event{Do: "call", Name: table.Funcs[table.Sites[callee.site].Func].Name}
		if callee.depth > 0 {
			at := table.Sites[r.stack[callee.depth-1].site]
			e.Line, e.Loops = at.Line, at.Loops
		}
		r.builder.Add(e)
		r.calls, callee.views = append(r.calls, callee), map[string]sentView{}
	}
}

func (r *recorder) sendPrinted() {
	if text := r.output.news(); text != "" {
		r.builder.Add(tape.Event{Do: "print", Text: text})
	}
}
