package tape

import (
	"cmp"
	"slices"
)

// frame is a call that is running.
type frame struct {
	name      string
	level     int  // of its steps, outside its own loops
	inside    int  // how many of its loops its latest step was in
	driver    bool // its latest step was on a line that is not the reader's
	variables []variable
	reads     []Access // of the line that is under way
	loops     []loop
	before    mark
	began     int32 // serial numbers: of its first step,
	worked    int32 // and of the latest that no loop for reading input would make
}

// variable is text, or else has rows.
type variable struct {
	name, text string
	rows       *[]*row  // shared by the variables that are one grid
	shown      []extent // as the rows were at the latest step
	strip      bool
	height     int // of a grid that has more rows than those
}

// set takes a value, strip or grid event.
func (b *Builder) set(e Event) {
	v := variable{name: e.Name, text: e.Text, strip: e.Do == "strip", height: e.Len}
	switch e.Do {
	case "strip":
		v.rows = &[]*row{b.memory.row(e.ID)}
	case "grid":
		v.rows = cmp.Or(b.grids[e.ID], new([]*row))
		*v.rows = (*v.rows)[:0]
		for _, id := range e.Rows {
			*v.rows = append(*v.rows, b.memory.row(id))
		}
		if e.ID != 0 {
			b.grids[e.ID] = v.rows
		}
	}
	b.top()
	list := &b.frames[min(max(len(b.frames)-1-e.Up, 0), len(b.frames)-1)].variables
	if e.Global {
		list = &b.globals
	}
	if i := find(*list, e.Name); i >= 0 {
		(*list)[i] = v
	} else if e.Name != "" {
		*list = append(*list, v)
	}
}

func find(variables []variable, name string) int {
	return slices.IndexFunc(variables, func(v variable) bool { return v.name == name })
}

// keep drops the variables that are not named, and puts the others in that order.
func (f *frame) keep(names []string) {
	kept := make([]variable, 0, len(names))
	for _, name := range names {
		if i := find(f.variables, name); i >= 0 {
			kept = append(kept, f.variables[i])
		}
	}
	f.variables = kept
}

// view is a [View] whose cells have no final numbers yet.
type view struct {
	name, function string
	strip          bool
	rows           []extent
	height         int
}

func (v view) same(other view) bool {
	return v.strip == other.strip && slices.EqualFunc(v.rows, other.rows, func(a, b extent) bool {
		return a.from == b.from && a.len == b.len
	})
}

func viewsOf(variables []variable, function string) (views []view) {
	for i := range variables {
		v := &variables[i]
		if v.rows == nil {
			continue
		}
		if !slices.EqualFunc(*v.rows, v.shown, func(r *row, e extent) bool { return r.extent() == e }) {
			v.shown = make([]extent, len(*v.rows))
			for i, r := range *v.rows {
				v.shown[i] = r.extent()
			}
		}
		views = append(views, view{v.name, function, v.strip, v.shown, max(v.height, len(v.shown))})
	}
	return views
}

// look fills in what is in scope at a step: the values of the running call,
// and the grids of its callers too. Of a deep stack only the two ends are shown.
func (b *Builder) look(step *Step) {
	const ends, mostOfAKind = 3, 8
	own, shown := b.top(), b.frames
	if len(shown) > 2*ends+1 {
		shown = slices.Concat(shown[:ends], shown[len(shown)-ends-1:])
	}
	views := viewsOf(b.globals, "")
	if step.Depth == 0 && (b.left.age == 0 || step.Kind == End && b.left.age == 1) {
		views = merge(views, b.left.views)
	}
	for _, f := range shown {
		if f.driver && f != own {
			continue
		}
		if f.name != "" && !f.driver {
			step.Calls = append(step.Calls, f.name)
		}
		views = merge(views, viewsOf(f.variables, f.name))
	}
	b.left.age++
	if b.Linger && step.Depth == 1 {
		b.left.views, b.left.age = views, 0
	}
	for _, strips := range []bool{false, true} {
		some := slices.DeleteFunc(slices.Clone(views), func(v view) bool { return v.strip != strips })
		for _, v := range some[max(0, len(some)-mostOfAKind):] {
			step.Views = append(step.Views, b.intern(v))
		}
	}
	for i, v := range slices.Concat(b.globals, own.variables) {
		hidden := own.driver || i < len(b.globals) && find(own.variables, v.name) >= 0
		if v.rows == nil && !hidden {
			step.Values = append(step.Values, Value{v.name, v.text})
		}
	}
}

// merge adds a function's views to those of its callers. A grid that was
// passed to it keeps its place, under its new name.
func merge(outer, own []view) []view {
	taken := make([]bool, len(outer))
	for _, v := range own {
		hasCells := slices.ContainsFunc(v.rows, func(e extent) bool { return e.len > 0 })
		at := slices.IndexFunc(outer[:len(taken)], func(o view) bool { return o.same(v) && (o.name == v.name || hasCells) })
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

// intern returns the number of a view, which is the last of its name if nothing has changed.
func (b *Builder) intern(v view) int {
	index, seen := b.latest[v.name]
	if seen && b.views[index].same(v) {
		return index
	}
	if seen && replaced(b.views[index], v) > 1 {
		b.worked = b.memory.now
	}
	b.views, b.latest[v.name], b.kept = append(b.views, v), len(b.views), b.kept+len(v.rows)
	return len(b.views) - 1
}

// replaced counts the rows of a grid that have given way to others.
func replaced(before, after view) (count int) {
	for i, e := range before.rows[:min(len(before.rows), len(after.rows))] {
		if e.len > 0 && e.from != after.rows[i].from {
			count++
		}
	}
	return count
}

// crop cuts a large array down to the corner that the run used, and a spare row and column.
func (v view) crop() (View, []extent) {
	const least, small, largeGrid, largeStrip = 4, 12, 24, 120
	var cols, usedRows, usedCols int
	for i, e := range v.rows {
		cols, usedCols = max(cols, e.len), max(usedCols, e.used)
		if e.used > 0 {
			usedRows = i + 1
		}
	}
	result := View{Name: v.name, Strip: v.strip}
	if max(len(v.rows), cols) <= largeGrid || len(v.rows) == 1 && cols <= largeStrip {
		return result, v.rows
	}
	keep := func(count, used int) int {
		if count <= small {
			return count
		}
		return min(count, max(used+1, least))
	}
	rows, width := slices.Clone(v.rows[:keep(len(v.rows), usedRows)]), keep(cols, usedCols)
	for i := range rows {
		rows[i].len = min(rows[i].len, width)
	}
	if len(rows) < v.height || width < cols {
		result.Whole.Rows, result.Whole.Cols = v.height, cols
	}
	return result, rows
}
