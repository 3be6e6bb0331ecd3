package c

import (
	_ "embed"
	"strings"

	"example.com/gridlab/internal/lang"
	"example.com/gridlab/internal/lang/tokens"
)

var (
	//go:embed forms/driver.cpp
	driver string
	//go:embed forms/file.hpp
	standIn string
)

const reads = `cin|stdin|f?scanf(_s)?|getchar\w*|gets|f?read|mmap|i?fstream|fopen|syscall`

var (
	cForms   = lang.Forms{Reads: reads, Redirect: redirect}
	cppForms = lang.Forms{
		Reads: reads, Redirect: redirect, Table: `vector<vector<int>>`, Drive: drive,
		Support: func(text string) string {
			if !strings.Contains(text, "gridlab_file") {
				return text
			}
			return withPrelude(standIn, text)
		},
	}
)

// withPrelude puts code before a text. Its own lines are numbered far beyond the reader's.
func withPrelude(code, text string) string {
	return strings.ReplaceAll(strings.TrimSpace(code), "\n", "\r#line 1000000\r") + tokens.PreludeEnd + text
}

func redirect(f *tokens.File, i int) []tokens.Edit {
	t, first := f.At(i), f.Qualified(i)
	if f.Syntax.Streams && (t.Is("ifstream") || t.Is("ofstream") && lang.OpensAnswer(f, i)) {
		return []tokens.Edit{f.Replace(first, i+1, "gridlab_file")}
	}
	if !t.Is("fopen", "freopen", "fopen_s", "freopen_s") || !f.At(i+1).Is("(") {
		return nil
	}
	end, stream := f.Next(i+1), "stdin"
	if !f.Holds(i, end, `"r"`, `"rt"`, `"rb"`, `"r+"`) {
		stream = "stdout"
		if !lang.OpensAnswer(f, i) {
			return nil
		}
	}
	if strings.HasSuffix(t.Text, "_s") { // Visual Studio's, which store the stream and return 0
		stream = "!(*(" + f.Span(i+2, max(f.Find(i+2, ","), i+3)) + ") = " + stream + ")"
	}
	return []tokens.Edit{f.Replace(first, end, stream)}
}

func drive(f *tokens.File, c lang.Call) string {
	var edits []tokens.Edit
	quiet := map[string]string{"printf": "snprintf(nullptr, 0, ", "puts": "snprintf(nullptr, 0, ", "putchar": "abs("}
	for i, t := range f.Tokens {
		switch {
		case !f.At(i + 1).Is("("):
		case t.Is("main"):
			edits = append(edits, f.Replace(i, i+1, "own_main"))
		case quiet[t.Text] != "" && c.Answer != "printed": // the sites ignore what such a function prints
			edits = append(edits, f.Replace(i, i+2, quiet[t.Text]))
		}
	}
	text := f.With(edits...)
	if c.Imports {
		text = withPrelude("#include <bits/stdc++.h>\nusing namespace std;", text)
	}
	if c.Class != "" {
		c.Function = "(new " + c.Class + "())->" + c.Function
	} else {
		c.Function = "::" + c.Function
	}
	return lang.WithDriver(text, "//", c.Fill(driver))
}
