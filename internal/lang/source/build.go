package source

import (
	"context"
	"errors"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"example.com/gridlab/internal/lang/tokens"
	"example.com/gridlab/internal/run"
)

// binary is the name of a compiled program. Windows needs the ending, and no other system minds it.
const binary = "main.exe"

// Build builds the workshop's file as a judge would. Call it before any other method.
func (w *Workshop) Build(ctx context.Context) (*run.Program, error) {
	standards := map[tokens.Language][]string{tokens.C: {"-std=gnu11"}, tokens.CPP: {"-std=gnu++17", "-std=gnu++20", "-std=gnu++14"}}[w.file.Language]
	if standards != nil {
		w.standard = standards[0]
	}
	program, err := w.BuildText(ctx, w.file.Text)
	failure, failed := errors.AsType[CompileError](err)
	if !failed {
		return program, err
	}
	// The judges offer several standards, and a name such as "size" or "ranges" builds under only some.
	for i := 1; i < len(standards); i++ {
		w.standard = standards[i]
		if program, err := w.BuildText(ctx, w.file.Text); !errors.As(err, &CompileError{}) {
			return program, err
		}
	}
	// An interpreter's complaint comes with a trace of the code that asked for it.
	ours := regexp.MustCompile(`(?m)^(Traceback \(most.*|  File "<string>".*|    at .*|Node\.js v.*|# command-line-arguments)\n`)
	return nil, CompileError{strings.TrimRight(w.file.Restore(ours.ReplaceAllString(failure.Message, "")), "\n")}
}

// BuildText builds a variant of the file in the same way.
func (w *Workshop) BuildText(ctx context.Context, text string) (*run.Program, error) {
	return w.build(ctx, text, "-O2")
}

func (w *Workshop) build(ctx context.Context, text string, cFlags ...string) (*run.Program, error) {
	dir, err := w.folder()
	if err != nil {
		return nil, err
	}
	if err := w.file.write(dir, text); err != nil {
		return nil, err
	}
	name, command := w.file.copyName(), []string{filepath.Join(dir, binary)}
	switch w.file.Language {
	case tokens.C, tokens.CPP:
		err = w.compileC(ctx, dir, cFlags...)
	case tokens.Go:
		err = w.compileGo(ctx, dir, nil, name)
	case tokens.Java:
		_, main := w.file.javaClasses()
		command = append(w.java(), "-cp", ".", main)
		err = w.compileJava(ctx, dir, name)
	case tokens.Python:
		command = []string{w.tool, name}
		err = w.compile(ctx, dir, w.tool, "-ISc", `compile(open("main.py", "rb").read(), "main.py", "exec")`)
	case tokens.JavaScript:
		command = []string{w.tool, name}
		err = w.compile(ctx, dir, w.tool, "--check", name)
	}
	if err != nil {
		return nil, err
	}
	return &run.Program{Command: command, Dir: dir, Env: w.env(), Limit: w.Limit, Built: true}, nil
}

// home returns the folder of the learner's file.
func (w *Workshop) home() string {
	dir, _ := filepath.Abs(filepath.Dir(w.file.Path)) // on failure, only the file's neighbours are not found
	return dir
}

func (w *Workshop) compileC(ctx context.Context, dir string, flags ...string) error {
	return w.compile(ctx, dir, slices.Concat(w.cCommand(), flags, []string{"-iquote", w.home(), "-o", binary, w.file.copyName(), "-lm"})...)
}

func (w *Workshop) cCommand() []string {
	return []string{w.tool, w.standard, "-w", "-DONLINE_JUDGE", "-DBOJ"}
}

func (w *Workshop) compileJava(ctx context.Context, dir, name string) error {
	return w.compile(ctx, dir, w.tool, "-J-XX:+UseSerialGC", "-J-XX:TieredStopAtLevel=1", "-J-XX:-UsePerfData",
		"-encoding", "UTF-8", "-nowarn", "-proc:none", "-XDstringConcat=inline", "-cp", ".", "-d", ".", name)
}

func (w *Workshop) compileGo(ctx context.Context, dir string, flags []string, names ...string) error {
	command := slices.Concat([]string{w.tool, "build", "-ldflags=-s -w", "-o", filepath.Join(dir, binary)}, flags)
	for _, name := range names {
		command = append(command, filepath.Join(dir, name))
	}
	if regexp.MustCompile(`(?m)^(import)?\s*[\w.]*\s*"[\w-]+\.[\w.-]+/`).MatchString(w.file.Text) {
		dir = w.home() // it imports from a module, such as the course
	}
	return w.compile(ctx, dir, command...)
}
