// Package golang is the language Go.
package golang

import (
	"context"
	_ "embed"
	"errors"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"

	"example.com/gridlab/internal/lang"
	"example.com/gridlab/internal/lang/tokens"
)

//go:embed helpers/rig.go
var rigSource string

// Language returns the language.
func Language() *lang.Language {
	return &lang.Language{
		Name: "Go", Endings: []string{".go"}, Syntax: syntax,
		Tools: lang.Tools{
			Programs: []string{"go"}, Version: "version", Debian: "golang-go", Mac: "brew install go", Windows: "GoLang.Go",
		},
		Env:      []string{"GOFLAGS=", "GOOS=", "GOARCH=", "CGO_ENABLED=0"},
		CopyName: lang.Named("main.go"),
		Adapt: func(f lang.File, text string) string {
			if f.At(0).Is("package") && f.At(1).Kind == tokens.Name {
				return text[:f.At(1).Start] + "main" + text[f.At(1).End:]
			}
			return text
		},
		Build: func(ctx context.Context, w *lang.Workspace, dir string) ([]string, error) {
			return []string{filepath.Join(dir, lang.Binary)}, compile(ctx, w, dir, nil, "main.go")
		},
		Crash: lang.CrashPatterns{Message: `(?m)^(?:panic|fatal error): (?:runtime error: )?(.*)`},
		Mark:  mark, Harness: harness, Recorder: recorder,
	}
}

func compile(ctx context.Context, w *lang.Workspace, dir string, flags []string, names ...string) error {
	command := slices.Concat([]string{w.Tool, "build", "-ldflags=-s -w", "-o", filepath.Join(dir, lang.Binary)}, flags)
	for _, name := range names {
		command = append(command, filepath.Join(dir, name))
	}
	if regexp.MustCompile(`(?m)^(import)?\s*[\w.]*\s*"[\w-]+\.[\w.-]+/`).MatchString(w.File.Text) {
		dir = w.Home() // it imports from a module, such as the course
	}
	return w.Compile(ctx, dir, command...)
}

func mark(f *tokens.File, loop, mark int) []tokens.Edit {
	edits := lang.MarkWith("gridlab_mark(%d); ")(f, loop, mark)
	edits[1] = f.Before(f.Body(loop)+1, edits[1].Text) // inside the brace
	return edits
}

func harness(_ context.Context, w *lang.Workspace, dir string) (lang.Harness, error) {
	if runtime.GOOS == "windows" {
		return lang.Harness{}, errors.ErrUnsupported
	}
	_, err := lang.Helper{Name: "rig.go", Text: rigSource}.Write(dir)
	return lang.Harness{Compile: func(ctx context.Context) error {
		return compile(ctx, w, dir, []string{"-gcflags=-e -N -l -dwarf=false"}, "main.go", "rig.go")
	}}, err
}
