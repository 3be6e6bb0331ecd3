package folder

import (
	"slices"
	"strconv"
	"strings"

	"example.com/gridlab/gridlib"
	"example.com/gridlab/gridlib/problem"
)

// A row is one way to read a line as a row of cells.
type row struct {
	cells      []int
	characters bool
}

// spaced reads "1 0 25" as numbers, and "# . #" as characters.
func spaced(line string) row {
	var numbers, characters []int
	fields := strings.Fields(line)
	for _, word := range fields {
		if n, err := strconv.Atoi(word); err == nil {
			numbers = append(numbers, n)
		}
		if letters := []rune(word); len(letters) == 1 {
			characters = append(characters, int(letters[0]))
		}
	}
	switch len(fields) {
	case len(numbers):
		return row{cells: numbers}
	case len(characters):
		return row{characters, true}
	}
	return row{}
}

// lettered reads "0110", "#.#" and "0 S 1" as characters.
func lettered(line string) row {
	r := row{characters: true}
	fields := strings.Fields(line)
	for _, c := range strings.Join(fields, "") {
		r.cells = append(r.cells, int(c))
	}
	if len(fields) > 1 && len(fields) != len(r.cells) {
		return row{}
	}
	return r
}

// alike returns the rows at the start of lines that are as wide as the first, and of its kind.
func alike(lines []string, read func(string) row) (rows [][]int, characters bool) {
	for _, line := range lines {
		r := read(line)
		if len(r.cells) == 0 || rows != nil && (len(r.cells) != len(rows[0]) || r.characters != characters) {
			break
		}
		rows, characters = append(rows, r.cells), r.characters
	}
	return rows, characters
}

// announced returns the grid at the start of lines whose size the numbers of a header
// give, as "N M", "M N" or "N", and whether no row like its own follows it.
func announced(lines []string, header []int) (g problem.TextGrid, complete bool) {
	tallest := min(slices.Max(slices.Concat(header, []int{0})), len(lines))
	for _, read := range []func(string) row{spaced, lettered} {
		rows, characters := alike(lines[:min(len(lines), tallest+1)], read)
		if rows == nil {
			continue
		}
		for _, order := range [][2]int{{0, 1}, {1, 0}, {0, 0}} {
			if max(order[0], order[1]) >= len(header) {
				continue
			}
			height, width := header[order[0]], header[order[1]]
			// Any pair "1 2" in a list would else announce the next pair.
			if width == len(rows[0]) && (height == len(rows) || 1 < height && height < len(rows)) {
				return problem.TextGrid{Cells: gridlib.FromRows(rows[:height]), Characters: characters}, height == len(rows)
			}
		}
	}
	return g, false
}

// unannounced returns the grid at the start of lines that no header gives. It must
// be three cells wide, since narrower rows are more often pairs or a list.
func unannounced(lines []string) problem.TextGrid {
	for _, read := range []func(string) row{spaced, lettered} {
		first := read(lines[0])
		isList := first.characters && len(spaced(lines[0]).cells) == 1 && lines[0][0] != '0'
		if len(first.cells) < 3 || isList {
			continue
		}
		if rows, characters := alike(lines, read); len(rows) > 1 {
			return problem.TextGrid{Cells: gridlib.FromRows(rows), Characters: characters}
		}
	}
	return problem.TextGrid{}
}

// findGrids returns the first few grids in an input. They are only drawn, so a
// wrong guess changes no verdict.
func findGrids(text string) (grids []problem.TextGrid) {
	const mostGrids, mostHeaders = 4, 50
	lines := strings.Split(strings.TrimRight(text, "\n"), "\n")
	var header []int
	for i, headers := 0, 0; i < len(lines) && len(grids) < mostGrids && headers < mostHeaders; {
		var numbers []int
		if r := spaced(lines[i]); !r.characters {
			numbers = r.cells
		}
		g, complete := announced(lines[i:], header)
		next, nextComplete := announced(lines[i+1:], numbers)
		switch {
		case nextComplete && !complete: // this line is a header, though it is as wide as a row
			g = problem.TextGrid{}
		case g.Cells.Rows() == 0 && next.Cells.Rows() == 0:
			g = unannounced(lines[i:])
		}
		if g.Cells.Rows() > 0 {
			g.Line = i + 1
			grids, i = append(grids, digitsAsNumbers(g)), i+g.Cells.Rows()
			continue
		}
		if len(numbers) == 1 && i > 0 && len(spaced(lines[i-1]).cells) == 1 && next.Cells.Rows() == 0 {
			numbers = append(header, numbers...) // N and M on lines of their own
		}
		header, headers, i = numbers, headers+1, i+1
	}
	return grids
}

// digitsAsNumbers makes rows such as "0110" a grid of numbers.
func digitsAsNumbers(g problem.TextGrid) problem.TextGrid {
	if g.Characters && (problem.Input{Grid: g.Cells}).Holds('0', '9') {
		digits := g.Cells
		g.Cells = problem.Fill(digits.Rows(), digits.Cols(), func(p gridlib.Pos) int { return digits.At(p) - '0' })
		g.Characters = false
	}
	return g
}
