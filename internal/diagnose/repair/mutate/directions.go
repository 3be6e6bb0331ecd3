package mutate

import (
	"slices"
	"strconv"

	"example.com/gridlab/gridlib"
	"example.com/gridlab/internal/lang/tokens"
)

// table is a list of nothing but -1, 0 and 1, or of pairs of those: the first token of each number.
type table []int

// tableAt returns the table that token i opens, if it does and that is on one line.
func (p *program) tableAt(i int) (numbers table) {
	open := p.At(i)
	if !open.Is("[", "(", "{") || open.Line != p.At(open.Match).Line {
		return nil
	}
	for at := i + 1; at < open.Match; at++ {
		switch t := p.At(at); {
		case t.Is("0", "1") && p.At(at-1).Is("-", "+"):
			numbers = append(numbers, at-1)
		case t.Is("0", "1"):
			numbers = append(numbers, at)
		case !t.Is(",", "-", "+", "[", "]", "(", ")", "{", "}"):
			return nil
		}
	}
	return numbers
}

// refill returns the edit that gives a table other values.
func (p *program) refill(numbers table, values []int) tokens.Edit {
	edit := tokens.Edit{Start: p.At(numbers[0]).Start, End: p.At(numbers[0]).Start}
	for k, at := range numbers {
		edit.Text += p.Text[edit.End:p.At(at).Start] + strconv.Itoa(values[k])
		edit.End = p.At(p.Find(at, "0", "1")).End
	}
	return edit
}

// compasses returns the n directions in each order in which a program may need them.
func compasses(n int) (orders [][]gridlib.Pos) {
	four := []gridlib.Pos{{Col: 1}, {Row: 1}, {Col: -1}, {Row: -1}}
	if n == 8 {
		return [][]gridlib.Pos{append(four, gridlib.Pos{Row: 1, Col: 1}, gridlib.Pos{Row: 1, Col: -1},
			gridlib.Pos{Row: -1, Col: -1}, gridlib.Pos{Row: -1, Col: 1})}
	}
	for i := 0; i < 8 && n == 4; i++ {
		order := slices.Concat(four[i/2:], four[:i/2])
		if i%2 == 1 {
			slices.Reverse(order[1:])
		}
		orders = append(orders, order)
	}
	return orders
}

// directions tries the usual contents for a table of steps, such as dx with dy, or a list of pairs.
func (l *lister) directions() {
	var rows table // the last table, which may be the first of two
	for i := 0; i < l.own; i++ {
		numbers := l.tableAt(i)
		if len(numbers) < 4 {
			continue
		}
		inPairs, end := l.At(i+1).Is("[", "(", "{"), l.At(i).Match
		n := len(numbers)
		if inPairs {
			n /= 2
		}
		for _, order := range compasses(n) {
			var pairs, down, across []int
			for _, step := range order {
				pairs, down, across = append(pairs, step.Row, step.Col), append(down, step.Row), append(across, step.Col)
			}
			c := Change{Line: l.At(i).Line, Weight: 1.6} // each needs a build, but they are few
			switch {
			case inPairs && len(pairs) == len(numbers):
				c.Edit = l.refill(numbers, pairs)
			case !inPairs && len(rows) == n:
				c.Edit, c.Insertion = l.refill(rows, down), l.refill(numbers, across)
				c.Line, c.OtherLine = l.At(rows[0]).Line, c.Line
			default:
				continue
			}
			if l.With(c.Edits()...) != l.Text {
				l.changes = append(l.changes, c)
			}
		}
		rows, i = numbers, end
	}
}
