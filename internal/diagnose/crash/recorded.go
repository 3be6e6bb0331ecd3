package crash

import (
	"regexp"
	"slices"
	"strings"

	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/gridlib/words"
	"example.com/gridlab/internal/diagnose"
	"example.com/gridlab/internal/diagnose/flow"
	"example.com/gridlab/internal/tape"
)

// fromTape returns what a recording shows of a crash, or of an exception that the
// program caught and complained of. Told says that the crash's line has been told.
func fromTape(run *flow.Run, got problem.Outcome, told bool) []diagnose.Finding {
	step := run.Last()
	line := run.Steps[step].Line
	var sentence words.Text
	outside := slices.IndexFunc(run.Steps, func(s tape.Step) bool { return s.Outside != nil && s.Kind != tape.Caught })
	caught := slices.IndexFunc(run.Steps, func(s tape.Step) bool { return s.Kind == tape.Caught && s.Line > 0 })
	switch {
	case outside >= 0 && told: // C goes on after a bad index
		step, line = outside, run.Steps[outside].Line
	case run.Ending == tape.Crashed && run.Unseen == 0 && line > 0:
		sentence = words.Of("on this input, it crashes on %s (%s).", "이 입력에서는 %s에서 에러가 납니다(%s).", run.Line(line), run.Cause)
	case caught >= 0 && (got.Log != "" || got.Output == ""):
		step, line, told = caught, run.Steps[caught].Line, false
		sentence = words.Of("%s threw an exception (%s). The program caught it, so it did not crash.",
			"%s에서 예외가 발생했습니다(%s). 프로그램이 그 예외를 잡았기 때문에 런타임 에러로 끝나지 않았을 뿐입니다.", run.Line(line), run.Steps[step].Note)
	case got.Failure == "":
		return wrapped(run)
	default:
		return nil
	}
	f := diagnose.Finding{Sentence: sentence, Lines: []int{line}, Weight: weight,
		At: &diagnose.Place{Step: step, Cell: -1}}
	if told {
		var values []words.Text
		for _, use := range run.Uses(step) {
			values = append(values, words.Of("%s = %.20s", "%s = %.20s", use.Name, use.Text))
		}
		if values == nil {
			return nil
		}
		f.Sentence = words.Of("at that step, %s.", "그 단계의 변수 값은 %s입니다.", flow.List(values[:min(len(values), 5)]))
	}
	return append([]diagnose.Finding{f}, run.Causes([]int{step}, nil, 0.6, line)...)
}

// wrapped tells of the first index into a grid that was worked out to be negative, and that the language let pass.
func wrapped(run *flow.Run) []diagnose.Finding {
	for i, s := range run.Steps {
		for _, a := range slices.Concat(s.Reads, s.Writes) {
			if a.Cell < 0 || !strings.Contains(a.Label, "[-") || fromTheEnd.MatchString(run.Text(s.Line)) {
				continue
			}
			if view, _, _ := run.Place(a.Cell, i); view.Strip {
				continue // a ring that is unrolled may well be meant to wrap
			}
			f := diagnose.Finding{Lines: []int{s.Line}, Weight: 0.66, At: &diagnose.Place{Step: i, Cell: a.Cell}}
			f.Sentence = words.Of("%s used %s. A negative index counts from the other end, so that was %s.",
				"%s이 %s 칸에 접근했습니다. 음수 인덱스는 반대쪽 끝부터 세기 때문에 실제로는 %s 칸입니다.",
				run.Line(s.Line), a.Label, run.Label(a.Cell, i))
			if guard := run.Guard(i); guard >= 0 && run.Steps[guard].Kind != tape.Round {
				f.Lines = flow.Lines(run.Steps[guard].Line, s.Line)
				f.Sentence = words.Of("%s Before that, %s.", "%s 그 앞에서 %s.", f.Sentence, run.Decision(guard))
			}
			return []diagnose.Finding{f}
		}
	}
	return nil
}

// fromTheEnd matches an index that is negative on purpose.
var fromTheEnd = regexp.MustCompile(`\[ *[-~]`)
