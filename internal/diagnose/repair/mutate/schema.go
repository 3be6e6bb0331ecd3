package mutate

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"example.com/gridlab/internal/lang/tokens"
)

// form is the kind of code in a slot.
type form int

const (
	noSlot    form = iota
	value          // an expression
	condition      // an expression that is true or false
	step           // an assignment in the heading of a loop
	statement
)

// A slot is a run of tokens that can be swapped for another while the program runs.
type slot struct {
	form     form
	from, to int
}

// Packs reports whether the change can be part of a [Schema]. One in a
// constant or a macro cannot, and neither can any in Python or JavaScript.
func (c Change) Packs() bool { return c.slot.form != noSlot }

func (p *program) separates(i int) bool {
	t := p.At(i)
	return t.Kind == tokens.None || t.Block || t.Is(assignments...) || t.Is(",") && !p.isFixed(i) ||
		t.Is(";", "?", ":", "return", "else", "do", "if", "for", "while", "range", "switch", "case") ||
		t.Is("->") && p.Language == tokens.Java || p.IsHeader(min(i, t.Match))
}

// slotOf returns the smallest slot that holds c.
func (p *program) slotOf(c Change) slot {
	if !p.typed() && p.Language != tokens.Go || p.At(c.from).Macro || p.At(c.from).Is("if", "else") {
		return slot{}
	}
	from, to := c.from, c.to
	for {
		// Take in whole brackets, and then all up to the separators on both sides.
		for i := from; i < to; i++ {
			if match := p.At(i).Match; match < from {
				from = match
			} else if match >= to {
				to = match + 1
			}
		}
		parent := p.At(from).Parent
		for from-1 > parent && !p.separates(from-1) {
			from = p.Previous(from)
		}
		for p.At(to).Match >= to && !p.separates(to) {
			to = p.Next(to)
		}
		if p.Find(from, ",") >= to || p.InBlock(from) || p.IsHeader(parent) {
			break
		}
		from = parent // the change spans arguments, so the call is the slot
	}
	if p.Find(from, ";") < to || p.isConstant(from) || p.At(from).Is("{") {
		return slot{}
	}
	return p.classify(from, to)
}

func (p *program) classify(from, to int) slot {
	has := func(texts ...string) bool { return p.Find(from, texts...) < to }
	start, parent := p.StatementStart(from), p.At(from).Parent
	acts := has(assignments...) || p.At(to).Is(assignments...) || p.At(from).Is("break", "continue", "return")
	counts := p.At(to-1).Is("++", "--") || p.At(from).Is("++", "--")
	if end := p.Find(start, ";", "{"); p.Language == tokens.Go && !p.At(parent).Is("[") && p.At(start).Kind == tokens.Name && !p.isFixed(start) &&
		(p.At(end).Is("}") || p.At(end).Is(";") && p.At(end).Start == p.At(end).End) {
		return slot{statement, start, end} // which spares a guess at the type
	}
	switch end := p.Find(from, ";", "{"); {
	case p.Language == tokens.Go && p.InBlock(from) && (p.At(end).Block && p.At(end).Is("{") || p.At(end).End > p.At(end).Start && p.At(end).Is(";")):
		// This is in the heading of an if or a loop.
		if (acts || counts) && p.At(end).Is("{") {
			return slot{step, start, end}
		} else if acts || counts {
			return slot{}
		}
	case p.InBlock(from) && (acts || from == start || p.Language == tokens.Go && p.At(p.Find(from, ";", "=")).Is("=")):
		undefines := p.Language == tokens.Java && p.At(start+1).Is("=") && from == start // javac could not tell that it is assigned
		if p.isFixed(start) || p.At(start).Kind == tokens.Keyword && !p.At(start).Is("break", "continue", "return", "this") || undefines {
			return slot{}
		}
		if end = p.Find(start, ";"); p.Language != tokens.Go {
			end++
		}
		return slot{statement, start, end}
	case p.At(parent-1).Is("for") && (acts || counts && p.At(to).Is(",", ")")):
		if to = p.Find(from, ",", ";"); p.isFixed(from) {
			return slot{}
		}
		return slot{step, from, to}
	case acts:
		to = p.Find(from, ",", ";")
	}
	if p.isFixed(from) && p.At(from+1).Kind == tokens.Name {
		return slot{}
	}
	if has("<", "<=", ">", ">=", "==", "!=", "&&", "||", "!", "true", "false") || p.At(from-1).Is("if") {
		return slot{condition, from, to}
	}
	return slot{value, from, to}
}

// isConstant reports whether the compiler must know the value at token i.
func (p *program) isConstant(i int) bool {
	start, parent := p.StatementStart(i), p.At(i).Parent
	has := func(texts ...string) bool { return p.Find(start, texts...) < min(i, p.Find(start, ";")) }
	global, inList := p.At(start).Parent < 0, p.At(parent).Is("{") && !p.At(parent).Block
	switch p.Language {
	case tokens.C:
		return global || has("case", "static", "enum")
	case tokens.CPP:
		isSize := p.At(parent).Is("[") && p.isFixed(p.nameBefore(parent))
		return has("case", "constexpr", "enum") || isSize || has("const") && !inList && (global || p.At(i).Kind == tokens.Number && p.At(i-1).Is("="))
	case tokens.Go:
		return has("case", "const") || p.At(parent).Is("[") && (p.At(p.Next(parent)).Kind == tokens.Name || p.At(start).Is("var") && !has("="))
	}
	return has("case")
}

// Schema is one source that holds many changes. The variable gridlab_change
// picks one by its place in the list, counted from 1, or none by 0.
type Schema struct {
	Text string

	owners []owner // of each line
}

// owner is the change that a line of a schema spells out or, failing that, the changes of the slots round it.
type owner struct {
	change int // counted from 1
	around []int
}

// Blame returns the changes that may be the cause of a compile error on a
// line, by their indexes. If exact, the line is that one change's own.
func (s Schema) Blame(line int) (changes []int, exact bool) {
	if line < 1 || line > len(s.owners) {
		return nil, false
	}
	if o := s.owners[line-1]; o.change > 0 {
		return []int{o.change - 1}, true
	}
	return s.owners[line-1].around, false
}

// spelling is how a language chooses among the variants of a slot.
type spelling struct{ open, variant, original, close string }

func spell(language tokens.Language, f form) spelling {
	chain := spelling{"{", "if (gridlab_change == %d) { %s } else", "{ ", "}}"}
	switch {
	case f == statement:
		return chain
	case language == tokens.Go && f == step:
		return spelling{"func() {", chain.variant, chain.original, "}}()"}
	case language == tokens.Go:
		// Go has no conditional expression. A wrong guess at the type is a compile error like any other.
		return spelling{"func() " + map[form]string{value: "int", condition: "bool"}[f] + " {", "if gridlab_change == %d { return %s }", "return ", "}()"}
	case language == tokens.Java && f == step:
		return spelling{"String.valueOf(", "gridlab_change == %d ? (%s) :", "(", "))"}
	}
	return spelling{"(", "gridlab_change == %d ? (%s) :", "(", "))"}
}

type packer struct {
	file    *tokens.File
	changes []Change
	bySlot  map[slot][]int
	slots   []slot // those still to write, outer before inner
	text    strings.Builder
	owners  []owner
}

// Pack returns the schema of changes to f, all of which must [Change.Packs].
func Pack(f *tokens.File, changes []Change) Schema {
	p := packer{file: f, changes: changes, bySlot: map[slot][]int{}, owners: []owner{{}}}
	for i, c := range changes {
		p.bySlot[c.slot] = append(p.bySlot[c.slot], i)
	}
	p.slots = slices.SortedFunc(maps.Keys(p.bySlot), func(a, b slot) int { return cmp.Or(a.from-b.from, b.to-a.to, int(b.form-a.form)) })
	p.copy(0, len(f.Text), nil)
	return Schema{p.text.String(), p.owners}
}

// write adds text, and gives o the lines that it starts.
func (p *packer) write(text string, o owner) {
	p.text.WriteString(text)
	for range strings.Count(text, "\n") {
		p.owners = append(p.owners, o)
	}
}

// copy writes the source between two offsets, with the slots in it.
func (p *packer) copy(start, end int, around []int) {
	f := p.file
	for len(p.slots) > 0 && f.At(p.slots[0].from).Start < end {
		s := p.slots[0]
		p.slots = p.slots[1:]
		from, to, own, how := f.At(s.from).Start, f.At(s.to-1).End, p.bySlot[s], spell(f.Language, s.form)
		if from < start || to > end || to < from {
			continue // it straddles another slot
		}
		p.write(f.Text[start:from]+how.open, owner{around: around})
		last := &p.owners[len(p.owners)-1]
		last.around = slices.Concat(last.around, own)
		for _, i := range own {
			c := p.changes[i]
			p.write("\n"+fmt.Sprintf(how.variant, i+1, p.oneLine(s.from, c.from)+c.Text+" "+p.oneLine(c.to, s.to)), owner{change: i + 1})
		}
		p.write("\n"+how.original, owner{around: own})
		p.copy(from, to, own)
		p.write("\n"+how.close, owner{around: own})
		start = to
	}
	p.write(f.Text[start:end], owner{around: around})
}

func (p *packer) oneLine(from, to int) string {
	var text strings.Builder
	for i := from; i < to; i++ {
		text.WriteString(p.file.At(i).Text + " ")
	}
	return text.String()
}
