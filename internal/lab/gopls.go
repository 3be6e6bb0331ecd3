package lab

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"slices"

	"example.com/gridlab/internal/files/cache"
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
		fmt.Fprintln(progress, "Building gopls, for Tab completion, in the background. You can start now.")
		cmd := e.Command(ctx, "go", "install", "golang.org/x/tools/gopls@"+goplsVersion)
		if nice, err := exec.LookPath("nice"); err == nil { // the learner's cells come first
			cmd.Path, cmd.Args = nice, append([]string{nice}, cmd.Args...)
		}
		cmd.Dir, cmd.Env = e.home, append(cmd.Env, "GOBIN="+e.gopls.Dir)
		if _, err := proc.Output(ctx, cmd); err != nil {
			return err
		}
		fmt.Fprintln(progress, "Tab completion is ready. A notebook that is already open gets it after Kernel > Restart Kernel.")
		return nil
	})
	if err != nil && ctx.Err() == nil {
		fmt.Fprintf(progress, "gopls could not be built: %v\nAll but Tab completion works without it. The next start tries again, unless GRIDLAB_GOPLS=off.\n", err)
	}
}
