package cli

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"sync"

	"example.com/gridlab/internal/course"
	"example.com/gridlab/internal/lab"
	"example.com/gridlab/internal/lab/voice"
	"example.com/gridlab/internal/run/proc"
)

type labCmd struct {
	Dir       string  `arg:"" optional:"" help:"The course's folder, written if it holds no course. The default is the course you are in, or else ./gridlab-course."`
	NoBrowser bool    `help:"Only print the address."`
	Port      *uint16 `placeholder:"N" help:"Listen on this port; 0 takes any free one. The default is the first free port from 8888."`
}

func (c *labCmd) Run(g *globals) error {
	voice.Lang = g.Lang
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
	voice.Tell(os.Stderr, "JupyterLab is running at this address. Press Ctrl-C here to stop it.",
		"JupyterLab이 아래 주소에서 실행 중입니다. 끝내려면 여기서 Ctrl-C를 누르세요.")
	fmt.Println(server.URL)
	if !c.NoBrowser {
		defer env.OpenBrowser(server.URL, os.Stderr)()
	}
	background.Go(func() { env.EnsureGopls(ctx, os.Stderr) })
	quiet := context.AfterFunc(ctx, func() {
		voice.Tell(os.Stderr, "\nStopping JupyterLab and its kernels…", "\nJupyterLab과 커널을 종료하는 중…")
	})
	defer quiet()
	if err := server.Wait(); err != nil {
		return err
	}
	voice.Tell(os.Stderr, "JupyterLab has stopped.", "JupyterLab을 종료했습니다.")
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
		voice.Tell(os.Stderr, "The first chapter, %s, is missing. %s", "첫 장(%s)이 없습니다. %s",
			first, course.RestoreAdvice(root))
		first = ""
	}
	server, err := env.Serve(ctx, port, first)
	return server, env, err
}

// interrupted replaces an error that Ctrl-C caused.
func interrupted(ctx context.Context, err error) error {
	if ctx.Err() != nil {
		return voice.Errorf("interrupted. Run the same command again to carry on", "중단했습니다. 같은 명령을 다시 실행하면 이어서 합니다")
	}
	return err
}
