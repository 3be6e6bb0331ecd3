package main

import (
	"context"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"time"
)

func init() { sections["lab"] = (*bench).lab }

// lab times a second "gridlab lab" against a bare "jupyter lab" from the same
// installation, each from its start to its first answer over HTTP.
func (b *bench) lab() error {
	// A cache of its own has exactly one Jupyter in it, and spares the user's settings.
	cache := filepath.Join(b.dir, "cache")
	env := append(os.Environ(), "GRIDLAB_CACHE="+cache, "GRIDLAB_GOPLS=off",
		"JUPYTER_CONFIG_DIR="+filepath.Join(b.dir, "config"), "JUPYTER_DATA_DIR="+filepath.Join(b.dir, "data"))
	gridlab := b.server(env, b.gridlab, "lab", "--no-browser")
	if _, err := gridlab(); err != nil { // the first start installs
		return err
	}
	found, _ := filepath.Glob(filepath.Join(cache, "python-*", "bin", "jupyter"))
	if len(found) != 1 {
		return fmt.Errorf("found %d Jupyters in %s", len(found), cache)
	}
	times, err := b.race(b.server(env, found[0], "lab", "--no-browser", "--allow-root", "--ip=127.0.0.1"), gridlab)
	if err != nil {
		return err
	}
	table("until the server answers", "time", "against bare Jupyter")
	row("`jupyter lab`", times[0].ms(), times[0].ratio(times[0]))
	row("a second `gridlab lab`", times[1].ms(), times[1].ratio(times[0]))
	return nil
}

// server is the trial of starting a server that takes --port. Stopping it is not timed.
func (b *bench) server(env []string, command ...string) trial {
	return func() (result, error) {
		listener, err := net.Listen("tcp", "127.0.0.1:0")
		if err != nil {
			return result{}, err
		}
		address := listener.Addr().(*net.TCPAddr)
		if err := listener.Close(); err != nil {
			return result{}, err
		}
		ctx, stop := context.WithCancel(b.ctx)
		defer stop()
		var output strings.Builder
		cmd := exec.CommandContext(ctx, command[0], append(command[1:], fmt.Sprint("--port=", address.Port))...)
		cmd.Env, cmd.Stderr = env, &output
		cmd.Cancel = func() error { return cmd.Process.Signal(syscall.SIGTERM) }

		start, ended := time.Now(), make(chan struct{})
		go func() { err = cmd.Run(); close(ended) }()
		for !answers(address.String()) {
			select {
			case <-ended:
				return result{}, fmt.Errorf("%s ended without answering: %w\n%s", command[0], err, &output)
			case <-time.After(10 * time.Millisecond):
			}
		}
		took := time.Since(start)
		stop()
		<-ended
		return result{time: took}, nil
	}
}

// answers asks for Jupyter's version, by hand: net/http would add to this
// program's memory, which is the floor of the peaks that it reports.
func answers(address string) bool {
	conn, err := net.Dial("tcp", address)
	if err != nil {
		return false
	}
	defer conn.Close()
	fmt.Fprintf(conn, "GET /api HTTP/1.0\r\nHost: %s\r\n\r\n", address)
	var protocol, status string
	_, err = fmt.Fscan(conn, &protocol, &status)
	return err == nil && status == "200"
}
