// Package write follows a wrong value back to the line that wrote it.
package write

import (
	"cmp"
	"context"
	"math"
	"slices"

	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/gridlib/words"
	"example.com/gridlab/internal/diagnose"
	"example.com/gridlab/internal/diagnose/flow"
)

// Analyzer tells which line wrote the first wrong cell, where that got its value, and what became of the right one.
var Analyzer = diagnose.Analyzer{Evidence: "write", Run: analyze}

func analyze(ctx context.Context, pass *diagnose.Pass) []diagnose.Finding {
	run := flow.OfWrongAnswer(pass)
	if run == nil {
		return nil
	}
	if slices.ContainsFunc(pass.Found, func(f diagnose.Finding) bool { return f.Grids != nil }) {
		return nil // an earlier grid than the answer's has been explained
	}
	if len(slices.Concat(pass.Want...)) == 1 {
		return number(run, pass.Verdict.Case)
	}
	return append(Explain(run, run.Answer(pass.Got, pass.Want), -1), repeated(ctx, pass, run)...)
}

// blamed is a wrong value, and the hop of its trail that is likeliest at fault.
type blamed struct {
	flow.Part
	hop   flow.Hop
	moves []flow.Hop // of the trail, the latest first
}

// tally counts the wrong and the right values that a line had a part in.
type tally struct{ wrong, right int }

// suspicion is Ochiai's measure, but for the factor that all lines share.
func (t tally) suspicion() float64 { return float64(t.wrong) / math.Sqrt(float64(t.wrong+t.right)) }

// Explain returns the findings on some cells. Only what was written after the step since counts.
func Explain(run *flow.Run, parts []flow.Part, since int) []diagnose.Finding {
	if twin, found := flow.Twins(parts); found {
		return oneRow(run, twin)
	}
	distinct, tallies := flow.Distinct(parts), map[int]tally{}
	moves := make([][]flow.Hop, len(parts))
	for i, part := range parts {
		var lines []int
		for _, hop := range run.Trail(part.Cell, part.Step, distinct) {
			if hop.Step > since && hop.Line > 0 && run.Moves(hop) {
				moves[i], lines = append(moves[i], hop), append(lines, hop.Line)
			}
		}
		for _, line := range flow.Lines(lines...) {
			t := tallies[line]
			tallies[line] = tally{t.wrong + problem.Bit(part.Wrong()), t.right + problem.Bit(!part.Wrong())}
		}
	}
	suspicion := func(h flow.Hop) float64 { // a list is only on the way, and all values pass through it alike
		to, _, _ := run.Place(h.Cell, h.Step)
		return tallies[h.Line].suspicion() * (2 + run.Logic(h.Line) - float64(problem.Bit(to.Strip)))
	}
	var all []blamed
	for i, part := range parts {
		if part.Wrong() && moves[i] != nil {
			late := func(h flow.Hop) int { return problem.Bit(readsLate(run, h, part.Want, since)) }
			all = append(all, blamed{part, slices.MaxFunc(moves[i], func(a, b flow.Hop) int {
				return cmp.Or(late(a)-late(b), cmp.Compare(suspicion(a), suspicion(b)))
			}), moves[i]})
		}
	}
	if all == nil {
		return nil
	}
	slices.SortStableFunc(all, func(a, b blamed) int { return a.moves[0].Step - b.moves[0].Step })
	first := all[0]
	findings := []diagnose.Finding{tellWrite(run, first, since)}
	late := readsLate(run, first.hop, first.Want, since)
	if distinct {
		after := spoilt(run, parts, since)
		if after == nil || after[0].Weight < overshot {
			after = append(after, lastSeen(run, first.Part, parts, late)...)
		}
		findings = slices.Concat(findings, outdated(run, first), leftOver(run, first), listedTwice(run, parts), after)
	} else if !late {
		findings = append(findings, worked(run, first, since)...)
	}
	if late || stale(run, first.hop.Write) != nil {
		findings = append(findings, shared(run, first.hop.Write)...)
	}
	var wrong, right []int
	for _, b := range all {
		wrong = append(wrong, b.hop.Step)
	}
	for i, part := range parts {
		if !part.Wrong() && moves[i] != nil {
			right = append(right, moves[i][0].Step)
		}
	}
	return slices.Insert(findings, 1, run.Causes(wrong, right, 0.57, findings[0].Lines...)...)
}

// readsLate reports whether a hop read a cell of its own grid that had held the wanted value, until it was overwritten.
func readsLate(run *flow.Run, h flow.Hop, want string, since int) bool {
	from := h.From
	return from.Cell >= 0 && !from.Made && from.Step > since && from.Old == want && from.Value != want &&
		sameGrid(run, from, h.Write)
}

func tellWrite(run *flow.Run, b blamed, since int) diagnose.Finding {
	hop, line := b.hop, run.Line(b.hop.Line)
	cell, final := run.Label(hop.Cell, hop.Step), run.Label(b.Cell, b.Step)
	f := diagnose.Finding{Lines: []int{hop.Line}, Weight: 0.61 + 0.1*run.Logic(hop.Line),
		At: &diagnose.Place{Step: hop.Step, Cell: hop.Cell}}
	f.Sentence = words.Of("%[1]s wrote %[2]s into %[3]s, which should end up holding %[4]s.",
		"%[1]s이 %[3]s 칸에 쓴 값은 %[2]s입니다. 이 칸에 와야 할 값은 %[4]s입니다.", line, hop.Value, cell, b.Want)
	if cell != final {
		f.Sentence = words.Of("the cell %[5]s should hold %[4]s, but got the %[2]s that %[1]s wrote into %[3]s.",
			"%[5]s 칸에 와야 할 값은 %[4]s인데, %[1]s이 %[3]s 칸에 쓴 값(%[2]s)이 들어갔습니다.", line, hop.Value, cell, b.Want, final)
	}
	from := hop.From
	if from.Cell < 0 {
		return f
	}
	source := run.Label(from.Cell, hop.Step)
	var more words.Text
	view, _, _ := run.Place(from.Cell, hop.Step)
	overwritten := !view.Strip && !from.Made && from.Step > since && from.Old != from.Value &&
		sameGrid(run, from, hop.Write)
	switch {
	case hop.Variable.Name != "":
		more = words.Of("It took that from %[1]s, which %[2]s had read from %[3]s.",
			"그 값은 %[2]s이 %[3]s 칸에서 읽어 %[1]s에 담아 둔 것입니다.",
			hop.Variable.Name, run.Line(hop.Variable.Line), source)
		f.Lines = append(f.Lines, hop.Variable.Line)
	case readsLate(run, hop, b.Want, since):
		more = words.Of("It read %[1]s after %[2]s had overwritten it; until then that cell held the right value, %[3]s.",
			"%[2]s이 %[1]s 칸을 덮어쓴 뒤에 그 칸을 읽었습니다. 덮어쓰기 전에는 맞는 값(%[3]s)이 들어 있었습니다.", source, run.Line(from.Line), from.Old)
		f.Lines, f.Weight = append(f.Lines, from.Line), 0.72
	case overwritten:
		more = words.Of("It read %[1]s after %[2]s had overwritten it.", "%[2]s이 %[1]s 칸을 덮어쓴 뒤에 그 칸을 읽었습니다.", source,
			run.Line(from.Line))
		f.Lines = append(f.Lines, from.Line)
	case !from.Made && from.Line != hop.Line && from.Line > 0:
		more = words.Of("It read that from %s, where %s had put it.", "그 값은 %s 칸에서 읽었고, 그 칸에는 %s이 넣었습니다.", source,
			run.Line(from.Line))
	default:
		more = words.Of("It read that from %s.", "그 값은 %s 칸에서 읽었습니다.", source)
	}
	f.Sentence, f.Lines = words.Of("%s %s", "%s %s", f.Sentence, more), flow.Lines(f.Lines...)
	return f
}
