// Package mutate lists the small changes that might repair a program, and
// packs many of them into one source, to be chosen among when it runs.
package mutate

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/gridlab/internal/lang/tokens"
)

// Change is an edit within one line, or to a whole statement.
type Change struct {
	tokens.Edit
	Insertion tokens.Edit // of a statement at another place, or the edit of a second line
	Kind      Kind
	Line      int
	OtherLine int     // the line by which a statement is inserted, or 0
	Weight    float64 // how likely a slip of this kind is; about 1 for the commonest
	IsSize    bool    // it changes a large number, such as the size of an array
	IsModulus bool    // it may change what something is divided by, for its remainder

	from, to int // the tokens that it replaces
	slot     slot
	gap      int    // the token before which a schema inserts
	code     string // what it inserts
}

// Kind is what a change does.
type Kind int

// The kinds. Only the first two keep the numbers of all lines.
const (
	InLine  Kind = iota
	Removal      // of a statement
	Move
	Reset   // the first value of a variable is given again
	Restore // what a recursive call follows is undone after it
)

// Edits returns all of the change, for [tokens.File.With].
func (c Change) Edits() []tokens.Edit { return []tokens.Edit{c.Edit, c.Insertion} }

// slips lists the words that are written for one another in any language. A / stands for its division of integers.
var slips = []tokens.Slip{
	{Weight: 1, Pairs: "< <=, > >=, == !=, && ||, and or, + -, ++ --, += -=, min max, break continue"},
	{Weight: 0.6, Pairs: `< >, <= >=, true false, = +=, '0' '1', "0" "1", floor ceil, % /`},
	{Weight: 0.3, Pairs: "< >=, > <=, == >=, == <=, == >, == <, != <, != >"},
	{Weight: 0.2, Pairs: "* +, * /, * %, * -, / -, = -=, %= /=, %= -=, %= =, *= +=, << >>, & |"},
	{Weight: 0.2, Pairs: `break return, continue return, " " "", " " "\n", ' ' '\n', "" "\n"`},
}

type lister struct {
	*program
	changes []Change
	meant   map[string][]alternative // for a word of the slips
}

// alternative is a word that may have been meant.
type alternative struct {
	text   string
	weight float64
}

func alternatives(syntax *tokens.Syntax) map[string][]alternative {
	meant := map[string][]alternative{}
	for _, slip := range slices.Concat(slips, syntax.Slips) {
		for pair := range strings.SplitSeq(slip.Pairs, ", ") {
			words := tokens.Scan(&tokens.Syntax{Layout: tokens.Indented}, pair).Tokens // in which // is no comment
			a, b := words[0].Text, words[1].Text
			if a == "/" {
				a = syntax.Divide
			} else if b == "/" {
				b = syntax.Divide
			}
			meant[a] = append(meant[a], alternative{b, slip.Weight})
			meant[b] = append(meant[b], alternative{a, slip.Weight})
		}
	}
	return meant
}

// Changes returns the changes to try on a file, the likeliest first.
func Changes(f *tokens.File) []Change {
	l := lister{program: study(f), meant: alternatives(f.Syntax)}
	for i := range l.own {
		l.token(i)
	}
	for i, c := range l.changes {
		l.changes[i].slot, l.changes[i].IsModulus = l.slotOf(c.from, c.to), l.touchesModulus(c.from, c.to)
	}
	l.statements()
	l.directions()
	slices.SortStableFunc(l.changes, func(a, b Change) int { return cmp.Compare(b.Weight, a.Weight) })
	seen := map[[2]tokens.Edit]bool{}
	return slices.DeleteFunc(l.changes, func(c Change) bool {
		edits := [2]tokens.Edit(c.Edits())
		defer func() { seen[edits] = true }()
		return seen[edits] || c.IsSize && c.IsModulus
	})
}

// token lists the changes within a line that start at token i.
func (l *lister) token(i int) {
	l.heading(i)
	if l.fixed[i] {
		l.declaration(i)
		return
	}
	l.word(i)
	l.sign(i)
	l.terms(i)
	switch t, v := l.At(i), l.byName[l.At(i).Text]; {
	case t.Kind == tokens.Number:
		l.number(i)
	case v != nil && l.isVariable(i):
		l.variable(i, v)
		l.copies(i, v)
		l.swapIndexes(i)
	case t.Kind == tokens.Name && l.At(i-1).Is(".", "->"):
		l.member(i)
	}
}

// touchesModulus reports whether the tokens lie in the right operand of a %, or in the value of a variable that is one.
func (p *program) touchesModulus(from, to int) bool {
	start := p.StatementStart(from)
	for i := start; i < to; i++ {
		if p.At(i).Is("%") && i < from && from < p.operandEnd(i+1) || p.At(i).Is("%=") && i < from {
			return true
		}
		v := p.byName[p.At(i).Text]
		if v != nil && i < from && p.At(i+1).Is(assignments...) &&
			slices.ContainsFunc(v.uses, func(use int) bool { return p.At(use-1).Is("%", "%=") }) {
			return true
		}
	}
	return false
}

// add lists the change that puts text for the tokens from from up to to.
func (l *lister) add(from, to int, weight float64, text string) {
	first, last := l.At(from), l.At(to-1)
	if weight == 0 || first.Line != last.Line || text == l.Span(from, to) {
		return
	}
	if first.Start > 0 && text != "" && strings.Contains("+-", text[:1]) && l.Text[first.Start-1] == text[0] {
		text = " " + text // or "-" and "-1" would make "--1"
	}
	edit := tokens.Edit{Start: first.Start, End: last.End, Text: text}
	l.changes = append(l.changes, Change{Edit: edit, Line: first.Line, Weight: weight, from: from, to: to})
}

// word tries the words that token i is mistaken for.
func (l *lister) word(i int) {
	t := l.At(i)
	switch {
	case t.Is("<<", ">>") && l.Syntax.Streams && l.At(i+1).Kind != tokens.Number, // a stream
		t.Is("*", "&", "-") && !l.EndsOperand(i-1),
		t.Is("=") && (l.isFixed(l.nameBefore(i)) || !l.InBlock(i) && l.indented()),
		t.Is("true", "True") && l.At(l.StatementStart(i)).Is("while"),
		t.Kind == tokens.Name && l.isVariable(i) && l.byName[t.Text].defined:
		return
	case t.Is("=") && !l.braced() && l.At(t.Parent-1).Is("if", "while"):
		l.add(i, i+1, 1, "==")
	case t.Is("==") && l.StartsStatement(l.nameBefore(i)):
		l.add(i, i+1, 1, "=")
	case t.Is("/"):
		l.add(i, i+1, 1, l.Syntax.Divide)
	}
	for _, other := range l.meant[t.Text] {
		l.add(i, i+1, other.weight, other.text)
		if other.weight >= 0.6 {
			l.everywhere(i, other.weight/4, other.text)
			l.alongLine(i, other.weight/8, map[string]string{t.Text: other.text, other.text: t.Text})
		}
	}
}

// nameBefore returns the token before i, and before any indexes there.
func (p *program) nameBefore(i int) int {
	for p.At(i - 1).Is("]") {
		i = p.Previous(i)
	}
	return i - 1
}

func (l *lister) number(i int) {
	n, err := strconv.Atoi(l.At(i).Text)
	if err != nil {
		return
	}
	from := i
	if l.At(i-1).Is("-") && !l.EndsOperand(i-2) {
		from, n = i-1, -n
	}
	try := func(weight float64, values ...int) {
		for _, value := range values {
			if value >= 0 || !l.At(from-1).Is("[") || l.dynamic() {
				l.add(from, i+1, weight, strconv.Itoa(value))
			}
		}
	}
	if n >= 50 { // the size of an array
		first := len(l.changes)
		for rank, size := range []int{n + 2, n + 5, n + 1, 305, 1005, n * 10, n - 1} {
			weight := 0.3 / float64(1+rank)
			try(weight, size)
			l.everywhere(i, weight*1.1, strconv.Itoa(size))
		}
		for added := first; added < len(l.changes); added++ {
			l.changes[added].IsSize = true
		}
		return
	}
	try(0.9, n-1, n+1)
	if n*n == 1 {
		try(0.8, -n)
	}
	try(0.25, 2*n, n/2, 0, 1)
	try(0.1, n-2, n+2, -n)
	if l.inTable(i) {
		return
	}
	l.everywhere(i, 0.2, strconv.Itoa(n+1))
	l.everywhere(i, 0.15, strconv.Itoa(max(n-1, 0)))
	for _, v := range l.variables {
		if v.isNumber() && l.visible(v, i) {
			weight := 0.06
			if n <= 1 && l.isNear(v, i) {
				weight = 0.25
			}
			l.add(from, i+1, weight, v.name)
			l.everywhere(i, weight/2, v.name)
		}
	}
}

// inTable reports whether token i is in a list of nothing but numbers.
func (p *program) inTable(i int) bool {
	open := p.At(i).Parent
	end := p.At(open).Match
	isList := open >= 0 && end > i && (p.At(open).Is("{") || !p.EndsOperand(open-1)) && p.Find(open+1, ",") < end
	return isList && !slices.ContainsFunc(p.Tokens[open+1:end], func(t tokens.Token) bool {
		return t.Kind != tokens.Number && !t.Is(",", "-", "+")
	})
}

func (l *lister) variable(i int, v *variable) {
	if !v.defined && !l.dynamic() {
		return
	}
	for _, other := range l.variables {
		if other != v && l.visible(other, i) {
			like := l.likeness(v, other, i)
			l.add(i, i+1, 0.9*like, other.name)
			if like > 0.4 {
				l.everywhere(i, 0.2*like, other.name)
			}
			if like > 0.6 && v.isNumber() && l.bounds(i) {
				l.add(i, i+1, 0.45*like, fmt.Sprintf(l.Syntax.Min, v.name, other.name))
			}
			if like > 0.6 {
				l.alongLine(i, 0.15, map[string]string{v.name: other.name, other.name: v.name})
			}
		}
	}
	if l.dynamic() && !l.isValue(i, i+1) && !l.At(i+1).Is("[", ".", "(") {
		// The name that should get a value here may have none yet.
		for _, other := range slices.Concat(l.variables, l.undefined) {
			if other.isNumber() == v.isNumber() && !l.visible(other, i) || !other.defined && !other.object {
				l.add(i, i+1, map[bool]float64{true: 0.3, false: 0.08}[l.isNear(other, i)], other.name)
			}
		}
	}
	if v.isNumber() && l.isValue(i, i+1) && !l.At(i+1).Is("[", ".", "->") {
		l.add(i, i+1, 0.15, "0")
		l.add(i, i+1, 0.1, "1")
	}
	// Two names may have changed places, as in a[j][i].
	for next := i + 2; next <= i+6 && !l.endsClause(next-1); next++ {
		other := l.byName[l.At(next).Text]
		if other != nil && other != v && l.isVariable(next) && !l.fixed[next] && l.likeness(v, other, i) > 0.3 {
			l.add(i, next+1, 0.4*l.likeness(v, other, i), other.name+l.Text[l.At(i).End:l.At(next).Start]+v.name)
		}
	}
}

// bounds reports whether the number at token i is compared or halved, as a side is in counting the rings.
func (p *program) bounds(i int) bool {
	isCompared := p.At(i-1).Is("<", "<=", ">", ">=") || p.At(i+1).Is(">", ">=")
	return (isCompared || p.At(i+1).Is(p.Syntax.Divide)) && !p.At(i+1).Is("[", ".")
}

// member tries the program's other fields for the one at token i.
func (l *lister) member(i int) {
	for other, t := range l.Tokens[:l.own] {
		isSibling := t.Kind == tokens.Name && l.At(other-1).Is(".", "->") && l.At(other-2).Text == l.At(i-2).Text
		if isSibling && !l.At(other+1).Is("(", ".") && !l.At(i+1).Is("(", ".") {
			l.add(i, i+1, 0.5, t.Text)
		}
	}
}
