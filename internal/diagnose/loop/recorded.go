package loop

import (
	"slices"

	"example.com/gridlab/internal/tape"
)

// fromTape returns the innermost loop that goes round all through the later half
// of the steps on a tape, in a run that had to be stopped. It returns 0 if there is none.
func fromTape(t *tape.Tape) int {
	if t == nil || !t.Ending.Stopped() || len(t.Steps) < 100 {
		return 0
	}
	late := t.Steps[len(t.Steps)/2 : len(t.Steps)-1]
	least := slices.MinFunc(late, func(a, b tape.Step) int { return a.Level - b.Level }).Level
	at := slices.IndexFunc(late, func(s tape.Step) bool { return s.Level == least && s.Kind == tape.Round })
	if at < 0 {
		return 0
	}
	return late[at].Line
}
