// Package report tells a verdict in words and grids, and as HTML.
package report

import (
	"strings"

	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/gridlib/words"
	"example.com/gridlab/internal/diagnose"
	"example.com/gridlab/internal/search"
	"example.com/gridlab/internal/tape"
)

// Report is a verdict in words and grids. [Report.HTML] draws it, and the
// command prints it. Its text holds no control characters but newlines.
type Report struct {
	Kind         problem.Kind
	Headline     string
	Doubtful     bool // the answers are right, but the judge may refuse them
	Summary      string
	Reading      []string // how a source was read and run
	Message      string   // why it was not run
	Panels       []Panel  // side by side
	Notes        []string // what the panels show
	Observations []string // what all the runs show
	Quotes       []Panel  // of text, one below another: a crash's message, and the like
	Mistake      string   // the name of the mistake, if there is one
	Hint         string
	Chapter      string // the notebook to read, such as "02-rings"
	ChapterTitle string // its number and title
	ReadMore     string // the words before ChapterTitle
	Link         string // the chapter's address, if it is not a notebook in the same folder
	Findings     []Finding
	Paste        string // the failing input

	lang   words.Lang
	found  []diagnose.Finding
	source string
	tape   *tape.Tape
}

// Verdict tells the result of checking a solution to a problem.
func Verdict(l words.Lang, v search.Verdict) Report {
	r := newReport(l, v.Kind)
	p := v.Case.Problem
	if p == nil || v.Kind != problem.Accepted && !v.HasCounterexample() {
		return r
	}
	for _, text := range v.Observations {
		r.Observations = append(r.Observations, text.In(l))
	}
	if v.Kind == problem.Accepted {
		r.Summary = l.Say("All %d inputs passed.", "입력 %d개를 모두 통과했습니다.", v.Passed)
		if v.Skipped > 0 {
			r.Headline, r.Doubtful = l.Say("No fault found", "틀린 곳을 찾지 못했습니다"), true
			r.Summary = l.Say("%d inputs passed. %d larger ones were too slow to try here.",
				"입력 %d개를 통과했습니다. 더 큰 입력 %d개는 여기서 실행하기에 너무 느려서 건너뛰었습니다.", v.Passed, v.Skipped)
			return r
		}
		if v.Harder {
			p = p.Harder
		}
		if p.Limits.English != "" {
			r.Summary = l.Say("All %[1]d inputs passed, up to %[2]s.", "%[2]s까지, 입력 %[1]d개를 모두 통과했습니다.", v.Passed, p.Limits)
		}
		return r
	}
	r.summarize(v, v.Case.Sizes())
	r.counterexample(p, v)
	r.outcome(v.Got)
	r.advise(p, v)
	return r
}

func (r *Report) summarize(v search.Verdict, sizes []string) {
	listed := words.Text{English: strings.Join(sizes, ", "), Korean: strings.Join(sizes, ", ")}
	if last := len(sizes) - 1; last > 0 {
		listed.English = strings.Join(sizes[:last], ", ") + " and " + sizes[last]
	}
	r.Summary = r.lang.Say("The smallest failing input found has %s.", "찾아낸 가장 작은 반례는 %s입니다.", listed)
	if len(sizes) == 0 {
		r.Summary = r.lang.Say("This is the smallest failing input found.", "찾아낸 가장 작은 반례입니다.")
	} else if v.Slow {
		r.Summary = r.lang.Say("The first input that took too long has %s.", "처음으로 시간을 넘긴 입력은 %s입니다.", listed)
	}
	if v.PassesSamples {
		r.Summary += r.lang.Say(" The judge's samples all pass, so they would not have shown this.",
			" 예제는 모두 통과하므로 예제만으로는 찾을 수 없는 버그입니다.")
	}
}

func newReport(l words.Lang, kind problem.Kind) Report {
	r := Report{Kind: kind, lang: l}
	switch kind {
	case problem.Accepted:
		r.Headline = l.Say("Accepted", "맞았습니다")
	case problem.WrongAnswer:
		r.Headline = l.Say("Wrong answer", "틀렸습니다")
	case problem.Crash:
		r.Headline = l.Say("Crash", "런타임 에러")
	case problem.Timeout:
		r.Headline = l.Say("Time-out", "시간 초과")
	case problem.NotAttempted:
		r.Headline = l.Say("Your turn", "직접 풀어 보세요")
		r.Summary = l.Say("Replace panic(show.YourTurn) with your own code, and run the cell again.",
			"panic(show.YourTurn)을 지우고 코드를 작성한 뒤 셀을 다시 실행하세요.")
	}
	return r
}

func (r *Report) note(english, korean string, args ...any) {
	r.Notes = append(r.Notes, r.lang.Say(english, korean, args...))
}
