package show

import (
	"errors"

	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/internal/lang/golang/probe"
	"example.com/gridlab/internal/run/worker"
	"example.com/gridlab/internal/tape"
)

// record returns the steps of code. In a browser, the page has rewritten the
// program before compiling it.
func record(code func(), options probe.Options) (*tape.Tape, error) {
	if !probe.Loaded() {
		return nil, errors.New("the program has no probes")
	}
	return probe.Run(code, options), nil
}

// recordFailure runs a check, and returns the steps of the call on which it failed, if any.
func recordFailure(verdict func() *failure, prepare func(failure) func()) (*tape.Tape, *failure, error) {
	failed := verdict()
	if failed == nil || !probe.Loaded() {
		return nil, nil, nil
	}
	// As a worker's call, it starts afresh, and cannot take the cell down with it.
	w := worker.New(nil, nil, func(f failure) (*tape.Tape, problem.Outcome) {
		return probe.Run(prepare(f), failureOptions), problem.Outcome{}
	})
	defer w.Stop()
	t, _, _ := w.Ask(*failed, 256<<20)
	return t, failed, nil
}
