package lab

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"example.com/gridlab/internal/files/cache"
	"example.com/gridlab/internal/lab/voice"
	"example.com/gridlab/internal/run/proc"
)

// The pinned versions.
const (
	jupyterLabVersion = "4.6.4"
	nbconvertVersion  = "7.17.2"
	jupytextVersion   = "1.19.1"
	goplsVersion      = "v0.23.0"
)

// installers lists the programs that can install Jupyter, in the order tried.
var installers = []string{"micromamba", "mamba", "conda", "uv", "python3"}

func installerAdvice() string {
	return voice.Say("Install one of these, and run the command again:", "아래 중 하나를 설치하고 다시 실행하세요.") + `
  micromamba  https://mamba.readthedocs.io  (macOS: brew install micromamba)
  uv          https://docs.astral.sh/uv     (macOS: brew install uv)
  python3     3.10+, venv                   (Debian, Ubuntu: sudo apt install python3-venv)`
}

func pythonPart() cache.Part {
	return cache.NewPart("python", jupyterLabVersion, nbconvertVersion, jupytextVersion, runtime.GOOS, runtime.GOARCH)
}

func pythonIn(dir string) string { return filepath.Join(dir, "bin", "python") }

// Installers returns the paths of the installers on this machine, in the order
// in which they are tried. With none, the error says what to install.
func Installers() ([]string, error) {
	var found []string
	for _, name := range installers {
		if path, err := exec.LookPath(name); err == nil {
			found = append(found, path)
			continue
		}
		// These are often shell functions, whose set-up leaves the program's path here.
		for _, variable := range []string{"MAMBA_EXE", "CONDA_EXE"} {
			if path, err := exec.LookPath(os.Getenv(variable)); err == nil && filepath.Base(path) == name {
				found = append(found, path)
			}
		}
	}
	if len(found) == 0 {
		return nil, voice.Errorf("found nothing on PATH to install JupyterLab with.\n%s",
			"JupyterLab을 설치할 도구가 PATH에 없습니다.\n%s", installerAdvice())
	}
	return found, nil
}

// recipe returns the commands with which an installer fills dir.
func recipe(installer, dir string) [][]string {
	pip := []string{"jupyterlab==" + jupyterLabVersion, "nbconvert==" + nbconvertVersion, "jupytext==" + jupytextVersion}
	switch filepath.Base(installer) {
	case "uv":
		return [][]string{
			{installer, "venv", "--no-project", "--python", ">=3.10", dir},
			slices.Concat([]string{installer, "pip", "install", "--python", pythonIn(dir)}, pip),
		}
	case "python3":
		return [][]string{
			{installer, "-I", "-m", "venv", dir},
			slices.Concat([]string{pythonIn(dir), "-I", "-m", "pip", "install", "--no-input", "--no-user"}, pip),
		}
	}
	create := condaCreate(installer, dir,
		"jupyterlab="+jupyterLabVersion, "nbconvert-core="+nbconvertVersion, "jupytext="+jupytextVersion)
	if filepath.Base(installer) == "micromamba" {
		create = append(create, "--no-pyc") // Python compiles what it imports, which is a small part
	}
	return [][]string{create}
}

func (e *Env) ensurePython(ctx context.Context) error {
	return e.python.Ensure(ctx, e.progress, func() error {
		found, err := Installers()
		if err != nil {
			return err
		}
		var names []string
		for _, installer := range found {
			name := filepath.Base(installer)
			title := voice.Say("Installing JupyterLab %s with %s", "JupyterLab %s 설치(%s)", jupyterLabVersion, name)
			err := proc.Step(e.progress, title, func() error { return e.install(ctx, installer) })
			if err == nil || ctx.Err() != nil {
				return ctx.Err()
			}
			fmt.Fprintln(e.progress, err)
			names = append(names, name)
			if err := e.python.Remove(); err != nil {
				return err
			}
		}
		return voice.Errorf("could not install JupyterLab with %s.\n"+
			"The first set-up needs the network, and 1 GB free in %s. If it had both, try another installer.\n%s",
			"JupyterLab을 설치하지 못했습니다(%s).\n처음에는 인터넷 연결과 %s의 여유 공간 1 GB가 필요합니다. 둘 다 있다면 다른 도구를 써 보세요.\n%s",
			strings.Join(names, voice.Say(" or ", ", ")), filepath.Dir(e.python.Dir), installerAdvice())
	})
}

func (e *Env) install(ctx context.Context, installer string) error {
	// An installer's word is not enough.
	proof := []string{pythonIn(e.python.Dir), "-I", "-c", "import jupyterlab.labapp, jupytext, nbconvert"}
	return runEach(ctx, e.python, append(recipe(installer, e.python.Dir), proof)...)
}

// runEach runs the commands that fill a part, away from any project's settings.
func runEach(ctx context.Context, part cache.Part, commands ...[]string) error {
	for _, args := range commands {
		cmd := proc.Command(ctx, args[0], args[1:]...)
		cmd.Dir = filepath.Dir(part.Dir)
		if _, err := proc.Output(ctx, cmd); err != nil {
			return err
		}
	}
	return nil
}

func condaCreate(installer, dir string, packages ...string) []string {
	return append([]string{installer, "create", "--yes", "--quiet", "--prefix", dir,
		"--override-channels", "--channel", "conda-forge"}, packages...)
}
