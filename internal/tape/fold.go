package tape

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
