//go:build !wasip1

package show

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"example.com/gridlab/internal/lang/golang/probe"
	"example.com/gridlab/internal/tape"
)

// A cell is compiled before anything can rewrite it. So the cell builds itself
// again, with probes, and starts that copy, which runs as far as the same call,
// records it, and exits.

// Every copy of the cell inherits these.
const (
	// pastVariable has a letter for each trace or check that the cell has
	// finished: whether it went on to run the traced code itself.
	pastVariable = "GRIDLAB_TRACED"
	ran, skipped = "r", "s"

	failureVariable = "GRIDLAB_FAILURE" // the input that a check wants recorded
)

var past = os.Getenv(pastVariable)

// repeat returns the next letter of the past, or "" once this program has caught up with the cell.
func repeat() (letter string) {
	if past != "" {
		letter, past = past[:1], past[1:]
	}
	return letter
}

func remember(letter string) error { return os.Setenv(pastVariable, os.Getenv(pastVariable)+letter) }

func isRecordingCopy() bool { return probe.Loaded() && os.Getenv(probe.TapeVariable) != "" }

// record returns the steps of code, which has its usual effects too. It returns
// nil in a copy that is on its way to a later call.
func record(code func(), options probe.Options) (*tape.Tape, error) {
	switch letter := repeat(); {
	case letter == ran:
		runPlainly(code)
		fallthrough
	case letter == skipped:
		return nil, nil
	case isRecordingCopy():
		probe.Save(probe.Run(code, options))
	case probe.Loaded():
		return probe.Run(code, options), nil
	}
	t, err := recordCopy()
	if err != nil || t.Ending != tape.Returned && t.Ending != tape.Crashed {
		return t, errors.Join(err, remember(skipped))
	}
	runPlainly(code)
	return t, remember(ran)
}

// recordFailure runs a check, and returns the steps of the call on which it failed, if any.
func recordFailure(verdict func() *failure, prepare func(failure) func()) (t *tape.Tape, failed *failure, err error) {
	letter := repeat()
	if isRecordingCopy() {
		if letter == "" && json.Unmarshal([]byte(os.Getenv(failureVariable)), &failed) == nil {
			probe.Save(probe.Run(prepare(*failed), failureOptions))
		}
		return nil, nil, nil
	}
	switch failed = verdict(); {
	case letter != "":
		return nil, nil, nil
	case failed != nil && probe.Loaded():
		t = probe.Run(prepare(*failed), failureOptions)
	case failed != nil && inKernel(): // a cell can be run again, and a test or a server cannot
		input, _ := json.Marshal(failed) // it holds only numbers
		t, err = recordCopy(failureVariable + "=" + string(input))
	}
	return t, failed, errors.Join(err, remember(skipped))
}

// runPlainly leaves a panic to the player.
func runPlainly(code func()) {
	defer func() { _ = recover() }()
	code()
}

func recordCopy(settings ...string) (*tape.Tape, error) {
	source, err := callingFile()
	if err != nil {
		return nil, err
	}
	dir, err := os.MkdirTemp(kernelFolder(), "_trace") // the kernel clears its folder, even after an interrupt
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	program, err := rebuild(source, dir)
	if err != nil {
		return nil, err
	}
	saved := filepath.Join(dir, "tape")
	twin := exec.Command(program, os.Args[1:]...)
	twin.Env = slices.Concat(envOfCopy(), settings, []string{probe.TapeVariable + "=" + saved, "GOTRACEBACK=none"})
	_, err = output(twin)
	if t, missing := tape.Load(saved); !errors.Is(missing, fs.ErrNotExist) {
		return t, missing
	}
	return nil, cmp.Or(err, errors.New("the cell took another path when it was run again"))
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
