package form

import (
	"slices"
	"strconv"
	"strings"

	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/internal/problems"
)

// ReadInput reads one case, or else several as a verdict gives them: in a row, and perhaps after their number.
// The error is that of reading one.
func ReadInput(p *problem.Problem, input string) (problem.Case, error) {
	one, err := problems.Read(p, strings.NewReader(input))
	if err == nil || p.Programs != nil {
		return one, err
	}
	lines := slices.DeleteFunc(slices.Collect(strings.Lines(input)), func(line string) bool {
		return strings.TrimSpace(line) == ""
	})
	count := 0
	if len(lines) > 0 && len(strings.Fields(lines[0])) == 1 {
		count, _ = strconv.Atoi(strings.TrimSpace(lines[0])) // anything else is a title
		lines = lines[1:]
	}
	var cases []problem.Case
	for len(lines) > 0 {
		header := problem.Printed(lines[0]).Rows
		if len(header) == 0 || len(header[0]) == 0 {
			return one, err
		}
		n := 1 + header[0][0]
		if p.Format.Line != nil {
			n += header[0][len(header[0])-1]
		}
		n = min(max(n, 1), len(lines))
		c, fault := problems.Read(p, strings.NewReader(strings.Join(lines[:n], "")))
		if fault != nil {
			return one, err
		}
		cases, lines = append(cases, c), lines[n:]
	}
	if len(cases) < 2 || count != 0 && count != len(cases) {
		return one, err
	}
	return together(count > 0, cases...), nil
}
