package mutate

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"example.com/gridlab/internal/lang/tokens"
)

// Schema is one source that holds many changes, so that one build serves them all.
// The variable gridlab_change picks one by its place in the list, counted from 1,
// or none by 0. With two changes to the index, a[i + 1] becomes
//
//	a[(
//	gridlab_change == 1 ? (i - 1) :
//	gridlab_change == 2 ? (i + 2) :
//	(i + 1
//	))]
//
// Each variant has a line of its own, so that a compile error tells which is at fault.
type Schema struct {
	Text string

	lines []suspects
}

// suspects are the changes that may cause a compile error on a line, by their indexes.
type suspects struct {
	changes []int
	exact   bool // the line is that one change's own
}

// Packs reports whether the change can be part of a [Schema]. One in a
// constant or a macro cannot, and neither can any in a language with no Packing.
func (c Change) Packs() bool { return c.slot.role != noSlot }

// Blame returns the changes that may be the cause of a compile error on a
// line, by their indexes. If exact, the line is that one change's own.
func (s Schema) Blame(line int) (changes []int, exact bool) {
	if line < 1 || line > len(s.lines) {
		return nil, false
	}
	return s.lines[line-1].changes, s.lines[line-1].exact
}

// Pack returns the schema of changes to f, all of which must [Change.Packs].
func Pack(f *tokens.File, changes []Change) Schema {
	p := packer{file: f, changes: changes, bySlot: map[slot][]int{}, lines: []suspects{{}}}
	for i, c := range changes {
		if c.slot.role != gap {
			p.bySlot[c.slot] = append(p.bySlot[c.slot], i)
		}
		if at := (slot{gap, c.gap, c.gap}); c.code != "" {
			p.bySlot[at] = append(p.bySlot[at], i)
		}
	}
	p.slots = slices.SortedFunc(maps.Keys(p.bySlot), func(a, b slot) int {
		return cmp.Or(a.from-b.from, int(max(b.role, statement)-max(a.role, statement)), b.to-a.to, int(b.role-a.role))
	})
	p.writeSource(0, len(f.Text), nil)
	return Schema{p.text.String(), p.lines}
}

type packer struct {
	file    *tokens.File
	changes []Change
	bySlot  map[slot][]int
	slots   []slot // those still to write, outer before inner
	text    strings.Builder
	lines   []suspects
}

// write adds text, and blames the lines that it starts on s.
func (p *packer) write(text string, s suspects) {
	p.text.WriteString(text)
	for range strings.Count(text, "\n") {
		p.lines = append(p.lines, s)
	}
}

// writeSource writes the source between two offsets, with the slots in it.
// The changes of the slot that it lies in are around.
func (p *packer) writeSource(start, end int, around []int) {
	f := p.file
	for len(p.slots) > 0 && f.At(p.slots[0].from).Start < end {
		s := p.slots[0]
		p.slots = p.slots[1:]
		from, to := f.At(s.from).Start, max(f.At(s.from).Start, f.At(s.to-1).End)
		if from < start || to > end {
			continue // it straddles another slot
		}
		p.write(f.Text[start:from], suspects{changes: around})
		if s.from == s.to {
			p.writeBetween(s, around)
		} else {
			p.writeSlot(s)
		}
		start = to
	}
	p.write(f.Text[start:end], suspects{changes: around})
}

// writeBetween writes the statements that changes insert at a place, or the tests that switch off the next one.
func (p *packer) writeBetween(s slot, around []int) {
	for _, i := range p.bySlot[s] {
		code := fmt.Sprintf("\nif (gridlab_change == %d) { %s }", i+1, p.changes[i].code)
		if s.role == guard {
			code = fmt.Sprintf("\nif (gridlab_change != %d)", i+1)
		}
		p.write(code, suspects{[]int{i}, true})
	}
	p.write("\n", suspects{changes: slices.Concat(around, p.bySlot[s])})
}

// writeSlot writes the choice between the variants of a slot and its original, which may hold more slots.
func (p *packer) writeSlot(s slot) {
	packing, own := p.file.Syntax.Packing, p.bySlot[s]
	choice := map[role]tokens.Choice{
		value: packing.Value, condition: packing.Condition, step: packing.Step,
		statement: {Open: "{", Variant: "if (gridlab_change == %d) { %s } else", Original: "{ ", Close: "}}"},
	}[s.role]
	p.text.WriteString(choice.Open)
	opening := &p.lines[len(p.lines)-1]
	opening.changes = slices.Concat(opening.changes, own)
	for _, i := range own {
		c := p.changes[i]
		variant := oneLine(p.file, s.from, c.from) + c.Text + " " + oneLine(p.file, c.to, s.to)
		p.write("\n"+fmt.Sprintf(choice.Variant, i+1, variant), suspects{[]int{i}, true})
	}
	p.write("\n"+choice.Original, suspects{changes: own})
	p.writeSource(p.file.At(s.from).Start, p.file.At(s.to-1).End, own)
	p.write("\n"+choice.Close, suspects{changes: own})
}

// oneLine returns the tokens from from up to to, without their comments and line breaks.
func oneLine(f *tokens.File, from, to int) string {
	var text strings.Builder
	for i := from; i < to; i++ {
		text.WriteString(f.At(i).Text + " ")
	}
	return text.String()
}
