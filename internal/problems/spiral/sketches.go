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
		s := problem.Sketch{
			Title: words.Of("the order", "읽는 순서"), Grid: in.Grid, Picture: problem.Rings,
			Caption: words.Of("Reading starts at the top-left.", "왼쪽 위에서 읽기 시작합니다."),
		}
		if cells := path(in, i); i > 0 {
			here := cells[i-1]
			s.Marked, s.Paths = []gridlib.Pos{here}, [][]gridlib.Pos{cells}
			s.Caption = words.Of("Value %d of the answer is %d, from %v.", "답의 %[1]d번째 값은 %[3]v 칸의 %[2]d입니다.", i,
				in.Grid.At(here), here)
		}
		return s
	}
}
