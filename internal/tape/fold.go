package tape

import (
	"regexp"
	"slices"
)

// loop is a loop that is running.
type loop struct {
	line   int
	first  int   // the index of its first step
	serial int32 // and that step's serial number
}

// fold follows the loops of a call. When step ends one that only took input, the
// loop's steps are taken off the tape, and step comes to stand for them all.
func (b *Builder) fold(f *frame, step *Step, inside int) {
	if step.Kind == Holds || step.Kind == Fails {
		f.worked = b.memory.now
	}
	var ended loop
	if inside < len(f.loops) {
		ended, f.loops = f.loops[inside], f.loops[:inside]
	}
	if step.Kind == Round && inside > 0 && (len(f.loops) < inside || f.loops[inside-1].line != step.Line) {
		f.loops = append(f.loops[:min(inside-1, len(f.loops))], loop{step.Line, len(b.tape.Steps), b.memory.now})
	}
	if step.Kind != LoopEnd || ended.serial == 0 || b.input < ended.serial || max(b.worked, f.worked) >= ended.serial {
		return
	}
	var writes []Access
	written := map[int]bool{}
	for _, s := range append(b.tape.Steps[ended.first:], *step) {
		for _, w := range s.Writes {
			if written[w.Cell] {
				b.worked = b.memory.now
				return
			}
			writes, written[w.Cell] = append(writes, w), true
		}
	}
	step.Kind, step.Reads, step.Writes = Setup, nil, writes
	b.tape.Steps, b.serials = b.tape.Steps[:ended.first], b.serials[:ended.first]
}

// mark is how far the tape had come when a call began.
type mark struct {
	steps, views, printed int
	worked                int32
}

// readerName matches what people call a function that fetches input. By its steps alone,
// a solution that reads its input and keeps no grid could pass for one.
var readerName = regexp.MustCompile(`(?i)read|inp|next|scan|getc|int|num|^\w\w$`)

// foldReader takes a call that has ended off the tape, if it only fetched some input, as a nextInt of one's
// own does. The line that called it then counts as taking input. Such a function may serve later calls from a buffer.
func (b *Builder) foldReader(f *frame) (folded bool) {
	steps := b.tape.Steps[f.before.steps:]
	if len(steps) == 0 || b.input < f.began && !b.readers[steps[0].Line] || !readerName.MatchString(f.name) ||
		len(b.printed) > f.before.printed ||
		slices.ContainsFunc(b.views[f.before.views:], func(v view) bool { return !v.strip }) {
		return false
	}
	var writes []Access
	for _, s := range steps {
		if s.Kind == Setup && s.Writes != nil || slices.ContainsFunc(s.Reads, Access.InGrid) ||
			slices.ContainsFunc(s.Writes, func(a Access) bool { return a.Label != "" }) {
			return false
		}
		writes = append(writes, s.Writes...)
	}
	b.readers[steps[0].Line] = true
	b.tape.Steps, b.serials = b.tape.Steps[:f.before.steps], b.serials[:f.before.steps]
	b.writes, b.worked, b.input = append(writes, b.writes...), f.before.worked, b.memory.now
	return true
}
