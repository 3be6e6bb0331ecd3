package check

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"time"

	"example.com/gridlab/gridlib"
	"example.com/gridlab/gridlib/judge"
	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/gridlib/problem/catalog"
	"example.com/gridlab/gridlib/words"
	"example.com/gridlab/internal/run/guard"
	"example.com/gridlab/internal/run/worker"
	"example.com/gridlab/internal/search"
)

// Rotate checks a function that returns a after r rotations. It may change a.
func Rotate(f func(a [][]int, r int) [][]int, options Options) Verdict {
	return Function(judge.Rotate, f, options)
}

// Flags checks a function that counts the flags of value k. It may change board.
func Flags(f func(board [][]int, k int) int, options Options) Verdict {
	return Function(judge.Flags, f, options)
}

// Function checks a function that solves any problem; [Call] gives its
// type. It panics if the problem is unknown or faulty, or f has another type.
func Function(name judge.Problem, f any, options Options) Verdict {
	c := newCaller(name, f, options)
	if c.Worker == nil {
		return Verdict{Kind: Accepted, Case: problem.Case{Problem: c.problem}}
	}
	defer c.Stop()
	find := search.Search{Problem: c.problem, Harder: options.LargeR, Runner: c.run}
	v, _ := find.Run() // a spent worker is the only error, and it follows a failure
	if v.Kind == Accepted || v.Kind == NotAttempted || v.Slow {
		return v
	}

	// A judge starts afresh for each input. That is slow, so it is done here only
	// if the failure proves to depend on what earlier calls left behind.
	state := words.Of(
		"Your function keeps something from one call to the next, such as a package-level array that is never cleared.",
		"함수가 앞선 호출의 상태를 간직하고 있습니다. 전역 배열을 초기화하지 않았을 때 흔히 이렇게 됩니다.")
	if !c.Reset() {
		if !c.repeats(c.first, c.firstGot) {
			v.Varies, v.Mistake, v.Observations = true, "", []words.Text{words.Of(
				"%s This input may pass when it is the only one.", "%s 이 입력만 따로 실행하면 통과할 수도 있습니다.", state)}
		}
	} else if last, lastGot := c.last, c.lastGot; !c.repeats(v.Case, v.Got) || c.Reset() && !c.repeats(last, lastGot) {
		c.afresh = true
		fresh, _ := find.Run()
		if fresh.Kind != Accepted {
			return fresh
		}
		// What is left behind does the same harm each time. Chance does not.
		c.afresh = false
		c.Reset()
		if again, _ := find.Run(); again.Kind != v.Kind || again.Case.String() != v.Case.String() {
			v.Varies, v.Mistake, v.Observations = true, "", []words.Text{search.Varying}
			return v
		}
		fresh.Observations = []words.Text{words.Of(
			"%s A judge starts afresh for each input, and so did this check; but a second call in one program can go wrong.",
			"%s 채점 서버는 입력마다 새로 실행하므로 여기서도 그렇게 채점했습니다. 하지만 한 프로그램에서 두 번 호출하면 틀릴 수 있습니다.", state)}
		return fresh
	}
	return v
}

// Samples calls f on each of the problem's samples, afresh if it can. It returns
// fewer outcomes than that only after a time-out, or in a worker's copy.
func Samples(name judge.Problem, f any, options Options) (outcomes []problem.Outcome) {
	c := newCaller(name, f, options)
	if c.Worker == nil {
		return nil
	}
	defer c.Stop()
	c.afresh = true
	for _, in := range search.Samples(c.problem) {
		if o, err := c.run(problem.Case{Problem: c.problem, Input: in}); err == nil {
			outcomes = append(outcomes, o)
		}
	}
	return outcomes
}

// Call calls a solution on a copy of c, and returns its answer as rows.
//
// f takes the grid as a [][]int, and then the lines after the grid as a [][]int,
// or else Param, if the problem has either. It returns an int, a []int or a [][]int.
func Call(f any, c problem.Case) [][]int {
	args := arguments(c)
	switch answer := reflect.ValueOf(f).Call(args)[0].Interface().(type) {
	case int:
		return [][]int{{answer}}
	case []int:
		return cloneRows([][]int{answer})
	default:
		return cloneRows(answer.([][]int))
	}
}

func arguments(c problem.Case) []reflect.Value {
	f := c.Problem.Format
	args := []reflect.Value{reflect.ValueOf(cloneRows(c.Grid.ToRows()))}
	if f.Line != nil {
		return append(args, reflect.ValueOf(cloneRows(c.Lines)))
	} else if f.Param.Name != "" {
		return append(args, reflect.ValueOf(c.Param))
	}
	return args
}

func checkType(p *problem.Problem, f any) {
	var params []string
	for _, arg := range arguments(problem.Case{Problem: p}) {
		params = append(params, arg.Type().String())
	}
	want := "func(" + strings.Join(params, ", ") + ") "
	if got := fmt.Sprintf("%T", f); !slices.Contains([]string{want + "int", want + "[]int", want + "[][]int"}, got) {
		panic(fmt.Sprintf("check: a solution to %s is a %sthat returns an int, a []int or a [][]int; this is a %s", p.Name,
			want, got))
	}
}

// functionRequest is a case that can be sent to a worker.
type functionRequest struct {
	Rows, Lines [][]int
	Param       int
}

// caller calls a function through a worker.
type caller struct {
	*worker.Worker[functionRequest, [][]int]
	problem           *problem.Problem
	afresh            bool // every call starts afresh
	first, last       problem.Case
	firstGot, lastGot problem.Outcome
}

func newCaller(name judge.Problem, f any, options Options) *caller {
	p, err := catalog.Find(string(name))
	if err == nil {
		err = search.Verify(p)
	}
	if err != nil {
		panic("check: " + err.Error())
	}
	checkType(p, f)
	return &caller{problem: p,
		Worker: worker.New(f, options.WorkerEnv, func(q functionRequest) ([][]int, problem.Outcome) {
			c := problem.Case{Problem: p, Input: problem.Input{Grid: gridlib.FromRows(q.Rows), Param: q.Param, Lines: q.Lines}}
			var rows [][]int
			o := guard.Call(f, c.TimeLimit(500*time.Millisecond), func() { rows = Call(f, c) })
			if o.Failure != "" {
				return nil, o // after a time-out, rows is not ours to read
			}
			return rows, o
		})}
}

func (c *caller) run(in problem.Case) (problem.Outcome, error) {
	if c.afresh {
		c.Reset()
	}
	rows, o, ok := c.Ask(functionRequest{in.Grid.ToRows(), in.Lines, in.Param}, 16<<20+int(in.Load()*(1<<30)))
	if !ok {
		return o, search.ErrSpent
	}
	if o.Rows = rows; c.first.Problem == nil {
		c.first, c.firstGot = in, o
	}
	if o.Failure != Timeout { // which is not worth waiting for again
		c.last, c.lastGot = in, o
	}
	return o, nil
}

// repeats reports whether an input ends as it did before, or can be run no more.
func (c *caller) repeats(in problem.Case, before problem.Outcome) bool {
	if in.Problem == nil {
		return true
	}
	o, err := c.run(in)
	return err != nil || o.Judge(before.Rows) == cmp.Or(before.Failure, Accepted)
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
