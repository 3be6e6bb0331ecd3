package mutate

import (
	"fmt"
	"slices"
	"strings"

	"example.com/gridlab/internal/lang/tokens"
)

// This file lists the changes to whole statements.

// farthest is how many others a statement may be moved past.
const farthest = 6

func (l *lister) statements() {
	blocks := l.blocks()
	for _, b := range blocks {
		for k, from := range b.edges[:len(b.edges)-1] {
			if l.isMovable(from, b.edges[k+1]) {
				l.moves(blocks, b, k)
			}
			l.restores(b, k)
		}
	}
	for _, v := range l.variables {
		l.resets(blocks, v)
	}
}

// isMovable reports whether the rest can be built without a statement.
func (p *program) isMovable(from, to int) bool {
	mayEndFunction := p.typeFirst() && p.Holds(from, to, "return", "throw")
	declares := p.isFixed(from) || p.At(from).Is("static", "const", "final", "@") || p.At(from).Macro
	return !declares && !p.At(from).Is(";") && !mayEndFunction
}

// removal returns the change that removes the kth statement of a block.
func (p *program) removal(b *block, k int) Change {
	from, to := b.edges[k], b.edges[k+1]
	c := Change{Edit: p.Replace(from, to, ""), Kind: Removal, Line: p.At(from).Line, Weight: 0.5}
	if p.indented() && len(b.edges) == 2 {
		c.Text = "pass" + c.Text
	}
	if p.Syntax.Packing != nil && !p.givesFirstValue(from, to) {
		c.slot = slot{guard, from, from}
	}
	return c
}

// givesFirstValue reports whether a compiler may refuse the program if a statement is not sure to run.
func (p *program) givesFirstValue(from, to int) bool {
	for i := from; i < to && p.Syntax.ChecksAssignment && !p.At(from).Is("for"); i++ {
		v := p.byName[p.At(i).Text]
		if v != nil && p.At(i+1).Is("=") && slices.ContainsFunc(v.uses, func(use int) bool {
			return p.isFixed(use) && p.At(use+1).Is(";", ",") && p.InBlock(use) && p.scopeEnd[use] < p.own-1
		}) {
			return true
		}
	}
	return false
}

// moves tries a statement nowhere, at other places in its block, in the loops near it, and in the blocks round it.
func (l *lister) moves(blocks []*block, b *block, k int) {
	from, to, removal := b.edges[k], b.edges[k+1], l.removal(b, k)
	l.changes = append(l.changes, removal)
	move := func(target *block, at, neighbor int, weight float64) {
		if !l.mayStandAt(from, to, at) {
			return
		}
		c := removal
		c.Kind, c.Weight, c.OtherLine = Move, weight, l.At(neighbor).Line
		c.Insertion, c.gap = l.insertion(target, at, l.Span(from, to), l.Indent(from)), at
		c.code = oneLine(l.File, from, to)
		l.changes = append(l.changes, c)
	}
	for passed := 1; passed <= farthest; passed++ {
		weight := 0.6 - 0.06*float64(passed)
		if k+passed+1 < len(b.edges) {
			move(b, b.edges[k+passed+1], b.edges[k+passed], weight)
		}
		if k-passed >= 0 && passed > 1 { // one place up is the other's one place down
			move(b, b.edges[k-passed], b.edges[k-passed], weight)
		}
	}
	for _, other := range blocks {
		deeper, distance := other.depthIn(b), b.place(other.from())-k
		if other.isLoop && 1 <= deeper && deeper <= 3 && distance != 0 && -3 <= distance && distance <= 3 {
			move(other, other.from(), other.from()-1, 0.5/float64(deeper))
			move(other, other.to(), other.from()-1, 0.4/float64(deeper))
		}
		if outer := b.depthIn(other); outer == 1 || outer == 2 {
			around := other.place(from)
			move(other, other.edges[around], other.edges[around], 0.45/float64(outer))
			move(other, other.edges[around+1], other.edges[around], 0.45/float64(outer))
		}
	}
}

// mayStandAt reports whether the variables of a statement are declared at another place.
func (p *program) mayStandAt(from, to, at int) bool {
	own := map[*variable]bool{}
	for i := from; i < to && p.typeFirst(); i++ {
		v := p.byName[p.At(i).Text]
		own[v] = own[v] || p.isFixed(i)
		if v != nil && v.defined && p.isVariable(i) && !own[v] && !p.visible(v, at-1) {
			return false
		}
	}
	return true
}

// addition returns the change that puts code before token at of a block, on account of another line.
func (p *program) addition(kind Kind, line int, b *block, at int, code string) Change {
	c := Change{Insertion: p.insertion(b, at, code, ""), Kind: kind, Line: line, Weight: 0.6}
	c.OtherLine = p.At(at - 1).Line
	if p.Syntax.Packing != nil && !strings.Contains(code, "\n") {
		c.slot, c.gap, c.code = slot{role: gap}, at, code
	}
	return c
}

// resets tries giving a variable its first value again: each time round a loop
// or into a function that writes to it, or between two loops that do.
func (l *lister) resets(blocks []*block, v *variable) {
	for _, use := range v.uses {
		code := l.resetAt(use)
		if code == "" {
			continue
		}
		for _, b := range blocks {
			for k, at := range b.edges[:len(b.edges)-1] {
				isOutermost := b.parent != nil && b.parent.parent == nil // it may call what writes
				again := k == 0 && (b.isLoop || b.isFunction) && l.writes(v, at, b.to()) ||
					k == 0 && b.isLoop && isOutermost && l.scopeEnd[use] >= l.own-1 && l.writes(v, use+1, l.own)
				between := l.startsLoop(at) && l.writes(v, at, b.edges[k+1]) && l.writes(v, use+1, at)
				if use < at && at <= l.scopeEnd[use] && (again || between) {
					l.changes = append(l.changes, l.addition(Reset, l.At(use).Line, b, at, code))
				}
			}
		}
	}
}

// resetAt returns the statement that repeats what token i gives a variable as its first value, or "".
func (p *program) resetAt(i int) string {
	name, copying := p.At(i).Text, p.Syntax.Copying
	rank, after := p.indexes(i)
	declares := p.typeFirst() && p.isFixed(i) && p.InBlock(i) && !p.At(i).Macro
	switch {
	case !declares && (!p.StartsStatement(i) || !p.At(i+1).Is("=")):
	case p.indented():
		return p.Span(i, p.Find(i, ";"))
	case p.At(after).Is("=") && !p.At(after+1).Is("{"):
		return name + " = " + p.Span(after+1, p.Find(after, ",", ";")) + ";"
	case p.At(after).Is("("):
		return name + " = decltype(" + name + ")" + p.Span(after, p.Next(after)) + ";"
	case rank > 0:
		return about(copying.Array.Clear, name)
	default:
		return about(copying.Value.Clear, name)
	}
	return ""
}

// about fills in one of the language's formats, which may be empty.
func about(format, name string) string {
	if format == "" {
		return ""
	}
	return fmt.Sprintf(format, name)
}

// writes reports whether the tokens from from up to to may change v.
func (p *program) writes(v *variable, from, to int) bool {
	return slices.ContainsFunc(v.uses, func(use int) bool {
		_, after := p.indexes(use)
		changes := p.At(after).Is(assignments...) || p.At(after).Is("++", "--", ".") || p.At(use-1).Is("++", "--")
		return from <= use && use < to && changes && !p.isFixed(use)
	})
}

// opposites undo the last word of an assignment, or its operator, or a method.
var opposites = map[string]string{
	"true": "false", "True": "False", "1": "0", "+=": "-=", "append": "pop", "push_back": "pop_back",
}

// restores tries, if the kth statement of a block is a recursive call, undoing after it what was done before it.
func (l *lister) restores(b *block, k int) {
	call, after := b.edges[k], b.edges[k+1]
	if l.At(call).Kind != tokens.Name || !slices.ContainsFunc(l.functions, func(f tokens.Function) bool {
		return f.Body < call && call < f.End && l.Holds(call, after, l.At(f.Name).Text)
	}) {
		return
	}
	line := l.At(call).Line
	for _, from := range b.edges[:k] {
		end := l.Find(from, ";")
		at := l.Find(from, "=", "+=", "append", "push_back")
		if l.At(at).Is("=") && at+2 == end {
			at++
		}
		opposite, rest := opposites[l.At(at).Text], l.Text[l.At(min(at, end)).End:l.At(end).End]
		if l.At(at).Kind == tokens.Name && l.At(at+1).Is("(") {
			rest = "()" + l.Span(end, end+1)
		}
		if at < end && opposite != "" && l.At(from).Kind == tokens.Name && !l.isFixed(from) {
			code := l.Text[l.At(from).Start:l.At(at).Start] + opposite + rest
			l.changes = append(l.changes, l.addition(Restore, line, b, after, code))
		}
	}
	for _, v := range l.variables {
		keeping := l.Syntax.Copying.Value
		if l.Syntax.Copying.Array.Save != "" && l.At(v.uses[0]+1).Is("[") {
			keeping = l.Syntax.Copying.Array
		}
		if v.rank >= 2 && k > 0 && keeping.Save != "" && l.visible(v, call) {
			l.changes = append(l.changes, Change{
				Edit:      l.insertion(b, b.from(), about(keeping.Save, v.name), ""),
				Insertion: l.insertion(b, after, about(keeping.Restore, v.name), ""),
				Kind:      Restore, Line: line, OtherLine: l.At(b.edges[k-1]).Line, Weight: 0.9,
			})
		}
	}
}
