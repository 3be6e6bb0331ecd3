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

// Language is a programming language.
type Language string

// The languages that the checker can build.
const (
	C          Language = "C"
	CPP        Language = "C++"
	Java       Language = "Java"
	Python     Language = "Python"
	JavaScript Language = "JavaScript"
	Go         Language = "Go"
)

// IsC reports whether l is C or C++.
func (l Language) IsC() bool { return l == C || l == CPP }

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

var keywords = map[Language]string{
	C:          "do switch case default goto sizeof struct enum union typedef const static extern inline register volatile true false NULL",
	CPP:        "do switch case default goto sizeof struct enum union typedef const static extern inline register volatile true false NULL nullptr class constexpr using namespace template typename operator new delete this public private try catch throw and or not",
	Java:       "do switch case default class enum interface static final public private protected import package new this throw throws try catch finally extends implements instanceof true false null",
	Python:     "elif def class import from as in is and or not lambda pass global nonlocal with try except finally raise yield del assert True False None",
	JavaScript: "do switch case default class function const let var new this of in typeof import try catch finally throw async await true false null undefined",
	Go:         "switch case default func var const type struct import package range defer go goto map true false nil",
}

var longSymbols = strings.Fields("<= >= == != === !== && || ++ -- += -= *= /= %= &= |= ^= << >> <<= >>= >>> -> :: := => ** **= // //= .. ... ?. ??")

type lexer struct {
	scanner.Scanner
	file     *File
	keywords []string
	open     []int // the brackets that are not closed yet
	macro    bool
}

// Scan splits text, whose lines end in "\n". It takes any text without complaint.
func Scan(language Language, text string) *File {
	l := lexer{file: &File{Language: language, Text: text}, keywords: strings.Fields(commonKeywords + keywords[language])}
	l.Init(strings.NewReader(text))
	l.Error = func(*scanner.Scanner, string) {} // its rules for literals are Go's
	l.Whitespace = 1<<' ' | 1<<'\t' | 1<<'\r' | 1<<'\f'
	l.IsIdentRune = func(c rune, i int) bool {
		return c == '_' || c == '$' || unicode.IsLetter(c) || i > 0 && unicode.IsDigit(c)
	}
	if language == Python {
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
	start, line, language := l.Offset, l.Line, l.file.Language
	sofar := func() string { return l.file.Text[start:l.Pos().Offset] }
	kind := Symbol
	switch {
	case c == '\n':
		l.endLine()
		return
	case c == '\\':
		l.Next() // the line goes on
		return
	case c == '#' && language.IsC() && !l.macro:
		if l.macro = l.Scan() == scanner.Ident && l.TokenText() == "define"; !l.macro {
			l.skipLine()
		}
		return
	case c == '#' && (language == Python || start == 0):
		l.skipLine()
		return
	case c == scanner.Ident:
		if kind = Name; slices.Contains(l.keywords, sofar()) {
			kind = Keyword
		} else if l.Peek() == '"' || l.Peek() == '\'' { // a prefix, as in f"…"
			l.Scan()
			kind = String
			l.finishString(l.TokenText())
		}
	case c == scanner.Int || c == scanner.Float:
		for kind = Number; l.IsIdentRune(l.Peek(), 1) || l.Peek() == '\'' && language == CPP; {
			l.Next()
		}
	case c == scanner.String || c == scanner.Char || c == scanner.RawString:
		kind = String
		l.finishString(sofar())
	case c == '/' && language == JavaScript && !l.file.EndsOperand(len(l.file.Tokens)-1):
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
	i := len(f.Tokens) - 1
	last, ends := f.At(i), l.macro
	inBraces := len(l.open) == 0 || f.At(l.open[len(l.open)-1]).Is("{")
	switch complete := f.EndsOperand(i) || last.Is("}", "++", "--", "break", "continue", "return"); f.Language {
	case Python:
		ends = len(l.open) == 0 && i >= 0 && !last.Is(";")
	case Go:
		ends = complete
	case JavaScript:
		next := strings.TrimSpace(f.Text[l.Pos().Offset:])
		ends = complete && inBraces && !last.Is("}") && (next == "" || !strings.Contains(".?:+-*/&|,{", next[:1]))
	}
	if ends {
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
