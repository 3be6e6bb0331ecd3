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

	"example.com/gridlab/gridlib/gridplot"
	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/gridlib/problem/catalog"
	"example.com/gridlab/gridlib/words"
	"example.com/gridlab/internal/book"
	"example.com/gridlab/internal/course"
	"example.com/gridlab/internal/diagnose"
	"example.com/gridlab/internal/diagnose/examine"
	"example.com/gridlab/internal/diagnose/machine"
	"example.com/gridlab/internal/draw"
	"example.com/gridlab/internal/explain"
	"example.com/gridlab/internal/explain/film"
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
	Problem    string         `arg:"" help:"One of ${problems}, or a problem's folder, such as ./islands. Or exercises, for a group's saved notebooks."`
	Program    []string       `arg:"" help:"Source files in C, C++, Java, Python, JavaScript or Go, or folders of them. Or, after --, any command that reads stdin and writes stdout."`
	JSON       bool           `help:"Print each verdict as a JSON object on one line."`
	Report     string         `placeholder:"FILE" help:"Also write the verdict as a page with the player (.html), or as a picture (.png, .svg)."`
	ShowFix    bool           `help:"Print the change that makes a source pass, not only its line."`
	LargeR     bool           `name:"large-r" help:"Let R go up to 10^9, not only to 1,000."`
	TimeLimit  *time.Duration `placeholder:"D" help:"The time for each run, such as 1s or 500ms. By default it grows with the input, from 2s to 15s."`
	SearchTime time.Duration  `default:"30s" placeholder:"D" help:"The most time to spend looking for a source's faulty line (default: ${default}). 0 skips that."`
}

func (c *checkCmd) Run(g *globals) error {
	if err := vetReport(c.Report); err != nil {
		return err
	}
	if c.Problem == "exercises" {
		return c.exercises(g.Lang)
	}
	p, err := openProblem(g.Lang, c.Problem)
	if err != nil {
		return err
	}
	defer p.Close()
	ctx := proc.Interruptible()
	progress := terminal.NewProgress(os.Stderr, g.Lang)
	checker := examine.Examiner{
		Search:     search.Search{Problem: p.Problem, Harder: c.LargeR, Parallel: machine.Workers(), Progress: progress.Show},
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
	if c.LargeR && p.Harder == nil {
		return usageError{fmt.Errorf("--large-r is only for %s", strings.Join(harder, ", "))}
	}
	if p.Solution != nil {
		checker.Solution = machine.Of(ctx, p.Solution, nil)
	}
	err = c.judge(ctx, checker, g.Lang, progress)
	progress.Clear()
	if errors.As(err, &run.StartError{}) || errors.As(err, &lang.MissingError{}) {
		return usageError{err}
	}
	return err
}

// judge prints the verdicts and writes the report. Its error gives the exit status.
func (c *checkCmd) judge(
	ctx context.Context, checker examine.Examiner, l words.Lang, progress *terminal.Progress,
) (err error) {
	isCommand := slices.Contains(os.Args, "--") || !languages.IsNamedBy(c.Program)
	paths := []string{strings.Join(c.Program, " ")}
	var skipped []string
	if !isCommand {
		var left []languages.Skipped
		paths, left, err = languages.Find(c.Program)
		if err != nil {
			return usageError{localized(l, err)}
		}
		for _, file := range left {
			skipped = append(skipped, l.Say("Skipped %s: %s", "건너뜀 %s: %s", explain.Excerpt(file.Path, 1, 200), file.Why))
		}
	}
	alone := isCommand || slices.Equal(paths, c.Program[:1])
	if !alone && isPicture(c.Report) {
		return usageError{fmt.Errorf("--report %s: a picture shows one source; for several, name an .html page", c.Report)}
	}
	if !isCommand && !slices.Equal(paths, c.Program) {
		if err := askUnconfined(l, len(paths)); err != nil {
			return err
		}
	}
	teller := terminal.Teller{Screen: terminal.ScreenOf(os.Stdout), Lang: l, ShowFix: c.ShowFix, Reports: c.Report != ""}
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
		err = localized(l, err)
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
	for _, line := range skipped {
		fmt.Fprintln(os.Stderr, line)
	}
	if err := cmp.Or(unwritten, c.writeReport(l, results, skipped)); err != nil {
		return err
	}
	if slices.ContainsFunc(results, func(r diagnose.Result) bool { return r.Kind != problem.Accepted }) {
		return errReported
	}
	return nil
}

// localized returns the refusal of a file in the user's language, and any other error as it is.
func localized(l words.Lang, err error) error {
	if refusal, refused := errors.AsType[lang.Refusal](err); refused {
		return usageError{errors.New(explain.Excerpt(refusal.Why.In(l), 12, 600))}
	}
	return err
}

func (c *checkCmd) writeReport(l words.Lang, results []diagnose.Result, skipped []string) error {
	if c.Report == "" {
		return nil
	}
	if !isPicture(c.Report) {
		return atomicfile.Write(c.Report, book.Enclose(report.Page(l, results, skipped), course.Files, string(l)))
	}
	picture, err := draw.Encode(func(l words.Lang) (film.Drawing, error) {
		d := report.Result(l, results[0]).Drawing()
		d.Figures = []gridplot.Figure{gridplot.Scene{Title: d.Name, Figures: d.Figures, Wrap: gridplot.Column}}
		return d, nil
	}, draw.Options{Ending: strings.ToLower(filepath.Ext(c.Report)), Lang: l, Warn: os.Stderr})
	if err != nil {
		return err
	}
	return atomicfile.Write(c.Report, picture)
}

func isPicture(path string) bool {
	return slices.Contains([]string{".png", ".svg"}, strings.ToLower(filepath.Ext(path)))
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
	case old.Mode().IsRegular() && old.Size() > 0 && ending != ".html" && ending != ".htm" && !isPicture(path):
		return fmt.Errorf("--report %s: that file exists and is not an .html, .png or .svg, so it was left alone", path)
	}
	return atomicfile.Check(path)
}
