package testenv

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/gofrs/flock"

	"example.com/gridlab/internal/course"
	"example.com/gridlab/internal/files/cache"
)

// Folder returns an empty folder for a course. Unlike t.TempDir, it uses the same
// few paths again, so Go's cache has the packages that were compiled there before.
func Folder(t testing.TB) string {
	t.Helper()
	home, err := cache.Create()
	for slot := 0; err == nil; slot++ {
		dir := filepath.Join(home, fmt.Sprint("test-course-", slot))
		lock := flock.New(dir + ".lock")
		var free bool
		free, err = lock.TryLock()
		if !free {
			continue
		}
		t.Cleanup(func() { _ = errors.Join(os.RemoveAll(dir), lock.Close()) })
		openTabs := filepath.Join(home, "jupyter", "workspaces", cache.Key(dir))
		err = errors.Join(os.RemoveAll(openTabs), os.RemoveAll(dir), os.Mkdir(dir, 0o777))
		if err == nil {
			return dir
		}
	}
	t.Fatal(err)
	return ""
}

// Course returns a new course folder, written by "gridlab init".
func Course(t testing.TB) string {
	t.Helper()
	dir := Folder(t)
	if out, err := exec.Command(Gridlab(t), "init", dir).CombinedOutput(); err != nil {
		t.Fatalf("gridlab init: %v\n%s", err, out)
	}
	return dir
}

// WriteNotebook writes a Go notebook that has never run. Its first cell is a
// set-up cell that imports gridlib and show; the given cells follow.
func WriteNotebook(t testing.TB, path string, cells ...string) {
	t.Helper()
	type object = map[string]any
	var list []object
	for i, source := range append([]string{course.SetupCell}, cells...) {
		list = append(list, object{
			"id": fmt.Sprint("cell-", i), "cell_type": "code", "source": source,
			"metadata": object{}, "outputs": []any{}, "execution_count": nil,
		})
	}
	data, err := json.Marshal(object{
		"nbformat": 4, "nbformat_minor": 5, "cells": list,
		"metadata": object{"kernelspec": object{"name": "gonb", "display_name": "Go (gonb)", "language": "go"}},
	})
	if err == nil {
		err = os.WriteFile(path, data, 0o666)
	}
	if err != nil {
		t.Fatal(err)
	}
}

// A Lab is a running "gridlab lab".
type Lab struct {
	URL *url.URL // the address that it printed
	Cmd *exec.Cmd

	log  string
	wait func() error
}

// StartLab runs "gridlab lab" on the course in dir until the test ends.
func StartLab(t testing.TB, dir string) *Lab {
	t.Helper()
	Slow(t)
	return LaunchLab(t, exec.Command(Gridlab(t), "lab", "--no-browser", "--port=0", dir))
}

// LaunchLab starts any "gridlab lab" command, without gopls unless the command's
// Env asks for it, and waits for its address.
func LaunchLab(t testing.TB, cmd *exec.Cmd) *Lab {
	t.Helper()
	log, err := os.Create(filepath.Join(t.TempDir(), "stderr"))
	if err != nil {
		t.Fatal(err)
	}
	defer log.Close()
	cmd.Env, cmd.Stderr = append([]string{"GRIDLAB_GOPLS=off"}, cmd.Environ()...), log
	stdout, err := cmd.StdoutPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	lab := &Lab{Cmd: cmd, log: log.Name(), wait: sync.OnceValue(cmd.Wait)}
	t.Cleanup(func() { _ = lab.Stop() })
	line, err := bufio.NewReader(stdout).ReadString('\n')
	if err == nil {
		lab.URL, err = url.Parse(strings.TrimSpace(line))
	}
	if err != nil {
		t.Fatalf("gridlab lab printed no address (%v):\n%s", lab.Stop(), lab.Stderr())
	}
	return lab
}

// Stop presses Ctrl-C, and waits for the command to end.
func (l *Lab) Stop() error {
	_ = l.Cmd.Process.Signal(os.Interrupt) // it may have ended already
	return l.wait()
}

// Stderr returns the command's progress and errors so far.
func (l *Lab) Stderr() string {
	data, _ := os.ReadFile(l.log)
	return string(data)
}

// Notebook is a JavaScript expression for the open notebook's panel. Its
// element is Notebook + ".node"; other notebooks may be open behind it.
const Notebook = "window.jupyterapp?.shell.currentWidget"

// Open shows the notebook at path, from the top of the course, in the tab that
// [Browser] gave, and waits until it is connected to its kernel.
func (l *Lab) Open(ctx context.Context, t testing.TB, path string) {
	t.Helper()
	page := *l.URL
	page.Path = "/lab/tree/" + path
	// JupyterLab's current widget is the one with the focus, which a headless tab lacks.
	focus := emulation.SetFocusEmulationEnabledParams{Enabled: true}
	if _, err := chromedp.Call(ctx, emulation.SetFocusEmulationEnabled, focus); err != nil {
		t.Fatal(err)
	}
	if Eval[string](ctx, t, "location.host") == page.Host { // leaving the page would ask about unsaved work
		Eval[bool](ctx, t, fmt.Sprintf(`jupyterapp.commands.execute("docmanager:open", {path: %q}).then(Boolean)`, path))
	} else {
		Do(ctx, t, chromedp.Navigate(page.String()))
	}
	// The kernel's status stays "unknown" until a cell runs, so idle never comes.
	WaitFor(ctx, t, fmt.Sprintf(`%[1]s?.context?.path === %[2]q && %[1]s.context.isReady &&
		%[1]s.sessionContext.session?.kernel?.connectionStatus === "connected" &&
		!document.querySelector("#jupyterlab-splash")`, Notebook, path))
}

// RunAll does Run > Run All Cells in the open notebook, and waits for the last
// cell. A cell that fails ends the test.
func (l *Lab) RunAll(ctx context.Context, t testing.TB) {
	t.Helper()
	if !Eval[bool](ctx, t, `jupyterapp.commands.execute("notebook:run-all-cells").then(Boolean)`) {
		t.Fatalf("Run All failed:\n%s", Eval[string](ctx, t, Notebook+`.model.toJSON().cells
			.filter(c => c.outputs?.some(o => o.output_type === "error"))
			.map(c => c.source + "\n" + JSON.stringify(c.outputs).slice(-3000)).join("\n")`))
	}
}
