package c

import (
	"context"
	_ "embed"
	"errors"
	"path/filepath"
	"regexp"
	"runtime"
	"strconv"
	"strings"

	"example.com/gridlab/internal/lang"
)

//go:embed helpers/rig.c
var rigSource string

func harness(ctx context.Context, w *lang.Workspace, dir string) (lang.Harness, error) {
	if runtime.GOOS == "windows" {
		return lang.Harness{}, errors.ErrUnsupported
	}
	whole := isCPP(w) && regexp.MustCompile(`(?m)^\s*#\s*include\s*[<"]bits/stdc\+\+\.h`).MatchString(w.File.Text)
	support, err := w.SupportDir(ctx, lang.Helper{Name: "rig.c", Text: rigSource}, func(dir string) error {
		if whole { // reading that header is most of a compile
			_, err := lang.Helper{Name: "all.h", Text: "#include <bits/stdc++.h>\n"}.Write(dir)
			if err := errors.Join(err, supplyHeader(w, dir)); err != nil {
				return err
			}
			precompile := append(compiler(w), "-idirafter", ".", "-x", "c++-header", "all.h", "-o", "all.h.gch")
			if err := w.Compile(ctx, dir, precompile...); err != nil {
				return err
			}
		}
		return w.Compile(ctx, dir, w.Tool, "-x", "c", "-O1", "-c", "rig.c")
	}, w.Dialect, strconv.FormatBool(whole))
	flags := []string{"-pipe", filepath.Join(support, "rig.o")}
	if whole {
		flags = append(flags, "-include", filepath.Join(support, "all.h"))
	}
	if runtime.GOOS == "darwin" || strings.Contains(filepath.Base(w.Tool), "clang") {
		flags = append(flags, "-ferror-limit=0")
	} else {
		flags = append(flags, "-ftrack-macro-expansion=0", "-fno-diagnostics-show-caret")
	}
	declarations := "extern int gridlab_change; int gridlab_mark(int);"
	if isCPP(w) {
		declarations = `extern "C" { ` + declarations + " }"
	}
	return lang.Harness{
		Wrap: func(text string) string { return declarations + "\n#line 1\n" + text },
		Compile: func(ctx context.Context) error {
			_, err := build(ctx, w, dir, flags...)
			return err
		},
	}, err
}
