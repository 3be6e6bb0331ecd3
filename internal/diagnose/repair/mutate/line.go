package mutate

// This file lists the changes that repeat along a line.

// endsClause reports whether token i ends a statement or the heading of one. No change reaches across that.
func (p *program) endsClause(i int) bool {
	t := p.At(i)
	return t.Block || t.Is(";", "else") || t.Is(")") && p.IsHeader(t.Match)
}

// everywhere puts text for token i and its twins on the line, if i is the first of several.
func (l *lister) everywhere(i int, weight float64, text string) {
	l.alongLine(i, weight, map[string]string{l.At(i).Text: text})
}

// alongLine replaces each of some words along the line, if token i is the first of several of them.
func (l *lister) alongLine(i int, weight float64, replace map[string]string) {
	t := l.At(i)
	for before := i - 1; l.At(before).Line == t.Line && !l.endsClause(before); before-- {
		if replace[l.At(before).Text] != "" {
			return
		}
	}
	last, all := i, replace[t.Text]
	for next := i + 1; l.At(next).Line == t.Line && !l.endsClause(next); next++ {
		if text := replace[l.At(next).Text]; text != "" && !l.fixed[next] {
			last, all = next, all+l.Text[l.At(last).End:l.At(next).Start]+text
		}
	}
	if last > i {
		l.add(i, last+1, weight, all)
	}
}

// swapIndexes tries a[y][x] for the a[x][y] at token i, and then for each such pair in the rest of its clause too.
func (l *lister) swapIndexes(i int) {
	text, done, weight := "", i+1, 0.4
	for at := i; l.At(at).Line == l.At(i).Line && !l.endsClause(at); at++ {
		if n, after := l.indexes(at); l.isVariable(at) && n == 2 {
			second := l.Next(at + 1)
			text += l.Text[l.At(done-1).End:l.At(at).End] + l.Span(second, after) + l.Span(at+1, second)
			l.add(i+1, after, weight, text)
			at, done, weight = after-1, after, 0.15
		} else if at == i {
			return
		}
	}
}
