package write

import (
	"slices"

	"example.com/gridlab/gridlib/words"
	"example.com/gridlab/internal/diagnose"
	"example.com/gridlab/internal/diagnose/flow"
	"example.com/gridlab/internal/tape"
)

// lastSeen tells what became of the value that a wrong cell should hold. Told says that its overwriting has been told.
func lastSeen(run *flow.Run, wrong flow.Part, parts []flow.Part, told bool) []diagnose.Finding {
	// It may be in the answer, in another place.
	for _, part := range parts {
		if part.Got != wrong.Want {
			continue
		}
		for _, hop := range run.Trail(part.Cell, part.Step, true) {
			if run.Moves(hop) && hop.Line > 0 {
				weight := 0.35 + 0.2*run.Logic(hop.Line)
				if hop.Variable.Name != "" { // it was saved with care, and then misplaced
					weight = 0.7
				}
				return []diagnose.Finding{{Lines: []int{hop.Line}, Weight: weight,
					At: &diagnose.Place{Step: hop.Step, Cell: hop.Cell}, Sentence: words.Of(
						"the right value, %[1]s, went elsewhere: %[2]s put it into %[3]s.",
						"맞는 값(%[1]s)은 다른 곳으로 갔습니다. %[2]s이 %[3]s 칸에 넣었습니다.",
						wrong.Want, run.Line(hop.Line), run.Label(hop.Cell, hop.Step))}}
			}
		}
		return nil
	}
	// Otherwise it was lost, after the last step that handled it.
	for step := wrong.Step; step >= 0; step-- {
		s := run.Steps[step]
		isRight := func(a tape.Access) bool { return a.Value == wrong.Want }
		if s.Line == 0 || s.Kind == tape.Setup || !slices.ContainsFunc(s.Reads, isRight) {
			continue
		}
		for _, v := range s.Values {
			if setter, _ := run.Setter(step, v.Name); setter == step && v.Text == wrong.Want && s.Kind == tape.Statement {
				return []diagnose.Finding{{Lines: []int{s.Line}, Weight: 0.62, Sentence: words.Of(
					"the right value, %[1]s, was last read by %[2]s, which kept it in %[3]s. It never reached the answer.",
					"맞는 값(%[1]s)을 마지막으로 읽은 곳은 %[2]s입니다. %[3]s에 담아 두었지만 답에는 들어가지 않았습니다.", wrong.Want, run.Line(s.Line), v.Name)}}
			}
		}
		break
	}
	var lost flow.Write
	for _, part := range parts {
		for _, w := range run.Writes(part.Cell) {
			if w.Old == wrong.Want && w.Value != w.Old && w.Step >= lost.Step && w.Step <= wrong.Step && !w.Made {
				lost = w
			}
		}
	}
	if lost.Line == 0 || told {
		return nil
	}
	return []diagnose.Finding{{Lines: []int{lost.Line}, Weight: 0.35 + 0.2*run.Logic(lost.Line),
		At: &diagnose.Place{Step: lost.Step, Cell: lost.Cell}, Sentence: words.Of(
			"the right value, %[1]s, was last in %[3]s, until %[2]s overwrote it.",
			"맞는 값(%[1]s)은 %[3]s 칸에 있다가 %[2]s이 덮어써서 사라졌습니다.",
			wrong.Want, run.Line(lost.Line), run.Label(lost.Cell, lost.Step))}}
}

// leftOver tells of a value that waited in a list from an earlier round of a loop.
func leftOver(run *flow.Run, b blamed) []diagnose.Finding {
	for i, out := range b.moves {
		list, _, _ := run.Place(max(out.From.Cell, 0), out.Step)
		grid, _, _ := run.Place(out.Cell, out.Step)
		if out.From.Cell < 0 || !list.Strip || grid.Strip {
			continue
		}
		at := slices.IndexFunc(b.moves[i+1:], func(h flow.Hop) bool {
			from, _, _ := run.Place(max(h.From.Cell, 0), h.Step)
			return h.From.Cell >= 0 && !from.Strip
		})
		if at < 0 {
			continue
		}
		in := b.moves[i+1+at]
		before, _ := run.Around(in.Step)
		after, _ := run.Around(out.Step)
		// The loop must have gone round between the two, and the list been filled again since.
		round := slices.IndexFunc(run.Steps[in.Step:out.Step], func(s tape.Step) bool {
			return s.Kind == tape.Round && slices.Contains(before, s.Line) && slices.Contains(after, s.Line) && s.Line != in.Line
		})
		made := slices.IndexFunc(run.Steps, func(s tape.Step) bool {
			return slices.ContainsFunc(s.Views, func(v int) bool { return run.Views[v].Name == list.Name })
		})
		if round < 0 || made < 0 || run.Steps[made].Line == 0 || run.Steps[made].Level >= run.Steps[in.Step+round].Level ||
			in.Line == out.Line || before[0] == after[0] {
			continue
		}
		loop, first := run.Steps[in.Step+round].Line, run.Steps[made].Line
		return []diagnose.Finding{{Lines: []int{first, in.Line}, Weight: 0.72, Sentence: words.Of(
			"that value is left over: %[1]s put it into %[2]s in an earlier round of the loop on %[3]s. "+
				"%[2]s first appears on %[4]s, outside that loop.",
			"그 값은 %[3]s의 반복문이 앞선 회차를 돌 때 %[1]s이 %[2]s에 넣어 둔 것입니다. %[2]s 변수는 그 반복문 바깥인 %[4]s에서 처음 나옵니다.",
			run.Line(in.Line), list.Name, run.Line(loop), run.Line(first))}}
	}
	return nil
}
