package crash

import (
	"slices"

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
	default:
		return nil
	}
	f := diagnose.Finding{Sentence: sentence, Lines: []int{line}, Weight: weight, At: &diagnose.Place{Step: step, Cell: -1}}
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
