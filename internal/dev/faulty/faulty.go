// Package faulty holds wrong programs for the benchmarks and the tests, and puts
// one-token slips into right ones. It shares no code with the search for a
// repair: it works on the text, with regular expressions.
package faulty

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/tools/txtar"
)

// Solution is a right program.
type Solution struct{ Problem, Name, Text string }

// Solutions reads the right programs from the checkout at root.
func Solutions(root string) ([]Solution, error) { return read(root, "solutions") }

func read(root, set string) (all []Solution, err error) {
	archive, err := txtar.ParseFile(filepath.Join(root, "internal/dev/faulty/testdata", set+".txtar"))
	if err != nil {
		return nil, err
	}
	for _, file := range archive.Files {
		problem, name, _ := strings.Cut(file.Name, "/")
		all = append(all, Solution{problem, name, string(file.Data)})
	}
	return all, nil
}

// Slip is a program with one slip. It may still be right, or not compile.
type Slip struct {
	Kind string
	Line int
	Text string
}

// kinds holds patterns whose first group is replaced.
var kinds = []struct {
	kind    string
	replace []string // pattern, replacement, pattern, replacement…
}{
	{"comparison", []string{` (<) `, "<=", ` (<=) `, "<", ` (>) `, ">=", ` (>=) `, ">", ` (==)=? `, "!=", ` (!=)=? `, "==",
		` (==) `, ">=", ` (<) `, ">"}},
	{"missing ±1", []string{`[\w)\]]( ?[-+] ?1)\b`, ""}},
	{"extra ±1", []string{`(?:[<>]=? |range\()[a-zA-Z]\w*()[;)]`, " - 1", `\[[a-z]()\]`, " + 1"}},
	{"sign", []string{`[\w)\]] ?(\+) ?\w`, "-", `[\w)\]] ?(-) ?\w`, "+", `(\+\+)`, "--", `(--)`, "++", `(\+=)`, "-=",
		`(-=)`, "+=", `[(,{\[] ?(-)\w`, ""}},
	{"constant", []string{`\b(0)\b`, "1", `\b(1)\b`, "0", `\b(1)\b`, "2", `\b(2)\b`, "1", `\b(4)\b`, "3", `\b(8)\b`, "7"}},
	{"logic", []string{`(&&)`, "||", `(\|\|)`, "&&", ` (and) `, "or", `(!)\w`, "", `\b(break)\b`, "continue",
		`\b(continue)\b`, "break", `\b(min)\(`, "max", `\b(max)\(`, "min"}},
}

var twins = strings.Fields(
	"n:m N:M i:j x:y dx:dy nx:ny r:c dr:dc nr:nc n:k N:K top:bottom left:right top:left bottom:right x2:y2 " +
		"endRow:endCol height:width di:dj i:k s:i")

// All returns every slip that the patterns make in text, by kind.
func All(text string) map[string][]Slip {
	all := map[string][]Slip{}
	code := regexp.MustCompile(`(?m)"[^"\n]*"|'[^'\n]*'|^(#include|import|from|package).*|(//|#) [^\d].*`).
		ReplaceAllStringFunc(text, func(other string) string { return strings.Repeat("`", len(other)) })
	add := func(kind, pattern, replacement string) {
		for _, at := range regexp.MustCompile(pattern).FindAllStringSubmatchIndex(code, -1) {
			all[kind] = append(all[kind],
				Slip{kind, 1 + strings.Count(text[:at[2]], "\n"), text[:at[2]] + replacement + text[at[3]:]})
		}
	}
	for _, k := range kinds {
		for pair := range slices.Chunk(k.replace, 2) {
			add(k.kind, pair[0], pair[1])
		}
	}
	for _, pair := range twins {
		a, b, _ := strings.Cut(pair, ":")
		if regexp.MustCompile(`\b`+a+`\b`).MatchString(code) && regexp.MustCompile(`\b`+b+`\b`).MatchString(code) {
			add("name", `\b(`+a+`)\b`, b)
			add("name", `\b(`+b+`)\b`, a)
		}
	}
	return all
}
