package jupyter

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"strings"

	"golang.org/x/mod/modfile"

	"example.com/gridlab/scripts/gridlab/internal/cache"
	"example.com/gridlab/scripts/gridlab/internal/course"
)

const (
	gonbModule  = "github.com/janpfeifer/gonb"
	toolsModule = "golang.org/x/tools"
)

func required(goMod *modfile.File, module string) string {
	for _, r := range goMod.Require {
		if r.Mod.Path == module {
			return r.Mod.Version
		}
	}
	return ""
}

// kernelPart holds GoNB, goimports and the kernelspec. Both programs parse
// cells, so they are built by the Go that compiles those.
func kernelPart(goMod *modfile.File, golang Toolchain) (cache.Part, error) {
	return cache.NewPart("kernel", required(goMod, gonbModule), required(goMod, toolsModule), golang.Version, interruptScript, runtime.GOOS, runtime.GOARCH)
}

func (e *Env) ensureKernel(ctx context.Context, report *reporter) error {
	goMod, err := readGoMod(e.root)
	if err != nil {
		return err
	}
	if e.kernel, err = kernelPart(goMod, e.golang); err != nil {
		return err
	}
	e.path = []string{filepath.Join(e.kernel.Dir, "bin"), filepath.Dir(e.golang.Program)}
	if e.gopls, err = goplsPart(e.golang); err != nil {
		return err
	}
	if err := e.ensureModules(ctx, goMod, report); err != nil {
		return err
	}
	err = e.kernel.Ensure(ctx, report, func() error {
		return report.step("Building the Go kernel, GoNB "+required(goMod, gonbModule), func() error { return e.buildKernel(ctx) })
	})
	if err != nil {
		return err
	}
	return errors.Join(e.ensureWarm(ctx, goMod, report), e.linkSelf(ctx))
}

// goIn runs the go command in dir.
func (e *Env) goIn(ctx context.Context, dir string, args ...string) error {
	cmd := e.Command(ctx, "go", args...)
	cmd.Dir = dir
	return run(cmd)
}

func (e *Env) buildKernel(ctx context.Context) error {
	bin := filepath.Join(e.kernel.Dir, "bin")
	if err := e.goIn(ctx, e.root, "build", "-o", bin+"/", gonbModule, toolsModule+"/cmd/goimports"); err != nil {
		return fmt.Errorf("cannot build the kernel: %w\nIf go.mod or go.sum was changed, undo that. %s", err, course.RestoreAdvice(e.root))
	}
	// "gonb --install" would overwrite the user's own kernel. This one is found through JUPYTER_PATH.
	spec, err := json.Marshal(map[string]any{
		"argv":           []string{"python", "-I", filepath.Join(bin, "interrupt.py"), filepath.Join(bin, "gonb"), "--kernel", "{connection_file}"},
		"display_name":   "Go (gonb)",
		"language":       "go",
		"interrupt_mode": "signal",
	})
	if err != nil {
		return err
	}
	dir := filepath.Join(e.kernel.Dir, "kernels", "gonb")
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return err
	}
	return errors.Join(os.WriteFile(filepath.Join(bin, "interrupt.py"), []byte(interruptScript), 0o666), os.WriteFile(filepath.Join(dir, "kernel.json"), spec, 0o666))
}

// linkSelf puts the running command on the cells' PATH as "gridlab".
func (e *Env) linkSelf(ctx context.Context) error {
	if info, ok := debug.ReadBuildInfo(); !ok || !strings.HasPrefix(info.Path, course.Module) || path.Base(info.Path) != "gridlab" {
		return nil
	}
	self, err := os.Executable()
	if err != nil {
		return err
	}
	part, err := cache.NewPart("links/command", self)
	if err != nil {
		return err
	}
	e.path = append([]string{part.Dir}, e.path...)
	return part.Ensure(ctx, newReporter(nil), func() error {
		return errors.Join(os.Mkdir(part.Dir, 0o777), os.Symlink(self, filepath.Join(part.Dir, "gridlab")))
	})
}
