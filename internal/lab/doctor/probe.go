package doctor

import (
	"context"
	"fmt"
	"os"
	"strings"

	"example.com/gridlab/internal/course"
	"example.com/gridlab/internal/lab"
	"example.com/gridlab/internal/notebook"
)

func tryServer(ctx context.Context, env *lab.Env) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	server, err := env.Serve(ctx, 0, "")
	if err != nil {
		return err
	}
	stop()
	return server.Wait()
}

const (
	probeCell = "%%\nshow.Text(gridlib.Rotate(gridlib.Sequence(2, 2), 1).ToRows())"
	probeWant = "[[2 4] [1 3]]"
)

// tryCell runs a chapter's set-up cell, and then a cell whose answer is known.
func tryCell(ctx context.Context, env *lab.Env, root string) error {
	ran, err := notebook.Execute(ctx, env, notebook.New(course.SetupCell, probeCell), root, notebook.CellLimit)
	if err != nil {
		return fmt.Errorf("the kernel did not run: %w\n%s", err, env.ReinstallAdvice())
	}
	if err := ran.Failure(); err != nil {
		return fmt.Errorf("%w\n%s", err, cellAdvice(err.Error(), root))
	}
	if strings.Contains(ran.Cells[1].Displayed("text/html"), probeWant) {
		return nil
	}
	return fmt.Errorf("the cell ran, but did not display %s. Was gridlib changed?\n%s", probeWant,
		course.RestoreAdvice(root))
}

// cellAdvice picks the remedy for a failed cell from what it printed.
func cellAdvice(failure, root string) string {
	for _, known := range []struct{ symptom, advice string }{
		{"go.work already exists", "Cells are compiled in " + os.TempDir() +
			", which is under a go.work. Remove that file, or set TMPDIR to another folder"},
		{"permission denied",
			"Cells are compiled and run in " + os.TempDir() + ". Set TMPDIR to a folder of your own where programs may run"},
		{"no space left", "The disk is full. Free some space; \"go clean -cache\" is safe"},
		{"gridlib/", "Was gridlib changed? " + course.RestoreAdvice(root)},
	} {
		if strings.Contains(failure, known.symptom) {
			return known.advice
		}
	}
	return "If Go's own caches are damaged, run \"go clean -cache -modcache\" and then, with the network on, " +
		"\"gridlab doctor --fix\""
}
