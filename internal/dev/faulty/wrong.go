package faulty

import (
	"regexp"
	"strings"
)

// Wrong is a really wrong program, with the lines that a natural fix changes.
type Wrong struct {
	Solution
	Lines []int
}

// WrongPrograms reads a set of wrong programs, "tuning" or "unseen", from the checkout at root.
func WrongPrograms(root, set string) (all []Wrong, err error) {
	programs, err := read(root, set)
	mark := regexp.MustCompile(`(?m)[ \t]*(#!|//!)[ \t]*$`)
	for _, program := range programs {
		var lines []int
		for _, at := range mark.FindAllStringIndex(program.Text, -1) {
			lines = append(lines, 1+strings.Count(program.Text[:at[0]], "\n"))
		}
		program.Text = mark.ReplaceAllString(program.Text, "")
		all = append(all, Wrong{program, lines})
	}
	return all, err
}
