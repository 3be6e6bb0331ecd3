package lab

import (
	"cmp"
	"context"
	"crypto/rand"
	"embed"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"example.com/gridlab/internal/files/atomicfile"
	"example.com/gridlab/internal/lab/voice"
	"example.com/gridlab/internal/run/proc"
)

// labConfig holds JupyterLab's defaults: no news, no update checks, and no
// Jupytext, which would open Markdown and Go files as notebooks.
//
//go:embed labconfig/*.json
var labConfig embed.FS

// hooks pass cells to the kernel one at a time, and make File > Save and Export > HTML give our page.
//
//go:embed server/*.py
var hooks embed.FS

// A Server is a running JupyterLab.
type Server struct {
	URL string // with its token

	done chan struct{}
	err  error
}

// Wait returns when the server has stopped: nil if that was asked of it.
func (s *Server) Wait() error {
	<-s.done
	return s.err
}

// Serve starts JupyterLab on the course and returns once it answers. It runs
// until ctx ends. Port is a number, 0 for any, or [UsualPort]. The server's URL
// opens the file page, if that is not empty.
func (e *Env) Serve(ctx context.Context, port int, page string) (*Server, error) {
	if err := e.writeLabConfig(); err != nil {
		return nil, err
	}
	for attempt := 1; ; attempt++ {
		free, err := FreePort(port)
		if err != nil {
			return nil, err
		}
		server, err := e.serve(ctx, free, page)
		if _, taken := FreePort(free); err == nil || taken == nil || attempt == 5 {
			return server, err
		}
		// Another program took the port while Jupyter was starting.
	}
}

func (e *Env) writeLabConfig() (err error) {
	for _, name := range []string{"labconfig/default_setting_overrides.json", "labconfig/page_config.json"} {
		data, readErr := labConfig.ReadFile(name)
		err = errors.Join(err, readErr, atomicfile.WriteAll(filepath.Join(e.home, "config", name), data))
	}
	return err
}

// serverConfig goes in a private file: other users can read a command line.
// It outranks /etc/jupyter, which Jupyter reads whatever it is told.
func (e *Env) serverConfig(port int, token string) map[string]map[string]any {
	return map[string]map[string]any{
		"ServerApp": {
			"ip": loopback, "port": port, "port_retries": 0, "base_url": "/", "root_dir": e.root,
			"open_browser": false, "allow_root": true,
			// Jupyter's own choice is a login shell, in which Debian resets PATH.
			"terminado_settings":  map[string]any{"shell_command": []string{cmp.Or(os.Getenv("SHELL"), "/bin/sh")}},
			"jpserver_extensions": map[string]bool{"jupyterlab_jupytext": false, "jupyter_lsp": false, "gridlab_export": true},
		},
		"IdentityProvider": {"token": token},
		"LabApp": {
			"open_browser": false, "extension_manager": "readonly", "news_url": nil, "expose_app_in_browser": true,
		},
		"KernelSpecManager":    {"allowed_kernelspecs": []string{"gonb"}},
		"MappingKernelManager": {"default_kernel_name": "gonb"},
	}
}

func (e *Env) serve(ctx context.Context, port int, page string) (*Server, error) {
	dir, err := os.MkdirTemp(e.home, "server-")
	if err != nil {
		return nil, err
	}
	token := rand.Text()
	config, err := json.Marshal(e.serverConfig(port, token))
	configPath := filepath.Join(dir, "server", "config.json") // Jupyter also reads the config.py beside it
	if err := errors.Join(err, os.CopyFS(dir, hooks), os.WriteFile(configPath, config, 0o600)); err != nil {
		return nil, err
	}
	log, err := os.Create(filepath.Join(dir, "log.txt"))
	if err != nil {
		return nil, err
	}
	defer log.Close()
	cmd := e.interactive().Command(ctx, "jupyter", "lab", "--config="+configPath)
	cmd.Dir, cmd.Stdout, cmd.Stderr = e.root, log, log
	if err := startAnswering(cmd); err != nil {
		return nil, errors.Join(fmt.Errorf("cannot start JupyterLab: %w\n%s", err, e.ReinstallAdvice()), os.RemoveAll(dir))
	}

	if page != "" {
		page = "/tree/" + page
	}
	address := fmt.Sprintf("http://%s:%d/lab%s?token=%s", loopback, port, page, token)
	server := &Server{URL: address, done: make(chan struct{})}
	go func() {
		defer close(server.done)
		if err := proc.WaitAll(cmd); err != nil && ctx.Err() == nil {
			out, _ := os.ReadFile(log.Name())
			server.err = voice.Errorf("JupyterLab failed (%w)%s\nIts whole log is %s.\n%s",
				"JupyterLab이 비정상 종료했습니다(%w)%s\n전체 로그: %s\n%s", err, proc.Tail(out), log.Name(), e.ReinstallAdvice())
			return
		}
		_ = os.RemoveAll(dir)
	}()
	for Ask(port, token) != 200 { // another server would refuse the token
		select {
		case <-server.done:
			if ctx.Err() == nil && server.err == nil {
				return nil, voice.Errorf("JupyterLab stopped before it answered.\n%s",
					"JupyterLab이 응답하기 전에 종료했습니다.\n%s", e.ReinstallAdvice())
			}
			return nil, errors.Join(ctx.Err(), server.err)
		case <-time.After(20 * time.Millisecond):
		}
	}
	return server, nil
}

// ReinstallAdvice returns the last resort for a program of the cache that does not work.
func (e *Env) ReinstallAdvice() string {
	return voice.Say("If it fails again, have it installed afresh by deleting the cache: rm -rf %s",
		"또 실패하면 캐시를 지워서 새로 설치되게 하세요: rm -rf %s", proc.Quote(filepath.Dir(e.home)))
}
