package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"time"

	"example.com/gridlab/internal/lab"
	"example.com/gridlab/internal/run/proc"
)

// benchLab times a second "gridlab lab" against a bare "jupyter lab" from the
// same installation, each from its start to its first answer over HTTP.
func benchLab() {
	// A cache of its own has exactly one Jupyter in it, and spares the user's settings.
	cache := filepath.Join(scratch, "cache")
	env := append(os.Environ(), "GRIDLAB_CACHE="+cache, "GRIDLAB_GOPLS=off",
		"JUPYTER_CONFIG_DIR="+filepath.Join(scratch, "config"), "JUPYTER_DATA_DIR="+filepath.Join(scratch, "data"))
	ours := server(env, gridlab, "lab", "--no-browser")
	ours() // the first start installs
	bare := must(filepath.Glob(filepath.Join(cache, "python-*", "bin", "jupyter")))[0]
	times := race(*runs, server(env, bare, "lab", "--no-browser", "--allow-root", "--ip=127.0.0.1"), ours)
	table("until the server answers", "time", "against bare Jupyter")
	row("`jupyter lab`", times[0].ms(), times[0].ratio(times[0]))
	row("a second `gridlab lab`", times[1].ms(), times[1].ratio(times[0]))
}

// server is the trial of starting a server that takes --port. Stopping it is not timed.
func server(env []string, command ...string) trial {
	return func() result {
		port := must(lab.FreePort(0))
		running, stop := context.WithCancel(ctx)
		cmd := proc.Command(running, command[0], append(command[1:], fmt.Sprint("--port=", port))...)
		cmd.Env = env
		var ended sync.WaitGroup
		defer ended.Wait()
		defer stop()
		return timed(func() {
			ended.Go(func() {
				if _, err := proc.Output(running, cmd); running.Err() == nil || ctx.Err() != nil {
					check(cmp.Or(err, errors.New(command[0]+" ended without answering")))
				}
			})
			for lab.Ask(port, "") == 0 {
				time.Sleep(10 * time.Millisecond)
			}
		})()
	}
}
