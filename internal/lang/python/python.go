// Package python is the language Python.
package python

import (
	"context"
	_ "embed"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"time"

	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/gridlib/words"
	"example.com/gridlab/internal/lang"
	"example.com/gridlab/internal/lang/tokens"
	"example.com/gridlab/internal/run"
	"example.com/gridlab/internal/run/proc"
)

var (
	//go:embed helpers/rig.py
	rigSource string
	//go:embed helpers/index_error.py
	indexErrorSource string
	//go:embed helpers/vet.py
	vetSource string
	//go:embed helpers/sitecustomize.py
	depthSource string
)

// pure matches the modules that solutions use, and that reach nothing outside the program.
const pure = `(sys|io|math|cmath|collections|itertools|functools|operator|heapq|bisect|copy|string|re|array|queue|` +
	`typing|dataclasses|enum|random|time|datetime|decimal|fractions|statistics|threading|pprint|__future__)`

// Language returns the language.
func Language() *lang.Language {
	return &lang.Language{
		Name: "Python", Endings: []string{".py"}, Syntax: syntax,
		Tools: lang.Tools{
			Programs: []string{"python3", "python", "py", "pypy3"}, Faster: "pypy3",
			Locate: locate, Version: "--version",
			Debian: "python3", Mac: "brew install python", Windows: "Python.Python.3.13",
		},
		Env:      []string{"PYTHONUTF8=1", "PYTHON_COLORS=0", "PYTHONPATH=."},
		CopyName: lang.Named("main.py"),
		Adapt: func(_ lang.File, text string) string { // it is UTF-8 now, whatever it says
			return regexp.MustCompile(`\A((?:.*\n)??[ \t]*#.*?coding[:=][ \t]*)[-\w.]+`).
				ReplaceAllString(text, "${1}utf-8")
		},
		Build: build, Refuse: refuse,
		Allowance: func(limit time.Duration) time.Duration { return 3*limit + 2*time.Second },
		Outside: lang.CallPatterns{
			Risky: `\b(from [\w.]+ import|import[\w ,.]*|os\.\w+|sys\.modules|` +
				`(os|open|FileIO|exec|eval|__import__|__builtins__)\b)`,
			Harmless: `\bimport ((` + pure + `( as \w+)?|os),?)+;|\bfrom ` + pure + ` import\b|` +
				`\b(open|os\.(read|fstat|write))\(([01]|["']/dev/stdin["'])[,)]|` +
				`__import__\("(sys|contextlib)"\)|\bexec\("(from|import) [^"]*",globals\(\)\)or`, // as a form adds them
		},
		Crash: lang.CrashPatterns{ // the innermost call comes last
			Message: `(?s:.*)\n(\w*(?:Error|Exception|Iteration)\b.*)`, Line: `(?s).*%s", line (\d+)`,
		},
		Mark: mark, Harness: harness, Inspect: findIndex, Recorder: recorder, Script: recordSource, Forms: forms,
	}
}

// locate asks Python where it and its packages are. Windows's advertisement for it says nothing.
func locate(ctx context.Context, _ *lang.Workspace, path string) (found lang.Installation) {
	const ask = `import sys, site; ` +
		`print(sys.executable, sys.prefix, sys.base_prefix, site.USER_BASE, *sys.path, sep="\n")`
	out, _ := exec.CommandContext(ctx, path, "-X", "utf8", "-Ec", ask).Output()
	lines := strings.Split(strings.ReplaceAll(string(out), "\r", ""), "\n")
	if len(lines) < 5 {
		return found
	}
	prefix, base, user := lines[1], lines[2], lines[3]
	found.Program = lines[0]
	found.Reads = []string{
		filepath.Join(prefix, "pyvenv.cfg"), filepath.Join(prefix, "lib"), filepath.Join(base, "lib"),
	}
	for _, dir := range lines[4:] {
		if filepath.IsAbs(dir) && !proc.HoldsHome(dir) {
			found.Reads = append(found.Reads, dir)
		}
		if strings.HasPrefix(dir, user) { // pip install --user
			found.Env = []string{"PYTHONUSERBASE=" + user}
		}
	}
	return found
}

func build(ctx context.Context, w *lang.Workspace, dir string) ([]string, error) {
	vet, err := lang.Helper{Name: "gridlab_vet.py", Text: vetSource}.Write(dir)
	if err := errors.Join(err, boundDepth(w, dir)); err != nil {
		return nil, err
	}
	return []string{w.Tool, "main.py"}, w.Compile(ctx, dir, w.Tool, vet)
}

// boundDepth keeps a program in dir from raising its recursion limit beyond any use.
func boundDepth(w *lang.Workspace, dir string) (err error) {
	if strings.Contains(w.File.Text, "setrecursionlimit") {
		_, err = lang.Helper{Name: "sitecustomize.py", Text: depthSource}.Write(dir)
	}
	return err
}

// refuse words what vet.py has found.
func refuse(w *lang.Workspace, message string) words.Text {
	var line int
	var kind, name string
	_, _ = fmt.Sscanf(message, "refused %d %s %s", &line, &kind, &name) // any other message has no kind
	_, err := os.Stat(filepath.Join(w.Home(), name+".py"))
	switch {
	case kind == "old":
		return words.Of("Line %d is Python 2 (%s), and only Python 3 is run. Write print(x), input() and range(), "+
			"and // to divide integers.",
			"%d번째 줄은 Python 2 문법(%s)인데, Python 3만 실행할 수 있습니다. print(x), input(), range()로 바꾸고 "+
				"정수 나눗셈에는 //를 쓰세요.", line, name)
	case kind == "unused":
		return words.Of("Line %d imports %s, which is not installed, and nothing uses it. Remove that import.",
			"%d번째 줄에서 설치되지 않은 패키지(%s)를 import하는데, 쓰는 곳이 없습니다. 그 import를 지우세요.", line, name)
	case kind == "missing" && err == nil:
		return words.Of("Line %d imports your file %s.py, but a judge takes one file. "+
			"Copy what you need into this one.",
			"%d번째 줄에서 직접 만든 %s.py를 import하는데, 채점 사이트에는 파일 하나만 낼 수 있습니다. 필요한 코드를 이 파일로 옮기세요.",
			line, name)
	case kind == "missing":
		return words.Of("Line %[1]d imports %[2]s, which is not installed. "+
			"Most judges have only the standard library. If yours has it, and the name is right, run: "+
			"%[3]s -m pip install %[2]s",
			"%[1]d번째 줄에서 설치되지 않은 패키지(%[2]s)를 import합니다. 채점 사이트는 대부분 표준 라이브러리만 지원합니다. "+
				"지원하는 패키지이고 이름도 맞다면 설치하세요: %[3]s -m pip install %[2]s", line, name, filepath.Base(w.Tool))
	}
	return words.Text{}
}

// findIndex adds to an IndexError the index and the size, which Python does not give.
func findIndex(
	ctx context.Context, w *lang.Workspace, p *run.Program, c problem.Case, o problem.Outcome,
) problem.Outcome {
	if !strings.Contains(o.Log, "\nIndexError: ") {
		return o
	}
	if script, err := (lang.Helper{Name: "index_error.py", Text: indexErrorSource}).Write(p.Dir); err == nil {
		again := p.With(w.Tool, script, "main.py")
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
	return lang.Harness{Server: []string{w.Tool, script}}, errors.Join(err, boundDepth(w, dir))
}
