package folder

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"
	"unicode"

	"example.com/gridlab/gridlib"
	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/gridlib/words"
)

// Run runs one of a folder's programs. It may be called by several goroutines at
// once. A crash or a time-out is no error, but the outcome's Failure.
type Run func(input string, args ...string) (problem.Outcome, error)

// Problem returns the folder's problem, once its solution has passed the samples.
// The faults of the two programs, now and later, are errors in the language l.
func (f Folder) Problem(l words.Lang, solution, generator Run) (*problem.Problem, error) {
	p := &programs{Folder: f, lang: l, solution: solution, generator: generator}
	title, statement := f.titled()
	made := &problem.Problem{
		Name: f.Name, Title: words.Text{English: title}, Statement: words.Text{English: statement},
		Limits:   words.Of("the generator's size 100", "생성기의 크기 100"),
		Programs: p, Solve: answerGrid, Load: load,
	}
	for _, s := range f.Samples {
		in, err := p.solve(s.Input, words.Text{English: s.Name + ".in"})
		if err != nil {
			return nil, err
		}
		if (problem.Case{Problem: made, Input: in}).Judge(problem.Outcome{Output: s.Output}) != problem.Accepted {
			return nil, p.fault(words.Of("%s fails the sample %s.in. It printed:\n%s\nand %[2]s.ans holds:\n%[4]s",
				"%s 프로그램이 예제 %s.in에서 틀립니다. 출력:\n%s\n%[2]s.ans의 내용:\n%[4]s",
				f.Solution, s.Name, excerpt(in.Text.Output), excerpt(s.Output)))
		}
		made.Samples = append(made.Samples, problem.Sample{Input: in.Text.Input, Output: in.Text.Output})
	}
	return made, nil
}

// load grows with the size, or with the right solution's time, where a short input takes much work.
func load(in problem.Input) float64 {
	share := float64(in.Text.Size) / 100
	return min(max(share*share, float64(in.Text.Work)/float64(2*time.Second)), 1)
}

// answerGrid returns the answer if it is a rectangle of integers, and else an empty grid.
func answerGrid(in problem.Input) gridlib.Grid[int] {
	rows := problem.Printed(in.Text.Output).Rows
	for _, row := range rows {
		if len(row) != len(rows[0]) {
			return gridlib.Grid[int]{}
		}
	}
	return gridlib.FromRows(rows)
}

// programs implements [problem.Programs]. It keeps what each program has printed.
type programs struct {
	Folder
	lang                words.Lang
	solution, generator Run

	generated sync.Map // from a seed and a size to the text
	solved    sync.Map // from a text to its problem.Text
}

// repeatedSeed is given to the generator twice. By then the sizes are large enough for chance to show.
const repeatedSeed = 13

func (p *programs) Generate(seed, size int) (problem.Input, error) {
	args := [2]string{strconv.Itoa(seed), strconv.Itoa(size)}
	call := words.Of("seed %d and size %d", "시드 %d, 크기 %d", seed, size)
	text, known := p.generated.Load(args)
	if !known {
		o, err := p.generator("", args[:]...)
		if err != nil {
			return problem.Input{}, err
		}
		why := failure(o)
		if why.English == "" && strings.TrimSpace(o.Output) == "" {
			why = words.Of("It printed nothing.", "아무것도 출력하지 않았습니다.")
		}
		if why.English != "" {
			return problem.Input{}, p.fault(words.Of("%s failed, given %s as its arguments. %s",
				"%s 프로그램이 인자 %s에서 실패했습니다. %s", p.Generator, call, why))
		}
		text, _ = p.generated.LoadOrStore(args, o.Output)
	}
	in, err := p.solve(text.(string), words.Of("what %s printed for %s", "%s의 출력(%s)", p.Generator, call))
	if err != nil {
		return in, err
	}
	in.Text.Seed, in.Text.Size = seed, size
	if size == 100 {
		err = p.checkVariety()
	}
	if seed == repeatedSeed && !known {
		if again, err := p.generator("", args[:]...); err == nil && again.Failure == "" && again.Output != text {
			return in, p.fault(words.Of(
				"%s gave two different inputs for %s. Seed its random numbers with its first argument, "+
					"and let its second set the size.",
				"%s 프로그램이 같은 인자(%s)에서 서로 다른 입력을 만들었습니다. 첫째 인자를 난수의 시드로, 둘째 인자를 크기로 쓰세요.",
				p.Generator, call))
		}
	}
	return in, err
}

// checkVariety refuses programs by which almost any solution would be accepted.
func (p *programs) checkVariety() error {
	calls, inputs, answered := 0, map[any]bool{}, false
	for _, text := range p.generated.Range {
		calls, inputs[text] = calls+1, true
	}
	for _, text := range p.solved.Range {
		answered = answered || strings.TrimSpace(text.(problem.Text).Output) != ""
	}
	switch {
	case calls < 20:
	case len(inputs) == 1:
		return p.fault(words.Of("%s prints the same input for every seed and size, which are its two arguments.",
			"%s 프로그램이 두 인자(시드와 크기)와 상관없이 늘 같은 입력을 출력합니다.", p.Generator))
	case !answered:
		return p.fault(words.Of("%s prints nothing, whatever the input.",
			"%s 프로그램이 어떤 입력에서도 아무것도 출력하지 않습니다.", p.Solution))
	}
	return nil
}

func (p *programs) Read(text string) (problem.Input, error) {
	if strings.TrimSpace(text) == "" {
		return problem.Input{}, errors.New(p.lang.Say("the input is empty", "입력이 비어 있습니다"))
	}
	return p.solve(text, words.Text{})
}

// solve runs the solution on a text. The origin is empty if a user gave it.
func (p *programs) solve(text string, origin words.Text) (problem.Input, error) {
	text = strings.TrimRight(strings.ReplaceAll(text, "\r\n", "\n"), "\n") + "\n"
	solved, known := p.solved.Load(text)
	if !known {
		o, err := p.solution(text)
		switch why := failure(o); {
		case err != nil:
			return problem.Input{}, err
		case why.English != "" && origin.English == "":
			return problem.Input{}, errors.New(p.lang.Say(
				"%s of the problem %s failed on this input, so one of the two is at fault. %s",
				"%[2]s 문제의 %[1]s 프로그램이 이 입력에서 실패했습니다. 입력이나 그 프로그램에 잘못이 있습니다. %[3]s",
				p.Solution, p.Name, why))
		case why.English != "":
			return problem.Input{}, p.fault(words.Of("%s failed on %s. %s\nThe input was:\n%s",
				"%s 프로그램이 %s에서 실패했습니다. %s\n입력:\n%s", p.Solution, origin, why, excerpt(text)))
		}
		sample := problem.Sample{Input: text, Output: strings.ReplaceAll(o.Output, "\r\n", "\n")}
		solved, _ = p.solved.LoadOrStore(text, problem.Text{Sample: sample, Work: o.Work, Grids: findGrids(text)})
	}
	in := problem.Input{Text: new(solved.(problem.Text))}
	if len(in.Text.Grids) > 0 {
		in.Grid = in.Text.Grids[0].Cells
	}
	return in, nil
}

// failure says how a run went wrong, if it did.
func failure(o problem.Outcome) words.Text {
	switch {
	case o.Flooded:
		return words.Of("It printed too much.", "출력이 너무 깁니다.")
	case o.Failure == problem.Timeout:
		return words.Of("It did not end within %v.", "%v 안에 끝나지 않았습니다.", o.Limit)
	case o.Failure != "":
		return words.Of("It crashed:\n%s", "실행 중 오류가 났습니다:\n%s", excerpt(cmp.Or(o.Log, o.Cause)))
	}
	return words.Text{}
}

func (p *programs) fault(what words.Text) error { return Fault(p.lang, p.Name, what) }

// Fault returns the error of a problem that is at fault itself.
func Fault(l words.Lang, name string, what words.Text) error {
	return errors.New(l.Say("the problem %s has a fault of its own, so nothing was judged: %s",
		"%s 문제 자체에 잘못이 있어서 채점하지 않았습니다: %s", name, what))
}

// excerpt returns the first and last lines of a text, indented, with no control characters.
func excerpt(text string) string {
	const each, widest = 6, 160
	lines := strings.Split(strings.TrimRight(text, "\r\n"), "\n")
	if len(lines) > 2*each+1 {
		lines = slices.Concat(lines[:each], []string{"…"}, lines[len(lines)-each:])
	}
	for i, line := range lines {
		shown := slices.DeleteFunc([]rune(line), func(c rune) bool { return unicode.IsControl(c) && c != '\t' })
		if len(shown) > widest {
			shown = append(shown[:widest], '…')
		}
		lines[i] = "    " + string(shown)
	}
	return strings.Join(lines, "\n")
}
