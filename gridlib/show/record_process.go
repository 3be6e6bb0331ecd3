//go:build !wasip1

package show

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"

	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/internal/lang/golang/probe"
	"example.com/gridlab/internal/run/worker"
	"example.com/gridlab/internal/tape"
)

// A cell is compiled before anything can rewrite it. So the cell builds itself
// again, with probes, and starts that program as a worker: it runs as far as
// the same call, and there records what it is asked to.

// skippedVariable lists the traces, by their numbers, whose code did not come to
// an end of its own. Workers inherit it, and skip that code as the cell did.
const skippedVariable = "GRIDLAB_NOT_RUN"

var tracesBegun int

// record returns the steps of code, which has its usual effects too. It returns
// nil in a worker that is on its way to a later call.
func record(code func(), options probe.Options) (*tape.Tape, error) {
	tracesBegun++
	number, skipped := strconv.Itoa(tracesBegun), os.Getenv(skippedVariable)
	w := newRecorder(code, options, func(failure) func() { return code })
	if w == nil {
		if !slices.Contains(strings.Fields(skipped), number) {
			runPlainly(code)
		}
		return nil, nil
	}
	if probe.Loaded() {
		return probe.Run(code, options), nil
	}
	t, err := recordInWorker(w, failure{})
	if err != nil || t.Ending == tape.Exited || t.Ending.Stopped() {
		return t, errors.Join(err, os.Setenv(skippedVariable, skipped+" "+number))
	}
	runPlainly(code)
	return t, nil
}

// recordFailure runs a check, and returns the steps of the call on which it failed, if any.
func recordFailure(verdict func() *failure, prepare func(failure) func()) (*tape.Tape, *failure, error) {
	w := newRecorder(prepare, failureOptions, prepare) // first: a worker cannot know whether the check fails
	failed := verdict()
	switch {
	case w == nil || failed == nil:
		return nil, nil, nil
	case probe.Loaded():
		return probe.Run(prepare(*failed), failureOptions), failed, nil
	case !inKernel(): // a cell can be run again, and a test or a server cannot
		return nil, nil, nil
	}
	t, err := recordInWorker(w, *failed)
	return t, failed, err
}

type recorder = worker.Worker[failure, *tape.Tape]

// newRecorder returns a worker that records the call that prepare makes. The function f tells it from others.
func newRecorder(f any, options probe.Options, prepare func(failure) func()) *recorder {
	return worker.New(f, envOfCopy(), func(failed failure) (*tape.Tape, problem.Outcome) {
		if !probe.Loaded() { // the worker never came here, so the cell itself was asked
			return nil, problem.Outcome{Cause: "the cell took another path when it was run again"}
		}
		return probe.Run(prepare(failed), options), problem.Outcome{}
	})
}

func recordInWorker(w *recorder, failed failure) (*tape.Tape, error) {
	source, err := callingFile()
	if err != nil {
		return nil, err
	}
	dir, err := os.MkdirTemp(kernelFolder(), "_trace") // the kernel clears its folder, even after an interrupt
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	w.Program, err = rebuild(source, dir)
	if err != nil {
		return nil, err
	}
	defer w.Stop()
	t, outcome, _ := w.Ask(failed, tape.MaxMemory)
	if t == nil {
		return nil, errors.New(outcome.Cause)
	}
	return t, nil
}

// runPlainly leaves a panic to the player.
func runPlainly(code func()) {
	defer func() { _ = recover() }()
	code()
}

// rebuild returns the path of the program with probes. The helper that makes it
// leaves a copy of itself with the kernel, for the cells to come.
func rebuild(source, dir string) (string, error) {
	cache := cmp.Or(kernelFile("_retrace"), dir)
	helper := filepath.Join(cache, "retrace")
	if program, err := output(exec.Command(helper, source, dir, cache)); err == nil {
		return program, nil
	}
	_ = os.Remove(helper) // if there is one, it may be out of date
	build := exec.Command("go", "run", "example.com/gridlab/internal/lang/golang/rebuild/retrace", source, dir, cache)
	build.Dir = filepath.Dir(source)
	return output(build)
}

// output runs a command, and returns what it printed, or else its complaint.
func output(cmd *exec.Cmd) (string, error) {
	out, err := cmd.Output()
	if failed, ok := errors.AsType[*exec.ExitError](err); ok && len(failed.Stderr) > 0 {
		return "", fmt.Errorf("%s", bytes.TrimSuffix(bytes.TrimSpace(failed.Stderr), []byte("\nexit status 1")))
	}
	return string(out), err
}

// callingFile returns the source of the program.
func callingFile() (string, error) {
	if cell := kernelFile("main.go"); cell != "" {
		return cell, nil
	}
	var callers [32]uintptr
	frames := runtime.CallersFrames(callers[:runtime.Callers(1, callers[:])])
	for more := true; more; {
		var frame runtime.Frame
		if frame, more = frames.Next(); strings.HasPrefix(frame.Function, "main.") {
			return frame.File, nil
		}
	}
	return "", errors.New("it is in neither a notebook's cell nor a program of one file")
}
