package probe

import (
	"cmp"
	"reflect"
	"slices"

	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/internal/tape"
)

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
	if f.depth == 0 && (r.left.age == 0 || last && r.left.age == 1) {
		views = slices.Clone(r.left.views)
	}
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
	if r.left.age++; f.depth == 1 && !r.Program && !r.Library {
		r.left = leftBehind{views: slices.Clone(views)}
	}
	slices.SortStableFunc(views, func(a, b view) int { return problem.Bit(a.strip) - problem.Bit(b.strip) }) // grids first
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
