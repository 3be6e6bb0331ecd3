package lab

import (
	"context"
	"io"
	"os"
	"os/exec"
	"slices"

	"example.com/gridlab/internal/files/cache"
	"example.com/gridlab/internal/lab/voice"
	"example.com/gridlab/internal/run/proc"
)

// goplsPart returns the part that holds gopls, or no part if the user has a
// gopls already or wants none.
func goplsPart(golang Toolchain) cache.Part {
	if _, err := exec.LookPath("gopls"); err == nil || os.Getenv("GRIDLAB_GOPLS") == "off" {
		return cache.Part{}
	}
	return cache.NewPart("gopls", goplsVersion, golang.Version)
}

// interactive returns e with gopls's folder on its PATH, built or not: GoNB
// looks there at each start. A kernel that nobody types into is quicker without.
func (e *Env) interactive() *Env {
	with := *e
	if e.gopls.Dir != "" {
		with.path = append(slices.Clip(e.path), e.gopls.Dir)
	}
	return &with
}

// EnsureGopls builds gopls, which gives cells completion, if it is missing.
// That is slow and nothing depends on it, so call it once the server is up.
func (e *Env) EnsureGopls(ctx context.Context, progress io.Writer) {
	if e.gopls.Dir == "" {
		return
	}
	err := e.gopls.Ensure(ctx, io.Discard, func() error {
		voice.Tell(progress, "Building gopls, for Tab completion, in the background. You can start now.",
			"Tab 자동 완성에 쓸 gopls를 백그라운드에서 빌드합니다. 기다리지 않고 시작해도 됩니다.")
		cmd := e.Command(ctx, "go", "install", "golang.org/x/tools/gopls@"+goplsVersion)
		if nice, err := exec.LookPath("nice"); err == nil { // the learner's cells come first
			cmd.Path, cmd.Args = nice, append([]string{nice}, cmd.Args...)
		}
		cmd.Dir, cmd.Env = e.home, append(cmd.Env, "GOBIN="+e.gopls.Dir)
		if _, err := proc.Output(ctx, cmd); err != nil {
			return err
		}
		voice.Tell(progress, "Tab completion is ready. An open notebook gets it after Kernel > Restart Kernel.",
			"Tab 자동 완성이 준비되었습니다. 이미 열어 둔 노트북에서는 Kernel > Restart Kernel을 누르세요.")
		return nil
	})
	if err != nil && ctx.Err() == nil {
		voice.Tell(progress, "gopls could not be built: %v\n"+
			"All but Tab completion works without it. The next start tries again, unless GRIDLAB_GOPLS=off.",
			"gopls를 빌드하지 못했습니다: %v\nTab 자동 완성 말고는 모두 됩니다. GRIDLAB_GOPLS=off가 아니면 다음에 다시 시도합니다.", err)
	}
}
