package show

import (
	"fmt"
	"os"
	"strings"

	"example.com/gridlab/gridlib/judge"
)

// RotateSamples runs rotate on the judge's samples, and shows each input, the
// expected output, the actual one and a verdict. A failed sample fails the cell.
func RotateSamples(rotate func(a [][]int, r int) [][]int) {
	samples(judge.Rotate, func(input string) (string, error) {
		a, r, err := judge.ReadRotate(strings.NewReader(input))
		if err != nil {
			return "", err
		}
		return text(rotate(a.ToRows(), r)), nil
	})
}

// FlagsSamples is [RotateSamples] for the flags problem.
func FlagsSamples(count func(board [][]int, k int) int) {
	samples(judge.Flags, func(input string) (string, error) {
		board, k, err := judge.ReadFlags(strings.NewReader(input))
		if err != nil {
			return "", err
		}
		return text(count(board.Unpack().ToRows(), k)), nil
	})
}

func samples(problem judge.Problem, solve func(input string) (string, error)) {
	failed := 0
	for i, sample := range problem.Samples() {
		html, passed := lang.Sample(i+1, sample, attempt(solve, sample.Input))
		display(html)
		if !passed {
			failed++
		}
	}
	if failed > 0 {
		os.Exit(1)
	}
}

// attempt returns what solve prints, or else what stopped it.
func attempt(solve func(string) (string, error), input string) (output string) {
	defer func() {
		if problem := recover(); problem != nil {
			output = fmt.Sprint("panic: ", problem)
		}
	}()
	output, err := solve(input)
	if err != nil {
		return err.Error()
	}
	return output
}

// Same checks a claim: that got and want print alike, so a [][]int may be
// compared with a gridlib.Grid. A false claim shows both, and fails the cell.
func Same(claim string, got, want any) {
	html, holds := lang.Claim(claim, text(got), text(want))
	display(html)
	if !holds {
		os.Exit(1)
	}
}

// text prints a value. Rows, even of unequal length, print as a judge expects them.
func text(value any) string {
	rows, ok := value.([][]int)
	if !ok {
		return fmt.Sprint(value)
	}
	lines := make([]string, len(rows))
	for i, row := range rows {
		lines[i] = strings.Trim(fmt.Sprint(row), "[]")
	}
	return strings.Join(lines, "\n")
}
