package check

import (
	"time"

	"example.com/gridlab/gridlib/judge"
)

// Rotate checks a function that returns a after r rotations. It may change a.
func Rotate(f func(a [][]int, r int) [][]int, options Options) Verdict {
	return checkFunction(judge.Rotate, f, f, options)
}

// Flags checks a function that counts the flags of value k. It may change board.
func Flags(f func(board [][]int, k int) int, options Options) Verdict {
	return checkFunction(judge.Flags, f, func(board [][]int, k int) [][]int { return [][]int{{f(board, k)}} }, options)
}

func checkFunction(problem judge.Problem, f any, answer func([][]int, int) [][]int, options Options) Verdict {
	w := newWorker(f, options.WorkerEnv, func(q request) reply {
		var rows [][]int
		o := guarded(f, q.Limit, func() { rows = cloneRows(answer(cloneRows(q.Rows), q.Param)) })
		if o.Failure == "" {
			o.Rows = rows
		}
		return reply{Outcome: o}
	})
	if w == nil {
		return Verdict{Kind: Accepted, Problem: problem}
	}
	defer w.stop()
	s := session{Options: options, steady: true, runner: func(c Case) (Outcome, error) {
		r, err := w.ask(request{
			Rows: c.Grid.ToRows(), Param: c.Param,
			Limit: 500*time.Millisecond + time.Duration(c.Load()*float64(15*time.Second)),
			Stack: 16<<20 + int(c.Load()*(1<<30)),
		})
		return r.Outcome, err
	}}
	v, _ := s.check(problem) // errSpent is the only error, and it follows a failure
	return v
}

// cloneRows gives each row memory of its own, with no room to spare, so that
// slicing past the end of a row panics as it should.
func cloneRows(rows [][]int) [][]int {
	clone := make([][]int, len(rows))
	for i, row := range rows {
		clone[i] = make([]int, len(row))
		copy(clone[i], row)
	}
	return clone
}
