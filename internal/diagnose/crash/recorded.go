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
func fromTape(run *flow.Run, got problem.Outcome, told bool) (findings []diagnose.Finding) {
	step := run.Last()
	line := run.Steps[step].Line
	var sentence words.Text
	switch caught := slices.IndexFunc(run.Steps, func(s tape.Step) bool { return s.Kind == tape.Caught && s.Line > 0 }); {
	case run.Ending == tape.Crashed && run.Unseen == 0 && line > 0:
		sentence = words.Of("on this input, it crashes on %s (%s).", "이 입력에서는 %s에서 에러가 납니다(%s).", run.Line(line), run.Cause)
	case caught >= 0 && (got.Log != "" || got.Output == ""):
		step, line, told = caught, run.Steps[caught].Line, false
		sentence = words.Of("%s threw an exception (%s). The program caught it, so it did not crash.",
			"%s에서 예외가 발생했습니다(%s). 프로그램이 그 예외를 잡았기 때문에 런타임 에러로 끝나지 않았을 뿐입니다.", run.Line(line), run.Steps[step].Note)
	default:
		return nil
	}
	if !told {
		findings = append(findings, diagnose.Finding{Sentence: sentence, Lines: []int{line}, Weight: weight})
	}
	findings = append(findings, run.Causes([]int{step}, nil, 0.6, line)...)
	if len(findings) > 0 {
		findings[0].At = &diagnose.Place{Step: step, Cell: -1}
	}
	return findings
}
