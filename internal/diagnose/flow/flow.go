// Package flow asks "why?" of a recording: which step wrote a cell, where a value
// came from, and which loops and calls a step was inside.
package flow

import (
	"cmp"
	"slices"
	"sort"
	"strings"

	"example.com/gridlab/gridlib"
	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/gridlib/words"
	"example.com/gridlab/internal/diagnose"
	"example.com/gridlab/internal/tape"
)

// Run is a tape with an index of its writes.
type Run struct {
	*tape.Tape
	// Sound is a step up to which the grids are known to be right. What wrote to them by then is no cause of a fault.
	Sound int

	writes map[int][]Write // by cell, in order
	lead   int             // how many words are printed before the answer
	given  map[int]bool    // the cells that the input was read into, if those are known

	// What has been worked out already.
	causes map[int][]cause  // by step
	logic  map[int]float64  // by line
	named  map[int][]string // by line
}

// Write is a value that a step put into a cell. The making of the cell is its first.
type Write struct {
	Step, Line, Cell int
	Value, Old       string
	Made             bool // the step made the cell, or read it from the input
}

// Of indexes a tape. It returns nil if there is none, or if steps are missing from it.
func Of(t *tape.Tape) *Run {
	if t == nil || t.Unseen > 0 {
		return nil
	}
	return Partial(t)
}

// OfWrongAnswer is [Of] for the run of a pass that gave a wrong answer. For any other it is nil,
// and nothing is recorded.
func OfWrongAnswer(pass *diagnose.Pass) *Run {
	if pass.Verdict.Kind != problem.WrongAnswer {
		return nil
	}
	r := Of(pass.Tape())
	if r != nil {
		r.Sound, r.lead = pass.Sound, pass.Lead
		r.markInput(pass.Verdict.Case.Grid)
	}
	return r
}

// Partial is [Of] for questions about the steps that a tape has kept.
func Partial(t *tape.Tape) *Run {
	r := &Run{Tape: t, writes: map[int][]Write{},
		causes: map[int][]cause{}, logic: map[int]float64{}, named: map[int][]string{}}
	for i, step := range t.Steps {
		for _, a := range step.Writes {
			if a.Cell < 0 {
				continue
			}
			earlier := r.Writes(a.Cell)
			r.writes[a.Cell] = append(earlier, Write{
				Step: i, Line: cmp.Or(a.Line, step.Line), Cell: a.Cell, Value: a.Value, Old: earlier[len(earlier)-1].Value,
				Made: step.Kind == tape.Setup,
			})
		}
	}
	return r
}

// Writes returns all that was put into a cell, from its making on.
func (r *Run) Writes(cell int) []Write {
	if writes := r.writes[cell]; writes != nil {
		return writes
	}
	born := min(r.Cells[cell].Born, r.Last())
	return []Write{{Step: born, Line: r.Steps[born].Line, Cell: cell, Value: r.Cells[cell].Value, Made: true}}
}

// Written returns the write that a cell held just after a step.
func (r *Run) Written(cell, step int) Write {
	writes := r.Writes(cell)
	return writes[max(sort.Search(len(writes), func(i int) bool { return writes[i].Step > step })-1, 0)]
}

// Last returns the last step.
func (r *Run) Last() int { return len(r.Steps) - 1 }

// Begun returns the first step of any loop, by which a program has read the first line of its input.
func (r *Run) Begun() int {
	return slices.IndexFunc(r.Steps, func(s tape.Step) bool {
		return s.Kind == tape.Setup || s.Kind == tape.Round || s.Kind == tape.End
	})
}

// Place returns a view that holds a cell, and where. Those in sight at the step come first.
func (r *Run) Place(cell, step int) (view tape.View, at gridlib.Pos, found bool) {
	for _, v := range r.Steps[step].Views {
		if row, col, found := r.Views[v].Find(cell); found {
			return r.Views[v], gridlib.Pos{Row: row, Col: col}, true
		}
	}
	for _, view := range r.Views {
		if row, col, found := view.Find(cell); found {
			return view, gridlib.Pos{Row: row, Col: col}, true
		}
	}
	return tape.View{}, gridlib.Pos{}, false
}

// Label returns how the code names a cell at a step.
func (r *Run) Label(cell, step int) string {
	view, at, found := r.Place(cell, step)
	if !found {
		return "[…]"
	}
	return view.Label(at.Row, at.Col)
}

// Text returns the code on a line.
func (r *Run) Text(line int) string {
	for _, l := range r.Source {
		if l.Number == line {
			return strings.TrimSpace(l.Text)
		}
	}
	return ""
}

// Line names a line in a sentence: by its number, or else by its code. The Korean ends in 줄.
func (r *Run) Line(line int) words.Text {
	if r.Unnumbered {
		return words.Of("the line “%s”", "“%s” 줄", strings.TrimSuffix(r.Text(line), " {"))
	}
	return words.Of("line %d", "%d번째 줄", line)
}

// Around returns the lines of the loops and the calls that a step is inside, from the inside out.
func (r *Run) Around(step int) (loops, calls []int) {
	level := r.Steps[step].Level
	for i := step; i >= 0 && level > 0; i-- {
		switch s := r.Steps[i]; {
		case s.Level > level:
		case s.Kind == tape.Round:
			loops, level = append(loops, s.Line), s.Level-1
		case s.Kind == tape.Call:
			level = s.Level - 1
			// The calling line makes its step when the call has returned.
			if next := slices.IndexFunc(r.Steps[i:], func(n tape.Step) bool { return n.Depth < s.Depth }); next > 0 {
				calls = append(calls, r.Steps[i+next].Line)
			}
		}
	}
	return Lines(loops...), Lines(calls...)
}

// Lines returns lines without repeats, and without the 0 of code that is not the reader's.
func Lines(all ...int) (lines []int) {
	for _, line := range all {
		if line > 0 && !slices.Contains(lines, line) {
			lines = append(lines, line)
		}
	}
	return lines
}

// List joins phrases with commas, and in English with a last "and".
func List(phrases []words.Text) (all words.Text) {
	for i, phrase := range phrases {
		switch i {
		case 0:
			all = phrase
		case len(phrases) - 1:
			all = words.Of("%s and %s", "%s, %s", all, phrase)
		default:
			all = words.Of("%s, %s", "%s, %s", all, phrase)
		}
	}
	return all
}

// Alike returns the steps that the line of one has made in the same way, that one first.
func (r *Run) Alike(step int) []int {
	steps := []int{step}
	for i, s := range r.Steps {
		if i != step && s.Line == r.Steps[step].Line && s.Kind == r.Steps[step].Kind {
			steps = append(steps, i)
		}
	}
	return steps
}
