package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"sync"

	"example.com/gridlab/internal/course"
	"example.com/gridlab/internal/lab"
	"example.com/gridlab/internal/run/proc"
)

type labCmd struct {
	Dir       string  `arg:"" optional:"" help:"The course's folder, written if it holds no course. The default is the course you are in, or else ./gridlab-course."`
	NoBrowser bool    `help:"Only print the address."`
	Port      *uint16 `placeholder:"N" help:"Listen on this port; 0 takes any free one. The default is the first free port from 8888."`
}

func (c *labCmd) Run(g *globals) error {
	if err := lab.Supported(); err != nil {
		return err
	}
	ctx, stop := context.WithCancel(proc.Interruptible())
	var background sync.WaitGroup
	defer background.Wait()
	defer stop()

	server, env, err := c.start(ctx, string(g.Lang))
	if err != nil {
		return interrupted(ctx, err)
	}
	fmt.Fprintln(os.Stderr, "JupyterLab is running at this address. Press Ctrl-C here to stop it.")
	fmt.Println(server.URL)
	if !c.NoBrowser {
		defer env.OpenBrowser(server.URL, os.Stderr)()
	}
	background.Go(func() { env.EnsureGopls(ctx, os.Stderr) })
	quiet := context.AfterFunc(ctx, func() { fmt.Fprintln(os.Stderr, "\nStopping JupyterLab and its kernels…") })
	defer quiet()
	if err := server.Wait(); err != nil {
		return err
	}
	fmt.Fprintln(os.Stderr, "JupyterLab has stopped.")
	return nil
}

func (c *labCmd) start(ctx context.Context, lang string) (*lab.Server, *lab.Env, error) {
	port := lab.UsualPort
	if c.Port != nil {
		port = int(*c.Port)
	}
	if _, err := lab.FreePort(port); err != nil { // before the set-up, which can be long
		return nil, nil, err
	}
	root, err := course.FindOrInit(ctx, c.Dir, version(), os.Stderr)
	if err != nil {
		return nil, nil, err
	}
	env, err := lab.Prepare(ctx, root, os.Stderr)
	if err != nil {
		return nil, nil, err
	}
	first := "notebooks/" + lang + "/00-start.ipynb"
	if _, err := os.Stat(filepath.Join(root, first)); err != nil {
		fmt.Fprintf(os.Stderr, "The first chapter, %s, is missing. %s\n", first, course.RestoreAdvice(root))
		first = ""
	}
	server, err := env.Serve(ctx, port, first)
	return server, env, err
}

// interrupted replaces an error that Ctrl-C caused.
func interrupted(ctx context.Context, err error) error {
	if ctx.Err() != nil {
		return errors.New("interrupted. Run the same command again to carry on")
	}
	return err
}
