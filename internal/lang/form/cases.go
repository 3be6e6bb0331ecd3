package form

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"sort"
	"strings"

	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/gridlib/words"
	"example.com/gridlab/internal/lang/tokens"
	"example.com/gridlab/internal/search"
)

// numbersAnswers reports whether a program prints a # with a number after it.
func numbersAnswers(f *tokens.File) bool {
	format := regexp.MustCompile("^\\w?[\"'`]#(\\$?\\{|%l*[dsv])")
	for i, t := range f.Tokens {
		isJoined := t.Is(`"#"`, `'#'`) && !f.At(i-1).Is("==", "!=", "=", "===") && f.At(i+2).Kind != tokens.String &&
			(f.At(i+1).Is("+", "<<") || f.At(i-2).Is("append", "print", "write") && f.At(i+1).Is(",", ")"))
		if t.Kind == tokens.String && (isJoined || format.MatchString(t.Text)) {
			return true
		}
	}
	return false
}

var casesNote = words.Of(
	`Read as a program for T cases: the input starts with their number, and the answers with #1, #2 and so on.`,
	`테스트 케이스 T개를 받는 프로그램으로 읽었습니다. 입력의 첫 줄은 T이고, 답 앞에는 #1, #2처럼 번호가 붙습니다.`)

// Confirm tries a program that looks like one for T cases on a sample. If
// only a plain input suits it, its # was for debugging, and it is a plain program.
func (s *Submission) Confirm(run func(problem.Case) (problem.Outcome, error)) {
	if !s.manyCases {
		return
	}
	c := problem.Case{Problem: s.Problem, Input: search.Samples(s.Problem)[0]}
	if o, err := run(together(true, c)); err != nil || strings.Contains(o.Output, "#1") && o.Failure == "" {
		return
	}
	o, err := run(c)
	flat := func(text string) string { return strings.Join(strings.Fields(text), " ") }
	isAnswered := strings.HasSuffix(flat(o.Output), flat(c.Expected())) && !firstLabel.MatchString(o.Output)
	if err == nil && o.Failure == "" && o.Output != "" && (isAnswered || !strings.Contains(o.Output, "#")) {
		s.manyCases, s.Notes = false, slices.DeleteFunc(s.Notes, func(note words.Text) bool { return note == casesNote })
	}
}

// Judge runs a search as the submission must be judged. For a program of T cases, the
// verdict's case has the whole Text: the number of cases, and "#1 " before the answer.
func (s Submission) Judge(how search.Search) (search.Verdict, error) {
	if s.Problem != nil {
		how.Problem, how.Harder = s.Problem, how.Harder || s.harder
	}
	how.Prints = !s.returns
	verdict, err := s.judgeAlone(how)
	if err != nil || verdict.Kind != problem.Accepted || verdict.Case.Cells() == 0 || !s.manyCases && !s.manyCalls {
		return verdict, err
	}
	for _, cases := range batches(search.Cases(how.Problem, false)) {
		if failure, err := judgeTogether(s.manyCases, cases, how.Runner); err != nil || failure.HasCounterexample() {
			return failure, err
		}
	}
	return verdict, nil
}

// judgeAlone gives each case a run of its own.
func (s Submission) judgeAlone(how search.Search) (search.Verdict, error) {
	if !s.manyCases {
		verdict, err := how.Run()
		if err == nil && wantsCount(verdict, how.Runner) {
			verdict.Mistake, verdict.Observations = "", []words.Text{words.Of(
				"With a line “1” before this input, its answer is right, so it reads a number of cases. "+
					"For SWEA, print “#1 ” before the first answer, and so on. Other judges give no such number.",
				"입력 앞에 “1” 한 줄을 붙이면 답이 맞습니다. 테스트 케이스의 수를 읽는 프로그램입니다. "+
					"SWEA라면 답 앞에 “#1 ”처럼 번호를 출력하세요. 다른 채점 사이트는 그 수를 주지 않습니다.")}
		}
		return verdict, err
	}
	run, shrunk := how.Runner, how.Shrunk
	how.Runner = func(c problem.Case) (problem.Outcome, error) {
		o, err := run(together(true, c))
		answer := problem.Outcome{Garbled: true}
		if label := firstLabel.FindString(o.Output); label != "" {
			answer = problem.Printed(o.Output[len(label):])
		}
		o.Rows, o.Garbled = answer.Rows, answer.Garbled
		return o, err
	}
	if shrunk != nil {
		how.Shrunk = func(v search.Verdict) {
			v.Case = together(true, v.Case)
			shrunk(v)
		}
	}
	verdict, err := how.Run()
	if verdict.Case.Cells() > 0 {
		verdict.Case = together(true, verdict.Case)
	}
	return verdict, err
}

// wantsCount reports whether a program that fails even the samples answers its failing case rightly, given T = 1 first.
func wantsCount(v search.Verdict, run func(problem.Case) (problem.Outcome, error)) bool {
	if v.Kind != problem.Crash && v.Kind != problem.WrongAnswer || v.PassesSamples || v.Varies || v.Case.Text != nil {
		return false
	}
	sample := problem.Case{Problem: v.Case.Problem, Input: search.Samples(v.Case.Problem)[0]}
	return !slices.ContainsFunc([]problem.Case{sample, v.Case}, func(c problem.Case) bool {
		o, err := run(together(true, c))
		return err != nil || c.Judge(o) != problem.Accepted
	})
}

// Case returns a case as the program must be given it.
func (s Submission) Case(c problem.Case) problem.Case {
	if s.manyCases && c.Text == nil {
		return together(true, c)
	}
	return c
}

// Like returns cases in the form of the one in a verdict of [Submission.Judge]. For
// a program of T cases, those are each case alone, and then many at once.
func Like(judged problem.Case, cases []problem.Case) (like []problem.Case) {
	if judged.Text == nil || judged.Problem.Programs != nil {
		return cases
	}
	numbered := firstLabel.MatchString(judged.Text.Output)
	for _, c := range cases {
		like = append(like, together(numbered, c))
	}
	for _, batch := range batches(cases) {
		like = append(like, together(numbered, batch...))
	}
	return like
}

var firstLabel = regexp.MustCompile(`^#1[ \t\r\n]+`)

// Unnumbered returns what was printed and what was wanted, without the #1 of a single case if both have it.
// It also returns how many words it has taken off each.
func Unnumbered(printed, wanted string) (got, want string, taken int) {
	if !firstLabel.MatchString(printed) || !firstLabel.MatchString(wanted) || strings.Contains(wanted, "\n#2") {
		return printed, wanted, 0
	}
	return firstLabel.ReplaceAllString(printed, ""), firstLabel.ReplaceAllString(wanted, ""), 1
}

// together returns several cases as one input, whose grid is the last one's.
// If numbered, it is for a program of T cases.
func together(numbered bool, cases ...problem.Case) problem.Case {
	text := &problem.Text{}
	if numbered {
		text.Input = fmt.Sprintln(len(cases))
	}
	for i, c := range cases {
		text.Grids = append(text.Grids, problem.TextGrid{Line: strings.Count(text.Input, "\n") + 2, Cells: c.Grid})
		text.Input += c.String()
		answer, separator := c.Expected(), " "
		if strings.Count(answer, "\n") > 1 {
			separator = "\n"
		}
		if numbered {
			text.Output += fmt.Sprintf("#%d%s", i+1, separator)
		}
		text.Output += answer
	}
	all := cases[len(cases)-1]
	all.Text = text
	if len(cases) > 1 { // what the problem knows of one case does not hold of this run
		all.Problem = new(*all.Problem)
		all.Problem.Stages, all.Problem.Source, all.Problem.Working = nil, nil, nil
	}
	return all
}

// batches returns the lightest of the cases in two orders, so that each follows both a smaller and a larger one.
func batches(cases []problem.Case) [][]problem.Case {
	const mostLoad, mostCases = 0.02, 50
	var rising []problem.Case
	load := 0.0
	for _, c := range cases {
		if load+c.Load() <= mostLoad && len(rising) < mostCases {
			rising, load = append(rising, c), load+c.Load()
		}
	}
	if rising == nil {
		rising = []problem.Case{cases[0], cases[0]}
	}
	falling := slices.Clone(rising)
	slices.Reverse(falling)
	return [][]problem.Case{rising, falling}
}

// judgeTogether runs cases that each pass alone as one input. If that fails, its verdict is on as few as will.
func judgeTogether(
	numbered bool, cases []problem.Case, run func(problem.Case) (problem.Outcome, error),
) (verdict search.Verdict, err error) {
	fails := func(some []problem.Case) bool {
		c := together(numbered, some...)
		o, failure := run(c)
		if !errors.Is(failure, search.ErrSkipped) {
			err = errors.Join(err, failure)
		}
		if failure != nil || c.Judge(o) == problem.Accepted {
			return false
		}
		verdict = search.Verdict{Kind: c.Judge(o), Case: c, Got: o, Varies: len(some) == 1}
		return true
	}
	if !fails(cases) {
		return verdict, err
	}
	if cases[0].Cells() > cases[len(cases)-1].Cells() { // keep the small end, in as few runs as can be
		for n := 2; n < len(cases); n *= 2 {
			if small := cases[len(cases)-n:]; fails(small) {
				cases = small
			}
		}
	}
	cases = cases[:1+sort.Search(len(cases)-1, func(last int) bool { return fails(cases[:last+1]) })]
	// Of the cases before the last, drop halves, then quarters, and so on.
	for size := len(cases) / 2; size > 0; size /= 2 {
		for at := 0; at+size < len(cases) && len(cases)-size >= 2; {
			if fewer := slices.Concat(cases[:at], cases[at+size:]); fails(fewer) {
				cases = fewer
			} else {
				at += size
			}
		}
	}
	if !verdict.Varies {
		verdict.Observations = []words.Text{words.Of(
			"Each of these %d cases passes alone, but not all in one run. What does a case leave behind for the next?",
			"이 테스트 케이스 %d개는 하나씩 실행하면 통과하지만 한 번에 실행하면 틀립니다. 앞 케이스의 값이 초기화되지 않고 남아 있지 않나요?",
			len(cases))}
	}
	return verdict, err
}
