package tokens

import (
	"cmp"
	"slices"
	"strings"
)

// File is a source text with its tokens.
type File struct {
	Syntax *Syntax
	Text   string
	Tokens []Token

	loopMacros []string // such as rep, of "#define rep(i, n) for (…)"
}

// At returns the ith token, or one of kind None.
func (f *File) At(i int) Token {
	if i < 0 || i >= len(f.Tokens) {
		return Token{Parent: -1, Match: i}
	}
	return f.Tokens[i]
}

// Next returns the index after token i and, if that opens a bracket, after all that it holds.
func (f *File) Next(i int) int { return max(i, f.At(i).Match) + 1 }

// Previous is the reverse of [File.Next]: the start of the token or bracket before i.
func (f *File) Previous(i int) int { return min(i-1, f.At(i-1).Match) }

// Find returns the first of the texts from i on, without entering a bracket.
// With none, it returns the end of the bracket that i is in, or of the file.
func (f *File) Find(i int, texts ...string) int {
	for ; i < len(f.Tokens) && f.At(i).Match >= i && !f.At(i).Is(texts...); i = f.Next(i) {
	}
	return i
}

// Holds reports whether any token from from up to to is one of the texts, in a bracket or not.
func (f *File) Holds(from, to int, texts ...string) bool {
	for i := from; i < to; i++ {
		if f.At(i).Is(texts...) {
			return true
		}
	}
	return false
}

// Span returns the source from token from up to token to.
func (f *File) Span(from, to int) string {
	start := f.At(from).Start
	return f.Text[start:max(start, f.At(to-1).End)]
}

// Indent returns the blanks that start the line of token i.
func (f *File) Indent(i int) string {
	line := f.Text[strings.LastIndexByte(f.Text[:f.At(i).Start], '\n')+1:]
	return line[:len(line)-len(strings.TrimLeft(line, " \t"))]
}

// EndsOperand reports whether a value may end with token i, so that a binary operator may follow.
func (f *File) EndsOperand(i int) bool {
	t := f.At(i)
	return t.Kind == Name || t.Kind == Number || t.Kind == String || t.Is(")") && !f.IsHeader(t.Match) ||
		t.Is("]", "true", "false", "True", "False", "None", "null", "nil", "undefined", "this")
}

// MayEndStatement reports whether a statement may end with token i.
func (f *File) MayEndStatement(i int) bool {
	return f.EndsOperand(i) || f.At(i).Is("}", "++", "--", "break", "continue", "return")
}

// IsHeader reports whether token i opens the parenthesis after if, for or the like.
func (f *File) IsHeader(i int) bool {
	return f.Syntax.Layout == Parenthesised && f.At(i).Is("(") &&
		(f.At(i-1).Is("if", "for", "while", "switch") || f.IsLoopMacro(i-1))
}

// IsLoopMacro reports whether token i names a macro that stands for the head of a loop.
func (f *File) IsLoopMacro(i int) bool { return f.At(i).Is(f.loopMacros...) && !f.At(i).Macro }

// InBlock reports whether token i is in no bracket but braces round statements.
func (f *File) InBlock(i int) bool { return f.At(i).Parent < 0 || f.At(f.At(i).Parent).Block }

// StartsStatement reports whether a statement or a declaration starts at token i.
func (f *File) StartsStatement(i int) bool {
	before := f.At(i - 1)
	if before.Is(":") && f.InBlock(i) {
		start := i - 1
		for start > 0 && !f.At(start-1).Is(":") && !f.StartsStatement(start) {
			start = f.Previous(start)
		}
		isLabel := start == i-2 && !f.At(start-1).Is(":")
		return isLabel || f.At(start).Kind == Keyword && !f.At(start).Is("return", "const", "let", "var")
	}
	return f.InBlock(i) && (i == 0 || before.Block || before.Is(";") || before.Is(")") && f.IsHeader(before.Match) ||
		before.Is("else", "do") && f.Syntax.Layout != Indented)
}

// StatementStart returns the first token of the innermost statement that holds token i.
func (f *File) StatementStart(i int) int {
	for i = min(i, f.At(i).Match); !f.InBlock(i); {
		i = f.At(i).Parent
	}
	for i > 0 && !f.StartsStatement(i) {
		i = f.Previous(i)
	}
	return i
}

// StatementEnd returns the index after the statement that starts at i, with its body.
func (f *File) StatementEnd(i int) int {
	switch t := f.At(i); {
	case f.Syntax.Layout == Indented:
		end := f.Find(i, ";") + 1
		for end < len(f.Tokens) && len(f.Indent(end)) > len(f.Indent(i)) {
			end = f.Find(end, ";") + 1
		}
		return min(end, len(f.Tokens))
	case t.Block && t.Match > i:
		return t.Match + 1
	case t.Is("do"):
		return f.StatementEnd(f.StatementEnd(i + 1))
	case t.Is("if", "for", "while", "switch") || f.IsLoopMacro(i):
		end := f.StatementEnd(f.Body(i))
		if t.Is("if") && f.At(end).Is("else") {
			return f.StatementEnd(end + 1)
		}
		return end
	}
	i = f.Find(i, ";")
	if f.At(i).Is(";") {
		return i + 1
	}
	return i
}

// Body returns the first token of the body of the if or the loop that starts at i.
func (f *File) Body(i int) int {
	switch {
	case f.Syntax.Layout == Indented:
		return f.Find(i, ":") + 1
	case f.Syntax.Layout == Braced:
		for i = f.Find(i, "{"); f.At(i).Is("{") && !f.At(i).Block; {
			i = f.Find(f.Next(i), "{")
		}
		return i
	case f.At(i).Is("do"):
		return i + 1
	}
	return f.Next(f.Find(i, "("))
}

// Loops returns the first token of each loop statement.
func (f *File) Loops() (loops []int) {
	tails := map[int]bool{} // the "while" of each "do"
	for i, t := range f.Tokens {
		if t.Kind == Keyword && t.Is("for", "while", "do") && !t.Macro && !tails[i] && f.InBlock(i) {
			loops = append(loops, i)
			if t.Is("do") {
				tails[f.StatementEnd(i+1)] = true
			}
		}
	}
	return loops
}

func (f *File) markBlocks() {
	mark := func(i int) {
		if f.At(i).Is("{") {
			f.Tokens[i].Block, f.Tokens[f.At(i).Match].Block = true, true
		}
	}
	for i, t := range f.Tokens {
		switch before := f.At(i - 1); {
		case f.Syntax.Layout == Indented:
		case f.Syntax.Layout == Braced:
			brace := f.Find(i, "{")
			if t.Is("if", "for", "switch") && f.At(brace-2).Is("]") && f.At(brace-1).Kind == Name {
				brace = f.Find(f.Next(brace), "{") // that one was of a literal such as []int{1, 2}
			}
			if t.Is("if", "for", "switch", "else", "struct") || t.Is("func") && brace < f.Find(i, ";") {
				mark(brace)
			}
		case t.Macro && t.Kind == Name && (!before.Macro || before.Is(";")):
			if f.At(i+1).Is("(") && f.At(f.Next(i+1)).Is("for") {
				f.loopMacros = append(f.loopMacros, t.Text)
			}
		case !t.Is("{"):
		case before.Is(")", "=>", "else", "do", "try", "finally") || f.At(i-2).Is("class"):
			mark(i)
		case f.Syntax.Typing == TypeFirst && f.Holds(i, t.Match, ";"):
			mark(i)
		}
	}
}

// Edit replaces the bytes from Start up to End.
type Edit struct {
	Start, End int
	Text       string
}

// With returns the text after the edits, which must not overlap. Insertions at one place keep their order.
func (f *File) With(edits ...Edit) string {
	var text strings.Builder
	done := 0
	byPlace := func(a, b Edit) int { return cmp.Or(a.Start-b.Start, a.End-b.End) }
	for _, e := range slices.SortedStableFunc(slices.Values(edits), byPlace) {
		text.WriteString(f.Text[done:e.Start])
		text.WriteString(e.Text)
		done = e.End
	}
	return text.String() + f.Text[done:]
}

// Before returns the edit that puts text before token i.
func (f *File) Before(i int, text string) Edit {
	if i >= len(f.Tokens) {
		return Edit{len(f.Text), len(f.Text), text}
	}
	return Edit{f.At(i).Start, f.At(i).Start, text}
}
