package repair

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"sync"

	"example.com/gridlab/gridlib/problem"
)

// input is a case, ready to run many times.
type input struct {
	problem.Case
	text string
	want func() []string // the words of the answer
}

func prepare(c problem.Case) *input {
	return &input{c, c.String(), sync.OnceValue(func() []string { return strings.Fields(c.Expected()) })}
}

func (in *input) isSmall() bool { return in.Cells() <= 450 && in.Load() < 0.005 }

func (in *input) passes(o problem.Outcome) bool { return in.score(o) == perfect }

const perfect = 2

// score says how near an outcome is to the answer: 0 if there is none, and at most 1 if it is wrong.
func (in *input) score(o problem.Outcome) float64 {
	if o.Failure != "" || o.Flooded {
		return 0
	}
	got, want, right := strings.Fields(o.Output), in.want(), 0.0
	if slices.Equal(got, want) && in.Judge(problem.Printed(o.Output)) == problem.Accepted {
		return perfect
	}
	for i := range min(len(got), len(want)) {
		if got[i] == want[i] {
			right++
		} else if count, err := strconv.Atoi(got[i]); err == nil && len(want) == 1 { // a count may be nearly right
			wanted, _ := strconv.Atoi(want[0])
			right += 1 / (1 + math.Abs(float64(count-wanted)))
		}
	}
	return 0.2 + 0.8*right/float64(max(len(got), len(want), 1))
}
