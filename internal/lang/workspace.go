package lang

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"sync"
	"time"

	"example.com/gridlab/internal/files/atomicfile"
	"example.com/gridlab/internal/files/cache"
	"example.com/gridlab/internal/run/proc"
)

// MissingError says that the machine cannot build a language, and how to mend that.
type MissingError struct{ error }

// CompileError holds what the compiler said of a source that does not build.
type CompileError struct{ Message string }

func (e CompileError) Error() string { return e.Message }

// Workspace builds the variants of one file. It is safe for concurrent use.
type Workspace struct {
	// Limit is the time for each run of what it builds, or 0 for the default.
	Limit time.Duration

	File    File
	Tool    string // the compiler or the interpreter
	Dialect string // the one of the language's Dialects with which the file has built

	dir     string
	remove  func()
	support sync.Map // by a helper's name, what returns its folder
}

// Open finds the tools for a file. Close the workspace to remove all that it has built.
func Open(ctx context.Context, f File) (*Workspace, error) {
	w, tools := &Workspace{File: f}, f.Language.Tools
	if len(f.Language.Dialects) > 0 {
		w.Dialect = f.Language.Dialects[0]
	}
	for i := 0; i < len(tools.Programs) && w.Tool == ""; i++ {
		w.Tool, _ = exec.LookPath(tools.Programs[i])
		if w.Tool != "" && tools.Resolve != nil {
			w.Tool = tools.Resolve(ctx, w.Tool)
		}
	}
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	if w.Tool == "" {
		remedy := "sudo apt install " + tools.Debian + " (on Debian, Ubuntu or WSL)"
		switch runtime.GOOS {
		case "darwin":
			remedy = tools.Mac
		case "windows":
			remedy = "winget install " + tools.Windows
		}
		return nil, MissingError{fmt.Errorf("%s is %s, and %s is not on PATH. Install it with: %s",
			f.Path, f.Language.Name, tools.Programs[0], remedy)}
	}
	var err error
	w.dir, w.remove, err = atomicfile.TempDir()
	return w, err
}

// Close removes the workspace's folder.
func (w *Workspace) Close() { w.remove() }

// Folder makes an empty folder, which goes with the workspace.
func (w *Workspace) Folder() (string, error) { return os.MkdirTemp(w.dir, "") }

// Compile runs a tool in dir. If it fails, the error is a [CompileError].
func (w *Workspace) Compile(ctx context.Context, dir string, command ...string) error {
	limited, cancel := context.WithTimeout(ctx, 5*time.Minute)
	defer cancel()
	var out bytes.Buffer
	cmd := proc.Confine(limited, command[0], command[1:]...)
	cmd.Dir, cmd.Stdout, cmd.Stderr = dir, &out, &out
	cmd.Env = append(append(cmd.Environ(), w.File.Language.Env...), "TMPDIR="+w.dir) // a killed compiler leaves files there
	err := cmd.Run()
	switch exit, failed := errors.AsType[*exec.ExitError](err); {
	case ctx.Err() != nil:
		return ctx.Err()
	case failed && exit.Exited():
		return CompileError{out.String()}
	case err != nil:
		return fmt.Errorf("%s: %w", command[0], err)
	}
	return nil
}

// Helper is a file of ours in a learner's language.
type Helper struct{ Name, Text string }

// Write copies the helper into dir, and returns its path there.
func (h Helper) Write(dir string) (string, error) {
	path := filepath.Join(dir, h.Name)
	return path, errors.Join(os.MkdirAll(dir, 0o700), os.WriteFile(path, []byte(h.Text), 0o600))
}

// SupportDir returns a folder that holds a helper and what build has made of it.
// It is kept in the cache if that can be used, and otherwise in the workspace.
// The pins are all else that the result depends on.
func (w *Workspace) SupportDir(ctx context.Context, h Helper, build func(dir string) error, pins ...string) (string, error) {
	fill := func(dir string) error {
		if _, err := h.Write(dir); err != nil {
			return err
		}
		return build(dir)
	}
	once, _ := w.support.LoadOrStore(h.Name, sync.OnceValues(func() (string, error) {
		version, _ := exec.CommandContext(ctx, w.Tool, w.File.Language.Tools.Version).CombinedOutput()
		part := cache.NewPart("check", append(pins, h.Text, w.Tool, string(version))...)
		if part.Ensure(ctx, io.Discard, func() error { return fill(part.Dir) }) == nil {
			return part.Dir, nil
		}
		dir := filepath.Join(w.dir, "support-"+h.Name)
		return dir, fill(dir)
	}))
	return once.(func() (string, error))()
}
