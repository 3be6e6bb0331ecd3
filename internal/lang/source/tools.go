package source

import (
	"bytes"
	"context"
	"embed"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"time"

	"example.com/gridlab/internal/files/atomicfile"
	"example.com/gridlab/internal/files/cache"
	"example.com/gridlab/internal/lang/tokens"
	"example.com/gridlab/internal/run/proc"
)

// MissingError says that the machine cannot build a language, and how to mend that.
type MissingError struct{ error }

// CompileError holds what the compiler said of a source that does not build.
type CompileError struct{ Message string }

func (e CompileError) Error() string { return e.Message }

// toolchains lists each language's programs, the preferred first, and the packages that hold them.
var toolchains = map[tokens.Language]struct{ programs, debian, mac, windows string }{
	tokens.C:          {"gcc clang cc", "gcc", "xcode-select --install", "BrechtSanders.WinLibs.POSIX.UCRT"},
	tokens.CPP:        {"g++ clang++ c++", "g++", "xcode-select --install", "BrechtSanders.WinLibs.POSIX.UCRT"},
	tokens.Java:       {"javac", "default-jdk-headless", "brew install --cask temurin", "Microsoft.OpenJDK.21"},
	tokens.Python:     {"python3 python pypy3", "python3", "brew install python", "Python.Python.3.13"},
	tokens.JavaScript: {"node nodejs", "nodejs", "brew install node", "OpenJS.NodeJS.LTS"},
	tokens.Go:         {"go", "golang-go", "brew install go", "GoLang.Go"},
}

// Workshop builds the variants of one file. It is safe for concurrent use.
type Workshop struct {
	// Limit is the time for each run of what it builds, or 0 for the default.
	Limit time.Duration

	file   File
	tool   string // the compiler or the interpreter
	dir    string
	remove func()

	standard string // the -std flag with which a C or C++ file has built
	support  struct {
		sync.Once
		dir string
		err error
	}
}

// Open finds the tools for a file. Close the workshop to remove all that it has built.
func Open(ctx context.Context, f File) (*Workshop, error) {
	w, chain := &Workshop{file: f}, toolchains[f.Language]
	names := strings.Fields(chain.programs)
	for i := 0; i < len(names) && w.tool == ""; i++ {
		w.tool, _ = exec.LookPath(names[i])
		if w.tool != "" && f.Language == tokens.Python {
			// What is on PATH may be a version manager's slow script, or Windows's advertisement.
			out, _ := exec.CommandContext(ctx, w.tool, "-Ic", "import sys; print(sys.executable)").Output()
			w.tool = strings.TrimSpace(string(out))
		}
	}
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	if w.tool == "" {
		remedy := "sudo apt install " + chain.debian + " (on Debian, Ubuntu or WSL)"
		switch runtime.GOOS {
		case "darwin":
			remedy = chain.mac
		case "windows":
			remedy = "winget install " + chain.windows
		}
		return nil, MissingError{fmt.Errorf("%s is %s, and %s is not on PATH. Install it with: %s", f.Path, f.Language, names[0], remedy)}
	}
	if f.Language.IsC() {
		proc.RaiseStackLimit(64 << 20) // judges allow large arrays inside main
	}
	var err error
	w.dir, w.remove, err = atomicfile.TempDir()
	return w, err
}

// Close removes the workshop's folder.
func (w *Workshop) Close() { w.remove() }

func (w *Workshop) folder() (string, error) { return os.MkdirTemp(w.dir, "") }

// java returns the virtual machine that belongs to the compiler, with flags that make it start sooner.
func (w *Workshop) java() []string {
	java := "java"
	if javac, err := filepath.EvalSymlinks(w.tool); err == nil {
		if beside, err := exec.LookPath(filepath.Join(filepath.Dir(javac), "java")); err == nil {
			java = beside
		}
	}
	return []string{java, "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData", "-Xss64m", "-Xmx768m", "-Dfile.encoding=UTF-8"}
}

// env returns what is added to the environment of the tools and of the program.
func (w *Workshop) env() []string {
	switch w.file.Language {
	case tokens.Java: // or a class with a name in Hangul could not be stored
		return []string{"LC_ALL=C.UTF-8"}
	case tokens.Python:
		return []string{"PYTHONUTF8=1", "PYTHON_COLORS=0"}
	case tokens.Go:
		return []string{"GOFLAGS=", "GOOS=", "GOARCH=", "CGO_ENABLED=0"}
	}
	return nil
}

// compile runs a tool in dir. If it fails, the error is a [CompileError].
func (w *Workshop) compile(ctx context.Context, dir string, command ...string) error {
	limited, cancel := context.WithTimeout(ctx, 5*time.Minute)
	defer cancel()
	var out bytes.Buffer
	cmd := proc.Confine(limited, command[0], command[1:]...)
	cmd.Dir, cmd.Stdout, cmd.Stderr = dir, &out, &out
	cmd.Env = append(append(cmd.Environ(), w.env()...), "TMPDIR="+w.dir) // a killed compiler leaves files there
	err := cmd.Run()
	switch exit, failed := errors.AsType[*exec.ExitError](err); {
	case ctx.Err() != nil:
		return ctx.Err()
	case failed && exit.Exited():
		return CompileError{out.String()}
	case err != nil:
		return fmt.Errorf("%s: %w", command[0], err)
	}
	return nil
}

//go:embed helpers
var helpers embed.FS

// helper copies one of the helpers into dir, and returns its path there.
func helper(dir, name string) (string, error) {
	data, err := helpers.ReadFile("helpers/" + name)
	path := filepath.Join(dir, name)
	return path, errors.Join(err, os.MkdirAll(dir, 0o700), os.WriteFile(path, data, 0o600))
}

// supportDir returns a folder that build has filled from a helper. It is kept
// in the cache if that can be used, and otherwise in the workshop.
func (w *Workshop) supportDir(ctx context.Context, name string, build func(dir string) error, pins ...string) (string, error) {
	w.support.Do(func() {
		fill := func(dir string) error {
			if _, err := helper(dir, name); err != nil {
				return err
			}
			return build(dir)
		}
		text, _ := helpers.ReadFile("helpers/" + name)
		version, _ := exec.CommandContext(ctx, w.tool, map[bool]string{false: "--version", true: "-version"}[w.file.Language == tokens.Java]).CombinedOutput()
		part := cache.NewPart("check", append(pins, string(text), w.tool, string(version))...)
		if w.support.dir = part.Dir; part.Ensure(ctx, io.Discard, func() error { return fill(part.Dir) }) != nil {
			w.support.dir = filepath.Join(w.dir, "support")
			w.support.err = fill(w.support.dir)
		}
	})
	return w.support.dir, w.support.err
}
