package java

import (
	_ "embed"
	"regexp"

	"example.com/gridlab/internal/lang"
	"example.com/gridlab/internal/lang/tokens"
)

var (
	//go:embed forms/GridlabDriver.java
	driver string
	//go:embed forms/GridlabFiles.java
	standIns string
	//go:embed forms/Pair.java
	pair    string
	ownPair = regexp.MustCompile(`\b(class|record) +Pair\b`)
)

var forms = lang.Forms{
	Reads: `Scanner|BufferedReader|\w*InputStream\w*|StreamTokenizer|FileReader|` +
		`read|readAllBytes|readAllLines|readString|readln`,
	Table: `int\[\]\[\]|(Array)?List<(Array)?List<Integer>>`, Redirect: redirect, Drive: drive,
	Support: func(text string) string { return lang.WithDriver(text, "//", standIns) },
}

func redirect(f *tokens.File, i int) []tokens.Edit {
	t, first := f.At(i), f.Qualified(i)
	wrap := func(class string) []tokens.Edit {
		return []tokens.Edit{f.Before(i+2, "new GridlabFiles."+class+"("), f.Before(f.At(i+1).Match, ")")}
	}
	switch {
	case t.Is("Scanner") && f.At(i+1).Is("(") && isPath(f, i+2):
		return wrap("FileInputStream")
	case t.Is("getResourceAsStream") && f.At(i+1).Is("("):
		return []tokens.Edit{f.Replace(f.OperandStart(i), f.Next(i+1), "System.in")}
	case t.Is("Files") && f.At(i+1).Is(".") && !f.At(first-1).Is("import", "static") &&
		f.At(i+2).Is("readAllBytes", "readString", "readAllLines", "lines", "newBufferedReader", "newInputStream"):
		return []tokens.Edit{f.Replace(first, i+1, "GridlabFiles")}
	case t.Is("PrintWriter", "PrintStream") && f.At(i+1).Is("(") && (isPath(f, i+2) || f.At(i+2).Kind == tokens.String):
		if lang.OpensAnswer(f, i) {
			return wrap("FileOutputStream")
		}
	case t.Is("FileInputStream", "FileReader") || t.Is("FileOutputStream", "FileWriter") && lang.OpensAnswer(f, i):
		if !f.At(first-1).Is("import") && !f.Holds(0, len(f.Tokens), "FileDescriptor") {
			return []tokens.Edit{f.Replace(first, i+1, "GridlabFiles."+t.Text)}
		}
	}
	return nil
}

// isPath reports whether a File or a Path starts at token i.
func isPath(f *tokens.File, i int) bool {
	for at, t := range f.Tokens {
		if t.Is("File", "Path", "Paths") && (f.Qualified(at) == i || f.Qualified(at) == i+1 && f.At(i).Is("new") ||
			f.At(at+1).Kind == tokens.Name && f.At(at+1).Is(f.At(i).Text)) {
			return true
		}
	}
	return false
}

func drive(f *tokens.File, c lang.Call) string {
	first, opening, closing := 0, "", ""
	var edits []tokens.Edit
	for f.At(first).Is("package", "import") {
		if end := f.Find(first, ";"); c.Imports && f.Holds(first, end, "javafx") { // its Pair is given below
			edits = append(edits, f.Replace(first, end+1, ""))
		}
		first = f.Find(first, ";") + 1
	}
	if c.Imports {
		opening = "import java.util.*; import java.util.function.*; import java.util.stream.*; import java.io.*; "
	}
	if c.Class == "" {
		c.Class, opening, closing = "Solution", opening+"class Solution { ", "}\n"
	}
	if c.Imports && f.Holds(0, len(f.Tokens), "Pair") && !ownPair.MatchString(f.Text) {
		closing += pair
	}
	edits = append(edits, f.Before(first, opening))
	for i, t := range f.Tokens {
		if t.Is("main") && f.At(i-1).Is("void") {
			edits = append(edits, f.Replace(i, i+1, "ownMain"))
		}
	}
	return lang.WithDriver(f.With(edits...), "//", closing+c.Fill(driver))
}
