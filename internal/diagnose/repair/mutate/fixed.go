package mutate

import (
	"strings"
	"unicode"

	"example.com/gridlab/internal/lang/tokens"
)

// This file finds the tokens that no change touches: types, imports, headings, and names where they are declared.

var (
	numberTypes = strings.Fields("int long short char unsigned signed double float byte size_t int32_t int64_t " +
		"ll LL ull auto var Integer int32 int64")
	plainTypes     = strings.Fields("void bool boolean string String")
	containerTypes = strings.Fields("vector pair deque queue stack array list set tuple")
	setUpCalls     = strings.Fields("tie sync_with_stdio setrecursionlimit freopen")
)

func (p *program) isFixed(i int) bool { return i >= 0 && i < len(p.fixed) && p.fixed[i] }

func (p *program) fix(from, to int) {
	for i := max(from, 0); i < min(to, len(p.fixed)); i++ {
		p.fixed[i] = true
	}
}

func (p *program) isTypeName(i int) bool {
	t := p.At(i)
	if t.Kind != tokens.Name || p.dynamic() {
		return false
	}
	isClass := p.Syntax.Generics && unicode.IsUpper(rune(t.Text[0])) && strings.ToUpper(t.Text) != t.Text
	return t.Is(numberTypes...) || t.Is(plainTypes...) || p.At(i+1).Is("<") && (t.Is(containerTypes...) || isClass)
}

// startsMacro reports whether token i is the name that a #define defines.
func (p *program) startsMacro(i int) bool {
	return p.At(i).Macro && (!p.At(i-1).Macro || p.At(i-1).Is(";"))
}

// fixTypes fixes what starts at token i, if it is a type or a heading.
func (p *program) fixTypes(i int) {
	t := p.At(i)
	isKeyword := t.Kind == tokens.Keyword
	switch {
	case isKeyword && t.Is("import", "from", "package", "using", "typedef", "type", "global", "nonlocal"):
		p.fix(i, p.Find(i, ";"))
	case isKeyword && t.Is("def", "func", "function", "class", "struct", "throws"):
		p.fix(i, p.Find(i, "{", ":", ";"))
	case t.Is(setUpCalls...) && p.At(i+1).Is("(") && !p.At(p.Next(i+1)).Is("="):
		p.fix(i, p.Next(i+1))
	case p.startsMacro(i) && p.At(i+1).Is("(") && p.At(i+1).Start == t.End:
		p.fix(i, p.Next(i+1)) // with its parameters
	case p.startsMacro(i):
		p.fix(i, i+1)
	case p.IsLoopMacro(i):
		p.fix(i, i+3) // with its counter
	case p.isTypeName(i):
		p.fix(i, p.typeEnd(i))
	}
}

// typeEnd returns the index after the name of a type and its arguments, as in vector<pair<int, int>>.
func (p *program) typeEnd(name int) int {
	end := name + 1
	if !p.At(end).Is("<") {
		return end
	}
	for depth := 0; !p.At(end).Is(";", ""); end++ {
		depth += strings.Count(p.At(end).Text, "<") - strings.Count(p.At(end).Text, ">")
		if depth <= 0 {
			return end + 1
		}
	}
	return end
}

// fixDeclared fixes the names of a declaration whose first name is at token i, or whose := is.
func (p *program) fixDeclared(i int) {
	t := p.At(i)
	if t.Is(":=") && p.Syntax.Typing == tokens.NameFirst {
		first := i - 1
		for p.At(first - 1).Is(",") {
			first -= 2
		}
		p.fix(first, i+1)
		return
	}
	typeName, hasType := p.typeBefore(i)
	declares := t.Kind == tokens.Name && (hasType || p.At(i-1).Is("let", "var", "const"))
	unpacks := t.Is("[") && p.At(typeName).Is("auto") // as in auto [row, col]
	if !declares && !unpacks {
		return
	}
	p.fix(typeName, p.Next(i))
	for end := p.Find(i, ";", ":"); i < end && !p.At(i).Block; i = p.Next(i) {
		if p.At(i).Is(",") && !p.isFixed(i) {
			p.fix(i+1, i+2)
		}
	}
}

// typeBefore returns the token before i and before any *, & or [] there, and reports whether it ends a type.
func (p *program) typeBefore(i int) (at int, isType bool) {
	at = i - 1
	for p.typeFirst() {
		isPointer := p.At(at).Is("*", "&", "&&") && p.isFixed(at-1) && !p.At(at-1).Macro
		isArray := p.At(at).Is("]") && p.At(at-1).Is("[")
		if !isPointer && !isArray {
			break
		}
		at = p.Previous(at+1) - 1
	}
	switch t := p.At(at); {
	case p.At(i).Macro:
		return at, p.isTypeName(at)
	case t.Kind == tokens.Name:
		return at, p.typeFirst() && (at == i-1 || p.At(at+1).Is("[") || p.isFixed(at))
	default:
		return at, p.typeFirst() && t.Is(">", ">>", ">>>") && p.isFixed(at)
	}
}
