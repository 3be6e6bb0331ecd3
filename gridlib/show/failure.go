package show

import (
	"context"
	"reflect"
	"strconv"
	"strings"

	"example.com/gridlab/gridlib"
	"example.com/gridlab/gridlib/check"
	"example.com/gridlab/gridlib/judge"
	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/gridlib/problem/catalog"
	"example.com/gridlab/internal/diagnose"
	"example.com/gridlab/internal/diagnose/recorded"
	"example.com/gridlab/internal/lang/golang/probe"
	"example.com/gridlab/internal/report"
	"example.com/gridlab/internal/run/values"
	"example.com/gridlab/internal/tape"
)

// failure is the input on which a check failed, in a form that can be sent to
// the copy of the cell that records it.
type failure struct {
	Rows, Lines [][]int
	Param       int
	Input       int // of an exercise: the index among its inputs

	verdict   check.Verdict
	got, want [][]int
}

// mostStepped is the most cells of an input that is worth stepping through.
const mostStepped = 2500

// withSteps runs a check, which shows its verdict. If that returns a failure,
// it offers a player of the call that prepare makes of it.
func withSteps(verdict func() *failure, prepare func(failure) (call func())) {
	t, failed, err := recordFailure(verdict, prepare)
	switch {
	case err != nil:
		showUntraced(err)
	case t != nil && len(t.Steps) > 1: // a function from another package has no steps
		pass := &diagnose.Pass{
			Verdict: failed.verdict, Tape: func() *tape.Tape { return t },
			Got: diagnose.Words(report.RowsText(failed.got)), Want: diagnose.Words(report.RowsText(failed.want)),
		}
		for _, analyzer := range recorded.Analyzers() {
			pass.Run(context.Background(), analyzer)
		}
		display(report.Steps(lang, t, pass.Found))
	}
}

var failureOptions = probe.Options{Library: true, Silent: true}

func failureOf(v check.Verdict) *failure {
	if v.Kind == check.Accepted || v.Kind == check.NotAttempted || v.Slow ||
		v.Case.Grid.Rows()*v.Case.Grid.Cols() > mostStepped {
		return nil
	}
	return &failure{Rows: v.Case.Grid.ToRows(), Lines: v.Case.Lines, Param: v.Case.Param,
		verdict: v, got: v.Got.Rows, want: v.Case.Answer().ToRows()}
}

func (f failure) callSolution(name judge.Problem, solution any) func() {
	p, _ := catalog.Find(string(name)) // the check has found it
	input := problem.Input{Grid: gridlib.FromRows(f.Rows), Param: f.Param, Lines: f.Lines}
	return func() { check.Call(solution, problem.Case{Problem: p, Input: input}) }
}

func taskFailureOf(v check.TaskVerdict) *failure {
	if v.Kind == check.Accepted || v.Kind == check.NotAttempted || v.KeepsState {
		return nil
	}
	f := &failure{Input: v.Passed, verdict: check.Verdict{Kind: v.Kind}}
	for i, result := range v.Got {
		if result.Wrong && f.got == nil {
			f.got, f.want = numbersOf(result), numbersOf(v.Expected[i])
		}
	}
	return f
}

// numbersOf returns a result that is a grid or a []int as rows.
func numbersOf(v check.Value) [][]int {
	list, isList := strings.CutPrefix(v.Text, "[]int{")
	if !isList {
		return v.Rows
	}
	var row []int
	for field := range strings.SplitSeq(strings.TrimSuffix(list, "}"), ", ") {
		n, err := strconv.Atoi(field)
		if err != nil {
			break
		}
		row = append(row, n)
	}
	return [][]int{row}
}

func (f failure) callExercise(inputs func(func([]any) bool), yours any) func() {
	function := reflect.ValueOf(yours)
	var args []reflect.Value
	for input := range inputs {
		if f.Input--; f.Input < 0 {
			args = values.Clone(values.Arguments(function.Type(), input))
			break
		}
	}
	return func() { values.Call(function, args) }
}
