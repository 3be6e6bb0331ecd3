package playground

import (
	"cmp"
	"context"
	"errors"
	"html/template"
	"regexp"
	"slices"
	"strconv"
	"time"

	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/gridlib/problem/catalog"
	"example.com/gridlab/gridlib/words"
	"example.com/gridlab/internal/diagnose"
	"example.com/gridlab/internal/diagnose/examine"
	"example.com/gridlab/internal/explain"
	"example.com/gridlab/internal/lang"
	"example.com/gridlab/internal/lang/form"
	"example.com/gridlab/internal/lang/golang"
	"example.com/gridlab/internal/lang/python"
	"example.com/gridlab/internal/problems/folder"
	"example.com/gridlab/internal/report"
	"example.com/gridlab/internal/run"
	"example.com/gridlab/internal/search"
	"example.com/gridlab/internal/tape"
)

// Page is what the judge needs of a page.
type Page interface {
	Run(Job) Ending
	Show(News)
}

// News is what the judge has to show. HTML replaces all that it has shown before.
type News struct {
	HTML   template.HTML `json:"html,omitzero"`
	Lines  []int         `json:"lines,omitzero"` // to mark, the likeliest first
	Input  string        `json:"input,omitzero"` // on which the program fails
	Doing  string        `json:"doing,omitzero"`
	Fault  string        `json:"fault,omitzero"` // why the order could not be carried out
	Finish bool          `json:"finish,omitzero"`
}

// Order is what the reader has asked for.
type Order struct {
	Task     string // "check", "run" or "step"
	Lang     words.Lang
	Problem  string
	Own      *Own
	Harder   bool
	Language string // "Go" or "Python"
	Source   string
	Input    string // for "run" and "step"
}

const (
	searchTime = 6 * time.Second
	runLimit   = 10 * time.Second
)

// Do carries the order out. Its last news is a Finish.
func (o Order) Do(ctx context.Context, page Page) {
	last := News{Finish: true}
	err := o.do(ctx, &session{Page: page})
	if refused, ok := errors.AsType[lang.CompileError](err); ok {
		o.show(page, diagnose.Result{Message: refused.Message}, diagnose.CompileError)
	} else if unread, ok := errors.AsType[lang.Refusal](err); ok {
		o.show(page, diagnose.Result{Message: unread.Why.In(o.Lang)}, diagnose.NotChecked)
	} else if err != nil {
		last.Fault = tell(o.Lang, err)
	}
	page.Show(last)
}

func (o Order) do(ctx context.Context, page *session) error {
	p, err := o.problem(page)
	if err != nil {
		return err
	}
	offered := []*lang.Language{python.Language(), golang.Language()}
	language := offered[max(slices.IndexFunc(offered, func(l *lang.Language) bool { return l.Name == o.Language }), 0)]
	submission, err := form.Read(lang.NewFile(language, "main"+language.Endings[0], o.Source), p)
	if err != nil {
		return err
	}
	built, err := build(page, submission.File, o.Source)
	if err != nil {
		return err
	}
	if o.Task != "check" {
		return o.try(page, built, p, submission)
	}
	examiner := examine.Examiner{
		Search: search.Search{Problem: p, Harder: o.Harder, Shrunk: func(search.Verdict) { page.naming = true }},
		Form:   submission, SearchTime: searchTime,
		Update: func(r diagnose.Result) {
			page.naming = false
			o.show(page, r, "")
		},
		Progress: func(doing words.Text, _, _ int) { page.Show(News{Doing: doing.In(o.Lang)}) },
	}
	if o.Own != nil {
		solution := lang.NewFile(python.Language(), "main.py", o.Own.Solution)
		if examiner.Solution, err = build(page, solution, solution.Text); err != nil {
			return err
		}
	}
	result, err := examiner.Program(ctx, built, o.Source)
	if err == nil {
		o.show(page, result, "")
	}
	return err
}

// problem returns the order's problem. One that is a folder has its programs run by the page.
func (o Order) problem(page Page) (*problem.Problem, error) {
	if o.Own == nil {
		return catalog.Find(o.Problem)
	}
	runner := func(source string) folder.Run {
		return func(input string, args ...string) (problem.Outcome, error) {
			job := Job{Language: "Python", Source: source, Input: input, Args: args, Limit: (2 * largeLimit).Milliseconds()}
			outcome := page.Run(job).outcome(2 * largeLimit)
			if outcome.Failure == problem.Timeout {
				return outcome, search.ErrSkipped
			}
			return outcome, nil
		}
	}
	return o.Own.Folder.Problem(o.Lang, runner(o.Own.Solution), runner(o.Own.Generator))
}

var placeOfError = regexp.MustCompile(`(?:main\.go:|main\.py", line )(\d+)`)

// show shows a result, which is of the kind if that is not empty.
func (o Order) show(page Page, r diagnose.Result, kind problem.Kind) {
	r.Kind, r.Source, r.Got.Log = cmp.Or(kind, r.Kind), o.Source, run.Abridge(r.Got.Log)
	var news News
	if r.HasCounterexample() {
		news.Input = r.Case.String()
	} else {
		r.Case = problem.Case{Problem: r.Case.Problem} // nothing was timed, so no input was the heaviest
	}
	for _, line := range diagnose.Lines(r.Findings) {
		news.Lines = append(news.Lines, line.Line)
	}
	if match := placeOfError.FindStringSubmatch(r.Message); match != nil {
		line, _ := strconv.Atoi(match[1])
		news.Lines = append(news.Lines, line)
	}
	news.HTML = report.Result(o.Lang, r).HTML(true)
	page.Show(news)
}

// try runs a program on the order's input, or steps through it. The program gets
// the input as a judge would give it; one that is not the problem's, as it is.
func (o Order) try(page Page, built *program, p *problem.Problem, submission form.Submission) error {
	input := o.Input
	c, unread := form.ReadInput(p, input)
	if unread == nil {
		submission.Confirm(func(c problem.Case) (problem.Outcome, error) { return built.Run(context.Background(), c) })
		c = submission.Case(c)
		input = c.String()
	}
	if o.Task == "step" {
		recorded, err := built.record(input, tape.Usual)
		if err == nil {
			page.Show(News{HTML: explain.Trace(o.Lang, recorded, explain.Options{})})
		}
		return err
	}
	outcome := page.Run(built.job(input, runLimit)).outcome(runLimit)
	l := o.Lang
	section := func(heading, text string) template.HTML {
		text = cmp.Or(explain.Excerpt(text, 200, 400), l.Say("(nothing)", "(없음)"))
		return explain.Heading(heading) + explain.Text(text)
	}
	html := section(l.Say("Your program printed", "내 프로그램의 출력"), outcome.Output)
	if outcome.Log != "" {
		html += section(l.Say("On standard error", "표준 에러 출력"), run.Abridge(outcome.Log))
	}
	switch {
	case outcome.Failure == problem.Timeout, outcome.Flooded:
		html += explain.Heading(l.Say("✗ It did not end, and was stopped.", "✗ 실행이 끝나지 않아 멈췄습니다."))
	case outcome.Failure != "":
		html += explain.Heading(l.Say("✗ It crashed: %s", "✗ 런타임 에러: %s", outcome.Cause))
	case unread != nil:
	case c.Judge(outcome) == problem.Accepted:
		html += explain.Heading(l.Say("✓ That is the answer for this input.", "✓ 이 입력의 정답과 같습니다."))
	default:
		html += section(l.Say("✗ The answer for this input is", "✗ 이 입력의 정답은 다음과 같습니다"), c.Expected())
	}
	page.Show(News{HTML: html})
	return nil
}
