package flow

import (
	"cmp"
	"slices"
	"strings"

	"example.com/gridlab/gridlib/words"
	"example.com/gridlab/internal/tape"
)

// Decides reports whether a step chose to go on: it began a round, or was a test.
func Decides(s tape.Step) bool {
	return s.Kind == tape.Round || s.Kind == tape.Holds || s.Kind == tape.Fails
}

// Outermost returns the step between two others that is of a kind and inside the fewest loops and calls.
// Of several, it is the one with most to get wrong. It is -1 if there is none.
func (r *Run) Outermost(after, before int, is func(tape.Step) bool) int {
	steps := []int{}
	for i := after + 1; i < before; i++ {
		if r.Steps[i].Line > 0 && is(r.Steps[i]) {
			steps = append(steps, i)
		}
	}
	if len(steps) == 0 {
		return -1
	}
	return slices.MinFunc(steps, func(a, b int) int {
		return cmp.Or(r.Steps[a].Level-r.Steps[b].Level, cmp.Compare(r.Logic(r.Steps[b].Line), r.Logic(r.Steps[a].Line)))
	})
}

// Guard returns the last round or test on the way to a step, or -1.
func (r *Run) Guard(step int) int {
	for i := step - 1; i >= 0; i-- {
		if s := r.Steps[i]; Decides(s) && s.Level <= r.Steps[step].Level && s.Line > 0 {
			return i
		}
	}
	return -1
}

// Decision tells what a loop or a test did at a step.
func (r *Run) Decision(step int) words.Text {
	return map[tape.Kind]words.Text{
		tape.Round:   words.Of("the loop on %s began another round", "%s의 반복문이 한 번 더 돌았습니다"),
		tape.LoopEnd: words.Of("the loop on %s ended", "%s의 반복문이 끝났습니다"),
		tape.Holds:   words.Of("the test on %s was true", "%s의 조건이 참이었습니다"),
		tape.Fails:   words.Of("the test on %s was false", "%s의 조건이 거짓이었습니다"),
	}[r.Steps[step].Kind].With(r.Line(r.Steps[step].Line))
}

// Opening returns the first line of the loop whose rounds are told on a line. For "do … while" that is another.
func (r *Run) Opening(line int) int {
	for above := line - 1; above > 0 && strings.HasPrefix(r.Text(line), "}"); above-- {
		if names := r.Words(above); len(names) > 0 && names[0] == "do" {
			return above
		}
	}
	return line
}
