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
	"strings"

	"example.com/gridlab/gridlib/trace/probe"
	"example.com/gridlab/gridlib/trace/tape"
	"github.com/janpfeifer/gonb/gonbui/protocol"
)

// A cell is compiled before anything can rewrite it. So the cell builds itself
// again, with probes, and starts that copy, which runs as far as the same call,
// records it, and exits.

// pastVariable has a letter for each call of record that the cell has finished:
// whether it went on to run the code itself. Every copy of the cell inherits it.
const pastVariable = "GRIDLAB_TRACED"

const ran, skipped = "r", "s"

var past, recorded = os.Getenv(pastVariable), 0

// record returns the steps of code, or nil in a copy that is on its way to a
// later call. Unless the options are silent, code has its usual effects too.
func record(code func(), options probe.Options) (*tape.Tape, error) {
	recorded++
	switch {
	case recorded <= len(past):
		if past[recorded-1:recorded] == ran {
			runPlainly(code)
		}
		return nil, nil
	case probe.Loaded() && os.Getenv(probe.TapeVariable) != "":
		probe.Save(probe.Run(code, options))
	case probe.Loaded():
		return probe.Run(code, options), nil
	}
	t, err := recordCopy()
	letter := skipped
	if err == nil && !options.Silent && t.Ending <= tape.Panicked {
		letter = ran
		runPlainly(code)
	}
	return t, errors.Join(err, os.Setenv(pastVariable, os.Getenv(pastVariable)+letter))
}

// runPlainly leaves a panic to the player.
func runPlainly(code func()) {
	defer func() { _ = recover() }()
	code()
}

func recordCopy() (*tape.Tape, error) {
	source, err := callingFile()
	if err != nil {
		return nil, err
	}
	dir, err := os.MkdirTemp(os.Getenv(protocol.GONB_TMP_DIR_ENV), "_trace") // the kernel clears its folder, even after an interrupt
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	// The go command keeps this helper built, in its cache.
	build := exec.Command("go", "run", "example.com/gridlab/gridlib/trace/rebuild/retrace", source, dir)
	build.Dir = filepath.Dir(source)
	program, err := output(build)
	if err != nil {
		return nil, err
	}
	saved := filepath.Join(dir, "tape")
	twin := exec.Command(program, os.Args[1:]...)
	// Without the kernel's pipes, the copy shows nothing a second time.
	twin.Env = append(slices.DeleteFunc(os.Environ(), func(setting string) bool {
		return strings.HasPrefix(setting, protocol.GONB_PIPE_ENV)
	}), probe.TapeVariable+"="+saved, "GOTRACEBACK=none")
	_, err = output(twin)
	file, missing := os.Open(saved)
	if missing != nil {
		return nil, cmp.Or(err, errors.New("the cell took another path when it was run again"))
	}
	defer file.Close()
	return tape.Read(file)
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
