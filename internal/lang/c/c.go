// Package c is C and C++.
package c

import (
	"context"
	"path/filepath"
	"runtime"
	"slices"

	"example.com/gridlab/internal/lang"
	"example.com/gridlab/internal/run"
	"example.com/gridlab/internal/run/proc"
)

// C returns the language C.
func C() *lang.Language {
	c := common()
	c.Name, c.Endings, c.Syntax, c.CopyName = "C", []string{".c"}, cSyntax, lang.Named("main.c")
	c.Tools.Programs, c.Tools.Debian = []string{"gcc", "clang", "cc"}, "gcc"
	c.Dialects, c.Forms = []string{"-std=gnu11"}, cForms
	return c
}

// PlusPlus returns the language C++.
func PlusPlus() *lang.Language {
	c := common()
	c.Name, c.Endings, c.Syntax = "C++", []string{".cpp", ".cc", ".cxx", ".c++", ".C"}, cppSyntax
	c.CopyName, c.Forms = lang.Named("main.cpp"), cppForms
	c.Tools.Programs, c.Tools.Debian = []string{"g++", "clang++", "c++"}, "g++"
	c.Dialects = []string{"-std=gnu++17", "-std=gnu++20", "-std=gnu++14"}
	return c
}

func common() *lang.Language {
	return &lang.Language{
		Tools: lang.Tools{
			Locate: locate, Version: "--version",
			Mac: "xcode-select --install", Windows: "BrechtSanders.WinLibs.POSIX.UCRT",
		},
		Smallest: "#include <stdio.h>\nint main() {}\n",
		Outside: lang.CallPatterns{
			Risky: `\b(_?w?(f|fre|p|fs|s)?open(at|64|_s)?|creat|remove|rename\w*|` +
				`_?unlink\w*|_?(mk|rm)dir|truncate|chmod|(sym)?link|_?w?system|v?fork|clone|` +
				`_?exec[lv]\w*|\w*spawn\w*|kill|syscall|socket|dlopen)\(|` +
				`\b(\w*fstream|\w*filebuf|filesystem|_*asm_*|WinExec|` +
				`(Create|Delete|Move|Copy|Shell)(File|Process|Execute)\w*)\b`,
			Harmless: `\.remove\(|\bremove\(\w+\.begin|\b(f|fre)?open\("/dev/stdin"`,
		},
		Build: func(ctx context.Context, w *lang.Workspace, dir string) ([]string, error) {
			return build(ctx, w, dir, "-O2")
		},
		Crash: lang.CrashPatterns{
			Message: `runtime error: (.*)|(?s:Error: (attempt.*?)\.\n)|terminate called after (throwing.*)|` +
				`terminating (?:due to|with) (uncaught exception.*)|` +
				`: (?:libc\+\+ Hardening )?assertion .* failed: (.*)|` + // libc++
				`AddressSanitizer: ([\w-]+)`,
		},
		Mark:    lang.MarkWith("if (gridlab_mark(%d)) {} else "),
		Harness: harness, Strict: sanitize, Refuse: refuse, Unchecked: true, Recorder: recorder,
	}
}

func isCPP(w *lang.Workspace) bool { return w.File.CopyName() == "main.cpp" }

func compiler(w *lang.Workspace) []string {
	return []string{w.Tool, w.Dialect, "-w", "-DONLINE_JUDGE", "-DBOJ"}
}

func build(ctx context.Context, w *lang.Workspace, dir string, flags ...string) ([]string, error) {
	proc.RaiseStackLimit(64 << 20) // judges allow large arrays inside main
	if runtime.GOOS == "windows" {
		flags = append(flags, "-Wl,--stack,67108864") // there the linker sets it
	}
	files := []string{"-iquote", w.Home(), "-idirafter", ".", "-o", lang.Binary, w.File.CopyName(), "-lm"}
	if err := supplyHeader(w, dir); err != nil {
		return nil, err
	}
	return []string{filepath.Join(dir, lang.Binary)}, w.Compile(ctx, dir, slices.Concat(compiler(w), flags, files)...)
}

// sanitize builds the file with sanitizers.
func sanitize(ctx context.Context, w *lang.Workspace) (*run.Program, error) {
	checked, err := w.BuildWith(w.File.Text, func(dir string) ([]string, error) {
		return build(ctx, w, dir, "-g1", "-fsanitize=address,undefined", "-fno-sanitize-recover=all",
			"-D_GLIBCXX_DEBUG", "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG")
	})
	if err != nil {
		return nil, err
	}
	const shortTrace = `:color=never:stack_trace_format="#%n %S"`
	checked.Env = append(checked.Env,
		"ASAN_OPTIONS=handle_abort=1:handle_sigill=1:handle_sigtrap=1:detect_leaks=0:hard_rss_limit_mb=900"+shortTrace,
		"UBSAN_OPTIONS=print_stacktrace=1"+shortTrace)
	return checked, nil
}
