// Package stepper records the steps of a whole Go program.
package stepper

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"time"

	"example.com/gridlab/internal/course"
	"example.com/gridlab/internal/files/atomicfile"
	"example.com/gridlab/internal/lang/golang/probe"
	"example.com/gridlab/internal/lang/golang/rebuild"
	"example.com/gridlab/internal/lang/golang/rewrite"
	"example.com/gridlab/internal/run/proc"
	"example.com/gridlab/internal/tape"
)

// limit ends a program that the probes cannot stop, such as one that sleeps between steps.
const limit = 2 * time.Minute

// Program builds the Go file at path with probes, and runs it on the input.
// A panic or an endless loop is no error, but the ending of the tape.
func Program(ctx context.Context, path string, input []byte) (*tape.Tape, error) {
	if _, err := exec.LookPath("go"); err != nil {
		return nil, errors.New("tracing needs Go, and there is no go on PATH; install it from https://go.dev/dl/")
	}
	dir, remove, err := atomicfile.TempDir()
	if err != nil {
		return nil, err
	}
	defer remove()
	// The probes must be this command's own, whatever course the file lies in.
	module, err := course.FindOrUnpack(ctx, dir, io.Discard)
	if err != nil {
		return nil, err
	}
	program, err := rebuild.Job{
		Source: path, Rewrite: rewrite.Program, Module: module, Dir: dir,
		Env: append(os.Environ(), "GOWORK=off", "GO111MODULE=on", "GOFLAGS=-buildvcs=false", "GOOS="+runtime.GOOS, "GOARCH="+runtime.GOARCH),
	}.Run(ctx)
	if err != nil {
		return nil, cmp.Or(ctx.Err(), err)
	}

	running, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	saved, complaints := filepath.Join(dir, "tape"), &head{}
	cmd := proc.Command(running, program)
	cmd.Env = append(os.Environ(), probe.TapeVariable+"="+saved, "GOTRACEBACK=none", "TMPDIR="+dir)
	cmd.Stdin, cmd.Stderr = bytes.NewReader(input), complaints
	ended := cmd.Run()
	steps, err := tape.Load(saved)
	switch {
	case ctx.Err() != nil:
		return nil, ctx.Err()
	case running.Err() != nil:
		return nil, fmt.Errorf("%s was still running after %v", path, limit)
	case errors.Is(err, fs.ErrNotExist):
		return nil, fmt.Errorf("%s ended before its steps could be saved: %s", path,
			cmp.Or(strings.TrimSpace(string(complaints.text)), fmt.Sprint(cmp.Or(ended, errors.New("it exited")))))
	}
	return steps, err
}

// head keeps the start of what is written to it.
type head struct{ text []byte }

func (h *head) Write(text []byte) (int, error) {
	const kept = 2000
	h.text = append(h.text, text[:min(len(text), kept-len(h.text))]...)
	return len(text), nil
}
