//go:build unix

package lab

import (
	"fmt"
	"io"
	"net"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// These tests use stand-ins. The real programs are tested through the command.

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func expect(t *testing.T, got any, wants ...string) {
	t.Helper()
	for _, want := range wants {
		if !strings.Contains(fmt.Sprint(got), want) {
			t.Errorf("missing %q in:\n%v", want, got)
		}
	}
}

// machine makes an empty cache, and a PATH with only the named stand-ins. It
// returns a function that gives their calls since it was last asked.
func machine(t *testing.T, programs ...string) (calls func() string) {
	bin, log := t.TempDir(), filepath.Join(t.TempDir(), "log")
	for _, name := range programs {
		script := "testdata/installer.sh"
		if name == "go" {
			script = "testdata/go.sh"
		}
		script, err := filepath.Abs(script)
		must(t, err)
		must(t, os.Symlink(script, filepath.Join(bin, name)))
	}
	for name, value := range map[string]string{
		"PATH": bin, "GRIDLAB_CACHE": filepath.Join(t.TempDir(), "내 캐시, 1"), "GRIDLAB_GOPLS": "", "MAMBA_EXE": "", "CONDA_EXE": "",
		"FAKE_LOG": log, "FAKE_FAILS": "", "FAKE_LIES": "", "FAKE_GO": "go1.99.0",
	} {
		t.Setenv(name, value)
	}
	return func() string {
		data, _ := os.ReadFile(log)
		_ = os.Remove(log)
		return string(data)
	}
}

func TestEachInstallerGetsThePinsOnce(t *testing.T) {
	conda := "--override-channels --channel conda-forge jupyterlab=4.6.4 nbconvert-core=7.17.2 jupytext=1.19.1"
	pip := "jupyterlab==4.6.4 nbconvert==7.17.2 jupytext==1.19.1"
	for name, wants := range map[string][]string{
		"micromamba": {"micromamba create", conda},
		"mamba":      {"mamba create", conda},
		"conda":      {"conda create", conda},
		"uv":         {"uv venv", "uv pip install", pip},
		"python3":    {"python3 -I -m venv", "python -I -m pip install", pip},
	} {
		t.Run(name, func(t *testing.T) {
			calls := machine(t, name)
			_, err := PrepareTools(t.Context(), io.Discard)
			must(t, err)
			expect(t, calls(), wants...)
			var said strings.Builder
			_, err = PrepareTools(t.Context(), &said)
			if again := calls(); err != nil || again != "" || said.Len() > 0 {
				t.Errorf("the second time ran %q, said %q and gave %v", again, &said, err)
			}
		})
	}
}

func TestFallingThrough(t *testing.T) {
	machine(t, "micromamba", "conda", "uv", "python3")
	t.Setenv("FAKE_FAILS", "micromamba uv")
	t.Setenv("FAKE_LIES", "conda") // succeeds, and installs nothing
	var said strings.Builder
	_, err := PrepareTools(t.Context(), &said)
	must(t, err)
	expect(t, &said, "micromamba has no network", "with conda…", "uv has no network", "with python3: done")
	_, err = ToolsStatus()
	must(t, err)
}

func TestEveryInstallerFails(t *testing.T) {
	machine(t, "uv", "python3")
	t.Setenv("FAKE_FAILS", "uv python3")
	_, err := PrepareTools(t.Context(), io.Discard)
	expect(t, err, "with uv or python3", "needs the network", "micromamba")
	_, err = ToolsStatus()
	expect(t, err, "not set up")
}

func TestNoInstaller(t *testing.T) {
	machine(t)
	_, err := PrepareTools(t.Context(), io.Discard)
	expect(t, err, "Install one of these", "micromamba", "uv", "python3-venv")
}

func TestCondaThatIsAShellFunction(t *testing.T) {
	machine(t, "conda")
	conda := filepath.Join(os.Getenv("PATH"), "conda")
	t.Setenv("CONDA_EXE", conda)
	t.Setenv("PATH", "")
	if found, err := Installers(); !slices.Equal(found, []string{conda}) {
		t.Errorf("got %q, %v", found, err)
	}
}

const checkout = "../.."

func TestNoGo(t *testing.T) {
	calls := machine(t, "micromamba")
	_, err := Prepare(t.Context(), checkout, io.Discard)
	expect(t, err, "no go on PATH", "Install Go 1.", "https://go.dev/dl/")
	if ran := calls(); ran != "" {
		t.Errorf("began a set-up that cannot finish: %s", ran)
	}
}

func TestOldGo(t *testing.T) {
	for version, refusal := range map[string]string{"go1.19.8": "", "go1.22.2": "toolchain not available", "go1.9": ""} {
		machine(t, "go")
		t.Setenv("FAKE_GO", version)
		t.Setenv("FAKE_GO_REFUSES", refusal)
		_, err := Prepare(t.Context(), checkout, io.Discard)
		expect(t, err, version, "too old", "https://go.dev/dl/")
	}
}

func TestFirstSetUpWithoutANetwork(t *testing.T) {
	machine(t, "go", "micromamba")
	_, err := Prepare(t.Context(), checkout, io.Discard)
	expect(t, err, "go: no network", "first set-up needs the network")
}

func TestWindowsIsSentToWSL(t *testing.T) {
	expect(t, supported("windows"), "wsl --install")
	must(t, supported("darwin"))
}

func TestGopls(t *testing.T) {
	calls := machine(t, "go")
	ensure := func() (said string, env *Env) {
		env, err := newEnv(io.Discard)
		must(t, err)
		env.golang, err = FindGo(t.Context(), checkout)
		must(t, err)
		env.gopls = goplsPart(env.golang)
		var progress strings.Builder
		env.EnsureGopls(t.Context(), &progress)
		return progress.String(), env
	}
	t.Setenv("GRIDLAB_GOPLS", "off")
	if said, _ := ensure(); said+calls() != "" {
		t.Error("built a gopls that was turned off")
	}
	t.Setenv("GRIDLAB_GOPLS", "")
	t.Setenv("FAKE_FAILS", "go")
	said, _ := ensure()
	expect(t, said, "could not be built", "All but Tab completion works")
	t.Setenv("FAKE_FAILS", "")
	said, env := ensure()
	expect(t, said, "completion is ready")
	expect(t, calls(), "gopls@"+goplsVersion)
	expect(t, env.interactive().environ(), "PATH="+env.gopls.Dir)
	if strings.Contains(fmt.Sprint(env.environ()), env.gopls.Dir) {
		t.Error("a headless kernel would start gopls")
	}
	if said, _ := ensure(); said+calls() != "" {
		t.Error("built gopls twice")
	}
}

func TestPortInUse(t *testing.T) {
	usual, err := FreePort(UsualPort)
	must(t, err)
	if listener, err := net.Listen("tcp", fmt.Sprintf("%s:%d", loopback, usual)); err == nil { // or else it is taken anyway
		defer listener.Close()
	}
	_, err = FreePort(usual)
	expect(t, err, fmt.Sprintf("port %d is in use", usual), "--port")
	if next, err := FreePort(UsualPort); err != nil || next == usual {
		t.Errorf("got port %d, %v", next, err)
	}
}

func TestServerThatDiesIsReported(t *testing.T) {
	machine(t, "micromamba")
	env, err := PrepareTools(t.Context(), io.Discard)
	must(t, err)
	t.Setenv("FAKE_FAILS", "python")
	_, err = env.Serve(t.Context(), 0, "")
	expect(t, err, "JupyterLab failed", "python has no network", "log.txt", "rm -rf '")
}
