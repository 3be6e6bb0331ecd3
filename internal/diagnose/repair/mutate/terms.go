package mutate

import (
	"strings"

	"example.com/gridlab/internal/lang/tokens"
)

// operandEnd returns the index after the operand that starts at token i.
func (p *program) operandEnd(i int) int {
	for i = p.Next(i); p.At(i).Is("(", "[", ".", "->", "::"); i = p.Next(i) {
		if !p.At(i).Is("(", "[") {
			i++
		}
	}
	return i
}

// isValue reports whether the operand from from up to to is read, not written.
func (p *program) isValue(from, to int) bool {
	before, after := p.At(from-1), p.At(to)
	isTarget := !p.typeFirst() && p.InBlock(from) && p.At(p.Find(to, "=", ";", ":", "{")).Is("=") ||
		p.indented() && p.At(p.StatementStart(from)).Is("for") && p.Find(p.StatementStart(from), "in") >= to
	return !after.Is(assignments...) && !after.Is("++", "--") && !before.Is("++", "--", "new") &&
		!p.StartsStatement(from) && !isTarget &&
		(!before.Is("&") || p.EndsOperand(from-2)) && (!before.Is(">>") || !p.Syntax.Streams)
}

// arithmetic says how likely the operand from from up to to is to want a term more: 0 if it is no number.
func (p *program) arithmetic(from, to int) float64 {
	first, last := p.At(from), p.At(to-1)
	v := p.byName[first.Text]
	rank, after := p.indexes(from)
	switch {
	case !p.isValue(from, to) || p.isFixed(to-1):
		return 0
	case first.Kind == tokens.Number:
		return 1
	case v != nil && v.defined && after == to && (rank > 0 && rank == v.rank || rank == 0 && v.isNumber()):
		return 1 / float64(1+rank*rank)
	case last.Is("length") || last.Is(")") && p.At(last.Match-1).Is("len", "size", "length", "min", "max", "floor"):
		return 1
	case first.Is("(") && first.Match == to-1 &&
		p.At(p.Find(from+1, "<", ">", "<=", ">=", "==", "!=", "&&", "||", ",")).Is(")"):
		return 0.7
	case last.Kind == tokens.Name && to-from > 2,
		last.Is(")") && p.At(last.Match-1).Is("int", "parseInt", "nextInt", "begin", "end"):
		return 0.3
	}
	return 0
}

// terms tries a term more after the operand that ends with token i, and tries the sum without that operand.
func (l *lister) terms(i int) {
	if !l.EndsOperand(i) || l.At(i+1).Is("(", "[", ".", "->", "::") || l.inTable(i) {
		return
	}
	from, t := l.OperandStart(i), l.At(i)
	weight, operator := l.arithmetic(from, i+1), l.At(from-1)
	if weight == 0 {
		return
	}
	if operator.Is("+", "-", "*", "/", "//", "%") && l.EndsOperand(from-2) {
		drop := 0.25
		if t.Is("1") {
			drop = 0.9
		}
		l.add(from-2, i+1, drop, l.At(from-2).Text)
	}
	if t.Kind != tokens.Number && (operator.Is("*", "/", "//", "%") || l.At(i+1).Is("*", "/", "//", "%")) {
		l.add(from, i+1, 0.2*weight, "("+l.Span(from, i+1)+" - 1)")
		l.add(from, i+1, 0.2*weight, "("+l.Span(from, i+1)+" + 1)")
	}
	more := func(share float64, terms ...string) {
		for _, term := range terms {
			l.add(i, i+1, share*weight, t.Text+" "+term)
		}
	}
	if t.Kind != tokens.Number {
		more(0.12, "* 2", l.Syntax.Divide+" 2")
	}
	if l.At(i+1).Is("+", "-", "*", "/", "//", "%") {
		return // it is all the same where in a sum a term stands
	}
	if t.Kind != tokens.Number || operator.Is("*", "/", "//", "%") {
		more(0.85, "- 1")
		more(0.75, "+ 1")
		more(0.08, "- 2", "+ 2", "- 4")
	}
	if t.Kind == tokens.Number && !operator.Is("+", "-", "*", "/", "//") {
		return
	}
	for _, v := range l.variables {
		if v.isNumber() && l.visible(v, i) && l.isNear(v, i) {
			more(0.07, "- "+v.name)
			more(0.05, "+ "+v.name)
			more(0.01, "% "+v.name)
		}
	}
}

// sign tries adding or removing a minus or a "not" at token i.
func (l *lister) sign(i int) {
	t, not := l.At(i), l.Syntax.Not
	switch end := l.operandEnd(i); {
	case t.Is("!", "not") || t.Is("-") && !l.EndsOperand(i-1) && l.At(i+1).Kind != tokens.Number:
		l.add(i, i+2, 0.7, l.At(i+1).Text)
	case t.Is("in") && l.indented() && !l.At(i-1).Is("not") && l.At(l.StatementStart(i)).Is("if", "elif", "while"):
		l.add(i, i+1, 0.5, "not in")
	case t.Kind != tokens.Name && !t.Is("(") || l.EndsOperand(i-1) || l.IsHeader(i):
	case (l.At(i-1).Is("&&", "||", "and", "or", "if", "elif", "while") || l.IsHeader(i-1)) &&
		l.At(end).Is("&&", "||", "and", "or", ")", ":", "{"):
		l.add(i, i+1, 0.6, not+t.Text)
	case l.At(i-1).Is("(", ",", "=", "[", ":", ":=") && l.arithmetic(i, end) > 0:
		weight := 0.04
		if l.At(i-1).Is("(") && l.EndsOperand(i-2) || l.At(i-1).Is(",") && l.At(l.At(i).Parent-1).Is("rotate") {
			weight = 0.5 // as in deque.rotate(-r)
		}
		l.add(i, i+1, weight, "-"+t.Text)
	}
}

// heading tries another keyword, or another indent, for the statement that starts at token i.
func (l *lister) heading(i int) {
	t := l.At(i)
	if t.Is("else") && l.At(i+1).Is("if") && !l.braced() {
		l.add(i, i+2, 0.05, "if")
	}
	if !l.StartsStatement(i) || t.Macro {
		return
	}
	if t.Is("if") && !l.braced() {
		l.add(i, i+1, 0.04, "while")
		if l.indented() {
			l.add(i, i+1, 0.1, l.Syntax.ElseIf)
		} else if l.At(i-1).Is(";", "}") {
			l.add(i, i+1, 0.04, l.Syntax.ElseIf)
		}
	}
	if t.Is("elif") {
		l.add(i, i+1, 0.1, "if")
	}
	if !l.indented() || l.At(i-1).Line == t.Line || l.StatementEnd(i) != l.Find(i, ";")+1 {
		return
	}
	// A line may belong one block further in or out.
	indent := l.Indent(i)
	tried := map[string]bool{indent: true}
	for before := i - 1; before >= 0 && !tried[""] || before == i-1 && i > 0; before-- {
		if other := l.Indent(before); !tried[other] && (before == i-1 || strings.HasPrefix(indent, other)) {
			tried[other] = true
			edit := tokens.Edit{Start: t.Start - len(indent), End: t.Start, Text: other}
			l.changes = append(l.changes, Change{Edit: edit, Line: t.Line, Weight: 0.2, from: i, to: i + 1})
		}
	}
}
