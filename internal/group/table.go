package group

import (
	"cmp"
	"fmt"
	"html/template"
	"slices"
	"strings"

	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/gridlib/words"
	"example.com/gridlab/internal/diagnose"
	"example.com/gridlab/internal/explain"
	"example.com/gridlab/internal/report/terminal"
)

var verdicts = map[problem.Kind]words.Text{
	problem.Accepted:      {English: "✓"},
	problem.NotAttempted:  {English: "·"},
	problem.WrongAnswer:   {English: "✗ wrong", Korean: "✗ 틀림"},
	problem.Crash:         {English: "✗ crash", Korean: "✗ 런타임 에러"},
	problem.Timeout:       {English: "✗ time-out", Korean: "✗ 시간 초과"},
	diagnose.CompileError: {English: "✗ compile error", Korean: "✗ 컴파일 에러"},
	diagnose.NotChecked:   {English: "? uses the system", Korean: "? 시스템 호출 사용"},
}

// oneLine makes a member's text fit to print.
func oneLine(text string) string {
	return explain.Excerpt(strings.ReplaceAll(text, "\n", " / "), 1, 160)
}

// A section is a table, with lines below it. Either may be missing.
type section struct {
	title string
	rows  [][]any
	lines []string
}

// sections returns a table for each chapter that anybody answered, the totals, and the files that were skipped.
func (g *Group) sections(l words.Lang) (all []section) {
	var members, chapters []string
	byName := map[[3]string]*Answer{}
	for _, a := range g.Answers {
		members, chapters = append(members, a.Member), append(chapters, a.Chapter)
		byName[[3]string{a.Member, a.Chapter, a.Exercise}] = a
	}
	slices.Sort(members)
	slices.Sort(chapters)
	members = slices.Compact(members)
	who, solved, asked := l.Say("member", "이름"), map[string]int{}, 0
	for _, chapter := range slices.Compact(chapters) {
		s := section{title: chapter, rows: [][]any{{who}}}
		for _, e := range g.chapters[chapter] {
			s.rows[0] = append(s.rows[0], e.name)
			asked++
		}
		for _, member := range members {
			row := []any{member}
			for _, e := range g.chapters[chapter] {
				a := cmp.Or(byName[[3]string{member, chapter, e.name}], &Answer{Kind: notAttempted})
				row = append(row, verdicts[a.Kind].In(l))
				if a.Kind == problem.Accepted {
					solved[member]++
				} else if a.Failed() && a.Detail != "" {
					s.lines = append(s.lines, member+", "+e.name+": "+oneLine(a.Detail))
				}
			}
			s.rows = append(s.rows, row)
		}
		all = append(all, s)
	}
	totals := section{title: l.Say("In all", "합계"), rows: [][]any{{who, l.Say("accepted", "맞힌 문제")}}}
	totals.lines = []string{l.Say("✓ accepted   · not attempted", "✓ 맞음   · 풀지 않음")}
	for _, member := range members {
		totals.rows = append(totals.rows, []any{member, fmt.Sprintf("%d / %d", solved[member], asked)})
	}
	if members != nil {
		all = append(all, totals)
	}
	if skipped := g.Skipped(l); skipped != nil {
		all = append(all, section{title: l.Say("Skipped", "건너뛴 파일"), lines: skipped})
	}
	return all
}

// Skipped returns a line for each file that was not judged, with the reason.
func (g *Group) Skipped(l words.Lang) (lines []string) {
	for _, skipped := range g.skipped {
		lines = append(lines, skipped.In(l))
	}
	return lines
}

// Text returns the verdicts for a terminal.
func (g *Group) Text(l words.Lang) string {
	var blocks []string
	for _, s := range g.sections(l) {
		widths, lines := map[int]int{}, []string{s.title}
		for _, row := range s.rows {
			for i, cell := range row {
				widths[i] = max(widths[i], terminal.Columns(cell.(string)))
			}
		}
		for _, row := range s.rows {
			line := ""
			for i, cell := range row {
				line += cell.(string) + strings.Repeat(" ", widths[i]+3-terminal.Columns(cell.(string)))
			}
			lines = append(lines, strings.TrimRight(line, " "))
		}
		blocks = append(blocks, strings.Join(append(lines, s.lines...), "\n  ")+"\n")
	}
	return strings.Join(blocks, "\n")
}

// Page returns the verdicts as a page.
func (g *Group) Page(l words.Lang) []byte {
	var parts []template.HTML
	for _, s := range g.sections(l) {
		parts = append(parts, explain.Heading(s.title), explain.Table(s.rows), explain.Text(strings.Join(s.lines, "\n")))
	}
	return explain.Page(l, "gridlab check exercises", parts...)
}
