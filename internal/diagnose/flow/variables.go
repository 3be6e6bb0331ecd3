package flow

import (
	"regexp"
	"slices"
	"strings"

	"example.com/gridlab/internal/tape"
)

// Use is a variable that a line names, with the step that last changed it.
type Use struct {
	tape.Value
	Step, Line int
}

var identifier = regexp.MustCompile(`[\pL_][\pL\d_]*`)

// Words returns the names and the keywords on a line, in order.
func (r *Run) Words(line int) []string {
	if _, known := r.named[line]; !known {
		r.named[line] = identifier.FindAllString(r.Text(line), -1)
	}
	return r.named[line]
}

// Names reports whether the line of a step holds a name.
func (r *Run) Names(step int, name string) bool {
	return slices.Contains(r.Words(r.Steps[step].Line), name)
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
		if !r.Names(step, v.Name) {
			continue
		}
		setter, found := r.Setter(step, v.Name)
		if found && setter == step && step > 0 && !r.Assigns(step, v.Name) && r.Steps[step].Kind == tape.Statement &&
			r.Steps[step-1].Depth == r.Steps[step].Depth {
			v.Text, _ = r.value(step-1, v.Name) // the step changes it, as in count += 1
			setter, found = r.Setter(step-1, v.Name)
		}
		if found && setter < step {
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
		isParameter := r.Steps[setter].Kind == tape.Call && r.Names(setter, name)
		if !inSight || before != value || isParameter || r.Assigns(setter, name) {
			break
		}
		depth, setter = r.Steps[i].Depth, i
	}
	if r.Names(setter, name) {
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
	if !r.Names(step, name) {
		return false
	}
	has := func(code string) bool { return slices.Contains(identifier.FindAllString(code, -1), name) }
	code, _, _ := strings.Cut(r.Text(r.Steps[step].Line), " //")
	if match := loopVariables.FindStringSubmatch(code); match != nil {
		return r.Steps[step].Kind == tape.Round && has(match[1]) && strings.Count(code, "for") == 1
	}
	match := assigned.FindStringSubmatch(code)
	return match != nil && r.Steps[step].Kind == tape.Statement && has(match[1]) && !has(match[2])
}
