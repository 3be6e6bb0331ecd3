package repair

import (
	"math"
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
	right, values := in.compare(o)
	if right == values && in.Judge(problem.Printed(o.Output)) == problem.Accepted {
		return perfect
	}
	share := float64(right) / float64(max(values, 1))
	if got, err := strconv.Atoi(strings.TrimSpace(o.Output)); err == nil && len(in.want()) == 1 {
		want, _ := strconv.Atoi(in.want()[0]) // a count may be nearly right
		share = 1 / (1 + math.Abs(float64(got-want)))
	}
	return 0.2 + 0.8*share
}

// compare counts the words of an output that are right, and the words of it or of the answer, whichever has more.
func (in *input) compare(o problem.Outcome) (right, values int) {
	got, want := strings.Fields(o.Output), in.want()
	for i := range min(len(got), len(want)) {
		right += problem.Bit(got[i] == want[i])
	}
	return right, max(len(got), len(want))
}
