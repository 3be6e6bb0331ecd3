package worker

import (
	"bytes"
	"encoding/base64"
	"encoding/gob"
	"runtime/debug"
	"strings"

	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/internal/run/browser"
)

// This start of the program plays the part of the other process.
var (
	used    bool // it has called a learner's function
	stopped bool // and the next call wants a process that has not
)

type reply[A any] struct {
	Outcome problem.Outcome
	Answer  A
}

// Worker answers questions of type Q, under the page's watch.
type Worker[Q, A any] struct {
	handle func(Q) (A, problem.Outcome)
}

// New returns a worker whose handle calls a learner's function.
func New[Q, A any](_ any, _ []string, handle func(Q) (A, problem.Outcome)) *Worker[Q, A] {
	return &Worker[Q, A]{handle}
}

// Ask has a question answered, with at most that many bytes of stack.
func (w *Worker[Q, A]) Ask(question Q, stack int) (answer A, o problem.Outcome, ok bool) {
	ending, known := browser.Recall()
	if !known {
		ending = w.call(question, stack)
	}
	if ending.How != "returned" {
		return answer, failure(ending), true
	}
	var r reply[A]
	encoded := base64.NewDecoder(base64.StdEncoding, strings.NewReader(ending.Answer))
	if err := gob.NewDecoder(encoded).Decode(&r); err != nil {
		panic(err)
	}
	r.Outcome.Log = ending.Log
	return r.Answer, r.Outcome, true
}

func (w *Worker[Q, A]) call(question Q, stack int) browser.Ending {
	if stopped {
		browser.Restart()
	}
	used = true
	// WebAssembly fills a stack slowly, and an overflow must come before the time limit.
	defer debug.SetMaxStack(debug.SetMaxStack(stack / 4))
	browser.Begin()
	var r reply[A]
	r.Answer, r.Outcome = w.handle(question)
	var encoded bytes.Buffer
	if err := gob.NewEncoder(&encoded).Encode(r); err != nil {
		panic(err)
	}
	return browser.End(base64.StdEncoding.EncodeToString(encoded.Bytes()))
}

// failure gives a call that ended the program the outcome that it has on a machine.
func failure(e browser.Ending) problem.Outcome {
	o := e.Outcome()
	switch cause := e.Cause(); {
	case e.How == "stack":
		o.Failure, o.Cause = problem.Crash, StackOverflow
	case e.How == "exit" && !strings.HasSuffix(cause, "deadlock!"):
		o.Failure, o.Cause = problem.Crash, cause
	default:
		o.Failure = problem.Timeout
	}
	return o
}

// Reset makes the next call start afresh, with nothing left in the program's
// variables by earlier calls. It reports that this is possible.
func (w *Worker[Q, A]) Reset() bool {
	w.Stop()
	return true
}

// Stop makes a later call start afresh.
func (w *Worker[Q, A]) Stop() { stopped = used }
