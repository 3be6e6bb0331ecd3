// Package write follows a wrong value back to the line that wrote it.
package write

import (
	"cmp"
	"context"
	"maps"
	"math"
	"slices"

	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/gridlib/words"
	"example.com/gridlab/internal/diagnose"
	"example.com/gridlab/internal/diagnose/flow"
)

// Analyzer tells which line wrote the first wrong cell, where that got its value, and what became of the right one.
var Analyzer = diagnose.Analyzer{Evidence: "write", Run: analyze}

func analyze(_ context.Context, pass *diagnose.Pass) []diagnose.Finding {
	if pass.Verdict.Kind != problem.WrongAnswer {
		return nil
	}
	run := flow.Of(pass.Tape())
	if run == nil {
		return nil
	}
	if slices.ContainsFunc(pass.Found, func(f diagnose.Finding) bool { return f.Grids != nil }) {
		return nil // an earlier grid than the answer's has been explained
	}
	if len(slices.Concat(pass.Want...)) == 1 {
		return number(run)
	}
	return Explain(run, run.Answer(pass.Got, pass.Want), -1)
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
	var all []blamed
	for i, part := range parts {
		if part.Wrong() && moves[i] != nil {
			late := func(h flow.Hop) int { return problem.Bit(readsLate(run, h, part.Want, since)) }
			all = append(all, blamed{part, slices.MaxFunc(moves[i], func(a, b flow.Hop) int {
				return cmp.Or(late(a)-late(b), cmp.Compare(tallies[a.Line].suspicion(), tallies[b.Line].suspicion()))
			}), moves[i]})
		}
	}
	if all == nil {
		return nil
	}
	first := slices.MinFunc(all, func(a, b blamed) int { return a.hop.Step - b.hop.Step })
	findings := []diagnose.Finding{tellWrite(run, first, since)}
	late := readsLate(run, first.hop, first.Want, since)
	if distinct {
		findings = slices.Concat(findings, leftOver(run, first), lastSeen(run, first.Part, parts, late))
	} else if !late {
		findings = append(findings, worked(run, first, since)...)
	}
	findings = append(findings, run.Indexes(first.hop.Step, 0.45)...)
	return append(findings, others(run, first.hop.Line, tallies)...)
}

// readsLate reports whether a hop read a cell of its own grid that had held the wanted value, until it was overwritten.
func readsLate(run *flow.Run, h flow.Hop, want string, since int) bool {
	from := h.From
	return from.Cell >= 0 && !from.Made && from.Step > since && from.Old == want && from.Value != want && sameGrid(run, from, h.Write)
}

func tellWrite(run *flow.Run, b blamed, since int) diagnose.Finding {
	hop, line := b.hop, run.Line(b.hop.Line)
	cell, final := run.Label(hop.Cell, hop.Step), run.Label(b.Cell, b.Step)
	f := diagnose.Finding{Lines: []int{hop.Line}, Weight: 0.7, At: &diagnose.Place{Step: hop.Step, Cell: hop.Cell}}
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
	overwritten := !from.Made && from.Step > since && from.Old != from.Value && sameGrid(run, from, hop.Write)
	switch {
	case hop.Variable.Name != "":
		more = words.Of("It took that from %[1]s, which %[2]s had read from %[3]s.", "그 값은 %[2]s이 %[3]s 칸에서 읽어 %[1]s에 담아 둔 것입니다.",
			hop.Variable.Name, run.Line(hop.Variable.Line), source)
		f.Lines = append(f.Lines, hop.Variable.Line)
	case readsLate(run, hop, b.Want, since):
		more = words.Of("It read %[1]s after %[2]s had overwritten it; until then that cell held the right value, %[3]s.",
			"%[2]s이 %[1]s 칸을 덮어쓴 뒤에 그 칸을 읽었습니다. 덮어쓰기 전에는 맞는 값(%[3]s)이 들어 있었습니다.", source, run.Line(from.Line), from.Old)
		f.Lines = append(f.Lines, from.Line)
	case overwritten:
		more = words.Of("It read %[1]s after %[2]s had overwritten it.", "%[2]s이 %[1]s 칸을 덮어쓴 뒤에 그 칸을 읽었습니다.", source, run.Line(from.Line))
		f.Lines = append(f.Lines, from.Line)
	case !from.Made && from.Line != hop.Line && from.Line > 0:
		more = words.Of("It read that from %s, where %s had put it.", "그 값은 %s 칸에서 읽었고, 그 칸에는 %s이 넣었습니다.", source, run.Line(from.Line))
	default:
		more = words.Of("It read that from %s.", "그 값은 %s 칸에서 읽었습니다.", source)
	}
	f.Sentence, f.Lines = words.Of("%s %s", "%s %s", f.Sentence, more), flow.Lines(f.Lines...)
	return f
}

// others names the lines beside the first that had a part in more wrong values than right ones.
func others(run *flow.Run, told int, tallies map[int]tally) []diagnose.Finding {
	lines := slices.Sorted(maps.Keys(tallies))
	lines = slices.DeleteFunc(lines, func(line int) bool { return line == told || tallies[line].wrong <= tallies[line].right })
	slices.SortStableFunc(lines, func(a, b int) int { return cmp.Compare(tallies[b].suspicion(), tallies[a].suspicion()) })
	lines = lines[:min(len(lines), 2)]
	var phrases []words.Text
	for _, line := range lines {
		phrases = append(phrases, words.Of("%s (%d wrong, %d right)", "%s(틀린 값 %d개, 맞는 값 %d개)", run.Line(line), tallies[line].wrong, tallies[line].right))
	}
	if phrases == nil {
		return nil
	}
	return []diagnose.Finding{{Lines: lines, Weight: 0.4, Sentence: words.Of(
		"wrong values also passed through %s.", "틀린 값은 다음 줄도 거쳐 갔습니다: %s.", flow.List(phrases))}}
}
