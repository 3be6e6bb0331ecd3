package write

import (
	"slices"
	"strings"

	"example.com/gridlab/gridlib/words"
	"example.com/gridlab/internal/diagnose"
	"example.com/gridlab/internal/diagnose/flow"
	"example.com/gridlab/internal/tape"
)

// listedTwice tells of two lines that put the same cell's value, or its place, into a list in one pass round a ring.
func listedTwice(run *flow.Run, parts []flow.Part) []diagnose.Finding {
	wanted := map[string]bool{}
	for _, p := range parts {
		wanted[p.Want] = true
	}
	for i, s := range run.Steps {
		for _, a := range s.Writes {
			if a.Cell < 0 || s.Kind == tape.Setup || !wanted[a.Value] && !strings.HasPrefix(a.Value, "(") {
				continue
			}
			list, first := earlierEntry(run, i, a)
			if first.Line == 0 {
				continue
			}
			lines := flow.Lines(s.Line, first.Line)
			if guard := run.Guard(i); guard > first.Step { // the loop along that side
				lines = flow.Lines(run.Steps[guard].Line, s.Line, first.Line)
			}
			return []diagnose.Finding{{
				Lines: lines, Weight: 0.76, At: &diagnose.Place{Step: i, Cell: a.Cell}, Sentence: words.Of(
					"%[1]s put %[2]s into %[3]s, though %[4]s had already put it there.",
					"%[1]s이 %[3]s에 넣은 값(%[2]s)은 %[4]s이 이미 넣은 것입니다.",
					run.Line(s.Line), a.Value, list, run.Line(first.Line)),
			}}
		}
	}
	return nil
}

// earlierEntry returns the list that a step writes to, and another line's write of the same value to it, if any.
func earlierEntry(run *flow.Run, step int, a tape.Access) (name string, first flow.Write) {
	s := run.Steps[step]
	list, _, _ := run.Place(a.Cell, step)
	names := run.Words(s.Line)
	// A line that names the list twice moves its values about.
	if !list.Strip || slices.Contains(names[slices.Index(names, list.Name)+1:], list.Name) {
		return "", first
	}
	isOutside := func(other tape.Step) bool { return other.Level < s.Level-1 }
	for cell := list.Rows[0].First; cell < a.Cell; cell++ {
		w := run.Written(cell, step)
		if w.Value == a.Value && w.Line != s.Line && !slices.ContainsFunc(run.Steps[min(w.Step, step):step], isOutside) {
			return list.Name, w
		}
	}
	return "", first
}
