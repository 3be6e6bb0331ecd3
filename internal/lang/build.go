package lang

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"strings"

	"example.com/gridlab/gridlib/words"
	"example.com/gridlab/internal/run"
	"example.com/gridlab/internal/run/proc"
)

// Binary is the name of a compiled program. Windows needs the ending, and no other system minds it.
const Binary = "main.exe"

// Build builds the workspace's file as a judge would. Call it before any other method.
func (w *Workspace) Build(ctx context.Context) (*run.Program, error) {
	program, err := w.BuildText(ctx, w.File.Text)
	failure, failed := errors.AsType[CompileError](err)
	if !failed || strings.HasPrefix(failure.Message, stopped) {
		return program, err
	}
	// The judges offer several standards, and a name such as "size" or "ranges" builds under only some.
	for i := 1; i < len(w.File.Language.Dialects); i++ {
		w.Dialect = w.File.Language.Dialects[i]
		if program, err := w.BuildText(ctx, w.File.Text); !errors.As(err, &CompileError{}) {
			return program, err
		}
	}
	return nil, w.blame(ctx, failure.Message)
}

// blame tells a mistake in the source from a file that is not taken, and from tools that do not work.
func (w *Workspace) blame(ctx context.Context, message string) error {
	language := w.File.Language
	if language.Refuse != nil {
		if why := language.Refuse(w, message); why.English != "" {
			return Refusal{words.Of("%s: %s", "%s: %s", w.File.Path, why)}
		}
	}
	atLine := regexp.MustCompile(regexp.QuoteMeta(w.File.CopyName()) + `(:|", line )\d`)
	if !atLine.MatchString(message) || strings.Contains(message, "fatal error") {
		if err := Try(ctx, language, w.File.Path); err != nil {
			return err
		}
	}
	ours := regexp.MustCompile(`(?m)^(    at .*|Node\.js v.*|# command-line-arguments)\n`)
	return CompileError{strings.TrimRight(w.File.Restore(ours.ReplaceAllString(message, "")), "\n")}
}

// Try builds the language's smallest program under a name. If that fails, the machine is at fault.
func Try(ctx context.Context, language *Language, name string) error {
	w, err := Open(ctx, NewFile(language, name, language.Smallest))
	if err != nil {
		return err
	}
	defer w.Close()
	_, err = w.BuildText(ctx, language.Smallest)
	if failure, failed := errors.AsType[CompileError](err); failed {
		return w.cannotBuild(fmt.Sprintf("%s fails even on an empty program:%s\nInstall it with: %s",
			w.Tool, proc.Tail([]byte(failure.Message)), language.Tools.remedy()))
	}
	return err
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
	return w.Program(dir, command...), nil
}

// Home returns the folder of the learner's file.
func (w *Workspace) Home() string {
	dir, _ := filepath.Abs(filepath.Dir(w.File.Path)) // on failure, only the file's neighbours are not found
	return dir
}
