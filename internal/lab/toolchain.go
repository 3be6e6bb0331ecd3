package lab

import (
	"context"
	"encoding/json"
	"fmt"
	"go/version"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"

	"golang.org/x/mod/modfile"

	"example.com/gridlab/internal/course"
	"example.com/gridlab/internal/lab/voice"
	"example.com/gridlab/internal/run/proc"
)

// A Toolchain is the Go that compiles a course's cells.
type Toolchain struct {
	Program string // the go command
	Version string // such as "go1.26.0"

	buildCache, moduleCache string
	modules                 map[string]string // the version of each that the course requires
}

// goEnviron overrides the user's Go settings that would break cells, whether
// they come from the environment or from "go env -w". Proxies and caches stay.
func goEnviron(env []string) []string {
	// Linking is most of a cell's time. The linker writes no symbols (-s), has
	// no debugging data to load (-dwarf=false), and hashes nothing for a build
	// ID. macOS will not run a program that lacks one.
	linker := "-ldflags=-s"
	if runtime.GOOS == "linux" {
		linker = "'-ldflags=-s -buildid='"
	}
	return append(env,
		"GOFLAGS="+linker+" -gcflags=all=-dwarf=false -buildvcs=false",
		"CGO_ENABLED=0", // links faster, and needs no C compiler
		"GOGC=400",      // the compiler and the linker collect less often
		"GOWORK=",       // the set-up cell writes a go.work of its own
		"GOROOT=",
		"GO111MODULE=on",
		"GOOS="+runtime.GOOS,
		"GOARCH="+runtime.GOARCH,
	)
}

func readGoMod(root string) (*modfile.File, error) {
	path := filepath.Join(root, "go.mod")
	data, err := os.ReadFile(path)
	var file *modfile.File
	if err == nil {
		file, err = modfile.ParseLax(path, data, nil)
	}
	if err == nil && file.Go == nil {
		err = fmt.Errorf("%s has no go line", path)
	}
	if err != nil {
		return nil, fmt.Errorf("%w\n%s", err, course.RestoreAdvice(root))
	}
	return file, nil
}

// FindGo returns the Go for the course at root, or an error that says how to get one.
func FindGo(ctx context.Context, root string) (Toolchain, error) {
	goMod, err := readGoMod(root)
	if err != nil {
		return Toolchain{}, err
	}
	need := goMod.Go.Version
	advice := voice.Say(
		`Install Go %s or newer from https://go.dev/dl/, open a new terminal, and check that "go version" shows it`,
		`https://go.dev/dl/ 에서 Go %s 이상을 설치하고, 새 터미널에서 "go version"으로 확인하세요`, need)
	program, err := exec.LookPath("go")
	if err != nil {
		return Toolchain{}, voice.Errorf("the notebooks need Go, and there is no go on PATH.\n%s",
			"노트북에는 Go가 필요한데 PATH에 go가 없습니다.\n%s", advice)
	}
	// Asked inside the course, an older go may fetch and name the toolchain that go.mod wants.
	found, fault := askGo(ctx, program, root)
	if fault != nil {
		found, _ = askGo(ctx, program, root, "GOTOOLCHAIN=local", "GO111MODULE=off")
	}
	switch {
	case ctx.Err() != nil:
		return Toolchain{}, ctx.Err()
	case version.IsValid(found.Version) && version.Compare(found.Version, "go"+need) < 0:
		return Toolchain{}, voice.Errorf("%s is %s, which is too old for the course.\n%s",
			"%s의 버전(%s)이 너무 낮습니다.\n%s", program, found.Version, advice)
	case fault != nil:
		return Toolchain{}, fmt.Errorf("%w\n%s", fault, advice)
	}
	found.modules = map[string]string{}
	for _, r := range goMod.Require {
		found.modules[r.Mod.Path] = r.Mod.Version
	}
	return found, nil
}

func askGo(ctx context.Context, program, dir string, env ...string) (Toolchain, error) {
	cmd := proc.Command(ctx, program, "env", "-json", "GOROOT", "GOVERSION", "GOCACHE", "GOMODCACHE")
	cmd.Dir = dir
	cmd.Env = append(append(goEnviron(os.Environ()), "GOWORK=off"), env...)
	out, err := proc.Output(ctx, cmd)
	var vars map[string]string
	if err == nil {
		err = json.Unmarshal(out, &vars)
	}
	if err != nil {
		return Toolchain{}, fmt.Errorf("%s does not work: %w", program, err)
	}
	if own, err := exec.LookPath(filepath.Join(vars["GOROOT"], "bin", "go")); err == nil {
		program = own
	}
	release, _, _ := strings.Cut(vars["GOVERSION"], " ")
	if release == "" {
		release = "go1" // GOVERSION came with Go 1.16
	}
	return Toolchain{program, release, vars["GOCACHE"], vars["GOMODCACHE"], nil}, nil
}
