package tape

import (
	"cmp"
	"slices"
)

// runawaySteps is how many steps are kept of code that had to be stopped.
const runawaySteps = 1_000

// Tape returns the tape. A run whose end has not come is taken to have returned.
func (b *Builder) Tape() *Tape {
	b.Add(Event{Do: "end"})
	return &b.tape
}

func (b *Builder) end(e Event) {
	t := &b.tape
	t.Ending, t.Cause, t.Printed, b.over = e.Ending, e.Text, string(b.printed), true
	last := b.close(End, b.own(e.Line))
	if kept := min(len(t.Steps), runawaySteps); t.Ending.Stopped() && kept > 0 {
		t.Steps, b.serials, t.Unseen = t.Steps[:kept], b.serials[:kept], t.Unseen+len(t.Steps)-kept
		line := cmp.Or(last.Line, t.Steps[kept-1].Line)
		last = t.Steps[kept-1]
		last.Kind, last.Line, last.Reads, last.Writes, last.Outside, last.Note = End, line, nil, nil, nil, ""
	}
	// The grids of a main function that has returned stay in sight.
	for i := len(t.Steps) - 1; i >= 0 && len(last.Views) == 0 && t.Unseen == 0; i-- {
		last.Views = t.Steps[i].Views
	}
	last.Level, last.InLoop = -1, false
	b.push(last)
	b.number()
	*b = Builder{tape: *t, over: true}
}

// stepOf returns the step on the tape that stands for the one with a serial number.
func (b *Builder) stepOf(serial int32) int {
	index, _ := slices.BinarySearch(b.serials[:len(b.serials)-1], serial)
	return index
}

// number gives the tape the views that its steps show, and their cells.
func (b *Builder) number() {
	t, numbers := &b.tape, map[int]int{}
	var rows [][]extent
	for i, step := range t.Steps {
		t.Steps[i].Views = make([]int, len(step.Views))
		for j, index := range step.Views {
			if _, known := numbers[index]; !known {
				view, extents := b.views[index].crop()
				numbers[index], t.Views, rows = len(t.Views), append(t.Views, view), append(rows, extents)
			}
			t.Steps[i].Views[j] = numbers[index]
		}
		if step.Outside != nil {
			step.Outside.View = numbers[step.Outside.View]
		}
	}
	filled := slices.DeleteFunc(slices.Concat(rows...), func(e extent) bool { return e.len == 0 })
	spans := b.memory.number(t, filled, b.stepOf)
	for i, extents := range rows {
		for _, e := range extents {
			t.Views[i].Rows = append(t.Views[i].Rows, spans[e])
		}
	}
	for i, step := range t.Steps {
		for _, accesses := range [][]Access{step.Reads, step.Writes} {
			for j, a := range accesses {
				accesses[j].Cell = int(b.memory.slot(a.Cell).number) - 1
			}
		}
		t.Steps[i].Writes = slices.DeleteFunc(step.Writes, func(a Access) bool { return a.Cell < 0 && a.Label == "" })
	}
	for i, piece := range t.Pieces {
		t.Pieces[i].Step = b.stepOf(int32(piece.Step))
	}
}
