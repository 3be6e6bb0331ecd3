// Package tokens reads the source of a solution as a row of tokens with
// matched brackets. That is all the structure that the checker needs: a wrong
// guess about it costs a candidate repair, and the compiler has the last word.
//
// The lexer is text/scanner, which has no tables to load when gridlab starts.
package tokens

import (
	"slices"
	"strings"
	"text/scanner"
	"unicode"
)

// Kind is a class of tokens.
type Kind int

// The kinds. Beyond both ends of a file lie tokens of kind None.
const (
	None Kind = iota
	Name
	Keyword
	Number
	String
	Symbol
)

// Token is a word or a symbol. A line break that ends a statement is a ";" of no width.
type Token struct {
	Kind       Kind
	Text       string
	Start, End int // in bytes
	Line       int
	Parent     int  // the index of the bracket that it is inside, or -1
	Match      int  // of a bracket, the index of its partner; of any other token, its own
	Block      bool // it is a brace round statements, not round values
	Macro      bool // it is part of a #define
}

// Is reports whether t is one of the texts.
func (t Token) Is(texts ...string) bool { return slices.Contains(texts, t.Text) }

const commonKeywords = "if else for while break continue return "

var longSymbols = strings.Fields("<= >= == != === !== && || ++ -- += -= *= /= %= &= |= ^= << >> <<= >>= >>> " +
	"-> :: := => ** **= // //= .. ... ?. ??")

type lexer struct {
	scanner.Scanner
	file     *File
	keywords []string
	open     []int // the brackets that are not closed yet
	macro    bool
}

// Scan splits text, whose lines end in "\n". It takes any text without complaint.
func Scan(syntax *Syntax, text string) *File {
	l := lexer{file: &File{Syntax: syntax, Text: text}, keywords: strings.Fields(commonKeywords + syntax.Keywords)}
	l.Init(strings.NewReader(text))
	l.Error = func(*scanner.Scanner, string) {} // its rules for literals are Go's
	l.Whitespace = 1<<' ' | 1<<'\t' | 1<<'\r' | 1<<'\f'
	l.IsIdentRune = func(c rune, i int) bool {
		return c == '_' || c == '$' || unicode.IsLetter(c) || i > 0 && unicode.IsDigit(c)
	}
	if syntax.Layout == Indented {
		l.Mode &^= scanner.ScanComments | scanner.SkipComments
	}
	for c := l.Scan(); c != scanner.EOF; c = l.Scan() {
		l.token(c)
	}
	l.endLine()
	l.file.markBlocks()
	return l.file
}

func (l *lexer) token(c rune) {
	start, line, syntax := l.Offset, l.Line, l.file.Syntax
	sofar := func() string { return l.file.Text[start:l.Pos().Offset] }
	kind := Symbol
	switch {
	case c == '\n':
		l.endLine()
		return
	case c == '\\':
		l.Next() // the line goes on
		return
	case c == '#' && start == 0 && strings.Contains(l.file.Text, PreludeEnd):
		l.skipPast(PreludeEnd)
		return
	case c == '#' && syntax.Macros && !l.macro:
		l.macro = l.Scan() == scanner.Ident && l.TokenText() == "define"
		if !l.macro {
			l.skipLine()
		}
		return
	case c == '#' && (syntax.Layout == Indented || start == 0):
		l.skipLine()
		return
	case c == scanner.Ident:
		kind = Name
		if slices.Contains(l.keywords, sofar()) {
			kind = Keyword
		} else if l.Peek() == '"' || l.Peek() == '\'' { // a prefix, as in f"…"
			l.Scan()
			kind = String
			l.finishString(l.TokenText())
		}
	case c == scanner.Int || c == scanner.Float:
		kind = Number
		for l.IsIdentRune(l.Peek(), 1) || l.Peek() == syntax.DigitMark && syntax.DigitMark != 0 {
			l.Next()
		}
	case c == scanner.String || c == scanner.Char || c == scanner.RawString:
		kind = String
		l.finishString(sofar())
	case c == '/' && syntax.Regexps && !l.file.EndsOperand(len(l.file.Tokens)-1):
		kind = String
		l.skipPast("/")
	default:
		for slices.Contains(longSymbols, sofar()+string(l.Peek())) {
			l.Next()
		}
	}
	l.add(Token{Kind: kind, Text: sofar(), Start: start, End: l.Pos().Offset, Line: line})
}

// finishString reads on if what looked like an empty string opens one in triple quotes.
func (l *lexer) finishString(text string) {
	if len(text) == 2 && l.Peek() == rune(text[0]) {
		l.Next()
		l.skipPast(text + text[:1])
	}
}

func (l *lexer) skipPast(end string) {
	for start := l.Pos().Offset; ; {
		switch c := l.Next(); {
		case c == '\\':
			l.Next()
		case c == scanner.EOF || strings.HasSuffix(l.file.Text[start:l.Pos().Offset], end):
			return
		}
	}
}

func (l *lexer) skipLine() {
	for l.Peek() != '\n' && l.Peek() != scanner.EOF {
		l.Next()
	}
}

// endLine adds the semicolon that a line break stands for.
func (l *lexer) endLine() {
	f := l.file
	last, open := f.At(len(f.Tokens)-1), Token{}
	if len(l.open) > 0 {
		open = f.At(l.open[len(l.open)-1])
	}
	if l.macro || f.Syntax.EndsLine != nil && f.Syntax.EndsLine(f, open, f.Text[l.Pos().Offset:]) {
		l.add(Token{Kind: Symbol, Text: ";", Start: last.End, End: last.End, Line: last.Line})
	}
	l.macro = false
}

func (l *lexer) add(t Token) {
	f := l.file
	i := len(f.Tokens)
	t.Parent, t.Match, t.Macro = -1, i, l.macro
	if n := len(l.open); n > 0 && t.Is(")", "]", "}") {
		t.Match, l.open = l.open[n-1], l.open[:n-1]
		f.Tokens[t.Match].Match = i
	}
	if n := len(l.open); n > 0 {
		t.Parent = l.open[n-1]
	}
	if t.Is("(", "[", "{") {
		l.open = append(l.open, i)
	}
	f.Tokens = append(f.Tokens, t)
}
