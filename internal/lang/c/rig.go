package c

import (
	"context"
	_ "embed"
	"errors"
	"path/filepath"
	"runtime"
	"strings"

	"example.com/gridlab/internal/lang"
)

//go:embed helpers/rig.c
var rigSource string

func harness(ctx context.Context, w *lang.Workspace, dir string) (lang.Harness, error) {
	if runtime.GOOS == "windows" {
		return lang.Harness{}, errors.ErrUnsupported
	}
	flags, err := precompiled(ctx, w)
	if err != nil {
		return lang.Harness{}, err
	}
	support, err := w.SupportDir(ctx, lang.Helper{Name: "rig.c", Text: rigSource}, func(dir string) error {
		return w.Compile(ctx, dir, w.Tool, "-x", "c", "-O1", "-c", "rig.c")
	})
	flags = append(flags, "-pipe", filepath.Join(support, "rig.o"))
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
