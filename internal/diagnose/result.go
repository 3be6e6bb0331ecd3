package diagnose

import (
	"cmp"
	"slices"
	"time"

	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/gridlib/words"
	"example.com/gridlab/internal/search"
	"example.com/gridlab/internal/tape"
)

// The verdicts that only a source can get.
const (
	CompileError problem.Kind = "compile-error"
	NotChecked   problem.Kind = "not-checked" // of one file among several: it cannot be read, or its compiler is missing
)

// Result is all that is known of a source or a command.
type Result struct {
	// Verdict is on the program without the distractions that the findings have set aside.
	search.Verdict
	Printed string // what the program, as it was given, printed for the failing input

	Path    string        // of a source
	Source  string        // the reader's own lines
	Message string        // why it was not run: the compiler's words, or ours
	Notes   []words.Text  // how it was read and run
	Allowed time.Duration // by the judge, with the extra time for its language

	Findings []Finding
	Tape     *tape.Tape // of the failing run, if it was recorded
	Finished bool       // no more findings will come
}

// Judge returns the judge's limits, which are 0 if they are not known.
func (r Result) Judge() problem.Judge {
	if r.Harder {
		return r.Case.Problem.Harder.Judge
	}
	return r.Case.Problem.Judge
}

// TooSlow reports whether an accepted program takes so long that even a faster machine would be late.
func (r Result) TooSlow() bool {
	return r.Kind == problem.Accepted && r.Allowed > 0 && r.Got.Work > r.Allowed*3/2
}

// Doubt returns what the judge would very likely refuse an accepted program for: "time", "memory" or "".
func (r Result) Doubt() string {
	switch {
	case r.TooSlow():
		return "time"
	case r.Kind == problem.Accepted && r.Judge().Memory > 0 && r.Got.Memory > r.Judge().Memory:
		return "memory"
	}
	return ""
}

// Line is a line to look at, with the kind of evidence for it.
type Line struct {
	Line     int    `json:"line"`
	Evidence string `json:"evidence"`
}

// Lines returns at most three lines, the best first. A line with two kinds of
// evidence comes twice if there is room, or if one is certain and the other strong.
func Lines(findings []Finding) []Line {
	const most, fading, strong = 3, 0.8, 0.8
	var all []Line
	weights := map[Line]float64{}
	for _, f := range findings {
		weight := f.Weight
		for _, number := range f.Lines {
			line := Line{number, f.Evidence}
			if weights[line] == 0 && weight > 0 {
				all = append(all, line)
			}
			weights[line] = max(weights[line], weight)
			weight *= fading
		}
	}
	slices.SortStableFunc(all, func(a, b Line) int { return cmp.Compare(weights[b], weights[a]) })
	first, again := []Line{}, []Line{}
	for _, line := range all {
		at := slices.IndexFunc(first, func(l Line) bool { return l.Line == line.Line })
		if at >= 0 && (weights[first[at]] < 1 || weights[line] < strong) {
			again = append(again, line)
		} else {
			first = append(first, line)
		}
	}
	all = append(first, again...)
	return all[:min(len(all), most)]
}

// Best returns the weightiest finding that has a place in the tape, or nil.
func Best(findings []Finding) (best *Finding) {
	for i, f := range findings {
		if f.At != nil && (best == nil || f.Weight > best.Weight) {
			best = &findings[i]
		}
	}
	return best
}
