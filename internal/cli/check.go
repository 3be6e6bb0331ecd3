package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"example.com/gridlab/gridlib/judge"
	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/gridlib/problem/catalog"
	"example.com/gridlab/gridlib/words"
	"example.com/gridlab/internal/book"
	"example.com/gridlab/internal/course"
	"example.com/gridlab/internal/diagnose"
	"example.com/gridlab/internal/diagnose/examine"
	"example.com/gridlab/internal/diagnose/machine"
	"example.com/gridlab/internal/files/atomicfile"
	"example.com/gridlab/internal/lang"
	"example.com/gridlab/internal/lang/languages"
	"example.com/gridlab/internal/report"
	"example.com/gridlab/internal/report/terminal"
	"example.com/gridlab/internal/run"
	"example.com/gridlab/internal/run/proc"
	"example.com/gridlab/internal/search"
)

type checkCmd struct {
	Problem    judge.Problem  `arg:"" enum:"${problems}" help:"One of ${enum}."`
	Program    []string       `arg:"" help:"Source files in C, C++, Java, Python, JavaScript or Go, or folders of them. Or, after --, any command that reads stdin and writes stdout."`
	JSON       bool           `help:"Print each verdict as a JSON object on one line."`
	Report     string         `placeholder:"FILE" help:"Also write the verdict, with pictures, as an HTML page."`
	ShowFix    bool           `help:"Print the change that makes a source pass, not only its line."`
	LargeR     bool           `name:"large-r" help:"Let R go up to 10^9, not only to 1,000."`
	TimeLimit  *time.Duration `placeholder:"D" help:"The time for each run, such as 1s or 500ms. By default it grows with the input, from 2s to 15s."`
	SearchTime time.Duration  `default:"30s" placeholder:"D" help:"The most time to spend looking for a source's faulty line (default: ${default}). 0 skips that."`
}

func (c *checkCmd) Run(g *globals) error {
	p, _ := catalog.Find(string(c.Problem)) // the flags have been parsed
	progress := terminal.NewProgress(os.Stderr, g.Lang)
	checker := examine.Examiner{
		Search:     search.Search{Problem: p, Harder: c.LargeR, Parallel: machine.Workers(), Progress: progress.Show},
		SearchTime: c.SearchTime, Progress: progress.Doing,
	}
	if c.TimeLimit != nil {
		if checker.TimeLimit = *c.TimeLimit; checker.TimeLimit <= 0 {
			return usageError{fmt.Errorf("--time-limit must be more than 0, not %v", checker.TimeLimit)}
		}
	}
	if c.SearchTime < 0 {
		return usageError{fmt.Errorf("--search-time must be 0 or more, not %v", c.SearchTime)}
	}
	var harder []string
	for _, p := range catalog.All() {
		if p.Harder != nil {
			harder = append(harder, p.Name)
		}
	}
	if c.LargeR && !slices.Contains(harder, string(c.Problem)) {
		return usageError{fmt.Errorf("--large-r is only for %s", strings.Join(harder, ", "))}
	}
	if err := vetReport(c.Report); err != nil {
		return err
	}

	err := c.judge(proc.Interruptible(), checker, g.Lang, progress)
	progress.Clear()
	if errors.As(err, &run.StartError{}) || errors.As(err, &lang.MissingError{}) {
		return usageError{err}
	}
	return err
}

// judge prints the verdicts and writes the report. Its error gives the exit status.
func (c *checkCmd) judge(ctx context.Context, checker examine.Examiner, l words.Lang, progress *terminal.Progress) (err error) {
	isCommand := slices.Contains(os.Args, "--") || !languages.IsNamedBy(c.Program)
	paths := []string{strings.Join(c.Program, " ")}
	var skipped []string
	if !isCommand {
		paths, err = languages.List(c.Program)
		if err != nil {
			return usageError{err}
		}
	}
	alone := isCommand || slices.Equal(paths, c.Program[:1])
	teller := terminal.Teller{Screen: terminal.ScreenOf(os.Stdout), Lang: l, ShowFix: c.ShowFix}
	var unwritten error
	say := func(text string) {
		progress.Clear()
		_, err := os.Stdout.WriteString(text)
		unwritten = cmp.Or(unwritten, err)
	}
	if alone && !c.JSON {
		checker.Update = func(r diagnose.Result) { say(teller.Tell(r)) }
	}
	var results []diagnose.Result
	for i, path := range paths {
		if !alone {
			progress.File(path, i+1, len(paths))
		}
		var r diagnose.Result
		if isCommand {
			r, err = checker.Command(ctx, c.Program)
		} else {
			r, err = checker.Source(ctx, path)
		}
		if err != nil && (alone || ctx.Err() != nil) {
			return err
		} else if err != nil { // the others can still be judged
			r.Kind, r.Message = diagnose.NotChecked, err.Error()
		}
		if c.JSON {
			say(terminal.JSON(l, r, c.ShowFix))
		} else if alone {
			say(teller.Tell(r))
		}
		r.Path = path
		results = append(results, r)
	}
	if !alone && !c.JSON {
		say(teller.Summary(l, results, c.ShowFix))
	}
	if err := cmp.Or(unwritten, c.writeReport(l, results, skipped)); err != nil {
		return err
	}
	if slices.ContainsFunc(results, func(r diagnose.Result) bool { return r.Kind != problem.Accepted }) {
		return errReported
	}
	return nil
}

func (c *checkCmd) writeReport(l words.Lang, results []diagnose.Result, skipped []string) error {
	if c.Report == "" {
		return nil
	}
	return atomicfile.Write(c.Report, book.Enclose(report.Page(l, results, skipped), course.Files, string(l)))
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
	return atomicfile.Check(path)
}
