// Package crash finds the line on which a program stops.
package crash

import (
	"context"
	"strings"
	"sync"

	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/gridlib/words"
	"example.com/gridlab/internal/diagnose"
	"example.com/gridlab/internal/diagnose/flow"
	"example.com/gridlab/internal/diagnose/machine"
	"example.com/gridlab/internal/lang"
)

// Analyzer finds the line of a crash, of a bad access that C lets pass, or of an exception that was caught.
var Analyzer = diagnose.Analyzer{Evidence: "crash", Run: analyze}

const weight = 0.8

func analyze(ctx context.Context, pass *diagnose.Pass) (findings []diagnose.Finding) {
	v := pass.Verdict
	if v.Slow || v.Kind == problem.Accepted {
		return nil
	}
	var recording sync.WaitGroup // it needs a build of its own, and so may the crash
	recording.Go(func() { pass.Tape() })
	if program, onMachine := pass.Program.(*machine.Program); onMachine {
		if crash, found := program.Workspace.FindCrash(ctx, program.Built, v.Case, v.Got); found {
			sentence := tell(crash, program.Workspace.File.Language, v.Kind)
			findings = append(findings, diagnose.Finding{Sentence: sentence, Lines: []int{crash.Line}, Weight: weight})
		}
	}
	recording.Wait()
	if t := pass.Tape(); t != nil {
		findings = append(findings, fromTape(flow.Partial(t), v.Got, findings != nil)...)
	}
	return findings
}

func tell(c lang.Crash, language *lang.Language, kind problem.Kind) (sentence words.Text) {
	switch {
	case c.Size != "":
		sentence = words.Of("On this input, line %d uses index %s where the size is %s.",
			"이 입력에서 %d번째 줄의 인덱스가 범위를 벗어납니다(인덱스 %s, 크기 %s).", c.Line, c.Index, c.Size)
	case c.Index != "":
		sentence = words.Of("On this input, line %d uses index %s, which is out of range.",
			"이 입력에서 %d번째 줄의 인덱스가 범위를 벗어납니다(인덱스 %s).", c.Line, c.Index)
	case strings.HasSuffix(c.Message, "-buffer-overflow") || strings.HasSuffix(c.Message, "-buffer-underflow"):
		sentence = words.Of("On this input, line %d reaches outside an array (%s).",
			"이 입력에서 %d번째 줄이 배열 바깥에 접근합니다(%s).", c.Line, c.Message)
	case language.Unchecked:
		sentence = words.Of("On this input, a build with sanitizers stops on line %d (%s).",
			"새니타이저를 켜고 빌드하면 이 입력에서 %d번째 줄에서 멈춥니다(%s).", c.Line, c.Message)
	default:
		sentence = words.Of("On this input, it crashes on line %d (%s).",
			"이 입력에서는 %d번째 줄에서 에러가 납니다(%s).", c.Line, c.Message)
	}
	if language.Unchecked && kind == problem.WrongAnswer {
		return words.Of("%s %s does not check for this, so it need not crash.",
			"%s %s에서는 이런 경우에도 에러 없이 실행이 계속될 수 있습니다.", sentence, language.Name)
	}
	return sentence
}
