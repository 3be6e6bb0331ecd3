package tokens

import (
	"fmt"
	"strings"
)

// DriverMark stands in a comment on the first line that gridlab has added to a reader's source.
const DriverMark = "gridlab's own lines start here"

// PreludeEnd ends what gridlab has put before a source that has a preprocessor. The
// lines of such a prelude end in "\r", which only the compiler counts, and it has no tokens.
const PreludeEnd = "\r#line 1\r"

// OwnLines returns how many lines, from the first, are the reader's.
func (f *File) OwnLines() int {
	own, _, driven := strings.Cut(f.Text, DriverMark)
	if driven || strings.HasSuffix(own, "\n") {
		return strings.Count(own, "\n")
	}
	return strings.Count(own, "\n") + 1
}

// Silence returns the edits that keep a line from printing: they switch off its printing
// statements or else its one call, and drop its prompts. Every line keeps its number.
func (f *File) Silence(line int) (edits []Edit) {
	var calls []Edit
	prints := strings.Fields(f.Syntax.Prints)
	for from := range f.Tokens {
		to := f.Find(from, ";")
		isSimple := f.StartsStatement(from) && (f.At(from).Kind == Name || f.At(from).Is("[")) &&
			!f.IsLoopMacro(from) && !f.At(from).Macro && f.At(from+1).Kind != Name &&
			f.Find(from, "{", "=", ":=", ":") >= to
		if !isSimple || line < f.At(from).Line || line > f.At(to-1).Line {
			continue
		}
		end := f.At(to - 1).End
		if f.At(to).Is(";") && f.Syntax.Layout == Parenthesised {
			end = f.At(to).End
		}
		edit := Edit{f.At(from).Start, end, fmt.Sprintf(f.Syntax.Silenced, f.Text[f.At(from).Start:end])}
		if f.Holds(from, to, prints...) {
			edits = append(edits, edit)
		} else if f.At(from+1).Is("(") && f.Next(from+1) == to && !f.At(from).Is(f.Syntax.Prompts) {
			calls = append(calls, edit)
		}
	}
	if edits == nil {
		edits = f.dropPrompts(line)
	}
	if edits == nil && len(calls) == 1 {
		return calls
	}
	return edits
}

func (f *File) dropPrompts(line int) (edits []Edit) {
	for i, t := range f.Tokens {
		if t.Line == line && t.Is(f.Syntax.Prompts) && f.At(i+1).Is("(") && f.At(i+1).Match > i+2 {
			edits = append(edits, f.Replace(i+2, f.At(i+1).Match, ""))
		}
	}
	return edits
}

// Replace returns the edit that puts text for the tokens from from up to to, and keeps their line breaks.
func (f *File) Replace(from, to int, text string) Edit {
	breaks := strings.Repeat("\n", strings.Count(f.Span(from, to), "\n"))
	return Edit{f.At(from).Start, f.At(to - 1).End, text + breaks}
}
