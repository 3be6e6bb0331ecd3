package testenv

import (
	"fmt"
	"strings"

	"example.com/gridlab/internal/tape"
)

// Story tells the steps between a tape's start and its end: for each its line
// and kind, its reads as a[0]:5, its writes as a[0]=5, and whether it prints.
func Story(t *tape.Tape) string {
	var steps []string
	printed := 0
	for _, step := range t.Steps[:len(t.Steps)-1] {
		text := strings.TrimSpace(fmt.Sprint(step.Line, " ", step.Kind))
		for i, accesses := range [][]tape.Access{step.Reads, step.Writes} {
			for _, a := range accesses {
				text += " " + t.Label(step, a) + ":="[i:i+1] + a.Value
			}
		}
		if step.Printed > printed {
			text, printed = text+" prints", step.Printed
		}
		if step.Kind != tape.Start {
			steps = append(steps, text)
		}
	}
	return strings.Join(steps, "; ")
}
