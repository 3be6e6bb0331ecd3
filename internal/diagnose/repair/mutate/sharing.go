package mutate

import (
	"regexp"
	"slices"
	"strings"

	"example.com/gridlab/internal/lang/tokens"
)

// Sharing is a piece of code that may make rows share their memory, with the change that parts them.
type Sharing struct {
	Change
	Code   string // as it is written
	OneRow bool   // it repeats one row; otherwise it copies a matrix, but not its rows
}

var sharingPatterns = []struct {
	language        tokens.Language
	oneRow          bool
	pattern, mended string
}{
	{tokens.Python, true, `\[(\[.+\] *\* *(?:\w+|\([^()]+\))|\[.+ for .+\]|\[\])\] *\* *(\w+|\([^()]+\))`, "[$1 for _ in range($2)]"},
	{tokens.Python, false, `(\w+)(?:\[:\]|\.copy\(\))`, "[row[:] for row in $1]"},
	{tokens.Python, false, `(?:\blist|(?:copy\.)?\bcopy)\((\w+)\)`, "[row[:] for row in $1]"},
	{tokens.JavaScript, true, `\.fill\(((?:new )?\w*Array\([^()]*\)(?:\.fill\([^()]*\))?|\[\])\)`, ".fill().map(() => $1)"},
	{tokens.JavaScript, false, `\[\.\.\.(\w+)\]`, "$1.map((row) => [...row])"},
	{tokens.JavaScript, false, `(\w+)\.(?:slice\(0?\)|concat\(\))`, "$1.map((row) => [...row])"},
	{tokens.JavaScript, false, `Array\.from\((\w+)\)`, "$1.map((row) => [...row])"},
	{tokens.Java, false, `(\w+)\.clone\(\)`, "java.util.Arrays.stream($1).map(int[]::clone).toArray(int[][]::new)"},
	{tokens.Java, false, `Arrays\.copyOf\((\w+), *[\w.]+\)`, "java.util.Arrays.stream($1).map(int[]::clone).toArray(int[][]::new)"},
	{tokens.Go, false, `\bcopy\((\w+), *(\w+)\)`, "for row := range $2 { $1[row] = append([]int(nil), $2[row]...) }"},
}

// Sharings finds what looks like shared rows. Only a run can tell whether they are, and whether it matters.
func Sharings(f *tokens.File) (found []Sharing) {
	for _, p := range sharingPatterns {
		if p.language != f.Language {
			continue
		}
		pattern := regexp.MustCompile(p.pattern)
		for _, at := range pattern.FindAllStringSubmatchIndex(f.Text, -1) {
			if slices.ContainsFunc(f.Tokens, func(t tokens.Token) bool { return t.Start == at[0] }) { // it is no comment
				edit := tokens.Edit{Start: at[0], End: at[1], Text: string(pattern.ExpandString(nil, p.mended, f.Text, at))}
				change := Change{Edit: edit, Line: 1 + strings.Count(f.Text[:at[0]], "\n"), Weight: 1}
				found = append(found, Sharing{change, f.Text[at[0]:at[1]], p.oneRow})
			}
		}
	}
	return found
}
