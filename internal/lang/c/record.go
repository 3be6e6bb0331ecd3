package c

import (
	"cmp"
	"context"
	"embed"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"

	"example.com/gridlab/internal/lang"
	"example.com/gridlab/internal/lang/tokens"
	"example.com/gridlab/internal/tape"
)

//go:embed helpers/record
var recordSources embed.FS

func recorder(ctx context.Context, w *lang.Workspace) (lang.Record, error) {
	support, err := w.RecorderDir(ctx, recordSources, w.Tool, "-x", "c", "-O1", "-c", "recorder.c")
	if err != nil {
		return nil, err
	}
	text, err := expand(ctx, w)
	if err != nil {
		return nil, err
	}
	flags, err := precompiled(ctx, w)
	if err != nil {
		return nil, err
	}
	flags = append(flags, "-pipe", "-include", filepath.Join(support, "probes.h"), filepath.Join(support, "recorder.o"))
	last := ""
	if isCPP(w) {
		flags = append(flags, "-fno-access-control", "-iquote", support)
		last = "\n#include \"last.h\"\n"
	}
	if mixesStreams(text) {
		last += "GL_GLOBAL(gl_mixed, gl_buffered = 1;)\n"
	}

	// Where a guess at the syntax was wrong, the compiler names the line, and that line does with fewer probes.
	named := regexp.MustCompile(`main\.c\w*:(\d+):`)
	plain := map[int]bool{}
	for try := 1; ; try++ {
		program, err := w.BuildWith(rewrite(w, text, plain)+last, func(dir string) ([]string, error) {
			return build(ctx, w, dir, flags...)
		})
		failure, failed := errors.AsType[lang.CompileError](err)
		switch {
		case err == nil:
			return func(ctx context.Context, input string, limits tape.Limits) (*tape.Tape, error) {
				once := program.With(program.Command...)
				once.Env = append(once.Env, fmt.Sprint("GRIDLAB_SIDE=", side(input)))
				return w.Recording(once)(ctx, input, limits)
			}, nil
		case !failed:
			return nil, err
		case plain[0]:
			return nil, fmt.Errorf("the program does not build with the recorder's probes in it:\n%s", failure.Message)
		}
		before := len(plain)
		for _, match := range named.FindAllStringSubmatch(failure.Message, -1) {
			line, _ := strconv.Atoi(match[1])
			plain[line] = true
		}
		plain[0] = len(plain) == before || try == 3
	}
}

// expand returns the source with its own macros expanded. The headers stay as #include lines, and are not read.
func expand(ctx context.Context, w *lang.Workspace) (string, error) {
	forHeaders := regexp.MustCompile(`(?m)(^|\r)[ \t]*(#[ \t]*` +
		`(?:include[ \t]*[<"][^>"]*.|define[ \t]+(?:_[A-Z_]+|NDEBUG)[ \t]*$))`)
	var kept []string
	text := forHeaders.ReplaceAllStringFunc(w.File.Text, func(match string) string {
		parts, mark := forHeaders.FindStringSubmatch(match), fmt.Sprintf("gl_kept_%d_", len(kept))
		kept = append(kept, mark, parts[2])
		return parts[1] + mark
	})
	var expanded []byte
	_, err := w.BuildWith(text, func(dir string) (_ []string, err error) {
		err = w.Compile(ctx, dir, append(compiler(w), "-E", "-o", "expanded.txt", w.File.CopyName())...)
		if err == nil {
			expanded, err = os.ReadFile(filepath.Join(dir, "expanded.txt"))
		}
		return nil, err
	})
	text = strings.ReplaceAll(string(expanded), "\r\n", "\n")
	text = regexp.MustCompile(`(?m)^#pragma (GCC|clang) (opt|target).*`).ReplaceAllString(text, "")
	text = regexp.MustCompile(`(?m)^# (\d+) ".*`).ReplaceAllString(text, "#line $1")
	return strings.NewReplacer(kept...).Replace(text), err
}

// rewrite returns an expanded source with probes in it.
func rewrite(w *lang.Workspace, text string, plain map[int]bool) string {
	r := rewriter{
		File: tokens.Scan(w.File.Language.Syntax, text), cpp: isCPP(w), lines: []int{0}, lastLine: w.File.OwnLines(),
		plain: plain, aliases: map[string]variable{}, fields: map[string][]variable{},
	}
	number := 1
	for line := range strings.Lines(text) {
		r.lines = append(r.lines, number)
		_, err := fmt.Sscanf(line, "#line %d", &number)
		if err != nil {
			number++
		}
	}
	r.members(0, len(r.Tokens), "")
	return r.With(r.edits...)
}

// mixesStreams reports whether a program prints through two buffers, so that flushing them would reorder its output.
func mixesStreams(text string) bool {
	has := func(pattern string) bool { return regexp.MustCompile(pattern).MatchString(text) }
	return has(`sync_with_stdio\s*\(\s*(false|0|NULL)`) && has(`\bcout\s*<<`) && has(`\b(printf|puts|putchar)\s*\(`)
}

// side returns how many rows and columns of a grid are watched: enough for the input and a border round it.
func side(input string) int {
	longest := strings.Count(input, "\n")
	for line := range strings.Lines(input) {
		words := strings.Fields(line)
		longest = max(longest, len(words))
		if len(words) == 1 {
			longest = max(longest, len(words[0]))
		}
	}
	return min(max(longest+4, 32), 128)
}

// precompiled returns the flags that spare a compile the reading of bits/stdc++.h, which is most of it.
func precompiled(ctx context.Context, w *lang.Workspace) ([]string, error) {
	if !isCPP(w) || !regexp.MustCompile(`(?m)^\s*#\s*include\s*[<"]bits/stdc\+\+\.h`).MatchString(w.File.Text) {
		return nil, nil
	}
	all := lang.Helper{Name: "all.h", Text: "#include <bits/stdc++.h>\n"}
	support, err := w.SupportDir(ctx, all, func(dir string) error {
		precompile := append(compiler(w), "-idirafter", ".", "-x", "c++-header", "all.h", "-o", "all.h.gch")
		return cmp.Or(supplyHeader(w, dir), w.Compile(ctx, dir, precompile...))
	}, w.Dialect)
	return []string{"-include", filepath.Join(support, "all.h")}, err
}
