package mutate

import (
	"slices"
	"strings"

	"example.com/gridlab/internal/lang/tokens"
)

var (
	libraryNames = strings.Fields("std cin cout cerr endl ios ios_base stdin stdout System Math sys fmt os console " +
		"process self")
	assignments = strings.Fields("= := += -= *= /= //= %= &= |= ^= <<= >>=")
)

// variable is all that goes by one name. What is known of it is guessed from how it is used.
type variable struct {
	name    string
	uses    []int // tokens
	rank    int   // the most indexes that follow it
	object  bool  // it is no number
	counts  bool  // it is used as a number somewhere, whatever else has its name
	defined bool  // the program gives it a value, so it is not the library's
	order   int   // of its first use, among the variables
}

func (v *variable) isNumber() bool { return v.counts || v.rank == 0 && !v.object }

// program is a file with what is known of its names.
type program struct {
	*tokens.File
	own       int    // how many tokens, from the first, are the reader's
	fixed     []bool // the tokens that no change touches
	functions []tokens.Function
	variables []*variable
	undefined []*variable
	byName    map[string]*variable
	scopeEnd  []int // for each use of a variable, how far it is sure to be in scope
}

func (p *program) typeFirst() bool { return p.Syntax.Typing == tokens.TypeFirst }
func (p *program) dynamic() bool   { return p.Syntax.Typing == tokens.Dynamic }
func (p *program) indented() bool  { return p.Syntax.Layout == tokens.Indented }
func (p *program) braced() bool    { return p.Syntax.Layout == tokens.Braced }

func study(f *tokens.File) *program {
	n := len(f.Tokens)
	p := &program{File: f, fixed: make([]bool, n), byName: map[string]*variable{}, scopeEnd: make([]int, n)}
	p.functions = f.Functions()
	p.own, _ = slices.BinarySearchFunc(f.Tokens, f.OwnLines()+1, func(t tokens.Token, line int) int {
		return t.Line - line
	})
	for i := range p.own {
		p.fixTypes(i)
	}
	for i := range p.own {
		p.fixDeclared(i)
	}
	for i := range p.own {
		if p.isVariable(i) {
			p.noteUse(i)
		}
	}
	p.undefined = slices.DeleteFunc(slices.Clone(p.variables), func(v *variable) bool { return v.defined })
	p.variables = slices.DeleteFunc(p.variables, func(v *variable) bool { return !v.defined })
	for i, v := range p.variables {
		v.order = i
	}
	return p
}

func (p *program) isVariable(i int) bool {
	t := p.At(i)
	isType := p.isTypeName(i) || p.typeFirst() && p.isFixed(i) && !t.Macro && p.At(i+1).Kind == tokens.Name
	isConstructed := p.Syntax.Constructors && p.isFixed(i) && t.Parent >= 0
	isCall := p.At(i+1).Is("(") && !isConstructed
	isMember := p.At(i-1).Is(".", "->", "::")
	return t.Kind == tokens.Name && !isType && !isCall && !isMember && !t.Is(libraryNames...)
}

// noteUse learns what it can from the variable at token i.
func (p *program) noteUse(i int) {
	name := p.At(i).Text
	v := p.byName[name]
	if v == nil {
		v = &variable{name: name}
		p.byName[name], p.variables = v, append(p.variables, v)
	}
	rank, after := p.indexes(i)
	v.uses, v.rank, p.scopeEnd[i] = append(v.uses, i), max(v.rank, rank), p.findScopeEnd(i)
	v.object = v.object || rank == 0 && p.At(after).Is(".", "->")
	v.counts = v.counts || p.isUsedAsNumber(i)
	isImportOrType := p.At(i-1).Is("class", "struct", "throws") ||
		p.At(p.StatementStart(i)).Is("import", "from", "package", "using", "typedef", "type")
	switch {
	case isImportOrType:
	case p.isFixed(i):
		isCode := p.At(i).Macro && !p.At(i-1).Is("(", ",") && p.At(i+1).Kind != tokens.Number // a macro but no constant
		v.defined, v.object = !isCode, v.object || p.declaresObject(i)
	case !p.typeFirst():
		v.defined = v.defined || p.mayGetValue(i)
	}
}

func (p *program) isUsedAsNumber(i int) bool {
	before, after := p.At(i-1), p.At(i+1)
	isIndex := before.Is("[") && p.EndsOperand(i-2) && !p.isFixed(i)
	isOperand := after.Is("++", "--", "-", "%", "//") || before.Is("-", "%", "<", "<=") && !p.isFixed(i-1)
	return !after.Is("[", ".", "->") && (isIndex || isOperand)
}

// declaresObject reports whether the name that is declared at token i is neither a number nor an array of C's.
func (p *program) declaresObject(i int) bool {
	if p.Syntax.Typing == tokens.NameFirst { // as in "var cells []point" or "out := make(…)"
		if p.At(i+1).Is(":=", "=") {
			i++
		}
		return p.At(i+1).Is("[", "*", "&", "make", "map", "bufio", "true", "false", "bool", "string")
	}
	mayBeNumber := p.At(i-1).Is(numberTypes...) || p.At(i-1).Is(",", "(", "[", "&") || p.At(i).Macro
	return p.typeFirst() && !p.At(i+1).Is("[") && !mayBeNumber
}

// mayGetValue reports whether token i may be a target or a parameter, where those need no declaration.
func (p *program) mayGetValue(i int) bool {
	isBuiltIn := p.At(i).Is("int", "str", "input", "Number", "list", "end", "sep")
	return p.At(i+1).Is("=", ",", "in", "=>", ")", "]") && !isBuiltIn || p.At(i+1).Is("=") && p.InBlock(i)
}

// indexes counts the indexes after token i, and returns the token after them.
func (p *program) indexes(i int) (n, after int) {
	for after = i + 1; p.At(after).Is("["); after = p.Next(after) {
		n++
	}
	return n, after
}

// findScopeEnd returns the end of the scope that a variable would have if it were declared at token i.
func (p *program) findScopeEnd(i int) int {
	if p.indented() {
		for at := i; at >= 0; at-- {
			if p.At(at).Is("def") && p.StatementEnd(at) > i {
				return p.StatementEnd(at)
			}
		}
		return len(p.Tokens)
	}
	start := p.StatementStart(i)
	for p.braced() && p.isWrittenSemicolon(start-1) {
		start = p.StatementStart(start - 1) // it is a later part of a heading
	}
	brace, block := p.Find(start, "{", ";"), p.At(start).Parent
	isBareBody := !p.StartsStatement(start) || p.At(start-1).Is(")", "else")
	switch {
	case p.At(i).Macro && !p.startsMacro(i):
		return p.Find(start, ";")
	case p.At(start).Is("for", "if") || p.IsLoopMacro(start) || isBareBody:
		return p.StatementEnd(start)
	case p.At(brace).Block && brace > i:
		return p.At(brace).Match // a parameter
	case block >= 0:
		return p.At(block).Match
	}
	return len(p.Tokens)
}

// isWrittenSemicolon reports whether token i is a semicolon that is no line break.
func (p *program) isWrittenSemicolon(i int) bool {
	return p.At(i).Is(";") && p.At(i).End > p.At(i).Start
}

// visible reports whether v may be used at token i.
func (p *program) visible(v *variable, i int) bool {
	return slices.ContainsFunc(v.uses, func(use int) bool {
		end := p.scopeEnd[use]
		if p.indented() { // a comprehension uses a name before it defines it, and a function sees later globals
			isGlobal := end == len(p.Tokens)
			return i < end && (use < i || p.At(use).Line == p.At(i).Line || isGlobal && p.findScopeEnd(i) < end)
		}
		isOutermost := end >= p.own-1 && p.isFixed(use) && p.InBlock(use)
		return use < i && i < end || isOutermost && p.Syntax.Hoists
	})
}

// likeness says how easily b is written for a at token i, from 0 to 1.
func (p *program) likeness(a, b *variable, i int) float64 {
	wantsNumber := a.isNumber() && !p.At(i+1).Is("[", ".", "->")
	fits := b.isNumber()
	if !wantsNumber {
		fits = a.rank == b.rank && (b.rank > 0 || b.object)
	}
	switch {
	case !fits && p.dynamic():
		return 0.03 // a row may be used whole, and so look like a number
	case !fits:
		return 0
	case wantsNumber && len(b.uses) == 1 && p.isNear(b, i):
		return 0.9 // it is given a value that nothing uses
	}
	like := 0.15
	if a.order-b.order == 1 || b.order-a.order == 1 { // n and m, i and j, dx and dy
		like += 0.55
	}
	if p.isNear(b, i) {
		like += 0.2
	}
	if len(a.name) == len(b.name) {
		like += 0.1
	}
	return like
}

// isNear reports whether v is used within two lines of token i.
func (p *program) isNear(v *variable, i int) bool {
	line := p.At(i).Line
	return slices.ContainsFunc(v.uses, func(use int) bool {
		return line-2 <= p.At(use).Line && p.At(use).Line <= line+2
	})
}
