// Package c is C and C++.
package c

import (
	"context"
	"path/filepath"
	"slices"
	"time"

	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/internal/lang"
	"example.com/gridlab/internal/run"
	"example.com/gridlab/internal/run/proc"
)

// C returns the language C.
func C() *lang.Language {
	c := common()
	c.Name, c.Endings, c.Syntax, c.CopyName = "C", []string{".c"}, cSyntax, lang.Named("main.c")
	c.Tools.Programs, c.Tools.Debian = []string{"gcc", "clang", "cc"}, "gcc"
	c.Dialects = []string{"-std=gnu11"}
	return c
}

// CPP returns the language C++.
func CPP() *lang.Language {
	c := common()
	c.Name, c.Endings, c.Syntax = "C++", []string{".cpp", ".cc", ".cxx", ".c++", ".C"}, cppSyntax
	c.CopyName, c.Forms = lang.Named("main.cpp"), cppForms
	c.Tools.Programs, c.Tools.Debian = []string{"g++", "clang++", "c++"}, "g++"
	c.Dialects = []string{"-std=gnu++17", "-std=gnu++20", "-std=gnu++14"}
	return c
}

func common() *lang.Language {
	return &lang.Language{
		Tools: lang.Tools{Version: "--version", Mac: "xcode-select --install", Windows: "BrechtSanders.WinLibs.POSIX.UCRT"},
		Build: func(ctx context.Context, w *lang.Workspace, dir string) ([]string, error) {
			return build(ctx, w, dir, "-O2")
		},
		Crash: lang.CrashPatterns{
			Message: `runtime error: (.*)|(?s)Error: (attempt.*?)\.\n|terminate called after (throwing[^\n]*)|AddressSanitizer: ([\w-]+)`,
		},
		Mark:    lang.MarkWith("if (gridlab_mark(%d)) {} else "),
		Harness: harness, Inspect: sanitize, Unchecked: true, Recorder: recorder,
	}
}

func isCPP(w *lang.Workspace) bool { return w.File.CopyName() == "main.cpp" }

func compiler(w *lang.Workspace) []string {
	return []string{w.Tool, w.Dialect, "-w", "-DONLINE_JUDGE", "-DBOJ"}
}

func build(ctx context.Context, w *lang.Workspace, dir string, flags ...string) ([]string, error) {
	proc.RaiseStackLimit(64 << 20) // judges allow large arrays inside main
	files := []string{"-iquote", w.Home(), "-o", lang.Binary, w.File.CopyName(), "-lm"}
	return []string{filepath.Join(dir, lang.Binary)}, w.Compile(ctx, dir, slices.Concat(compiler(w), flags, files)...)
}

// sanitize runs a case in a build with sanitizers.
func sanitize(ctx context.Context, w *lang.Workspace, p *run.Program, c problem.Case, o problem.Outcome) problem.Outcome {
	checked, err := w.BuildWith(w.File.Text, func(dir string) ([]string, error) {
		return build(ctx, w, dir, "-g1", "-fsanitize=address,undefined", "-fno-sanitize-recover=all", "-D_GLIBCXX_DEBUG",
			"-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG")
	})
	if err != nil {
		return problem.Outcome{} // not every compiler has sanitizers
	}
	const shortTrace = `:color=never:stack_trace_format="#%n %S"`
	checked.Env = []string{
		"ASAN_OPTIONS=handle_abort=1:detect_leaks=0:hard_rss_limit_mb=900" + shortTrace,
		"UBSAN_OPTIONS=print_stacktrace=1" + shortTrace,
	}
	limit := 4*p.LimitFor(c) + 10*time.Second
	if o.Failure == problem.Timeout {
		limit = p.LimitFor(c)
	}
	o, _ = checked.RunOnce(ctx, c.String(), limit) // after an error it is empty
	return o
}
