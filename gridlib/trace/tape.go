package trace

import (
	"fmt"

	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/internal/tape"
)

// Tape returns the recording in the form that a player takes.
func (r Recording) Tape() *tape.Tape {
	t := &tape.Tape{Cause: r.Panic, Ending: map[Ending]tape.Ending{
		OutOfRange: tape.Panicked, Panicked: tape.Panicked, StepLimit: tape.Endless, Stalled: tape.Stalled,
	}[r.Ending]}
	var views []int
	for i, start := range r.Grids {
		view := tape.View{Name: start.Name, Picture: pictures[start.Kind]}
		for row := range start.Cells.Rows() {
			view.Rows = append(view.Rows, tape.Span{First: len(t.Cells) + row*start.Cells.Cols(), Len: start.Cells.Cols()})
		}
		t.Cells = append(t.Cells, make([]tape.Cell, start.Cells.Rows()*start.Cells.Cols())...)
		for p, value := range start.Cells.All() {
			t.Cells[view.Rows[p.Row].First+p.Col].Value = int64(value)
		}
		t.Views, views = append(t.Views, view), append(views, i)
	}
	lines := map[string]int{"": -1}
	add := func(kind tape.Kind, from Step) {
		if _, listed := lines[from.Source]; !listed {
			lines[from.Source], t.Source = len(t.Source), append(t.Source, tape.Line{Text: from.Source})
		}
		step := tape.Step{Kind: kind, Line: lines[from.Source], Views: views, Note: from.Note}
		for _, value := range from.Values {
			step.Values = append(step.Values, tape.Value(value))
		}
		note := func(list *[]tape.Access, a Access) {
			label := fmt.Sprintf("%s[%d][%d]", r.Grids[a.Grid].Name, a.Pos.Row, a.Pos.Col)
			if r.Grids[a.Grid].Cells.Contains(a.Pos) {
				*list = append(*list, tape.Access{Cell: t.Views[a.Grid].Rows[a.Pos.Row].First + a.Pos.Col, Value: int64(a.Value), Label: label})
			} else {
				step.Outside = &tape.Outside{View: a.Grid, Row: a.Pos.Row, Col: a.Pos.Col, Label: label, Write: list == &step.Writes}
			}
		}
		for _, read := range from.Reads {
			note(&step.Reads, read)
		}
		if from.Write != nil {
			note(&step.Writes, *from.Write)
		}
		t.Steps = append(t.Steps, step)
	}
	steps := r.Steps
	if r.Ending == StepLimit {
		steps = steps[:min(len(steps), endlessSteps)]
		t.Unseen = len(r.Steps) - len(steps)
	}
	add(tape.Start, Step{})
	for _, step := range steps {
		add(tape.Statement, step)
	}
	add(tape.End, r.Last)
	return t
}

var pictures = map[Kind]problem.Picture{Blank: problem.Blank, Clouds: problem.Clouds, Flags: problem.FlagValues}

// endlessSteps is how much of an endless loop is played.
const endlessSteps = 40
