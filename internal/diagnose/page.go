package diagnose

import (
	"context"
	_ "embed"
	"html/template"
	"path/filepath"
	"strings"

	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/gridlib/words"
	"example.com/gridlab/internal/explain"
	"example.com/gridlab/internal/files/atomicfile"
	"example.com/gridlab/internal/lang/golang/stepper"
	"example.com/gridlab/internal/lang/tokens"
	"example.com/gridlab/internal/tape"
)

//go:embed findings.html
var findingsHTML string

// Page returns the report on one or more sources. It makes no network request.
func Page(ctx context.Context, l words.Lang, results []Result) []byte {
	var parts []template.HTML
	if len(results) > 1 {
		var table [][]any
		for _, row := range Summary(l, results) {
			cells := make([]any, len(row))
			for i, cell := range row {
				cells[i] = cell
			}
			table = append(table, cells)
		}
		parts = append(parts, explain.Table(table))
	}
	for _, r := range results {
		parts = append(parts, explain.Heading(safe(r.File.Path)), r.html(l, len(results) == 1), r.player(ctx, l))
	}
	return explain.Page(l, "gridlab check "+results[0].Case.Problem.Name, parts...)
}

// player returns the steps of a failing Go program on its counterexample, if that is small enough to watch.
func (r Result) player(ctx context.Context, l words.Lang) template.HTML {
	if !r.HasCounterexample() || r.File.Language.Syntax != tokens.Go || r.Case.Input.Cells() > 400 || r.Slow {
		return ""
	}
	steps, err := r.record(ctx)
	if err != nil {
		return explain.Text(l.Say("The program's steps could not be recorded: %s", "프로그램의 실행 과정을 기록하지 못했습니다: %s",
			explain.Excerpt(r.File.Restore(err.Error()), 6, 200)))
	}
	steps.Blame(r.Got.Rows, r.Case.Answer().ToRows())
	return explain.Trace(l, steps, l.Say("Your program on this input, step by step", "이 입력에서 내 프로그램을 한 단계씩 실행하기"))
}

func (r Result) record(ctx context.Context) (*tape.Tape, error) {
	dir, remove, err := atomicfile.TempDir()
	if err != nil {
		return nil, err
	}
	defer remove()
	path := filepath.Join(dir, r.File.CopyName())
	if err := r.File.WriteCopy(dir, r.File.Text); err != nil {
		return nil, err
	}
	return stepper.Program(ctx, path, []byte(r.Case.String()))
}

func (r Result) html(l words.Lang, alone bool) template.HTML {
	data := map[string]any{
		"Findings": r.Findings(l), "Headline": r.Headline(l), "Message": r.SafeMessage(),
		"Where": l.Say("Where to look", "살펴볼 곳"), "Reveal": l.Say("Show the change (try to find it yourself first)", "고친 내용 보기(먼저 직접 찾아보세요)"),
		"Paste": l.Say("The input, to paste", "붙여 넣을 입력"),
	}
	if r.Kind != CompileError && r.Kind != NotChecked {
		data["Verdict"] = r.Report(l, true).HTML(false)
		if r.Kind != problem.Accepted {
			data["Input"], data["Open"] = r.Case.String(), alone && r.Case.Grid.Rows() <= 20
		}
	}
	var out strings.Builder
	if err := template.Must(template.New("").Parse(findingsHTML)).Execute(&out, data); err != nil {
		panic(err) // the template and its data are our own
	}
	return template.HTML(out.String())
}
