// Package loop finds the loop that a program does not leave.
package loop

import (
	"context"

	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/gridlib/words"
	"example.com/gridlab/internal/diagnose"
	"example.com/gridlab/internal/diagnose/machine"
	"example.com/gridlab/internal/run"
)

// Analyzer finds the loop that was still going round, late in a run that was stopped.
var Analyzer = diagnose.Analyzer{Evidence: "loop", Run: analyze}

func analyze(ctx context.Context, pass *diagnose.Pass) []diagnose.Finding {
	v := pass.Verdict
	stopped := v.Kind == problem.Timeout || v.Got.Flooded || v.Got.Cause == run.OutOfMemory
	// On a large input, a loop that goes on for a second may well end.
	if !stopped || v.Got.Clues().Deep || v.Slow || v.Case.Load() >= 0.005 {
		return nil
	}
	line := 0
	if program, onMachine := pass.Program.(*machine.Program); onMachine {
		loop, _ := program.Workspace.FindLoop(ctx, v.Case)
		line = loop.Line
	} else {
		line = fromTape(pass.Tape())
	}
	if line == 0 {
		return nil
	}
	return []diagnose.Finding{{Lines: []int{line}, Weight: 0.8, Sentence: words.Of(
		"On this input, the loop that starts on line %d goes round and round, and the program does not leave it.",
		"이 입력에서는 %d번째 줄에서 시작하는 반복문을 빠져나오지 못하고 계속 돕니다.", line)}}
}
