package rewrite_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
)

// author writes random functions on a 3×3 grid. They are full of calls that
// change the indexes beside them, and now and then they panic.
type author struct{ *rand.Rand }

// expand picks a form, and fills in each I with an index, N with a number, C
// with a cell, B with a condition, and S with statements.
func (a author) expand(depth int, forms ...string) string {
	form := forms[a.IntN(len(forms))]
	if depth <= 0 {
		form = forms[a.IntN(min(len(forms), 4))]
	}
	var out strings.Builder
	for _, letter := range form {
		if part, ok := map[rune]func(int) string{'I': a.index, 'N': a.number, 'C': a.cell, 'B': a.condition, 'S': a.statements}[letter]; ok {
			out.WriteString(part(depth - 1))
		} else {
			out.WriteRune(letter)
		}
	}
	return out.String()
}

func (a author) index(depth int) string {
	return a.expand(depth, "i", "j", "top", "1", "k", "spin()", "turn()", "wrap(N)", "(i+j)%3", "(C&1)", "min(I, I)", "wrap(N)", "(I+top/2)")
}

func (a author) cell(depth int) string {
	return a.expand(depth, "grid[I][I]", "local[I][I]", "row[I]", "box.cells[I][I]", "(grid[I])[I]")
}

func (a author) number(depth int) string {
	return a.expand(depth, "2", "k", "spin()", "turn()", "C", "C", "(N + N)", "max(C, N)", "len(grid[I])", "(C - N)")
}

func (a author) condition(depth int) string {
	return a.expand(depth, "C > N", "N == C", "i < j", "C != 1", "B && B", "(B || B)", "!(B)")
}

func (a author) statements(depth int) string {
	var list []string
	for range 1 + a.IntN(3) {
		list = append(list, a.expand(depth, "C = N", "C += N", "C++", "C, C = N, N", "j, C = wrap(N), N", "k = wrap(N)",
			"grid[I] = grid[I]", "row = grid[I]", "copy(grid[I], row)", "slices.Reverse(grid[I])", "*(&C) = N", "row = append(row[1:], N)",
			"if B {\nS\n}", "if k := wrap(N); B { _ = k; S } else if B { S } else { S }", "for k := 0; k < 2 && B; k++ {\nS\n}",
			"for _, v := range grid[I] {\nC += v; S\n}", "for k, v := range row { if B { continue }; C -= v+k }",
			"switch N {\ncase 1: S\ncase C: S\n}", "func() { S }()"))
	}
	return strings.Join(list, "\n")
}

func (a author) function() string {
	return fmt.Sprintf(`func() (result any) {
	reset()
	i, j, k, row := 0, 1, 2, grid[1]
	var local [3][3]int
	box := struct{ cells [][]int }{grid}
	turn := func() int { i = (i + 1) %% 3; return i }
	defer func() { result = fmt.Sprint(recover(), grid, local, row, box, i, j, k, top, turn()) }()
	%s
	%s
	return
}`, a.statements(4), a.statements(4))
}
