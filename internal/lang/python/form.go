package python

import (
	_ "embed"
	"regexp"
	"slices"
	"strings"

	"example.com/gridlab/internal/lang"
	"example.com/gridlab/internal/lang/tokens"
)

//go:embed forms/driver.py
var driver string

var forms = lang.Forms{Reads: `input|raw_input|stdin|open|fileinput|fstat|read_text|read_bytes`, Redirect: redirect,
	Drive: drive}

// given are the modules that LeetCode imports, each with the names that solutions take from it.
var given = []string{
	"typing List Tuple Dict Set Deque DefaultDict Optional Iterable Iterator Generator Sequence Callable Any Union",
	"collections deque defaultdict Counter OrderedDict namedtuple",
	"itertools product permutations combinations chain accumulate count cycle islice pairwise " +
		"repeat starmap zip_longest",
	"functools cache lru_cache reduce partial", "copy deepcopy", "math inf ceil floor sqrt isqrt gcd lcm",
	"heapq heappush heappop heapify", "bisect bisect_left bisect_right", "operator itemgetter add",
	"sys", "string", "re", "random",
}

func redirect(f *tokens.File, i int) []tokens.Edit {
	first := f.Qualified(i)
	if edits := redirectPath(f, i); edits != nil {
		return edits
	}
	if !f.At(i).Is("open") || !f.At(first).Is("open", "io", "codecs") || f.At(first-1).Is(".", "def") {
		return nil
	}
	arguments := f.Arguments(i + 1)
	if len(arguments) == 0 || f.At(i+2).Kind == tokens.Number || f.Holds(i, f.Next(i+1), "fileno") {
		return nil
	}
	if !regexp.MustCompile(`, *(mode *= *)?["'][wa]`).MatchString(f.Span(i, f.Next(i+1))) {
		return []tokens.Edit{f.Replace(arguments[0][0], arguments[0][1], "0")}
	}
	if !lang.OpensAnswer(f, i) {
		return nil
	}
	stream := `__import__("sys").stdout`
	if f.At(f.Next(i + 1)).Is("as") {
		stream = `__import__("contextlib").nullcontext(` + stream + ")"
	}
	edits := []tokens.Edit{f.Replace(first, f.Next(i+1), stream)}
	for at, t := range f.Tokens {
		if t.Is("close") && f.At(first-1).Is("=") && f.At(at-2).Is(f.At(first-2).Text) {
			edits = append(edits, f.Replace(at, at+1, "flush"))
		}
	}
	return edits
}

// redirectPath does so for a method of pathlib. The path is still worked out, and then passed over.
func redirectPath(f *tokens.File, i int) []tokens.Edit {
	opened := map[string]string{"read_text": "open(0).read()", "read_bytes": `open(0, "rb").read()`, "open": "open(0)"}
	code, end := opened[f.At(i).Text], f.Next(i+1)
	if code == "" || !f.At(i-1).Is(".") || !f.At(i+1).Is("(") || !f.Holds(0, i, "pathlib") ||
		f.At(i-2).Is("io", "codecs", "os") || f.Holds(i, end, `"w"`, `'w'`, `"a"`, `'a'`) {
		return nil
	}
	start := f.OperandStart(i - 2)
	return []tokens.Edit{f.Before(start, "("), f.Replace(i-1, end, ", "+code+")[1]")}
}

func drive(f *tokens.File, c lang.Call) string {
	var edits []tokens.Edit
	if c.Imports {
		edits = addImports(f)
	}
	functions := f.Functions()
	for i, t := range f.Tokens { // the reader's own trials of the function
		isInside := slices.ContainsFunc(functions, func(fn tokens.Function) bool {
			return fn.Name <= i && i < fn.End
		})
		if !isInside && f.StartsStatement(i) && t.Kind == tokens.Name &&
			f.Holds(i, f.Find(i, ";"), c.Function, "print") {
			edits = append(edits, f.Silence(t.Line)...)
		}
	}
	return lang.WithDriver(f.With(slices.Compact(edits)...), "#", c.Fill(driver))
}

// addImports puts the imports that the file needs at the first place that can take them without a new line.
func addImports(f *tokens.File) []tokens.Edit {
	uses := func(name string) bool { return f.Holds(0, len(f.Tokens), name) }
	var imports []string
	for _, line := range given {
		names := strings.Fields(line)
		if uses(names[0]) {
			imports = append(imports, "import "+names[0])
		}
		for _, name := range names[1:] {
			if uses(name) {
				imports = append(imports, "from "+names[0]+" import "+name)
			}
		}
	}
	code := strings.Join(imports, "; ")
	for i := 0; code != "" && i < len(f.Tokens); i = f.StatementEnd(i) {
		run := `exec("` + code + `", globals()) or `
		switch t := f.At(i); {
		case i == 0 && t.Line > 1 && !t.Is("from"):
			return []tokens.Edit{{Text: code + " "}} // before a comment, or on an empty line
		case t.Is("class") && f.At(i+2).Is(":"):
			return []tokens.Edit{f.Before(i+2, "("+run+"object)")}
		case t.Is("class") && f.At(i+3).Is(")"):
			return []tokens.Edit{f.Before(i+3, run+"object")}
		case t.Is("class"):
			return []tokens.Edit{f.Before(i+3, run)}
		case t.Kind == tokens.Name || t.Is("import", "from") && !f.At(i+1).Is("__future__"):
			return []tokens.Edit{f.Before(i, code+"; ")}
		}
	}
	return nil
}
