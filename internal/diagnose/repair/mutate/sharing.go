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

// copies tries a copy in place of the row or the matrix that starts at token i.
func (l *lister) copies(i int, v *variable) {
	indexes, after := l.indexes(i)
	before, rank, weight := l.At(i-1), v.rank, 0.3
	if target := l.byName[l.At(i-2).Text]; before.Is("=") && target != nil {
		rank, weight = max(rank, target.rank+indexes), 0.6
	}
	format := map[int]string{1: l.Syntax.Copying.Row, 2: l.Syntax.Copying.Matrix}[rank-indexes]
	if rank == 0 && v.object {
		format = l.Syntax.Copying.Row
	}
	isWhole := before.Is("=", "(", ",") && l.At(after).Is(";", ")", ",") && !l.At(i-2).Is("len")
	if format != "" && isWhole && l.isValue(i, after) {
		l.add(i, after, weight, about(format, l.Span(i, after)))
	}
}

// declaration tries, for the name that is declared at token i, sharing in place
// of copying and the reverse, and using the outer variable that it hides.
func (l *lister) declaration(i int) {
	v, before := l.byName[l.At(i).Text], l.At(i-1)
	if v == nil || !l.typeFirst() || !l.isVariable(i) {
		return
	}
	isParameter := l.Syntax.References && !l.InBlock(i)
	hides := l.At(i+1).Is("=") && l.InBlock(i) && slices.ContainsFunc(v.uses, func(use int) bool {
		return l.isFixed(use) && use < i && l.scopeEnd[i] < l.scopeEnd[use]
	})
	switch {
	case isParameter && before.Is("&"):
		l.add(i-1, i+1, 0.6, " "+v.name)
	case isParameter && before.Is(">", ">>", "auto"):
		l.add(i, i+1, 0.6, "&"+v.name)
	case hides && l.At(l.Find(i, ",", ";")).Is(";"):
		l.add(l.StatementStart(i), i+1, 1, v.name)
	}
}
