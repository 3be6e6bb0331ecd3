package spiral

import (
	"strconv"
	"strings"

	"example.com/gridlab/gridlib"
	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/gridlib/words"
)

// path returns the first n cells that are read.
func path(in problem.Input, n int) []gridlib.Pos {
	cells := make([]gridlib.Pos, n)
	for i := range cells {
		cells[i] = source(in, gridlib.Pos{Col: i})
	}
	return cells
}

func working(in problem.Input) problem.Sketch {
	const most = 24
	var first []string
	for _, p := range path(in, min(in.Cells(), most)) {
		first = append(first, strconv.Itoa(in.Grid.At(p)))
	}
	if in.Cells() > most {
		first = append(first, "…")
	}
	return problem.Sketch{
		Title: words.Of("the order", "읽는 순서"), Grid: in.Grid, Picture: problem.Rings,
		Marked: []gridlib.Pos{{}}, Paths: [][]gridlib.Pos{path(in, in.Cells())},
		Caption: words.Of("The answer is the values from the top-left, clockwise and inwards: %s",
			"왼쪽 위에서 시계 방향으로 안쪽까지 읽은 값이 정답입니다: %s", strings.Join(first, " ")),
	}
}

// steps reads one cell a step.
func steps(in problem.Input) (int, func(int) problem.Sketch) {
	return in.Cells() + 1, func(i int) problem.Sketch {
		if i == in.Cells() {
			return working(in)
		}
		cells := path(in, i+1)
		here := cells[i]
		return problem.Sketch{
			Title: words.Of("the order", "읽는 순서"), Grid: in.Grid, Picture: problem.Rings, Marked: []gridlib.Pos{here}, Paths: [][]gridlib.Pos{cells},
			Caption: words.Of("Value %d of the answer is %d, from %v.", "답의 %[1]d번째 값은 %[3]v 칸의 %[2]d입니다.", i+1, in.Grid.At(here), here),
		}
	}
}
