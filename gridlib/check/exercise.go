package check

import (
	"cmp"
	"fmt"
	"iter"
	"reflect"
	"slices"
	"time"

	"example.com/gridlab/gridlib"
	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/internal/run/guard"
	"example.com/gridlab/internal/run/values"
	"example.com/gridlab/internal/run/worker"
)

// Value is an argument or a result, ready to be shown.
type Value struct {
	Name    string  // of an argument
	Text    string  // as Go would write it
	Rows    [][]int // of a [][]int or a gridlib.Grid[int]; they may be ragged
	IsGrid  bool
	Picture Picture
	Wrong   bool // a result that differs from the reference's
}

// TaskVerdict is the result of checking an exercise.
type TaskVerdict struct {
	Kind   problem.Kind
	Passed int // the number of inputs that passed

	// The rest describes the first input that failed.
	Args     []Value
	Expected []Value
	Got      []Value         // empty if the function did not return
	Outcome  problem.Outcome // of a crash, and what the function printed

	// When the results are right, one of these tells what was not.
	Changed      []Value // the arguments that the function changed, as it left them
	SharesInput  bool    // a result shares memory with an argument
	SharesItself bool    // two parts of the results share memory

	// KeepsState says that the failure comes from what earlier calls left behind.
	KeepsState bool
}

// Exercise compares yours with the task's reference on each of its inputs.
// Each call has its own copy of the arguments. Exercise panics if the task is faulty.
func Exercise[F any](task Task[F], yours F, options Options) TaskVerdict {
	e := exercise{reference: reflect.ValueOf(task.Reference), yours: yours, task: Task[any]{
		Params: task.Params, Inputs: task.Inputs, KeepsInput: task.KeepsInput, FreshResult: task.FreshResult,
		Pictures: task.Pictures,
	}}
	return e.check(options)
}

// exercise is a Task without its type, so that a cell compiles none of the checker.
type exercise struct {
	task      Task[any]
	reference reflect.Value
	yours     any

	args, want []reflect.Value // of the current input
}

func (e *exercise) check(options Options) TaskVerdict {
	if e.reference.Kind() != reflect.Func || e.reference.IsNil() || e.task.Inputs == nil {
		panic("check: a Task needs a Reference function and Inputs")
	}
	if f := e.reference.Type(); f.NumOut() == 0 || f.NumIn() != len(e.task.Params) {
		panic(fmt.Sprintf("check: a Task's function needs a result, and a name for each parameter; this is %v with Params %q",
			f, e.task.Params))
	}
	next, stop := iter.Pull(e.task.Inputs)
	defer stop()
	var inputs [][]any
	w := worker.New(e.yours, options.WorkerEnv, func(q exerciseRequest) (TaskVerdict, problem.Outcome) {
		if q.Call {
			return e.call()
		}
		for len(inputs) <= q.Input {
			input, ok := next()
			if !ok {
				return TaskVerdict{Kind: Accepted}, problem.Outcome{}
			}
			inputs = append(inputs, input)
		}
		return e.prepare(inputs[q.Input]), problem.Outcome{}
	})
	if w == nil {
		return TaskVerdict{Kind: Accepted}
	}
	defer w.Stop()
	for i := 0; ; i++ {
		v, more := try(w, i)
		switch {
		case !more && i == 0:
			panic("check: the Task has no inputs")
		case !more:
			return TaskVerdict{Kind: Accepted, Passed: i}
		case v.Kind == Accepted:
			continue
		case i == 0:
		case w.Reset(): // does it fail by itself?
			if alone, _ := try(w, i); alone.Kind != Accepted {
				return alone
			}
			v.KeepsState = true
		default: // does what passed still pass?
			again, asked := try(w, 0)
			v.KeepsState = asked && again.Kind != Accepted
		}
		return v
	}
}

type exerciseRequest struct {
	Input int  // the input to describe, and make the current one
	Call  bool // or else: call the function on the current input
}

// try calls the function on input i, and reports whether it could.
func try(w *worker.Worker[exerciseRequest, TaskVerdict], i int) (v TaskVerdict, ok bool) {
	const stack = 64 << 20
	// The input is described first, because the call may end the worker.
	input, o, ok := w.Ask(exerciseRequest{Input: i}, stack)
	if o.Failure != "" {
		panic("check: the Task's Inputs or Reference failed: " + o.Cause)
	}
	if !ok || input.Kind == Accepted {
		return v, false
	}
	v, o, _ = w.Ask(exerciseRequest{Call: true}, stack)
	v.Kind, v.Passed, v.Args, v.Expected, v.Outcome = cmp.Or(o.Failure, v.Kind), i, input.Args, input.Expected, o
	return v, true
}

// prepare makes input the current one, and describes it.
func (e *exercise) prepare(input []any) (v TaskVerdict) {
	f := e.reference.Type()
	if len(input) != f.NumIn() {
		panic(fmt.Sprintf("check: an input has %d arguments for %v", len(input), f))
	}
	e.args = values.Arguments(f, input)
	for i, arg := range e.args {
		v.Args = append(v.Args, e.describe(e.task.Params[i], arg))
	}
	e.want = values.Call(e.reference, values.Clone(e.args))
	for _, result := range e.want {
		v.Expected = append(v.Expected, e.describe("result", result))
	}
	return v
}

// call tries the learner's function on the current input.
func (e *exercise) call() (TaskVerdict, problem.Outcome) {
	args := values.Clone(e.args)
	var got []reflect.Value
	o := guard.Call(e.yours, 2*time.Second, func() { got = values.Call(reflect.ValueOf(e.yours), args) })
	if o.Failure != "" {
		return TaskVerdict{}, o
	}
	v := TaskVerdict{Kind: WrongAnswer}
	for i, result := range got {
		value := e.describe("result", result)
		value.Wrong = !values.Alike(result, e.want[i])
		v.Got = append(v.Got, value)
	}
	if slices.ContainsFunc(v.Got, func(v Value) bool { return v.Wrong }) {
		return v, problem.Outcome{}
	}
	for i, arg := range args {
		if e.task.KeepsInput && !values.Alike(arg, e.args[i]) {
			v.Changed = append(v.Changed, e.describe(e.task.Params[i], arg))
		}
	}
	if e.task.FreshResult && v.Changed == nil {
		v.SharesItself = values.Overlap(got)
		v.SharesInput = !v.SharesItself && values.Overlap(slices.Concat(args, got))
	}
	if v.Changed == nil && !v.SharesInput && !v.SharesItself {
		v = TaskVerdict{Kind: Accepted}
	}
	return v, problem.Outcome{}
}

func (e *exercise) describe(name string, v reflect.Value) Value {
	value := Value{Name: name, Text: values.Text(v), Picture: e.task.Pictures[name]}
	switch grid := v.Interface().(type) {
	case [][]int:
		value.Rows, value.IsGrid = cloneRows(grid), true
	case gridlib.Grid[int]:
		value.Rows, value.IsGrid = grid.ToRows(), true
	}
	return value
}
