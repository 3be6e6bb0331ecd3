package show

import (
	"fmt"
	"os"

	"example.com/gridlab/gridlib/check"
	"example.com/gridlab/gridlib/judge"
	"example.com/gridlab/internal/report"
)

// RotateSamples runs rotate on the judge's samples, and shows each input, the
// expected output, the actual one and a verdict. A failed sample fails the cell.
func RotateSamples(rotate func(a [][]int, r int) [][]int) { Samples(judge.Rotate, rotate) }

// FlagsSamples is [RotateSamples] for the flags problem.
func FlagsSamples(count func(board [][]int, k int) int) { Samples(judge.Flags, count) }

// Samples is [RotateSamples] for any problem. f is called as by [Check].
func Samples(problem judge.Problem, f any) {
	failed := false
	for i, outcome := range check.Samples(problem, f, checkOptions(false)) {
		html, passed := report.SampleOutcome(lang, i+1, problem.Samples()[i], outcome)
		display(html)
		failed = failed || !passed
	}
	if failed {
		os.Exit(1)
	}
}

// Same checks a claim: that got and want print alike, so a [][]int may be
// compared with a gridlib.Grid. A false claim shows both, and fails the cell.
func Same(claim string, got, want any) {
	html, holds := report.Claim(lang, claim, text(got), text(want))
	display(html)
	if !holds {
		os.Exit(1)
	}
}

// text prints a value. Rows, even of unequal length, print as a judge expects them.
func text(value any) string {
	if rows, ok := value.([][]int); ok {
		return report.RowsText(rows)
	}
	return fmt.Sprint(value)
}
