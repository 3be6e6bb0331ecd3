package flow

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.com/gridlab/gridlib/words"
	"example.com/gridlab/internal/diagnose"
	"example.com/gridlab/internal/tape"
)

// Use is a variable that a line names, with the step that last changed it.
type Use struct {
	tape.Value
	Step, Line int
}

var identifier = regexp.MustCompile(`[\pL_][\pL\d_]*`)

func (r *Run) names(step int, name string) bool {
	return slices.Contains(identifier.FindAllString(r.Text(r.Steps[step].Line), -1), name)
}

func (r *Run) value(step int, name string) (text string, inSight bool) {
	for _, v := range slices.Backward(r.Steps[step].Values) {
		if v.Name == name {
			return v.Text, true
		}
	}
	return "", false
}

// Uses returns the variables that a step's line names and an earlier step has set, the latest set first.
func (r *Run) Uses(step int) (uses []Use) {
	for _, v := range r.Steps[step].Values {
		if !r.names(step, v.Name) {
			continue
		}
		if setter, found := r.Setter(step, v.Name); found && setter < step {
			uses = append(uses, Use{v, setter, r.Steps[setter].Line})
		}
	}
	slices.SortStableFunc(uses, func(a, b Use) int { return b.Step - a.Step })
	return uses
}

// Setter returns the step that gave a variable the value which it has after another.
func (r *Run) Setter(step int, name string) (setter int, found bool) {
	value, _ := r.value(step, name)
	depth, setter := r.Steps[step].Depth, step
	for i := step - 1; i >= 0; i-- {
		if r.Steps[i].Depth > depth {
			continue // a name inside a call may be another variable's
		}
		before, inSight := r.value(i, name)
		isParameter := r.Steps[setter].Kind == tape.Call && r.names(setter, name)
		if !inSight || before != value || isParameter || r.Assigns(setter, name) {
			break
		}
		depth, setter = r.Steps[i].Depth, i
	}
	if r.names(setter, name) {
		return setter, true
	}
	// The line does not name it, so a function that the line called has changed it.
	if setter > 0 && r.Steps[setter-1].Depth > depth {
		if inside, _ := r.value(setter-1, name); inside == value {
			return r.Setter(setter-1, name)
		}
	}
	return 0, false
}

var (
	loopVariables = regexp.MustCompile(`^for\b([^;=]*?)(?: in |:= range| : )`)
	assigned      = regexp.MustCompile(`^([\pL\d_, ]+)(?::=|=)([^=;][^;]*);?$`)
)

// Assigns reports whether a step surely gave a variable a value that does not depend on the one it had.
func (r *Run) Assigns(step int, name string) bool {
	has := func(code string) bool { return slices.Contains(identifier.FindAllString(code, -1), name) }
	code, _, _ := strings.Cut(r.Text(r.Steps[step].Line), " //")
	if match := loopVariables.FindStringSubmatch(code); match != nil {
		return r.Steps[step].Kind == tape.Round && has(match[1]) && strings.Count(code, "for") == 1
	}
	match := assigned.FindStringSubmatch(code)
	return match != nil && r.Steps[step].Kind == tape.Statement && has(match[1]) && !has(match[2])
}

// Indexes returns a finding on where the variables between a step's brackets got their values.
func (r *Run) Indexes(step int, weight float64) []diagnose.Finding {
	line := r.Steps[step].Line
	code := r.Text(line)
	var phrases []words.Text
	var lines []int
	for _, use := range r.Uses(step) {
		inBrackets := regexp.MustCompile(`\[[^\]]*\b` + regexp.QuoteMeta(use.Name) + `\b`).MatchString(code)
		if _, err := strconv.Atoi(use.Text); err != nil || !inBrackets || use.Line == line || len(phrases) == 3 {
			continue
		}
		if loops, _ := r.Around(use.Step); loops == nil {
			continue // a size that was read, or a constant
		}
		phrases = append(phrases, words.Of("%s = %s from %s", "%[3]s에서 정해진 %[1]s = %[2]s", use.Name, use.Text, r.Line(use.Line)))
		lines = append(lines, use.Line)
	}
	if lines == nil {
		return nil
	}
	return []diagnose.Finding{{Lines: Lines(lines...), Weight: weight, Sentence: words.Of(
		"at that step, the indexes on %s use %s.", "그 단계에서 %s의 인덱스에 쓰인 값은 %s입니다.", r.Line(line), List(phrases))}}
}
