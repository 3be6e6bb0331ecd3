package tokens

// Function is the definition of a function or a method, by the indexes of its tokens.
type Function struct {
	Name      int // its parameters are in the bracket that follows
	Body, End int
}

// Functions returns the functions that have names, the outer before the inner.
func (f *File) Functions() (functions []Function) {
	for i, t := range f.Tokens {
		before := f.At(i - 1)
		if t.Kind != Name || !f.At(i+1).Is("(") || f.At(i+1).Match == i+1 || t.Macro {
			continue
		}
		if before.Is("def") && f.Syntax.Layout == Indented {
			functions = append(functions, Function{i, f.Find(i, ":") + 1, f.StatementEnd(i - 1)})
			continue
		}
		followsType := before.Kind == Name || before.Is(">", ">>", "]", "*", "**", "&", "function", "func")
		if brace := f.Find(i, "{", ";"); followsType && f.InBlock(i) && !f.IsLoopMacro(i) && f.At(brace).Block &&
			f.At(brace).Match > brace && f.At(f.Next(i+1)).Is("{", "const", "throws") {
			functions = append(functions, Function{i, brace, f.Next(brace)})
		}
	}
	return functions
}

// Arguments returns the first token of each part of a bracket, and the index after the last.
func (f *File) Arguments(open int) (parts [][2]int) {
	for from := open + 1; from < f.At(open).Match; {
		to := f.Find(from, ",")
		parts, from = append(parts, [2]int{from, to}), to+1
	}
	return parts
}

// Qualified returns the first token of the name that ends with token i, as in java.io.File or std::cin.
func (f *File) Qualified(i int) int {
	for f.At(i-1).Is(".", "::") && f.At(i-2).Kind == Name {
		i -= 2
	}
	return i
}

// OperandStart returns the first token of the operand that ends with token i, such as a[i].size().
func (f *File) OperandStart(i int) int {
	for {
		i = min(i, f.At(i).Match)
		switch {
		case f.At(i).Is("(", "[") && f.EndsOperand(i-1):
			i--
		case f.At(i-1).Is(".", "->", "::"):
			i -= 2
		default:
			return i
		}
	}
}
