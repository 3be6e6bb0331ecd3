package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"example.com/gridlab/gridlib/check"
	"example.com/gridlab/gridlib/explain"
	"example.com/gridlab/gridlib/judge"
	"example.com/gridlab/gridlib/problem/catalog"
	"example.com/gridlab/scripts/gridlab/internal/atomicfile"
	"example.com/gridlab/scripts/gridlab/internal/proc"
	"example.com/gridlab/scripts/gridlab/internal/runner"
	"example.com/gridlab/scripts/gridlab/internal/terminal"
)

type checkCmd struct {
	Problem   judge.Problem  `arg:"" enum:"${problems}" help:"One of ${enum}."`
	Command   []string       `arg:"" help:"After --, the program and its arguments. It reads stdin and writes stdout."`
	JSON      bool           `help:"Print the verdict as one JSON object."`
	Report    string         `placeholder:"FILE" help:"Also write the verdict, with pictures, as an HTML page."`
	LargeR    bool           `name:"large-r" help:"Let R go up to 10^9, not only to 1,000."`
	TimeLimit *time.Duration `placeholder:"D" help:"The time for each run, such as 1s or 500ms. By default it grows with the input, from 2s to 15s."`
}

func (c *checkCmd) Run(g *globals) error {
	program := runner.Program{Command: c.Command}
	if c.TimeLimit != nil {
		if program.Limit = *c.TimeLimit; program.Limit <= 0 {
			return usageError{fmt.Errorf("--time-limit must be more than 0, not %v", program.Limit)}
		}
	}
	if p, _ := catalog.Find(string(c.Problem)); c.LargeR && p.Harder == nil {
		return usageError{fmt.Errorf("--large-r is not for %s, which has no wider limits", c.Problem)}
	}
	if err := vetReport(c.Report); err != nil {
		return err
	}

	lang := explain.Lang(g.Lang)
	ctx, stop := proc.Interruptible()
	progress := terminal.NewProgress(os.Stderr, lang)
	verdict, err := check.Program(c.Problem,
		func(input check.Case) (check.Outcome, error) { return program.Run(ctx, input) },
		check.Options{LargeR: c.LargeR, Progress: progress.Show})
	progress.Clear()
	stop()
	switch {
	case errors.As(err, &runner.StartError{}):
		return usageError{err}
	case errors.Is(err, context.Canceled):
		return errors.New("interrupted")
	case err != nil:
		return err
	}

	verdict.Got.Log = runner.Abridge(verdict.Got.Log)
	text := terminal.JSON(verdict)
	if !c.JSON {
		text = terminal.ScreenOf(os.Stdout).Verdict(lang, verdict)
	}
	if _, err := os.Stdout.WriteString(text); err != nil {
		return err
	}
	if c.Report != "" {
		if err := atomicfile.Write(c.Report, lang.VerdictPage(strings.Join(c.Command, " "), verdict)); err != nil {
			return err
		}
	}
	if verdict.Kind != check.Accepted {
		return errReported
	}
	return nil
}

// vetReport refuses a bad --report before the check has taken its time, and
// keeps a slip such as "--report main.cpp" from costing the learner a file.
func vetReport(path string) error {
	if path == "" {
		return nil
	}
	if folder, err := os.Stat(filepath.Dir(path)); err != nil || !folder.IsDir() {
		return fmt.Errorf("--report %s: there is no folder %s", path, filepath.Dir(path))
	}
	old, err := os.Stat(path)
	switch ending := strings.ToLower(filepath.Ext(path)); {
	case err != nil:
	case old.IsDir():
		return fmt.Errorf("--report %s: that is a folder; name a file, such as report.html", path)
	case old.Mode().IsRegular() && old.Size() > 0 && ending != ".html" && ending != ".htm":
		return fmt.Errorf("--report %s: that file exists and is not an .html page, so it was left alone", path)
	}
	return nil
}
