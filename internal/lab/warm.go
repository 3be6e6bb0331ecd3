package lab

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"

	"golang.org/x/mod/module"

	"example.com/gridlab/internal/course"
	"example.com/gridlab/internal/files/atomicfile"
	"example.com/gridlab/internal/files/cache"
	"example.com/gridlab/internal/run/proc"
)

// ensureModules downloads all that the course requires, for use without a network.
func (e *Env) ensureModules(ctx context.Context) error {
	for path, version := range e.golang.modules {
		dir, _ := module.EscapePath(path)
		if _, err := os.Stat(filepath.Join(e.golang.moduleCache, dir+"@"+version)); err == nil {
			continue
		}
		err := proc.Step(e.progress, "Downloading Go modules", func() error { return e.goIn(ctx, e.root, nil, "mod", "download") })
		if err != nil {
			return fmt.Errorf("cannot download the course's Go modules: %w\n"+
				"The first set-up needs the network. Connect, check \"go env GOPROXY\", and run the command again", err)
		}
		break
	}
	return nil
}

// ensureWarm compiles gridlib once for each course, so that the first cell is as
// quick as the rest. Its part of the cache is only a mark that this was done.
func (e *Env) ensureWarm(ctx context.Context) error {
	err := cache.NewPart("warm/course", append(goEnviron(nil), e.root, fmt.Sprint(e.golang))...).Ensure(ctx, e.progress, func() error {
		return proc.Step(e.progress, "Compiling gridlib", func() error { return e.warm(ctx) })
	})
	if err != nil && ctx.Err() == nil {
		// A learner who has broken gridlib needs JupyterLab to mend it in.
		fmt.Fprintf(e.progress, "gridlib does not compile, so cells that use it will fail: %v\n%s\n", err, course.RestoreAdvice(e.root))
	}
	return ctx.Err()
}

// warm compiles gridlib as a cell does: from another module, through a go.work.
// That also fetches the go.mod files that only a workspace reads.
func (e *Env) warm(ctx context.Context) error {
	dir, remove, err := atomicfile.TempDir()
	if err != nil {
		return err
	}
	defer remove()
	work := []string{"GOWORK=" + filepath.Join(dir, "go.work")}
	return cmp.Or(
		e.goIn(ctx, dir, nil, "mod", "init", "cell"),
		e.goIn(ctx, dir, work, "work", "init", ".", e.root),
		e.goIn(ctx, dir, work, "build", course.Module+"/gridlib/...", course.Module+"/internal/...", gonbModule+"/gonbui"))
}
