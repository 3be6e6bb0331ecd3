package mutate

import (
	"slices"
	"strings"
	"unicode"

	"example.com/gridlab/internal/lang/tokens"
)

var (
	numberTypes = strings.Fields("int long short char unsigned signed double float byte size_t int32_t int64_t ll LL ull auto var Integer int32 int64")
	otherTypes  = strings.Fields("void bool boolean string String vector pair deque queue stack array list set tuple")
	libraryUses = strings.Fields("std cin cout cerr endl ios ios_base stdin stdout System Math sys fmt os console process self")
	assignments = strings.Fields("= := += -= *= /= //= %= &= |= ^= <<= >>=")
)

// variable is all that goes by one name.
type variable struct {
	name    string
	uses    []int // tokens
	rank    int   // the most indexes that follow it
	object  bool  // it is no number
	counts  bool  // it is used as a number somewhere, whatever else has its name
	defined bool  // the program gives it a value, so it is not the library's
	order   int   // of its first use, among the variables
}

// program is a file with what is known of its names.
type program struct {
	*tokens.File
	fixed     []bool // the tokens of types and of declared names, which no change touches
	variables []*variable
	undefined []*variable
	byName    map[string]*variable
	scopeEnd  []int // for each use of a variable, how far it is sure to be in scope
}

func study(f *tokens.File) *program {
	p := &program{File: f, fixed: make([]bool, len(f.Tokens)), byName: map[string]*variable{}, scopeEnd: make([]int, len(f.Tokens))}
	for i := range f.Tokens {
		p.fixTypes(i)
	}
	for i := range f.Tokens {
		p.fixDeclared(i)
	}
	for i, t := range f.Tokens {
		if p.isVariable(i) {
			p.noteUse(i, t.Text)
		}
	}
	p.undefined = slices.DeleteFunc(slices.Clone(p.variables), func(v *variable) bool { return v.defined })
	p.variables = slices.DeleteFunc(p.variables, func(v *variable) bool { return !v.defined })
	for i, v := range p.variables {
		v.order = i
	}
	return p
}

// typed reports whether declarations start with a type.
func (p *program) typed() bool { return p.Language.IsC() || p.Language == tokens.Java }

func (p *program) isFixed(i int) bool { return i >= 0 && i < len(p.fixed) && p.fixed[i] }

func (p *program) fix(from, to int) {
	for i := from; i < min(to, len(p.fixed)); i++ {
		p.fixed[i] = true
	}
}

func (p *program) isTypeName(i int) bool {
	t := p.At(i)
	return t.Kind == tokens.Name && p.Language != tokens.Python && p.Language != tokens.JavaScript &&
		(t.Is(numberTypes...) || t.Is("void", "bool", "boolean", "string", "String") || t.Is(otherTypes...) && p.At(i+1).Is("<") ||
			p.Language == tokens.Java && unicode.IsUpper(rune(t.Text[0])) && strings.ToUpper(t.Text) != t.Text && p.At(i+1).Is("<"))
}

// fixTypes fixes what starts at token i, if it is a type or a heading.
func (p *program) fixTypes(i int) {
	switch t := p.At(i); {
	case t.Is("import", "package", "using", "typedef", "global", "nonlocal") && t.Kind == tokens.Keyword, t.Is("from") && p.Language == tokens.Python:
		p.fix(i, p.Find(i, ";"))
	case t.Is("tie", "sync_with_stdio", "setrecursionlimit", "freopen") && p.At(i+1).Is("(") && !p.At(p.Next(i+1)).Is("="):
		p.fix(i, p.Next(i+1))
	case t.Is("type") && p.Language == tokens.Go:
		p.fix(i, p.Find(i, ";"))
	case t.Is("def", "func", "function", "class", "struct", "throws") && t.Kind == tokens.Keyword:
		p.fix(i, p.Find(i, "{", ":", ";"))
	case t.Macro && (!p.At(i-1).Macro || p.At(i-1).Is(";")):
		if p.fix(i, i+1); p.At(i+1).Is("(") && p.At(i+1).Start == t.End {
			p.fix(i, p.Next(i+1))
		}
	case p.IsLoopMacro(i):
		p.fix(i, i+3) // with its counter
	case p.isTypeName(i):
		end := i + 1
		for depth := 0; (depth > 0 || end == i+1 && p.At(end).Is("<")) && !p.At(end).Is(";", ""); end++ {
			depth += strings.Count(p.At(end).Text, "<") - strings.Count(p.At(end).Text, ">")
		}
		p.fix(i, end)
	}
}

// fixDeclared fixes the names of a declaration whose first name is at token i.
func (p *program) fixDeclared(i int) {
	t, before := p.At(i), i-1
	if p.Language == tokens.Go && t.Is(":=") {
		for p.fix(before, i+1); p.At(before - 1).Is(","); p.fix(before, i) {
			before -= 2
		}
	}
	for p.typed() && (p.At(before).Is("*", "&", "&&") && p.isFixed(before-1) && !p.At(before-1).Macro || p.At(before).Is("]") && p.At(before-1).Is("[")) {
		before = p.Previous(before+1) - 1
	}
	afterType := p.typed() && !t.Macro && (p.At(before).Kind == tokens.Name && (before == i-1 || p.At(before+1).Is("[") || p.isFixed(before)) ||
		p.At(before).Is(">", ">>", ">>>") && p.isFixed(before))
	if t.Macro {
		afterType = p.isTypeName(before)
	}
	bindings := t.Is("[") && p.At(before).Is("auto")
	if !bindings && (t.Kind != tokens.Name || !afterType && !p.At(i-1).Is("let", "var", "const")) {
		return
	}
	p.fix(before, p.Next(i))
	for end := p.Find(i, ";", ":"); i < end && !p.At(i).Block; i = p.Next(i) {
		if p.At(i).Is(",") && !p.isFixed(i) {
			p.fix(i+1, i+2)
		}
	}
}

func (p *program) isVariable(i int) bool {
	t := p.At(i)
	isType := p.typed() && p.isFixed(i) && !t.Macro && p.At(i+1).Kind == tokens.Name
	isCall := p.At(i+1).Is("(") && (!p.isFixed(i) || p.Language != tokens.CPP || p.At(i).Parent < 0)
	return t.Kind == tokens.Name && !p.isTypeName(i) && !isType && !isCall && !t.Is(libraryUses...) && !p.At(i-1).Is(".", "->", "::")
}

func (p *program) noteUse(i int, name string) {
	v := p.byName[name]
	if v == nil {
		v = &variable{name: name}
		p.byName[name], p.variables = v, append(p.variables, v)
	}
	v.uses = append(v.uses, i)
	rank, after := p.indexes(i)
	v.rank = max(v.rank, rank)
	start := p.At(p.StatementStart(i))
	switch {
	case start.Is("import", "from", "package", "using", "typedef", "type"), p.At(i-1).Is("class", "struct", "throws"):
	case p.isFixed(i):
		v.defined = true
		before := p.At(i - 1)
		v.object = v.object || p.typed() && rank == 0 && !before.Is(numberTypes...) && !before.Is(",", "(", "[", "&") && !p.At(i).Macro
		if p.At(i).Macro && !p.At(i-1).Is("(", ",") && p.At(i+1).Kind != tokens.Number {
			v.defined = false // a macro that is no constant
		}
	case !p.typed():
		v.defined = v.defined || p.At(i+1).Is("=", ",", "in", "=>", ")", "]") && !p.At(i).Is("int", "str", "input", "Number", "list", "end", "sep") ||
			p.At(i+1).Is("=") && p.InBlock(i)
	}
	if p.Language == tokens.Go && p.isFixed(i) { // as in "var cells []point" or "out := make(…)"
		value := i + 1
		if p.At(value).Is(":=", "=") {
			value++
		}
		v.object = v.object || p.At(value).Is("[", "*", "&", "make", "map", "bufio", "true", "false", "bool", "string")
	}
	v.object = v.object || rank == 0 && p.At(after).Is(".", "->")
	if before := p.At(i - 1); !p.At(i+1).Is("[", ".", "->") {
		isIndex := before.Is("[") && p.EndsOperand(i-2) && !p.isFixed(i)
		v.counts = v.counts || isIndex || p.At(i+1).Is("++", "--", "-", "%", "//") || before.Is("-", "%", "<", "<=") && !p.isFixed(i-1)
	}
	p.scopeEnd[i] = p.findScopeEnd(i)
}

// indexes counts the indexes after token i, and returns the token after them.
func (p *program) indexes(i int) (n, after int) {
	for after = i + 1; p.At(after).Is("["); after = p.Next(after) {
		n++
	}
	return n, after
}

func (p *program) findScopeEnd(i int) int {
	if p.Language == tokens.Python {
		for at := i; at >= 0; at-- {
			if p.At(at).Is("def") && p.StatementEnd(at) > i {
				return p.StatementEnd(at)
			}
		}
		return len(p.Tokens)
	}
	if p.At(i).Macro && p.At(i-1).Macro && !p.At(i-1).Is(";") {
		return p.Find(p.StatementStart(i), ";")
	}
	start := p.StatementStart(i)
	for p.Language == tokens.Go && p.At(start-1).Is(";") && p.At(start-1).End > p.At(start-1).Start {
		start = p.StatementStart(start - 1) // it is a later part of a heading
	}
	if p.At(start).Is("for", "if") || p.IsLoopMacro(start) {
		return p.StatementEnd(start)
	}
	if !p.StartsStatement(start) || p.At(start-1).Is(")", "else") {
		return p.StatementEnd(start) // the body of a loop, with no braces
	}
	if brace := p.Find(start, "{", ";"); p.At(brace).Block && brace > i {
		return p.At(brace).Match // a parameter
	}
	if block := p.At(start).Parent; block >= 0 {
		return p.At(block).Match
	}
	return len(p.Tokens)
}

// visible reports whether v may be used at token i.
func (p *program) visible(v *variable, i int) bool {
	return slices.ContainsFunc(v.uses, func(use int) bool {
		if p.Language == tokens.Python {
			global := p.scopeEnd[use] == len(p.Tokens)
			return p.scopeEnd[use] > i && (use < i || p.At(use).Line == p.At(i).Line || global && p.findScopeEnd(i) < len(p.Tokens))
		}
		outermost := p.scopeEnd[use] >= len(p.Tokens)-1 && p.isFixed(use) && p.InBlock(use)
		return use < i && i < p.scopeEnd[use] || outermost && !p.Language.IsC()
	})
}

func (v *variable) isNumber() bool { return v.counts || v.rank == 0 && !v.object }

// likeness says how easily b is written for a at token i, from 0 to 1.
func (p *program) likeness(a, b *variable, i int) float64 {
	isNumber := a.isNumber() && !p.At(i+1).Is("[", ".", "->")
	if len(b.uses) == 1 && b.isNumber() && isNumber && p.isNear(b, i) {
		return 0.9 // it is given a value that nothing uses
	}
	if isNumber && !b.isNumber() || !isNumber && (a.rank != b.rank || b.rank == 0 && !b.object) {
		if p.typed() || p.Language == tokens.Go {
			return 0
		}
		return 0.03 // a row may be used whole, and so look like a number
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
	return slices.ContainsFunc(v.uses, func(use int) bool { return max(p.At(use).Line-p.At(i).Line, p.At(i).Line-p.At(use).Line) <= 2 })
}
