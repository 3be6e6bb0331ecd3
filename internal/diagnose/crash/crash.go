// Package crash finds the line on which a program stops.
package crash

import (
	"context"
	"strings"

	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/gridlib/words"
	"example.com/gridlab/internal/diagnose"
	"example.com/gridlab/internal/diagnose/machine"
	"example.com/gridlab/internal/lang"
)

// Analyzer finds the line of a crash, of a bad access that C lets pass, or of an exception that was caught.
var Analyzer = diagnose.Analyzer{Evidence: "crash", Run: analyze}

func analyze(ctx context.Context, pass *diagnose.Pass) []diagnose.Finding {
	program, onMachine := pass.Program.(*machine.Program)
	if !onMachine || pass.Verdict.Slow {
		return nil
	}
	crash, found := program.Workspace.FindCrash(ctx, program.Built, pass.Verdict.Case, pass.Verdict.Got)
	if !found {
		return nil
	}
	return []diagnose.Finding{{Sentence: tell(crash, program.Workspace.File.Language, pass.Verdict.Kind), Lines: []int{crash.Line}, Weight: 0.8}}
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
