package mutate

import (
	"slices"
	"strings"

	"example.com/gridlab/internal/lang/tokens"
)

// block is a list of statements, among which another can be put.
type block struct {
	// edges holds the first token of each statement, and then the index after the last.
	edges              []int
	parent             *block // nil for the outermost of a function or a script
	isLoop, isFunction bool
}

func (b *block) from() int { return b.edges[0] }
func (b *block) to() int   { return b.edges[len(b.edges)-1] }

// place returns which of the statements holds token i.
func (b *block) place(i int) int {
	after, _ := slices.BinarySearch(b.edges, i+1)
	return after - 1
}

// depthIn returns how many blocks deep b lies in outer, or -1 if it does not.
func (b *block) depthIn(outer *block) int {
	for depth := 0; b != nil; b, depth = b.parent, depth+1 {
		if b == outer {
			return depth
		}
	}
	return -1
}

// blocks returns the blocks of the reader's code that hold any statement, the outer before the inner.
func (p *program) blocks() (all []*block) {
	add := func(head, from, to int) {
		b := &block{edges: p.edges(from, to), isLoop: p.startsLoop(head)}
		b.isFunction = slices.ContainsFunc(p.functions, func(f tokens.Function) bool { return f.Body == from-1 })
		for _, outer := range all {
			if outer.from() <= from && to <= outer.to() && !b.isFunction {
				b.parent = outer
			}
		}
		isCode := b.parent != nil || b.isFunction || head < 0 // and not the members of a class
		if isCode && from < to && !p.At(from).Is("case", "default") && !p.At(head).Is("class") {
			all = append(all, b)
		}
	}
	if p.indented() {
		add(-1, 0, p.own)
	}
	for i, t := range p.Tokens[:p.own] {
		switch {
		case p.indented() && t.Is(":") && p.At(i+1).Is(";") && t.Parent < 0:
			add(p.StatementStart(i), i+2, p.StatementEnd(p.StatementStart(i)))
		case p.typeFirst() && t.Block && t.Match > i && !t.Macro:
			add(p.StatementStart(max(i-1, 0)), i+1, t.Match)
		}
	}
	return all
}

func (p *program) startsLoop(i int) bool { return p.At(i).Is("for", "while", "do") || p.IsLoopMacro(i) }

// edges splits tokens into statements. A clause such as "else" stays with the one before it.
func (p *program) edges(from, to int) (edges []int) {
	for i := from; i < to; {
		t := p.At(i)
		sharesLine := p.indented() && i > from && p.At(i-1).Line == t.Line
		if i == from || !t.Is("elif", "else", "except", "catch", "finally") && !sharesLine {
			edges = append(edges, i)
		}
		if p.typeFirst() && t.Is("try", "catch", "finally") {
			i = p.Next(p.Find(i, "{"))
		} else {
			i = max(p.StatementEnd(i), i+1)
		}
	}
	return append(edges, to)
}

// insertion returns the edit that puts code, whose lines start with indent, before token at of a block.
func (p *program) insertion(b *block, at int, code, indent string) tokens.Edit {
	before, wanted := p.At(at-1), p.Indent(b.from())
	code = strings.ReplaceAll(code, "\n"+indent, "\n"+wanted)
	switch rest, _, _ := strings.Cut(p.Text[before.End:], "\n"); {
	case at == 0:
		return p.Before(0, code+"\n")
	case p.At(at).Line == before.Line || strings.Contains(rest, "/*"):
		return tokens.Edit{Start: before.End, End: before.End, Text: " " + code}
	default:
		return tokens.Edit{Start: before.End + len(rest), End: before.End + len(rest), Text: "\n" + wanted + code}
	}
}
