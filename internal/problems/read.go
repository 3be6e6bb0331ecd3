// Package problems reads an input of any problem. The folders below it hold the
// built-in problems, the reader of their formats, and the problem that is a folder.
package problems

import (
	"fmt"
	"io"

	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/internal/files/textfile"
	"example.com/gridlab/internal/problems/scan"
)

// maxText is the longest input of a folder's problem, in bytes.
const maxText = 16 << 20

// Read reads an input of p. For a problem that is a folder, that runs its solution.
func Read(p *problem.Problem, r io.Reader) (problem.Case, error) {
	if p.Programs == nil {
		in, err := scan.New(r).Input(p.Format)
		return problem.Case{Problem: p, Input: in}, err
	}
	data, err := io.ReadAll(io.LimitReader(r, maxText+1))
	if err != nil {
		return problem.Case{}, err
	}
	if len(data) > maxText {
		return problem.Case{}, fmt.Errorf("the input is over %d MiB, which is the limit", maxText>>20)
	}
	in, err := p.Programs.Read(textfile.Decode(data))
	return problem.Case{Problem: p, Input: in}, err
}
