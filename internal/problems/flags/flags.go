// Package flags is the problem of counting the clouds around each cell: goorm
// 195689, "구름 찾기 깃발", whose printed samples it holds.
package flags

import (
	"io"

	"example.com/gridlab/gridlib"
	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/gridlib/words"
	"example.com/gridlab/internal/problems/scan"
)

const maxSide, maxK = 1000, 8

func format() problem.Format {
	return problem.Format{
		Rows: problem.Number{Name: "N", Max: 50_000},
		Param: problem.Number{Name: "K", Min: 1, Max: maxK, Why: words.Of(
			"a flag counts at least one cloud, among eight neighbours", "깃발은 주변 여덟 칸에 구름이 하나 이상 있을 때만 세웁니다")},
		Cells:   problem.Number{Max: 1},
		Sibling: "rotate",
	}
}

// Read reads an input, in one bit a cell.
func Read(r io.Reader) (board *gridlib.BitBoard, k int, err error) {
	return scan.New(r).Board(format())
}

// Problem returns the problem.
func Problem() *problem.Problem {
	return &problem.Problem{
		Name: "flags", Title: words.Of("Cloud flags", "구름 찾기 깃발"), Format: format(),
		Statement: words.Of(
			"On an N×N board, 1 is a cloud. A flag stands on each cell that has no cloud and has at least one among its "+
				"eight neighbours. The flag's value is the number of those clouds. Print how many flags have the value K.",
			"N×N 게임판에서 1은 구름입니다. 구름이 없고 주변 여덟 칸에 구름이 하나 이상 있는 칸마다 깃발을 세웁니다. "+
				"깃발의 값은 그 구름의 개수입니다. 값이 K인 깃발의 개수를 출력하세요."),
		Judge: problem.Judge{Name: words.Of("goorm 195689", "구름LEVEL 195689번")},
		Samples: []problem.Sample{
			{Input: "4 2\n0 0 0 1\n0 0 1 0\n0 0 1 0\n0 1 1 1\n", Output: "2\n"},
			{Input: "5 8\n0 1 1 1 1\n0 1 0 1 0\n0 1 1 1 1\n0 1 1 0 1\n0 1 0 1 0\n", Output: "1\n"},
		},
		Solve: func(in problem.Input) gridlib.Grid[int] {
			return problem.Line(gridlib.Pack(in.Grid).CountFlags(in.Param))
		},
		Stream: stream,
		Allows: func(in problem.Input) bool {
			return in.Grid.Rows() == in.Grid.Cols() && in.Grid.Rows() <= maxSide && 1 <= in.Param && in.Param <= maxK &&
				in.Holds(0, 1)
		},
		Limits: words.Of("a board of 1,000×1,000", "1,000×1,000 게임판"),
		Inputs: inputs, Smaller: smallerBoards,
		Load:     func(in problem.Input) float64 { return float64(in.Cells()) / (maxSide * maxSide) },
		Mistakes: mistakes(), Traits: traits(),
		Picture: problem.Clouds, Working: working, Stages: stages,
	}
}

// stages returns the one grid between the board and the answer.
func stages(in problem.Input) []problem.Stage {
	counts := problem.Stage{
		Name: words.Of("the grid of counts", "주변 구름의 개수를 센 배열"), Grid: gridlib.Flags(in.Grid), From: -1,
	}
	for p, cloud := range in.Grid.All() {
		if cloud != 0 {
			counts.Free = append(counts.Free, p)
		}
	}
	return []problem.Stage{counts}
}

func working(in problem.Input) problem.Sketch {
	s := problem.Sketch{
		Title: words.Of("Correct flags", "올바른 깃발"), Grid: gridlib.Flags(in.Grid), Picture: problem.FlagValues,
		Caption: words.Of("No flag has the value %d, so there is nothing to count.", "값이 %d인 깃발이 없으므로 셀 것이 없습니다.", in.Param),
	}
	for p, value := range s.Grid.All() {
		if value == in.Param {
			s.Marked = append(s.Marked, p)
		}
	}
	if s.Marked != nil {
		s.Caption = words.Of("The flags to count are the marked ones, whose value is %d.", "표시된 깃발, 즉 값이 %d인 깃발을 세어야 합니다.",
			in.Param)
	}
	return s
}

// traits tell which edge a miscount comes from: its cells, or its clouds.
func traits() (all []problem.Trait) {
	for i, name := range []words.Text{words.Of("top", "위쪽"), words.Of("bottom", "아래쪽"), words.Of("left", "왼쪽"),
		words.Of("right", "오른쪽")} {
		edge := top << i
		all = append(all, problem.Having(
			func(in problem.Input) bool { return sidesCounted(in)&edge != 0 },
			words.Of("boards with a flag to count on the %s edge", "세어야 할 깃발이 %s 가장자리에 있는 게임판", name),
			words.Of("Look at how the cells on that edge are counted.", "그 가장자리의 칸을 어떻게 세는지 살펴보세요."),
		), problem.Having(
			func(in problem.Input) bool { return sidesHolding(in.Grid, 1)&edge != 0 },
			words.Of("boards with a cloud on the %s edge", "%s 가장자리에 구름이 있는 게임판", name),
			words.Of("Look at the bounds check for that edge.", "그쪽 가장자리의 범위 검사를 살펴보세요."),
		))
	}
	return all
}

// sidesCounted returns the edges of the board that have a flag to count.
func sidesCounted(in problem.Input) sides {
	return sidesWhere(in.Grid.Rows(), func(p gridlib.Pos) bool {
		clouds := 0
		for q := range in.Grid.Neighbors(p) {
			clouds += in.Grid.At(q)
		}
		return in.Grid.At(p) == 0 && clouds == in.Param
	})
}
