package flow

import (
	"cmp"
	"maps"
	"math"
	"regexp"
	"slices"
	"strings"

	"example.com/gridlab/gridlib/words"
	"example.com/gridlab/internal/diagnose"
	"example.com/gridlab/internal/tape"
)

// cause is an earlier step that a step depends on.
type cause struct {
	step, line int
	phrase     words.Text // such as "the test on line 7"
	nearness   float64    // 1 for the step that was asked about
}

// direct returns what a step depends on: the variables and the cells that it
// uses, the tests that led to it, and the round or the call that it is in.
func (r *Run) direct(step int) []cause {
	if causes, known := r.causes[step]; known {
		return causes
	}
	var causes []cause
	add := func(step, line int, english, korean string, args ...any) {
		if line > 0 && r.Steps[step].Kind != tape.Setup {
			causes = append(causes,
				cause{step: step, line: line, phrase: words.Of(english, korean, append(args, r.Line(line))...)})
		}
	}
	addCell := func(w Write, name string) {
		view, _, _ := r.Place(w.Cell, w.Step)
		isSound := !w.Made && w.Step <= r.Sound && !view.Strip
		if !isSound && !r.IsInput(w) {
			add(w.Step, w.Line, "%s from %s", "%[2]s에서 정해진 %[1]s", name)
		}
	}
	s := r.Steps[step]
	for _, use := range r.Uses(step) {
		add(use.Step, use.Line, "%s = %.20s from %s", "%[3]s에서 정해진 %[1]s = %.20[2]s", use.Name, use.Text)
		for _, test := range r.withheld(use, step) {
			add(test, r.Steps[test].Line, "the test on %s", "%s의 조건")
		}
	}
	for _, v := range s.Views { // a list that a library went through, as in flags.count(k)
		view := r.Views[v]
		if s.Reads == nil && s.Writes == nil && view.Strip && view.Cols() > 0 && r.Names(step, view.Name) {
			addCell(r.Written(view.Rows[0].First+view.Cols()-1, step), view.Name)
		}
	}
	for _, read := range s.Reads[:min(len(s.Reads), 9)] {
		if read.Cell >= 0 {
			addCell(r.Written(read.Cell, step-1), r.Label(read.Cell, step))
		}
	}
	for i := step - 1; i >= 0; i-- {
		before := r.Steps[i]
		switch outer := before.Level < s.Level || before.Level == s.Level && s.Kind != tape.Round && s.Kind != tape.Call; {
		case before.Kind == tape.Round && outer:
			add(i, before.Line, "the loop on %s", "%s의 반복문")
		case before.Kind == tape.Call && outer:
			if _, calls := r.Around(i); calls != nil {
				add(i, calls[0], "the call on %s", "%s의 호출")
			}
		case (before.Kind == tape.Holds || before.Kind == tape.Fails) && outer:
			add(i, before.Line, "the test on %s", "%s의 조건")
			continue
		case before.Kind == tape.Return && i == step-1:
			add(i, before.Line, "the result from %s", "%s의 반환값")
			continue
		default:
			continue
		}
		break
	}
	r.causes[step] = causes
	return causes
}

// withheld returns the first step of each test that may have kept a counter from
// growing, in the loops between the step that last changed it and one that uses it.
func (r *Run) withheld(use Use, step int) (tests []int) {
	const farthest = 150
	seen := map[int]bool{}
	for i := max(use.Step, step-farthest) + 1; i < step; i++ {
		s := r.Steps[i]
		isTest := (s.Kind == tape.Holds || s.Kind == tape.Fails) && s.Depth == r.Steps[step].Depth
		if isTest && s.Level > r.Steps[step].Level && !seen[s.Line] {
			seen[s.Line] = true
			below := strings.Join([]string{r.Text(s.Line), r.Text(s.Line + 1), r.Text(s.Line + 2), r.Text(s.Line + 3)}, ";")
			if slices.ContainsFunc(counting.FindAllStringSubmatch(below, -1), func(m []string) bool {
				return m[1]+m[2] == use.Name
			}) {
				tests = append(tests, i)
			}
		}
	}
	return tests
}

// slice returns, by line, the nearest step that some steps depend on. A line that only passes a
// value on adds little distance.
func (r *Run) slice(steps ...int) map[int]cause {
	const farthest, mostSteps = 0.3, 300
	byLine, seen := map[int]cause{}, map[int]bool{}
	var waiting []cause
	for _, step := range steps {
		waiting = append(waiting, cause{step: step, line: r.Steps[step].Line, nearness: 1})
	}
	for len(waiting) > 0 && len(seen) < mostSteps {
		slices.SortStableFunc(waiting, func(a, b cause) int { return cmp.Compare(b.nearness, a.nearness) })
		c := waiting[0]
		waiting = waiting[1:]
		if c.nearness > byLine[c.line].nearness {
			byLine[c.line] = c
		}
		if seen[c.step] {
			continue
		}
		seen[c.step] = true
		for _, next := range r.direct(c.step) {
			next.nearness = c.nearness * (0.93 - 0.2*r.Logic(c.line))
			if next.nearness > farthest {
				waiting = append(waiting, next)
			}
		}
	}
	return byLine
}

var (
	// What nearly everybody writes in the same way: a comment, a string, a loop over
	// a whole side, a step along a table of offsets, counting, and a type's brackets.
	idiom = regexp.MustCompile(`(//|#) .*|"[^"]*"|for ?\((int )?\w+ ?= ?[01]; ?\w+ ?<=? ?\w+; ?[\w+]+\)|` +
		`\w+ ?\+ ?d\w*\[\w+\]|\+\+|\+= ?1\b|<[\w<>, ]*>|<<|>>`)
	// A loop with bounds of its own, and a table of numbers.
	bounded  = regexp.MustCompile(`range\([^()]*,|\bfor ?\(.*;`)
	counting = regexp.MustCompile(`(\w+) ?\+[+=]|\+\+(\w+)`)
	table    = regexp.MustCompile(`[\[{] ?(-?\d, ?){3}`)
	logic    = regexp.MustCompile(`[-+*/<>]=?|[=!]=|%|\b(min|max|and|or)\b|&&|\|\|`)
)

// Logic says how much there is to get wrong on a line, from 0 to 1.
func (r *Run) Logic(line int) float64 {
	if known, ok := r.logic[line]; ok {
		return known
	}
	code := idiom.ReplaceAllString(r.Text(line), "")
	operators := len(logic.FindAllString(code, -1)) + strings.Count(code, "%") + 2*len(bounded.FindAllString(code, -1))
	if table.MatchString(code) {
		operators = 1 // its signs are no operators
	}
	r.logic[line] = 1 - math.Pow(0.6, float64(operators))
	return r.logic[line]
}

// Causes returns a finding on the lines that the wrong steps depend on most, and the right steps least.
// It leaves out the lines that have been told.
func (r *Run) Causes(wrong, right []int, weight float64, told ...int) []diagnose.Finding {
	const mostSteps, mostLines = 8, 3
	first, scores := map[int]cause{}, map[int]float64{}
	for i, step := range wrong[:min(len(wrong), mostSteps)] {
		for line, c := range r.slice(step) {
			first[line] = cmp.Or(first[line], c)
			scores[line] += c.nearness / float64(1+i) // later faults may only follow from the first
		}
	}
	right = right[:min(len(right), mostSteps)]
	for _, step := range right {
		for line, c := range r.slice(step) {
			scores[line] *= 1 - 0.4*c.nearness/float64(len(right))
		}
	}
	var lines []int
	for _, line := range slices.Sorted(maps.Keys(first)) {
		scores[line] *= 0.25 + r.Logic(line)
		plain := r.Logic(line) == 0 && r.Steps[first[line].step].Kind == tape.Statement
		if !slices.Contains(told, line) && first[line].phrase.English != "" && !plain {
			lines = append(lines, line)
		}
	}
	slices.SortStableFunc(lines, func(a, b int) int { return cmp.Compare(scores[b], scores[a]) })
	lines = lines[:min(len(lines), max(mostLines-len(told), 1))]
	var phrases []words.Text
	for _, line := range lines {
		phrases = append(phrases, first[line].phrase)
	}
	sentence := words.Of("that step depends on %s.", "그 단계에 영향을 준 것은 %s입니다.")
	if len(wrong) > 1 {
		sentence = words.Of("that step, or one like it, depends on %s.", "그 단계나 그와 같은 단계에 영향을 준 것은 %s입니다.")
	}
	if phrases == nil {
		return nil
	}
	return []diagnose.Finding{{Lines: lines, Weight: weight, Sentence: sentence.With(List(phrases))}}
}
