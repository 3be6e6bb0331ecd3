package lang

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.com/gridlab/internal/lang/tokens"
)

// Forms is a language's part in making a whole program of what a site takes in
// place of one; package form does the rest. The reader's lines keep their numbers.
type Forms struct {
	// Reads matches the names by which a program reads its input.
	Reads string
	// Redirect, if token i opens the file of the input or of the answer, returns the edits
	// that make it a standard stream. Support, if it is set, adds what such a text needs.
	Redirect func(f *tokens.File, i int) []tokens.Edit
	Support  func(text string) string
	// Table matches the types, written with no blanks, of a parameter that can take a grid.
	Table string
	// Drive returns the text with a driver, which for each input makes the call and prints the answer.
	Drive func(f *tokens.File, c Call) string
}

// Call is how a driver calls a function.
type Call struct {
	Class, Function string // the class may be empty
	// The numbers in the Header are "rows", "cols" and "param". Beside those,
	// an argument may be the "grid", or the "lines" that follow it.
	Header, Arguments []string
	LineLength        int
	Answer            string // what it has "returned", "printed", or left in the "grid"
	Imports           bool   // the site gives the usual imports
}

// Fill puts the call into the template of a driver.
func (c Call) Fill(template string) string {
	return strings.NewReplacer(
		"GRIDLAB_CLASS", c.Class, "GRIDLAB_FUNCTION", c.Function, "GRIDLAB_ANSWER", c.Answer,
		"GRIDLAB_HEADER", strings.Join(c.Header, " "), "GRIDLAB_ARGUMENTS", strings.Join(c.Arguments, ", "),
		"GRIDLAB_LINE_LENGTH", strconv.Itoa(c.LineLength),
	).Replace(template)
}

// WithDriver returns a text with gridlab's own code after its last line. The comment is how the language starts one.
func WithDriver(text, comment, code string) string {
	return strings.TrimSuffix(text, "\n") + "\n" + comment + " " + tokens.DriverMark + "\n" + code
}

// OpensAnswer reports whether a file that token i opens for writing is meant for the answer, and not for notes.
func OpensAnswer(f *tokens.File, i int) bool {
	start := f.StatementStart(i)
	statement := f.Span(start, max(f.Find(start, ";"), i+1))
	answerName := regexp.MustCompile(`(?i)(out|ans|result)\w*\.\w+["']$|\.out["']$|OUTPUT_PATH`)
	isNamed := slices.ContainsFunc(f.Tokens, func(t tokens.Token) bool {
		return t.Kind == tokens.String && answerName.MatchString(t.Text)
	})
	return strings.Contains(statement, "stdout") || strings.Contains(statement, "setOut") ||
		isNamed && !regexp.MustCompile(`(?i)debug|\blog|stderr|setErr`).MatchString(statement)
}
