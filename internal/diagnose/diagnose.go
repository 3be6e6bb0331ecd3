// Package diagnose says what evidence is. Each kind is one [Analyzer] in a folder
// of its own, which returns [Finding] values and prints nothing. Package examine
// runs them, and no output knows one by name.
package diagnose

import (
	"context"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/gridlib/words"
	"example.com/gridlab/internal/lang/tokens"
	"example.com/gridlab/internal/search"
	"example.com/gridlab/internal/tape"
)

// Analyzer looks for one kind of evidence.
type Analyzer struct {
	Evidence string // as "check --json" prints it
	// Run returns what it finds. Every sentence must be a fact about a run.
	Run func(ctx context.Context, pass *Pass) []Finding
}

// Finding is a sentence about a few lines.
type Finding struct {
	Evidence string // the analyzer's; [Pass.Run] fills it in
	Sentence words.Text
	Lines    []int // the likeliest first
	// Weight is how likely the first line is to hold the fault, from 0 to 1. Each
	// further line counts for a little less. With 0, the lines are shown but not ranked.
	Weight float64

	At    *Place           // where the player should stand
	Grids []problem.Sketch // the right one and then the program's, with the cells that differ marked
	Fix   []Edit           // which the reader may want to find first
	// Without is the source less a distraction, such as a debugging print, that
	// may hide the real fault. Its lines keep their numbers.
	Without string
}

// Place is a step of a tape, and a cell or -1.
type Place struct{ Step, Cell int }

// Edit is a line before and after a change.
type Edit struct {
	Line   int    `json:"line"`
	Before string `json:"before"`
	After  string `json:"after"`
}

// Program is a source that can be run. The command's runs on the machine, and the playground's in the page.
type Program interface {
	Source() *tokens.File
	Run(ctx context.Context, c problem.Case) (problem.Outcome, error)
	// Record returns errors.ErrUnsupported for a language that has no recorder.
	Record(ctx context.Context, c problem.Case, limits tape.Limits) (*tape.Tape, error)
	// With returns the program of a changed text, or an error if that cannot be built or is not safe to run.
	With(ctx context.Context, text string) (Program, error)
}

// Pass is a failure, as the analyzers see it.
type Pass struct {
	Verdict search.Verdict // of an exercise, it has no Case
	// Got and Want are the words of each line of the answer.
	Got, Want [][]string
	Lead      int     // how many words are printed before those, as the #1 of a single case is
	Program   Program // nil for a function in a notebook
	// Tape returns the recording of the failing run, or nil if there is none to trust.
	Tape func() *tape.Tape
	// Solution, if it is set, records a right solution.
	Solution func(context.Context, problem.Case) (*tape.Tape, error)

	Found    []Finding                            // by the analyzers so far
	Sound    int                                  // a step up to which they have found the grids right, or 0
	Progress func(doing words.Text, n, total int) // of a long search; the total is 0 if it is not known
}

// Run runs an analyzer, and adds its findings to p.Found. It leaves out those whose lines are all outranked.
func (p *Pass) Run(ctx context.Context, a Analyzer) {
	findings := a.Run(ctx, p)
	for i := range findings {
		findings[i].Evidence = a.Evidence
		if p.Program != nil { // a driver's lines are not the reader's
			findings[i].Lines = slices.DeleteFunc(findings[i].Lines, func(line int) bool {
				return line > p.Program.Source().OwnLines()
			})
		}
		findings[i].Sentence = Capital(findings[i].Sentence)
	}
	best := Lines(slices.Concat(p.Found, findings))
	for _, f := range findings {
		isBare := func(f Finding) bool { return f.Lines != nil && f.At == nil && f.Fix == nil && f.Without == "" }
		if at := slices.IndexFunc(p.Found, func(told Finding) bool {
			isSame := f.Sentence.English == told.Sentence.English || isBare(f) && isBare(told) && len(f.Lines) > 1
			return isSame && slices.Equal(f.Lines, told.Lines)
		}); at >= 0 { // it would only name the same lines again
			p.Found[at].Weight = max(p.Found[at].Weight, f.Weight)
			continue
		}
		ranks := slices.ContainsFunc(best, func(l Line) bool { return slices.Contains(f.Lines, l.Line) })
		isNews := slices.ContainsFunc(best, func(l Line) bool {
			names := func(f Finding) bool { return slices.Contains(f.Lines, l.Line) }
			return names(f) && !slices.ContainsFunc(p.Found, func(told Finding) bool {
				return names(told) && told.Weight >= f.Weight
			})
		})
		if isNews || f.At != nil && (ranks || Best(p.Found) == nil) || f.Weight == 0 || f.Lines == nil || f.Fix != nil {
			p.Found = append(p.Found, f)
		}
	}
}

// Capital returns a text as the start of a sentence.
func Capital(t words.Text) words.Text {
	first, size := utf8.DecodeRuneInString(t.English)
	t.English = string(unicode.ToUpper(first)) + t.English[size:]
	return t
}

// Words splits an output into the words of each line. Empty lines at the end are dropped.
func Words(output string) (lines [][]string) {
	for line := range strings.Lines(strings.TrimRight(output, " \t\r\n")) {
		lines = append(lines, strings.Fields(line))
	}
	return lines
}
