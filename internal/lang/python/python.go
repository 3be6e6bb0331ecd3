// Package python is the language Python.
package python

import (
	"context"
	_ "embed"
	"errors"
	"fmt"
	"os/exec"
	"regexp"
	"runtime"
	"strings"
	"time"

	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/internal/lang"
	"example.com/gridlab/internal/lang/tokens"
	"example.com/gridlab/internal/run"
)

var (
	//go:embed helpers/rig.py
	rigSource string
	//go:embed helpers/index_error.py
	indexErrorSource string
)

// Language returns the language.
func Language() *lang.Language {
	return &lang.Language{
		Name: "Python", Endings: []string{".py"}, Syntax: syntax,
		Tools: lang.Tools{
			Programs: []string{"python3", "python", "pypy3"}, Resolve: resolve, Version: "--version",
			Debian: "python3", Mac: "brew install python", Windows: "Python.Python.3.13",
		},
		Env:      []string{"PYTHONUTF8=1", "PYTHON_COLORS=0"},
		CopyName: lang.Named("main.py"),
		Adapt: func(_ lang.File, text string) string { // it is UTF-8 now, whatever it says
			return regexp.MustCompile(`\A((?:.*\n)??[ \t]*#.*?coding[:=][ \t]*)[-\w.]+`).ReplaceAllString(text, "${1}utf-8")
		},
		Build: func(ctx context.Context, w *lang.Workspace, dir string) ([]string, error) {
			const parse = `compile(open("main.py", "rb").read(), "main.py", "exec")`
			return []string{w.Tool, "main.py"}, w.Compile(ctx, dir, w.Tool, "-ISc", parse)
		},
		Crash: lang.CrashPatterns{ // the innermost call comes last
			Message: `(?s:.*)\n(\w*(?:Error|Exception|Iteration)\b.*)`, Line: `(?s).*%s", line (\d+)`,
		},
		Mark: mark, Harness: harness, Inspect: findIndex, Recorder: recorder, Forms: forms,
	}
}

// resolve looks behind what is on PATH, which may be a version manager's slow script, or Windows's advertisement.
func resolve(ctx context.Context, path string) string {
	out, _ := exec.CommandContext(ctx, path, "-Ic", "import sys; print(sys.executable)").Output()
	return strings.TrimSpace(string(out))
}

// findIndex adds to an IndexError the index and the size, which Python does not give.
func findIndex(ctx context.Context, w *lang.Workspace, p *run.Program, c problem.Case, o problem.Outcome) problem.Outcome {
	if !strings.Contains(o.Log, "\nIndexError: ") {
		return o
	}
	if script, err := (lang.Helper{Name: "index_error.py", Text: indexErrorSource}).Write(p.Dir); err == nil {
		again := run.Program{Command: []string{w.Tool, script, "main.py"}, Dir: p.Dir, Env: p.Env, Built: true}
		told, _ := again.RunOnce(ctx, c.String(), 4*p.LimitFor(c)+10*time.Second) // without it there is only no index
		o.Log += "\n" + regexp.MustCompile(`Index \S+ out of bounds for length \d+`).FindString(told.Log)
	}
	return o
}

func mark(f *tokens.File, loop, mark int) (edits []tokens.Edit) {
	body := f.Body(loop)
	if f.At(body).Is(";") {
		body++
	}
	for n, place := range []int{loop, body} {
		separator := "; "
		if f.At(place-1).Line != f.At(place).Line {
			separator = "\n" + f.Indent(place)
		}
		edits = append(edits, f.Before(place, fmt.Sprintf("gridlab_mark(%d)%s", mark+n, separator)))
	}
	return edits
}

func harness(_ context.Context, w *lang.Workspace, dir string) (lang.Harness, error) {
	if runtime.GOOS == "windows" { // which cannot fork
		return lang.Harness{}, errors.ErrUnsupported
	}
	script, err := lang.Helper{Name: "rig.py", Text: rigSource}.Write(dir)
	return lang.Harness{Server: []string{w.Tool, script}}, err
}
