package mutate

import (
	"strings"

	"example.com/gridlab/internal/lang/tokens"
)

// A slot is a run of tokens that can be swapped for another while the program runs.
// In "a[i + 1] = 0;", a change to the 1 has the slot "i + 1", and a change to the = has the whole statement.
type slot struct {
	role     role
	from, to int
}

// role is the kind of code in a slot. Each has its own way to choose among variants.
type role int

const (
	noSlot    role = iota
	value          // an expression
	condition      // an expression that is true or false
	step           // an assignment in the heading of a loop
	statement
	guard // the place before a statement, at which it can be switched off
	gap   // a place between statements
)

// slotOf returns the smallest slot that holds the tokens from from up to to, if there is one.
func (p *program) slotOf(from, to int) slot {
	if p.Syntax.Packing == nil || p.At(from).Macro || p.At(from).Is("if", "else") || p.isFixed(from) {
		return slot{}
	}
	from, to = p.widen(from, to)
	for p.Find(from, ",") < to && !p.InBlock(from) && !p.IsHeader(p.At(from).Parent) {
		from, to = p.widen(p.At(from).Parent, to) // it spans arguments, so the call is the slot
	}
	switch {
	case p.Find(from, ";") < to || p.isConstant(from) || p.At(from).Is("{"):
		return slot{}
	case p.braced():
		return p.bracedSlot(from, to)
	}
	return p.parenthesisedSlot(from, to)
}

// widen takes in whole brackets, and then all up to the separators on both sides.
func (p *program) widen(from, to int) (int, int) {
	for i := from; i < to; i++ {
		from, to = min(from, p.At(i).Match), max(to, p.At(i).Match+1)
	}
	for parent := p.At(from).Parent; from-1 > parent && !p.separates(from-1); {
		from = p.Previous(from)
	}
	for p.At(to).Match >= to && !p.separates(to) {
		to = p.Next(to)
	}
	return from, to
}

// separates reports whether token i can be no part of an expression that is chosen as a whole.
func (p *program) separates(i int) bool {
	t := p.At(i)
	return t.Kind == tokens.None || t.Block || t.Is(assignments...) || t.Is(",") && !p.isFixed(i) ||
		t.Is(";", "?", ":", "return", "else", "do", "if", "for", "while", "range", "switch", "case") ||
		t.Is(p.Syntax.Separators) || p.IsHeader(min(i, t.Match))
}

// acts reports whether the tokens jump, or are part of an assignment other than its value.
func (p *program) acts(from, to int) bool {
	return p.Find(from, assignments...) <= to && p.At(p.Find(from, assignments...)).Is(assignments...) ||
		p.At(from).Is("break", "continue", "return")
}

func (p *program) counts(from, to int) bool {
	return p.At(from).Is("++", "--") || p.At(to-1).Is("++", "--")
}

func (p *program) parenthesisedSlot(from, to int) slot {
	start, acts := p.StatementStart(from), p.acts(from, to)
	inHeading := p.At(p.At(from).Parent - 1).Is("for")
	switch {
	case p.InBlock(from) && (acts || from == start):
		if p.Syntax.ChecksAssignment && from == start && p.At(start+1).Is("=") {
			return slot{} // a variant might leave the variable with no value
		}
		return p.statementSlot(start, p.Find(start, ";")+1)
	case inHeading && (acts || p.counts(from, to) && p.At(to).Is(",", ")")):
		if p.isFixed(from) {
			return slot{}
		}
		return slot{step, from, p.Find(from, ",", ";")}
	case acts:
		to = p.Find(from, ",", ";")
	}
	return p.expressionSlot(from, to)
}

// bracedSlot prefers a whole statement, which spares a guess at the type of an expression.
func (p *program) bracedSlot(from, to int) slot {
	start, acts := p.StatementStart(from), p.acts(from, to)
	last, next := p.Find(start, ";", "{"), p.Find(from, ";", "{")
	isSimple := p.At(start).Kind == tokens.Name && !p.isFixed(start) && p.At(last).Is("}", ";") &&
		!p.isWrittenSemicolon(last)
	endsHeading := p.At(next).Is("{") && p.At(next).Block
	switch {
	case isSimple && !p.At(p.At(from).Parent).Is("["):
		return slot{statement, start, last}
	case !p.InBlock(from):
	case endsHeading && (acts || p.counts(from, to)):
		return slot{step, start, next}
	case p.isWrittenSemicolon(next) && (acts || p.counts(from, to)):
		return slot{} // the first part of a heading
	case endsHeading || p.isWrittenSemicolon(next):
	case acts || from == start || p.At(p.Find(from, ";", "=")).Is("="):
		return p.statementSlot(start, p.Find(start, ";"))
	}
	return p.expressionSlot(from, to)
}

func (p *program) statementSlot(from, to int) slot {
	if to > len(p.Tokens) {
		return slot{}
	}
	if t := p.At(from); p.isFixed(from) || t.Kind == tokens.Keyword && !t.Is("break", "continue", "return", "this") {
		return slot{} // braces would end the scope of a declaration
	}
	return slot{statement, from, to}
}

func (p *program) expressionSlot(from, to int) slot {
	switch {
	case p.isFixed(from) && p.At(from+1).Kind == tokens.Name:
		return slot{} // a declaration
	case p.Find(from, "<", "<=", ">", ">=", "==", "!=", "&&", "||", "!", "true", "false") < to || p.At(from-1).Is("if"):
		return slot{condition, from, to}
	}
	return slot{value, from, to}
}

// isConstant reports whether the compiler must know the value at token i.
func (p *program) isConstant(i int) bool {
	start, parent := p.StatementStart(i), p.At(i).Parent
	follows := func(texts ...string) bool { return p.Find(start, texts...) < min(i, p.Find(start, ";")) }
	isGlobal, inIndex := p.At(start).Parent < 0, p.At(parent).Is("[")
	switch {
	case follows(strings.Fields(p.Syntax.ConstantAfter)...) || isGlobal && p.Syntax.ConstantGlobals:
		return true
	case !p.Syntax.ConstantSizes:
		return false
	case !p.typeFirst(): // [n]int
		return inIndex && (p.At(p.Next(parent)).Kind == tokens.Name || p.At(start).Is("var") && !follows("="))
	}
	inList := p.At(parent).Is("{") && !p.At(parent).Block
	mayBecomeSize := follows("const") && !inList && (isGlobal || p.At(i).Kind == tokens.Number && p.At(i-1).Is("="))
	return inIndex && p.isFixed(p.nameBefore(parent)) || mayBecomeSize
}
