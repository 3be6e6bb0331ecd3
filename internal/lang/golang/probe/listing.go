package probe

import (
	"slices"
	"strings"

	"example.com/gridlab/internal/tape"
)

// listing returns the source of the functions that ran.
func listing(ran []int, library bool) (source []tape.Line) {
	for i, index := range ran {
		fn := table.Funcs[index]
		if slices.ContainsFunc(ran, func(other int) bool {
			return table.Funcs[other].From < fn.From && fn.To <= table.Funcs[other].To
		}) {
			continue // it is listed as a part of that one
		}
		from, to := strings.LastIndexByte(table.Source[:fn.From], '\n')+1, fn.To
		if i == 0 && fn.Name == "" && !library {
			from, to = fn.Body+1, fn.To-1 // only the body of the literal that was given to Run
		}
		if len(source) > 0 {
			source = append(source, tape.Line{})
		}
		first := 1 + strings.Count(table.Source[:from], "\n")
		lines := dedent(strings.Split(table.Source[from:to], "\n"))
		for j, text := range lines {
			if text == "" && (j == 0 || j == len(lines)-1) || strings.HasPrefix(text, "//line ") {
				continue
			}
			source = append(source, tape.Line{Number: first + j, Text: text})
		}
	}
	return source
}

// dedent removes the indentation that all lines share, and the space at their ends.
func dedent(lines []string) []string {
	shared := -1
	for i, line := range lines {
		lines[i] = strings.TrimRight(line, " \t\r")
		if indent := len(line) - len(strings.TrimLeft(line, " \t")); lines[i] != "" && (shared < 0 || indent < shared) {
			shared = indent
		}
	}
	for i, line := range lines {
		if line != "" {
			lines[i] = line[shared:]
		}
	}
	return lines
}
