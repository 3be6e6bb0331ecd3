package flow

import (
	"slices"

	"example.com/gridlab/internal/tape"
)

// Hop is a write, and the place from which it took its value.
type Hop struct {
	Write
	From     Write // of another cell; its Cell is -1 if there is none
	Variable Use   // through which the value came, if any
}

// Trail follows a cell's value back from a step, copy by copy, to where it was
// read or worked out. Unless values are distinct, it follows only plain copies.
func (r *Run) Trail(cell, step int, distinct bool) (hops []Hop) {
	const longest = 200
	for w := r.Written(cell, step); len(hops) < longest; {
		isOwn := func(a tape.Access) bool { return a.Cell == w.Cell }
		for !w.Made && w.Value == w.Old && slices.ContainsFunc(r.Steps[w.Step].Reads, isOwn) { // as after += 0
			w = r.Written(w.Cell, w.Step-1)
		}
		hop := r.origin(w, distinct)
		hops = append(hops, hop)
		if hop.From.Cell < 0 {
			break
		}
		w = hop.From
	}
	return hops
}

func (r *Run) origin(w Write, distinct bool) Hop {
	hop := Hop{Write: w, From: Write{Cell: -1}}
	if r.IsInput(w) {
		return hop
	}
	distinct = distinct && !tape.Zero(w.Value)
	for step := w.Step; ; {
		reads := r.Steps[step].Reads
		for _, a := range reads {
			if a.Cell >= 0 && a.Cell != w.Cell && a.Value == w.Value && (distinct || len(reads) == 1) {
				hop.From = r.held(a.Cell, step, a.Value)
				return hop
			}
		}
		uses := r.Uses(step)
		at := slices.IndexFunc(uses, func(u Use) bool { return u.Text == w.Value && r.readsValue(u.Step, u.Text) })
		if at < 0 || !distinct {
			break
		}
		if step = uses[at].Step; hop.Variable.Name == "" {
			hop.Variable = uses[at]
		}
	}
	if w.Step > 0 {
		hop.From = r.inBulk(w, distinct)
	}
	return hop
}

// readsValue reports whether a step read a value from a cell, or took it from a variable.
func (r *Run) readsValue(step int, value string) bool {
	return slices.ContainsFunc(r.Steps[step].Reads, func(a tape.Access) bool { return a.Value == value }) ||
		r.Steps[step].Kind == tape.Statement && slices.ContainsFunc(r.Uses(step), func(u Use) bool {
			return u.Text == value && r.readsValue(u.Step, value)
		})
}

// held returns the write by which a cell held a value when a step began.
func (r *Run) held(cell, step int, value string) Write {
	if w := r.Written(cell, step-1); w.Value == value && w.Step < step {
		return w
	}
	return Write{Cell: -1}
}

// inBulk finds the origin of a value that a library moved, as in a slice, a copy
// or a deque's rotation: the latest cell to get it, of the variables that the line names.
// Unless values are distinct, it finds only the copy of a grid's row, in which a value keeps its place.
func (r *Run) inBulk(w Write, distinct bool) Write {
	from := Write{Cell: -1, Step: -1}
	to, place, _ := r.Place(w.Cell, w.Step)
	indexed := slices.ContainsFunc(r.Steps[w.Step].Writes, func(a tape.Access) bool {
		return a.Cell == w.Cell && a.Label != ""
	})
	if indexed && (!distinct || len(r.Steps[w.Step].Reads) > 0) || !distinct && to.Strip { // it worked the value out
		return from
	}
	for _, v := range r.Steps[w.Step-1].Views {
		view := r.Views[v]
		name := identifier.FindAllString(view.Name, -1)
		if len(name) == 0 || !r.Names(w.Step, name[len(name)-1]) {
			continue
		}
		for row, span := range view.Rows {
			for cell := span.First; cell < span.First+span.Len; cell++ {
				if !distinct && (view.Strip || row != place.Row || cell-span.First != place.Col) {
					continue
				}
				if held := r.held(cell, w.Step, w.Value); held.Cell >= 0 && cell != w.Cell && held.Step > from.Step {
					from = held
				}
			}
		}
	}
	return from
}

// Moves reports whether a hop does more than keep a value in its place, as the copy of a whole grid does.
func (r *Run) Moves(h Hop) bool {
	if h.From.Cell < 0 {
		return !h.Made
	}
	to, at, _ := r.Place(h.Cell, h.Step)
	from, was, _ := r.Place(h.From.Cell, h.From.Step)
	return at != was || to.Strip != from.Strip
}
