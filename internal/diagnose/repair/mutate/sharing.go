package mutate

import (
	"fmt"
	"regexp"
	"slices"

	"example.com/gridlab/internal/lang/tokens"
)

// Sharing is a piece of code that may make rows share their memory, with the change that parts them.
type Sharing struct {
	Change
	Code   string // as it is written
	OneRow bool   // it repeats one row; otherwise it copies a matrix, but not its rows
}

// Sharings finds what looks like shared rows. Only a run can tell whether they are, and whether it matters.
func Sharings(f *tokens.File) (found []Sharing) {
	p := study(f)
	for _, share := range f.Syntax.Shares {
		pattern := regexp.MustCompile(share.Pattern)
		for _, at := range pattern.FindAllStringIndex(f.Text, -1) {
			first := slices.IndexFunc(f.Tokens[:p.own], func(t tokens.Token) bool { return t.Start == at[0] })
			if first < 0 {
				continue // it is in a comment
			}
			code := f.Text[at[0]:at[1]]
			parted := pattern.ReplaceAllString(code, fmt.Sprintf(share.Parted, "${1}", "${2}"))
			edit := tokens.Edit{Start: at[0], End: at[1], Text: parted}
			found = append(found, Sharing{Change{Edit: edit, Line: f.At(first).Line, Weight: 1}, code, share.OneRow})
		}
	}
	return found
}
