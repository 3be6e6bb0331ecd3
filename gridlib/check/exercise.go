package check

import (
	"fmt"
	"iter"
	"reflect"
	"slices"
	"time"

	"example.com/gridlab/gridlib"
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
	Kind   Kind
	Passed int // the number of inputs that passed

	// The rest describes the first input that failed.
	Args     []Value
	Expected []Value
	Got      []Value // empty if the function did not return
	Outcome  Outcome // of a crash, and what the function printed

	// When the results are right, one of these tells what was not.
	Changed      []Value // the arguments that the function changed, as it left them
	SharesInput  bool    // a result shares memory with an argument
	SharesItself bool    // two parts of the results share memory
}

// Exercise compares yours with the task's reference on each of its inputs.
// Each call has its own copy of the arguments. Exercise panics if the task is faulty.
func Exercise[F any](task Task[F], yours F, options Options) TaskVerdict {
	e := exercise{reference: reflect.ValueOf(task.Reference), yours: yours, task: Task[any]{
		Params: task.Params, Inputs: task.Inputs, KeepsInput: task.KeepsInput, FreshResult: task.FreshResult, Pictures: task.Pictures,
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
		panic(fmt.Sprintf("check: a Task's function needs a result, and a name for each parameter; this is %v with Params %q", f, e.task.Params))
	}
	next, stop := iter.Pull(e.task.Inputs)
	defer stop()
	w := newWorker(e.yours, options.WorkerEnv, func(q request) reply {
		if !q.Next {
			return e.call(q.Limit)
		}
		input, ok := next()
		if !ok {
			return reply{Task: TaskVerdict{Kind: Accepted}}
		}
		return reply{Task: e.prepare(input)}
	})
	if w == nil {
		return TaskVerdict{Kind: Accepted}
	}
	defer w.stop()
	for passed := 0; ; passed++ {
		// The input is described first, because the call may end the worker.
		// Neither request can fail with errSpent: the first time-out ends the loop.
		const stack = 64 << 20
		input, _ := w.ask(request{Next: true, Stack: stack})
		switch {
		case input.Outcome.Failure != "":
			panic("check: the Task's Inputs or Reference failed: " + input.Outcome.Cause)
		case input.Task.Kind == Accepted && passed == 0:
			panic("check: the Task has no inputs")
		case input.Task.Kind == Accepted:
			return TaskVerdict{Kind: Accepted, Passed: passed}
		}
		r, _ := w.ask(request{Limit: 2 * time.Second, Stack: stack})
		if v := r.Task; v.Kind != Accepted {
			if r.Outcome.Failure != "" {
				v.Kind = r.Outcome.Failure
			}
			v.Passed, v.Args, v.Expected, v.Outcome = passed, input.Task.Args, input.Task.Expected, r.Outcome
			return v
		}
	}
}

// prepare makes input the current one, and describes it.
func (e *exercise) prepare(input []any) (v TaskVerdict) {
	f := e.reference.Type()
	if len(input) != f.NumIn() {
		panic(fmt.Sprintf("check: an input has %d arguments for %v", len(input), f))
	}
	e.args = nil
	for i, given := range input {
		arg := reflect.New(f.In(i)).Elem()
		if given != nil {
			arg.Set(reflect.ValueOf(given))
		}
		e.args = append(e.args, arg)
		v.Args = append(v.Args, e.describe(e.task.Params[i], arg))
	}
	e.want = apply(e.reference, cloneAll(e.args))
	for _, result := range e.want {
		v.Expected = append(v.Expected, e.describe("result", result))
	}
	return v
}

// call tries the learner's function on the current input.
func (e *exercise) call(limit time.Duration) reply {
	args := cloneAll(e.args)
	var got []reflect.Value
	o := guarded(e.yours, limit, func() { got = apply(reflect.ValueOf(e.yours), args) })
	if o.Failure != "" {
		return reply{Outcome: o}
	}
	v := TaskVerdict{Kind: WrongAnswer}
	for i, result := range got {
		value := e.describe("result", result)
		value.Wrong = !alike(result, e.want[i], 0)
		v.Got = append(v.Got, value)
	}
	if slices.ContainsFunc(v.Got, func(v Value) bool { return v.Wrong }) {
		return reply{Task: v}
	}
	for i, arg := range args {
		if e.task.KeepsInput && !alike(arg, e.args[i], 0) {
			v.Changed = append(v.Changed, e.describe(e.task.Params[i], arg))
		}
	}
	if e.task.FreshResult && v.Changed == nil {
		v.SharesItself = overlaps(got)
		v.SharesInput = !v.SharesItself && overlaps(slices.Concat(args, got))
	}
	if v.Changed == nil && !v.SharesInput && !v.SharesItself {
		v = TaskVerdict{Kind: Accepted}
	}
	return reply{Task: v}
}

func apply(f reflect.Value, args []reflect.Value) []reflect.Value {
	if f.Type().IsVariadic() {
		return f.CallSlice(args)
	}
	return f.Call(args)
}

func (e *exercise) describe(name string, v reflect.Value) Value {
	value := Value{Name: name, Text: goText(v), Picture: e.task.Pictures[name]}
	switch grid := v.Interface().(type) {
	case [][]int:
		value.Rows, value.IsGrid = cloneRows(grid), true
	case gridlib.Grid[int]:
		value.Rows, value.IsGrid = grid.ToRows(), true
	}
	return value
}
