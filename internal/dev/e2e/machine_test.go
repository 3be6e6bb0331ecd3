//go:build linux || darwin

package e2e

import (
	"bytes"
	"fmt"
	"io/fs"
	"net"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"example.com/gridlab/internal/dev/testenv"
)

const heatmap = "%%\nshow.Count([][]int{{0, 1}, {0, 0}}, 1)"

// TestLearnersMachine follows one learner, because a real installation is slow.
// Every step is taken without root, in a home whose name has spaces, Hangul and
// a comma, among the learner's own settings for Go, Python and Jupyter.
func TestLearnersMachine(t *testing.T) {
	t.Parallel()
	l := newLearner(t)
	own := l.bringOwnSettings(t)
	course := filepath.Join(l.home, "gridlab-course")
	step := func(name string, f func(*testing.T)) {
		if !t.Run(name, f) {
			t.FailNow()
		}
	}

	step("not root", func(t *testing.T) {
		if uid := exits(t, 0, l.run("id", "-u")); uid == "0\n" {
			if os.Getenv("CI") == "true" {
				t.Fatal("the learner is root, and CI may skip nothing")
			}
			t.Skip("root cannot become another user here: run the tests as one")
		}
		locked := filepath.Join(l.home, "locked")
		must(t, os.Mkdir(locked, 0o555))
		expect(t, exits(t, 1, l.call("init", locked)), "permission denied", "Choose a folder of your own")
		expect(t, exits(t, 1, with(l.call("doctor"), "GRIDLAB_CACHE="+locked)), "permission denied", "Set GRIDLAB_CACHE")
	})

	step("doctor on a bare machine", func(t *testing.T) {
		expect(t, exits(t, 1, with(l.call("doctor"), "PATH=", "MAMBA_EXE=", "CONDA_EXE=")),
			"FAULT   Go", "https://go.dev/dl/", "FAULT   installer", "micromamba", "skipped cell")
		expect(t, exits(t, 1, l.call("doctor")), "ok      Go", "FAULT   Jupyter   not set up yet", "FAULT   kernel", "doctor --fix")
	})

	step("set-up killed halfway", func(t *testing.T) {
		cmd := l.call("lab", "--no-browser")
		must(t, cmd.Start())
		defer func() { _ = cmd.Process.Kill() }()
		eventually(t, "Python to be half installed", func() bool { return len(l.glob("python-*/lib")) > 0 })
		tree := family(cmd)
		for pid := range tree { // as when the power fails
			if process, err := os.FindProcess(pid); err == nil {
				_ = process.Kill()
			}
		}
		_ = cmd.Wait()
		eventually(t, "the set-up to end", func() bool { tree.Refresh(); return len(tree) == 0 })
	})

	step("two commands at once", func(t *testing.T) {
		var said bytes.Buffer
		doctor := l.call("doctor", "--fix", course)
		doctor.Stdout, doctor.Stderr = &said, &said
		must(t, doctor.Start())
		lab := testenv.LaunchLab(t, l.call("lab", "--no-browser"))
		if err := doctor.Wait(); err != nil {
			t.Fatalf("doctor: %v\n%s", err, &said)
		}
		both := said.String() + lab.Stderr()
		expect(t, both, "was left unfinished", "Waiting for another gridlab", "Everything works")
		if n := strings.Count(both, "Repairing the cache: "+l.find(t, "python-*[^k]")); n != 1 {
			t.Errorf("Jupyter was installed %d times:\n%s", n, both)
		}
		expect(t, get(t, lab, "/api/kernelspecs", http.StatusOK), `"default": "gonb"`, "Go (gonb)")
		must(t, lab.Stop())
	})

	step("port in use", func(t *testing.T) {
		asked, err := net.Listen("tcp", "127.0.0.1:0")
		must(t, err)
		defer asked.Close()
		port := fmt.Sprint(asked.Addr().(*net.TCPAddr).Port)
		expect(t, exits(t, 1, l.call("lab", "--port", port)), "port "+port+" is in use", "leave --port out")

		usual, _ := net.Listen("tcp", "127.0.0.1:8888") // nil if another program has it
		if usual != nil {
			defer usual.Close()
		}
		opened := filepath.Join(l.home, "opened")
		browser := filepath.Join(t.TempDir(), "browser")
		write(t, browser, "#!/bin/sh\necho \"$1\" >\"$HOME/opening\" && mv \"$HOME/opening\" \"$HOME/opened\"\n")
		lab := testenv.LaunchLab(t, with(l.call("lab", "--lang", "ko"), "BROWSER="+browser))
		if usual != nil && lab.URL.Port() == "8888" {
			t.Errorf("the address is %s", lab.URL)
		}
		eventually(t, "the browser", func() bool { _, err := os.Stat(opened); return err == nil })
		// Any user can read a command line, so it names a private page, which holds the token.
		page, err := url.Parse(strings.TrimSpace(read(t, opened)))
		must(t, err)
		if info, err := os.Stat(page.Path); err != nil || info.Mode().Perm() != 0o600 || page.RawQuery != "" {
			t.Fatalf("the browser was given %s: %v, %v", page, info, err)
		}
		expect(t, read(t, page.Path), lab.URL.String(), "/lab/tree/notebooks/ko/00-start.ipynb?token=")
		if said := lab.Stderr(); strings.Count(said, "\n") != 1 || !strings.Contains(said, "실행 중입니다") {
			t.Errorf("a second start should say one line, in Korean:\n%s", said)
		}

		// Closing the terminal stops it as Ctrl-C does, except under nohup.
		tree, closing := family(lab.Cmd), syscall.SIGHUP
		if signal.Ignored(closing) {
			closing = syscall.SIGTERM
		}
		must(t, lab.Cmd.Process.Signal(closing))
		eventually(t, "the server to stop", func() bool { tree.Refresh(); return len(tree) == 0 })
	})

	// From here on there is no network: whatever is asked of it goes to this server.
	network := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		t.Errorf("used the network: %s %s", r.Method, r.URL)
		http.Error(w, "no network", http.StatusBadGateway)
	}))
	defer network.Close()
	online := l.env
	for _, name := range []string{"GOPROXY", "http_proxy", "https_proxy", "HTTP_PROXY", "HTTPS_PROXY"} {
		l.env = append(l.env, name+"="+network.URL)
	}

	step("moved course, damaged kernel, no network", func(t *testing.T) {
		moved := filepath.Join(l.home, "옮긴 폴더, it's $here")
		must(t, os.Rename(course, moved))
		course = moved
		must(t, os.Truncate(l.find(t, "kernel-*/bin/gonb"), 100))
		expect(t, exits(t, 1, l.call("doctor", course)), "FAULT   kernel", "gonb has changed", "doctor --fix")

		notebook := filepath.Join(course, "내 노트.ipynb")
		testenv.WriteNotebook(t, notebook, heatmap, "!echo 2 1 0 0 0 1 | gridlab solve flags | sed 's/^/answer=/'")
		expect(t, exits(t, 0, l.call("export", "--execute", "--out", "html", notebook)), "Repairing the cache")
		expect(t, read(t, filepath.Join(l.home, "html", "내 노트.html")), "data:image/svg+xml", "answer=3")

		book := l.call("export", "--read-only", "--out", "book")
		book.Dir = course
		exits(t, 0, book)
		expect(t, read(t, filepath.Join(course, "book", "index.html")), "00-start")
	})

	step("broken gridlib", func(t *testing.T) {
		broken := filepath.Join(course, "gridlib", "ring.go")
		write(t, broken, read(t, broken)+"\nvar oops int = \"\"\n")
		expect(t, exits(t, 1, l.call("doctor", course)), "ok      server", "FAULT   cell", "ring.go", "gridlab init")
		expect(t, exits(t, 0, l.call("init", course)), "kept     gridlib/ring.go")
		must(t, os.Remove(broken))
		expect(t, exits(t, 0, l.call("init", course)), "added    gridlib/ring.go")
	})

	step("temporary folder under a go.work", func(t *testing.T) {
		tmp := filepath.Join(l.home, "tmp")
		must(t, os.Mkdir(tmp, 0o777))
		expect(t, exits(t, 1, with(l.call("doctor", course), "TMPDIR="+tmp)), "FAULT   cell", "set TMPDIR")
	})

	step("Ctrl-C in an endless cell, outside any course", func(t *testing.T) {
		testenv.WriteNotebook(t, filepath.Join(l.home, "endless.ipynb"), endless)
		cmd := l.call("export", "--execute", "endless.ipynb")
		must(t, cmd.Start())
		defer func() { _ = cmd.Process.Signal(os.Interrupt) }()
		awaitEndless(t, l.home)
		tree := family(cmd)
		must(t, cmd.Process.Signal(os.Interrupt))
		if cmd.Wait() == nil {
			t.Error("an interrupted export succeeded")
		}
		if tree.Refresh(); len(tree) > 0 {
			t.Errorf("still running: %v", tree)
		}
	})

	l.env = online
	step("damaged Jupyter", func(t *testing.T) {
		damaged := l.find(t, "python-*/lib/python3.[0-9][0-9]/site-packages/jupyter_server/serverapp.py")
		must(t, os.Remove(damaged)) // not truncated: it may be a hard link into conda's cache
		expect(t, exits(t, 1, l.call("doctor", course)), "FAULT   Jupyter", "serverapp.py is missing", "doctor --fix")
		if testenv.Exhaustive() { // it is a third installation, by the code that repaired the kernel
			lab := testenv.LaunchLab(t, l.call("lab", "--no-browser", course))
			expect(t, lab.Stderr(), "Repairing the cache")
		}
	})

	step("own settings untouched", func(t *testing.T) {
		for path, text := range own {
			if got := read(t, path); got != text {
				t.Errorf("%s now holds %q", path, got)
			}
		}
		for _, dir := range []string{".jupyter", ".local/share/jupyter", ".ipython"} {
			_ = filepath.WalkDir(filepath.Join(l.home, dir), func(path string, entry fs.DirEntry, err error) error {
				if err == nil && !entry.IsDir() && own[path] == "" {
					t.Errorf("wrote %s", path)
				}
				return nil
			})
		}
	})
}

// bringOwnSettings gives the learner settings that would each break the course
// if it obeyed them. It returns their files.
func (l *learner) bringOwnSettings(t *testing.T) map[string]string {
	own := map[string]string{}
	for name, text := range map[string]string{
		".local/share/jupyter/kernels/gonb/kernel.json": `{"argv": ["false"], "display_name": "Mine", "language": "go"}`,
		".jupyter/jupyter_config.py":                    "import os; os._exit(3)",
		"python/json.py":                                "import os; os._exit(3)",
		"gridlab-course/random.py":                      "import os; os._exit(3)",
		"go.env":                                        "GOFLAGS=-mod=vendor\nGOOS=plan9\n",
		"go.work":                                       "go 1.22\n\nuse ./mine\n",
		"mine/go.mod":                                   "module mine\n",
	} {
		path := filepath.Join(l.home, name)
		write(t, path, text)
		if !strings.HasPrefix(name, "gridlab-course") { // which will move
			own[path] = text
		}
	}
	l.env = append(l.env,
		"GOFLAGS=-mod=mod", "GO111MODULE=off",
		"GOWORK="+filepath.Join(l.home, "go.work"),
		"PYTHONPATH="+filepath.Join(l.home, "python"),
		"JUPYTER_PATH="+filepath.Join(l.home, ".local/share/jupyter"),
		"JUPYTER_CONFIG_PATH="+filepath.Join(l.home, ".jupyter"),
		"JUPYTER_TOKEN=",
	)
	return own
}

// get asks the server for a path, with its token.
func get(t *testing.T, lab *testenv.Lab, path string, status int) string {
	t.Helper()
	return fetch(t, fmt.Sprintf("http://%s%s?%s", lab.URL.Host, path, lab.URL.RawQuery), status)
}

func fetch(t *testing.T, url string, status int) string {
	t.Helper()
	response, err := http.Get(url)
	must(t, err)
	defer response.Body.Close()
	var body bytes.Buffer
	_, err = body.ReadFrom(response.Body)
	must(t, err)
	if response.StatusCode != status {
		t.Errorf("%s: %s, want %d", url, response.Status, status)
	}
	return body.String()
}
