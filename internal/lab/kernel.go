package lab

import (
	"context"
	_ "embed"
	"encoding/json"
	"errors"
	"io"
	"os"
	"path"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"strings"

	"example.com/gridlab/internal/course"
	"example.com/gridlab/internal/files/atomicfile"
	"example.com/gridlab/internal/files/cache"
	"example.com/gridlab/internal/lab/voice"
	"example.com/gridlab/internal/run/proc"
)

const (
	gonbModule  = "github.com/janpfeifer/gonb"
	toolsModule = "golang.org/x/tools"
)

// kernelPart holds GoNB, goimports and the kernelspec. Both programs parse
// cells, so they are built by the Go that compiles those.
func kernelPart(golang Toolchain) cache.Part {
	return cache.NewPart("kernel", golang.modules[gonbModule], golang.modules[toolsModule], golang.Version,
		interruptScript, runtime.GOOS, runtime.GOARCH)
}

func (e *Env) ensureKernel(ctx context.Context) error {
	e.kernel, e.gopls = kernelPart(e.golang), goplsPart(e.golang)
	e.path = []string{filepath.Join(e.kernel.Dir, "bin"), filepath.Dir(e.golang.Program)}
	if err := e.ensureModules(ctx); err != nil {
		return err
	}
	err := e.kernel.Ensure(ctx, e.progress, func() error {
		title := voice.Say("Building the Go kernel, GoNB %s", "Go 커널(GoNB %s) 빌드", e.golang.modules[gonbModule])
		return proc.Step(e.progress, title, func() error { return e.buildKernel(ctx) })
	})
	if err != nil {
		return err
	}
	return errors.Join(e.ensureWarm(ctx), e.linkSelf(ctx))
}

func (e *Env) buildKernel(ctx context.Context) error {
	bin := filepath.Join(e.kernel.Dir, "bin")
	if err := e.goIn(ctx, e.root, nil, "build", "-o", bin+"/", gonbModule, toolsModule+"/cmd/goimports"); err != nil {
		return voice.Errorf("cannot build the kernel: %w\nIf go.mod or go.sum was changed, undo that. %s",
			"커널을 빌드할 수 없습니다: %w\ngo.mod나 go.sum을 고쳤다면 되돌리세요. %s", err, course.RestoreAdvice(e.root))
	}
	// "gonb --install" would overwrite the user's own kernel. This one is found through JUPYTER_PATH.
	script := filepath.Join(bin, "interrupt.py")
	spec, err := json.Marshal(map[string]any{
		"argv":           []string{"python", "-I", script, filepath.Join(bin, "gonb"), "--kernel", "{connection_file}"},
		"display_name":   "Go (gonb)",
		"language":       "go",
		"interrupt_mode": "signal",
	})
	return errors.Join(err,
		atomicfile.Write(script, []byte(interruptScript)),
		atomicfile.WriteAll(filepath.Join(e.kernel.Dir, "kernels", "gonb", "kernel.json"), spec))
}

// linkSelf puts the running command on the cells' PATH as "gridlab".
func (e *Env) linkSelf(ctx context.Context) error {
	info, ok := debug.ReadBuildInfo()
	if !ok || !strings.HasPrefix(info.Path, course.Module) || path.Base(info.Path) != "gridlab" {
		return nil
	}
	self, err := os.Executable()
	if err != nil {
		return err
	}
	part := cache.NewPart("links/command", self)
	e.path = append([]string{part.Dir}, e.path...)
	return part.Ensure(ctx, io.Discard, func() error {
		return errors.Join(os.Mkdir(part.Dir, 0o777), os.Symlink(self, filepath.Join(part.Dir, "gridlab")))
	})
}

// interruptScript runs the kernel, and passes an interrupt on to all that a cell started.
//
//go:embed interrupt.py
var interruptScript string
