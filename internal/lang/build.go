package lang

import (
	"context"
	"errors"
	"path/filepath"
	"regexp"
	"strings"

	"example.com/gridlab/internal/run"
)

// Binary is the name of a compiled program. Windows needs the ending, and no other system minds it.
const Binary = "main.exe"

// Build builds the workspace's file as a judge would. Call it before any other method.
func (w *Workspace) Build(ctx context.Context) (*run.Program, error) {
	program, err := w.BuildText(ctx, w.File.Text)
	failure, failed := errors.AsType[CompileError](err)
	if !failed {
		return program, err
	}
	// The judges offer several standards, and a name such as "size" or "ranges" builds under only some.
	for i := 1; i < len(w.File.Language.Dialects); i++ {
		w.Dialect = w.File.Language.Dialects[i]
		if program, err := w.BuildText(ctx, w.File.Text); !errors.As(err, &CompileError{}) {
			return program, err
		}
	}
	// An interpreter's complaint comes with a trace of the code that asked for it.
	ours := regexp.MustCompile(`(?m)^(Traceback \(most.*|  File "<string>".*|    at .*|Node\.js v.*|# command-line-arguments)\n`)
	return nil, CompileError{strings.TrimRight(w.File.Restore(ours.ReplaceAllString(failure.Message, "")), "\n")}
}

// BuildText builds a variant of the file in the same way.
func (w *Workspace) BuildText(ctx context.Context, text string) (*run.Program, error) {
	return w.BuildWith(text, func(dir string) ([]string, error) { return w.File.Language.Build(ctx, w, dir) })
}

// BuildWith writes a variant of the file into a new folder, where build makes a command of it.
func (w *Workspace) BuildWith(text string, build func(dir string) (command []string, err error)) (*run.Program, error) {
	dir, err := w.Folder()
	if err != nil {
		return nil, err
	}
	if err := w.File.WriteCopy(dir, text); err != nil {
		return nil, err
	}
	command, err := build(dir)
	if err != nil {
		return nil, err
	}
	return &run.Program{Command: command, Dir: dir, Env: w.File.Language.Env, Limit: w.Limit, Built: true}, nil
}

// Home returns the folder of the learner's file.
func (w *Workspace) Home() string {
	dir, _ := filepath.Abs(filepath.Dir(w.File.Path)) // on failure, only the file's neighbours are not found
	return dir
}
