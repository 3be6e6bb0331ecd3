package jupyter

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"golang.org/x/mod/modfile"
	"golang.org/x/mod/module"

	"example.com/gridlab/scripts/gridlab/internal/atomicfile"
	"example.com/gridlab/scripts/gridlab/internal/cache"
	"example.com/gridlab/scripts/gridlab/internal/course"
)

// ensureModules downloads all that the course requires, for use without a network.
func (e *Env) ensureModules(ctx context.Context, goMod *modfile.File, report *reporter) error {
	for _, r := range goMod.Require {
		dir, _ := module.EscapePath(r.Mod.Path)
		if _, err := os.Stat(filepath.Join(e.golang.moduleCache, dir+"@"+r.Mod.Version)); err == nil {
			continue
		}
		err := report.step("Downloading Go modules", func() error { return e.goIn(ctx, e.root, "mod", "download") })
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
func (e *Env) ensureWarm(ctx context.Context, goMod *modfile.File, report *reporter) error {
	pins := append(goEnviron(nil), e.root, e.golang.Version, e.golang.buildCache, e.golang.moduleCache)
	for _, r := range goMod.Require {
		pins = append(pins, r.Mod.String())
	}
	part, err := cache.NewPart("warm/course", pins...)
	if err != nil {
		return err
	}
	err = part.Ensure(ctx, report, func() error {
		return report.step("Compiling gridlib", func() error { return e.warm(ctx) })
	})
	if err != nil && ctx.Err() == nil {
		// A learner who has broken gridlib needs JupyterLab to mend it in.
		fmt.Fprintf(report, "gridlib does not compile, so cells that use it will fail: %v\n%s\n", err, course.RestoreAdvice(e.root))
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
	work := filepath.Join(dir, "go.work")
	for _, args := range [][]string{
		{"mod", "init", "cell"},
		{"work", "init", ".", e.root},
		{"build", course.Module + "/gridlib/...", gonbModule + "/gonbui"},
	} {
		cmd := e.Command(ctx, "go", args...)
		if cmd.Dir = dir; args[0] != "mod" {
			cmd.Env = append(cmd.Env, "GOWORK="+work)
		}
		if err := run(cmd); err != nil {
			return errors.Join(err, ctx.Err())
		}
	}
	return nil
}
