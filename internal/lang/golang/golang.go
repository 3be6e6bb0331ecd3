// Package golang is the language Go.
package golang

import (
	"cmp"
	"context"
	_ "embed"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"time"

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
			Programs: []string{"go"}, Locate: locate, Version: "version",
			Debian: "golang-go", Mac: "brew install go", Windows: "GoLang.Go",
		},
		// With a home, go would start to gather its telemetry there.
		Env:       []string{"HOME=", "CGO_ENABLED=0", "GOTOOLCHAIN=local", "GOPROXY=off", "GOFLAGS=-buildvcs=false"},
		Smallest:  "package main\nfunc main() {}\n",
		Allowance: func(limit time.Duration) time.Duration { return limit + 2*time.Second },
		Outside: lang.CallPatterns{
			Risky: `\bos\.\w+|[\w.]"os"|` +
				`"(os/\w+|net(/\w+)*|syscall|io/ioutil|log/syslog|plugin|[\w-]+\.[\w.-]+/[^"]*)"`,
			Harmless: `import"os"|\bos\.(Stdin|Stdout|Stderr|Exit|File|(Open|ReadFile)\("/dev/stdin")|` +
				`"example\.com/gridlab/gridlib(/judge)?"`,
		},
		CopyName: lang.Named("main.go"),
		Adapt: func(f lang.File, text string) string {
			f = lang.NewFile(f.Language, f.Path, text) // in a variant, the clause may have moved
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

// locate asks go for its folders. A source that imports from a module, such as the course, may read that module.
func locate(ctx context.Context, w *lang.Workspace, path string) lang.Installation {
	ask := func(args ...string) []string {
		cmd := exec.CommandContext(ctx, path, args...)
		cmd.Env = append(cmd.Environ(), "GOPROXY=off", "GOFLAGS=")
		if usesModule(w.File) {
			cmd.Dir = w.Home()
		}
		out, _ := cmd.Output() // if it fails, it names nothing
		return strings.Split(strings.TrimSuffix(string(out), "\n"), "\n")
	}
	env := ask("env", "GOROOT", "GOCACHE", "GOMODCACHE", "GOWORK")
	if len(env) != 4 {
		return lang.Installation{}
	}
	root, builds, modules, work := env[0], env[1], env[2], env[3]
	if !filepath.IsAbs(builds) || os.MkdirAll(builds, 0o777) != nil { // there is no home folder
		builds, _ = w.Folder()
	}
	found := lang.Installation{
		Reads: []string{root}, Sources: []string{modules}, Caches: []string{builds},
		Env: []string{"GOCACHE=" + builds, "GOMODCACHE=" + cmp.Or(modules, filepath.Join(builds, "mod"))},
	}
	if usesModule(w.File) {
		local := ask("list", "-e", "-m", "-f", "{{if or .Main .Replace}}{{.Dir}}{{end}}", "all")
		found.Sources = slices.Concat(found.Sources, local, []string{work, work + ".sum"})
	}
	found.Program, _ = exec.LookPath(filepath.Join(root, "bin", "go"))
	return found
}

func usesModule(f lang.File) bool {
	return regexp.MustCompile(`(?m)^(import)?\s*[\w.]*\s*"[\w-]+\.[\w.-]+/`).MatchString(f.Text)
}

func compile(ctx context.Context, w *lang.Workspace, dir string, flags []string, names ...string) error {
	command := []string{w.Tool, "build"}
	if usesModule(w.File) {
		command = append(command, "-C", w.Home())
	}
	command = slices.Concat(command, []string{"-ldflags=-s -w", "-o", filepath.Join(dir, lang.Binary)}, flags)
	for _, name := range names {
		command = append(command, filepath.Join(dir, name))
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
