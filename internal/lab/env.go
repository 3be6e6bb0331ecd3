// Package lab installs JupyterLab and the GoNB kernel into gridlab's cache,
// and runs them apart from the user's own kernels and settings.
package lab

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"example.com/gridlab/internal/files/cache"
	"example.com/gridlab/internal/lab/voice"
	"example.com/gridlab/internal/run/proc"
)

// An Env is an installed Jupyter, with a Go kernel if it came from [Prepare].
type Env struct {
	python   cache.Part
	home     string    // Jupyter's settings, workspaces and runtime files
	progress io.Writer // of whatever is installed

	root   string // the course; empty without a kernel
	golang Toolchain
	kernel cache.Part
	gopls  cache.Part // without a folder, if there is none to build
	path   []string   // folders that go before the user's PATH
}

// Supported returns an error that says what to do, on a system that cannot run the notebooks.
func Supported() error { return supported(runtime.GOOS) }

func supported(goos string) error {
	if goos != "windows" {
		return nil
	}
	return voice.Errorf(`the notebooks' Go kernel does not run on Windows itself, but it does in WSL.
Run "wsl --install" in PowerShell, install Go and gridlab inside WSL, and run this command there.
check, trace, solve and draw work here as they are`, `노트북의 Go 커널은 Windows에서 바로 실행되지 않고 WSL이 필요합니다.
PowerShell에서 "wsl --install"을 실행하고, WSL 안에 Go와 gridlab을 설치한 뒤 거기서 이 명령을 실행하세요.
check, trace, solve, draw는 여기서도 그대로 됩니다`)
}

// PrepareTools installs JupyterLab, nbconvert and Jupytext if they are missing.
// It needs neither Go nor a course, and the result cannot execute a notebook.
func PrepareTools(ctx context.Context, progress io.Writer) (*Env, error) {
	env, err := newEnv(progress)
	if err != nil {
		return nil, err
	}
	return env, env.ensurePython(ctx)
}

// Prepare installs whatever is missing to execute notebooks with the gridlib of
// the course at root. Once it has succeeded, nothing needs the network.
func Prepare(ctx context.Context, root string, progress io.Writer) (*Env, error) {
	env, err := newEnv(progress)
	if err != nil {
		return nil, err
	}
	if env.root, err = filepath.Abs(root); err != nil {
		return nil, err
	}
	if env.golang, err = FindGo(ctx, env.root); err != nil {
		return nil, err
	}
	group, ctx := errgroup.WithContext(ctx)
	group.Go(func() error { return env.ensurePython(ctx) })
	group.Go(func() error { return env.ensureKernel(ctx) })
	return env, group.Wait()
}

func newEnv(progress io.Writer) (*Env, error) {
	if err := Supported(); err != nil {
		return nil, err
	}
	dir, err := cache.Create()
	if err != nil {
		return nil, err
	}
	env := &Env{python: pythonPart(), home: filepath.Join(dir, "jupyter"), progress: progress}
	return env, os.MkdirAll(env.home, 0o700)
}

// goIn runs the go command in dir, with some more settings.
func (e *Env) goIn(ctx context.Context, dir string, settings []string, args ...string) error {
	cmd := e.Command(ctx, "go", args...)
	cmd.Dir, cmd.Env = dir, append(cmd.Env, settings...)
	_, err := proc.Output(ctx, cmd)
	return err
}

// Command returns a command that runs "jupyter", "jupytext" or "python" from
// the cache or, after [Prepare], "go" as cells run it. Python ignores PYTHONPATH.
// The caller may append to the command's Env.
//
// When ctx ends, the program is stopped with its kernels and their cells. It
// does not see the terminal's Ctrl-C, so ctx should come from [proc.Interruptible].
func (e *Env) Command(ctx context.Context, tool string, args ...string) *exec.Cmd {
	// Modules are run, not their scripts, whose "#!" lines cannot hold every
	// path. With -I, a learner's random.py does not replace Python's.
	program, first := pythonIn(e.python.Dir), []string{"-I", "-X", "utf8", "-c", skipGrammar + runModule, tool}
	switch {
	case tool == "go":
		program, first = e.golang.Program, nil
	case tool == "python":
		first = []string{"-E", "-s", "-X", "utf8"}
		if script := slices.Index(args, "-c") + 1; 0 < script && script < len(args) {
			args = slices.Concat(args[:script], []string{skipGrammar + args[script]}, args[script+1:])
		}
	case tool == "jupyter" && len(args) > 0 && subcommands[args[0]] != "":
		first[len(first)-1], args = subcommands[args[0]], args[1:]
	}
	cmd := proc.Command(ctx, program, append(first, args...)...)
	cmd.Env = e.environ()
	if tool == "go" {
		cmd.Env = append(cmd.Env, "GOWORK=off")
	}
	return cmd
}

const (
	// If it can import this module, jsonschema builds a grammar of IRIs, which takes
	// most of the time that a Jupyter program needs to start. No schema of theirs has an IRI.
	skipGrammar = `import sys; sys.modules["rfc3987_syntax"] = None; `
	// runModule does what "python -m" does, to the first argument.
	runModule = `import runpy; runpy.run_module(sys.argv.pop(1), run_name="__main__", alter_sys=True)`
)

// subcommands maps those of "jupyter" to their modules.
var subcommands = map[string]string{"lab": "jupyterlab", "nbconvert": "nbconvert"}

// environ returns the environment of Jupyter, which kernels and cells inherit.
func (e *Env) environ() []string {
	env := slices.DeleteFunc(os.Environ(), func(v string) bool {
		return strings.HasPrefix(v, "JUPYTER") || strings.HasPrefix(v, "JPY_") || strings.HasPrefix(v, "GONB_")
	})
	for name, dir := range map[string]string{
		"JUPYTER_CONFIG_DIR":        "config",
		"JUPYTER_DATA_DIR":          "data",
		"JUPYTER_RUNTIME_DIR":       "runtime",
		"JUPYTERLAB_SETTINGS_DIR":   "settings",
		"JUPYTERLAB_WORKSPACES_DIR": filepath.Join("workspaces", cache.Key(e.root)),
		"IPYTHONDIR":                "ipython",
	} {
		env = append(env, fmt.Sprintf("%s=%s", name, filepath.Join(e.home, dir)))
	}
	path := slices.Concat(e.path, filepath.SplitList(os.Getenv("PATH")), []string{filepath.Join(e.python.Dir, "bin")})
	env = append(env, "PATH="+strings.Join(path, string(os.PathListSeparator)))
	if e.root == "" {
		return env
	}
	return append(goEnviron(env), "JUPYTER_PATH="+e.kernel.Dir, "GRIDLAB_COURSE="+e.root)
}
