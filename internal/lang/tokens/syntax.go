package tokens

// Syntax is what sets a language's text apart. Each language fills one in, and
// code that reads or changes a source asks for a trait, never for the language.
type Syntax struct {
	Keywords string // beside if, else, for, while, break, continue and return
	Layout   Layout
	Typing   Typing
	// EndsLine, if it is set, reports whether a line break after the last token of f
	// ends a statement. It is given the bracket that is open, and the text to come.
	EndsLine func(f *File, open Token, rest string) bool

	Macros       bool   // a line that starts with # is for a preprocessor
	Regexps      bool   // a slash may open a literal
	DigitMark    rune   // may stand between the digits of a number
	Streams      bool   // << prints, and >> reads
	Constructors bool   // "T v(n)" declares a variable
	References   bool   // "T& v" shares what "T v" copies
	Generics     bool   // any capitalised name before < is a type
	Hoists       bool   // a name of the outermost scope may be used above its declaration
	Separators   string // the symbols that end an expression, beside the usual ones
	Not, Divide  string // the operators, the second for integers
	ElseIf       string
	Min          string // the smaller of the numbers %[1]s and %[2]s

	// A constant is needed after any of ConstantAfter, and perhaps in these places.
	ConstantAfter                  string
	ConstantGlobals, ConstantSizes bool
	// ChecksAssignment says that a local must be seen to get a value on every path.
	ChecksAssignment bool

	Prints   string // the names by which a statement prints
	Prompts  string // the function that prints its argument, and then reads
	Silenced string // a statement, %s, made so that it does not run

	Slips   []Slip // beside those of every language
	Shares  []Share
	Copying Copying
	Packing *Packing // nil if a build is so quick that each change can have its own
}

// Layout is how a statement such as "if" shows its body.
type Layout int

// The layouts.
const (
	Parenthesised Layout = iota // if (a) b;
	Braced                      // if a { b }
	Indented                    // if a: b
)

// Typing is how a variable gets its type.
type Typing int

// The typings.
const (
	Dynamic   Typing = iota // a = 1
	NameFirst               // var a int, or a := 1
	TypeFirst               // int a
)

// Slip lists pairs of words that are written for one another, as in "< <=, + -".
type Slip struct {
	Weight float64 // 1 for the commonest
	Pairs  string
}

// Share is a regular expression for code that may make rows share their memory, and what parts them.
type Share struct {
	Pattern, Parted string
	OneRow          bool // it repeats one row; otherwise it copies a matrix, but not its rows
}

// Copying holds formats of code about the variable %[1]s. Those that the language has no use for are empty.
type Copying struct {
	Row, Matrix string // its copy
	// Value is for most variables, and Array for one whose size is in its declaration.
	Value, Array Keeping
}

// Keeping holds the statements that save a matrix, that put it back, and that empty a variable.
type Keeping struct{ Save, Restore, Clear string }

// Packing is how one build holds many changes, and picks one as it runs.
type Packing struct {
	Value, Condition, Step Choice
	BuildCost              float64 // of a change that needs a build of its own, as a multiple of a packed one's
	WarmsUp                bool    // the first run in each rig is slow
}

// Choice is the code that picks a variant: Open, each Variant with its
// number and its code, Original, the code as it was, and Close.
type Choice struct{ Open, Variant, Original, Close string }

// Conditional returns the choice that is made with ?: as the argument of a function, or of none.
func Conditional(function string) Choice {
	return Choice{function + "(", "gridlab_change == %d ? (%s) :", "(", "))"}
}
