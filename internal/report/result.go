package report

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/gridlib/words"
	"example.com/gridlab/internal/diagnose"
	"example.com/gridlab/internal/explain"
)

// Finding is what is said of a few lines. Its texts are safe to print.
type Finding struct {
	Sentence string
	Code     []CodeLine // its lines and those around them, unless an earlier finding has shown them
	Panels   []Panel
	Fix      []diagnose.Edit
}

// CodeLine is a line of the source. One with the number 0 stands for lines that are left out.
type CodeLine struct {
	Number int
	Text   string
	Marked bool
}

func safe(line string) string { return explain.Excerpt(line, 1, 160) }

// Result tells all that is known of a source or a command. A hint that names no
// mistake is left out, unless the search has ended with no line to show either.
func Result(l words.Lang, result diagnose.Result) Report {
	r := Verdict(l, result.Verdict)
	switch result.Kind {
	case diagnose.CompileError:
		r.Headline = l.Say("Compile error", "컴파일 에러")
	case diagnose.NotChecked:
		r.Headline = l.Say("Not checked", "채점하지 못함")
	case problem.Accepted:
		r.cost(result)
	}
	r.Message = explain.Excerpt(result.Message, 40, 300)
	for _, note := range result.Notes {
		r.Reading = append(r.Reading, explain.Excerpt(note.In(l), 4, 400))
	}
	if r.Mistake == "" && !result.Slow && (!result.Finished || len(diagnose.Lines(result.Findings)) > 0) {
		r.Hint = ""
	}
	if result.HasCounterexample() {
		r.Paste = result.Case.String()
	}
	r.add(result.Findings, result.Source)
	r.tape = result.Tape
	return r
}

// add adds findings about a source, which is empty if its lines have no numbers.
func (r *Report) add(findings []diagnose.Finding, source string) {
	r.found, r.source = findings, source
	var shown []int
	for _, f := range findings {
		told := Finding{Sentence: explain.Excerpt(f.Sentence.In(r.lang), 6, 700)}
		fresh := slices.DeleteFunc(slices.Clone(f.Lines), func(line int) bool { return slices.Contains(shown, line) })
		told.Code, shown = listing(source, fresh, 1), append(shown, fresh...)
		for i, s := range f.Grids {
			p := sketchPanel(r.lang, s)
			if i > 0 {
				p.Wrong, p.Marked = p.Marked, p.Wrong
			}
			told.Panels = append(told.Panels, p)
		}
		for _, edit := range f.Fix {
			told.Fix = append(told.Fix,
				diagnose.Edit{Line: edit.Line, Before: safe(edit.Before), After: explain.Excerpt(edit.After, 8, 160)})
		}
		r.Findings = append(r.Findings, told)
	}
}

// lines returns the numbers of the lines to look at, the best first.
func (r Report) lines() (numbers []int) {
	for _, line := range diagnose.Lines(r.found) {
		if !slices.Contains(numbers, line.Line) {
			numbers = append(numbers, line.Line)
		}
	}
	return numbers
}

// LookAt returns a sentence with the lines to look at, or "".
func (r Report) LookAt() string {
	if len(r.lines()) == 0 || r.source == "" {
		return ""
	}
	return r.lang.Say("Lines to look at, the likeliest first: %s", "살펴볼 줄(가능성이 높은 순서): %s", commas(r.lines()))
}

func commas(numbers []int) string {
	return strings.ReplaceAll(strings.Trim(fmt.Sprint(numbers), "[]"), " ", ", ")
}

// listing returns the marked lines with some on each side, less the indentation that they share.
func listing(source string, marked []int, around int) (code []CodeLine) {
	shared := math.MaxInt
	for i, text := range slices.Collect(strings.Lines(source)) {
		number := i + 1
		if !slices.ContainsFunc(marked, func(line int) bool { return max(line-number, number-line) <= around }) {
			continue
		}
		if len(code) > 0 && code[len(code)-1].Number != number-1 {
			code = append(code, CodeLine{})
		}
		text = safe(text)
		code = append(code, CodeLine{number, text, slices.Contains(marked, number)})
		if text != "" {
			shared = min(shared, len(text)-len(strings.TrimLeft(text, " ")))
		}
	}
	for i, line := range code {
		code[i].Text = line.Text[min(shared, len(line.Text)):]
	}
	return code
}

// cost tells what the heaviest input took, beside what the judge allows.
func (r *Report) cost(result diagnose.Result) {
	l, judge := r.lang, result.Judge()
	if result.Got.Work == 0 {
		return
	}
	took := l.Say("The heaviest input took %s", "가장 무거운 입력에 걸린 시간은 %s", words.Seconds(result.Got.Work))
	if result.Got.Memory > 0 {
		took += l.Say(", and the most memory held was %d MB", ", 최대 메모리 사용량은 %d MB", result.Got.Memory>>20)
	}
	r.Notes = append(r.Notes, took+l.Say(".", "입니다."))
	if judge.Time > 0 {
		r.note("%s allows %s and %d MB.", "%s의 제한은 %s, %d MB입니다.", judge.Name, words.Seconds(judge.Time), judge.Memory>>20)
	}
	if result.Allowed > judge.Time {
		r.note("With this language's extra time, that is at most %s.", "언어별 추가 시간을 더하면 최대 %s입니다.",
			words.Seconds(result.Allowed))
	}
	switch result.Doubt() {
	case "time":
		r.Headline, r.Doubtful = l.Say("Right answers, but very likely too slow for the judge",
			"답은 맞지만 시간 초과가 날 가능성이 매우 높습니다"), true
	case "memory":
		r.Headline, r.Doubtful = l.Say("Right answers, but very likely too much memory for the judge",
			"답은 맞지만 메모리 초과가 날 가능성이 매우 높습니다"), true
	}
}

// Summary returns a table of several results, with its heading first.
func Summary(l words.Lang, results []diagnose.Result) [][]string {
	rows := [][]string{{
		l.Say("File", "파일"), l.Say("Verdict", "결과"), l.Say("Fails on", "반례"), l.Say("Look at line", "살펴볼 줄"),
		l.Say("Mistake", "실수 유형"),
	}}
	for _, result := range results {
		r := Result(l, result)
		header, _, _ := strings.Cut(r.Paste, "\n")
		rows = append(rows,
			[]string{safe(result.Path), r.Headline, explain.Excerpt(header, 1, 24), commas(r.lines()), result.Mistake})
	}
	return rows
}
