// Package figures draws the counting of clouds. It lies apart from package flags,
// so that solving links no drawing code.
package figures

import (
	"fmt"
	"math/bits"

	"example.com/gridlab/gridlib"
	"example.com/gridlab/gridlib/gridplot"
	"example.com/gridlab/gridlib/words"
	"example.com/gridlab/internal/explain/film"
)

// cloudView draws a board at any stage of the counting. It works out a cell
// only when the cell is drawn, so the board may be of any size.
type cloudView struct {
	board *gridlib.BitBoard
	shape gridlib.Grid[struct{}]
}

func newCloudView(board *gridlib.BitBoard) cloudView {
	return cloudView{board, gridlib.New[struct{}](board.Rows(), board.Cols())}
}

// order is the place of p when the cells are taken row after row.
func (v cloudView) order(p gridlib.Pos) int { return p.Row*v.board.Cols() + p.Col }

func (v cloudView) cells() int { return v.board.Rows() * v.board.Cols() }

// value is the flag value at p, counting the clouds among the first n cells.
func (v cloudView) value(p gridlib.Pos, n int) int {
	if v.board.At(p) {
		return gridlib.Cloud
	}
	count := 0
	for q := range v.shape.Neighbors(p) {
		if v.order(q) < n && v.board.At(q) {
			count++
		}
	}
	return count
}

func (v cloudView) heatmap(n int) gridplot.Grid {
	return gridplot.HeatmapFunc(v.board.Rows(), v.board.Cols(), func(p gridlib.Pos) int { return v.value(p, n) })
}

func (v cloudView) clouds() gridplot.Grid {
	return gridplot.Grid{Rows: v.board.Rows(), Cols: v.board.Cols(), Look: func(p gridlib.Pos) gridplot.Look {
		if v.board.At(p) {
			return gridplot.HeatLook(gridlib.Cloud)
		}
		return gridplot.Look{}
	}}
}

// cloud returns the position of cloud number n, from 0. If there are not that
// many, it returns how many there are.
func (v cloudView) cloud(n int) (p gridlib.Pos, clouds int) {
	for row := range v.board.Rows() {
		for i, word := range v.board.Row(row) {
			if n >= clouds+bits.OnesCount64(word) {
				clouds += bits.OnesCount64(word)
				continue
			}
			for range n - clouds {
				word &= word - 1 // drops the lowest cloud
			}
			return gridlib.Pos{Row: row, Col: 64*i + bits.TrailingZeros64(word)}, n
		}
	}
	return p, clouds
}

// Scatter returns the film of the scatter method: cloud by cloud, each adds 1
// to the cells around it.
func Scatter(l words.Lang, board *gridlib.BitBoard) film.Film {
	v := newCloudView(board)
	_, clouds := v.cloud(v.cells())
	return film.Film{Len: clouds + 2, Frame: func(i int) film.Frame {
		switch i {
		case 0:
			return film.Frame{Figure: v.heatmap(0), Caption: l.Say(
				"The clouds are marked, and every other cell starts at 0.", "구름을 표시하고, 나머지 칸은 0에서 시작합니다.")}
		case clouds + 1:
			return film.Frame{Figure: v.heatmap(v.cells()), Caption: l.Say(
				"Every cloud has had its turn. Each number is a flag's value.", "모든 구름을 처리했습니다. 남은 숫자가 깃발의 값입니다.")}
		}
		cloud, _ := v.cloud(i - 1)
		g, raised := v.heatmap(v.order(cloud)+1), 0
		for q := range v.shape.Neighbors(cloud) {
			if !board.At(q) {
				g = g.Mark(gridplot.Write, q).Path(cloud, q)
				raised++
			}
		}
		return film.Frame{
			Figure: g.Mark(gridplot.Focus, cloud),
			Caption: l.Say("The cloud at %v adds 1 to each neighbour without a cloud: %d in all.",
				"%v의 구름이 구름 없는 이웃 %d칸에 1씩 더합니다.", cloud, raised),
			Values: fmt.Sprintf("cloud = %d/%d   row = %d   col = %d", i, clouds, cloud.Row, cloud.Col),
		}
	}}
}

// Gather returns the film of the gather method: cell by cell, each counts the
// clouds in its 3×3 window, which the border may clip.
func Gather(l words.Lang, board *gridlib.BitBoard) film.Film {
	v := newCloudView(board)
	clouds := v.clouds().Titled("board")
	filled := func(n int) gridplot.Grid {
		g := v.heatmap(v.cells()).Titled("value")
		look := g.Look
		g.Look = func(p gridlib.Pos) gridplot.Look {
			if v.order(p) >= n {
				return gridplot.Look{}
			}
			return look(p)
		}
		return g
	}
	return film.Film{Len: v.cells() + 2, Frame: func(i int) film.Frame {
		switch i {
		case 0:
			return film.Frame{Figure: film.Scene(clouds, filled(0)), Caption: l.Say(
				"Each cell will look around and count.", "칸마다 주변을 둘러보고 구름을 셉니다.")}
		case v.cells() + 1:
			return film.Frame{Figure: film.Scene(clouds, filled(v.cells())), Caption: l.Say(
				"Every cell was written once.", "모든 칸에 한 번씩만 썼습니다.")}
		}
		p := gridlib.Pos{Row: (i - 1) / board.Cols(), Col: (i - 1) % board.Cols()}
		left := clouds
		caption := l.Say("The cell %v hides a cloud, so it gets no flag.", "%v 칸은 구름이므로 깃발을 세우지 않습니다.", p)
		if !board.At(p) {
			left = left.Window(gridplot.Read, p)
			neighbors := 0
			for q := range v.shape.Neighbors(p) {
				if neighbors++; board.At(q) {
					left = left.Path(q, p)
				}
			}
			caption = l.Say("The cell %v finds clouds on %d of its %d neighbours.", "%[1]v 칸의 이웃 %[3]d칸 중 구름은 %[2]d개입니다.",
				p, v.value(p, v.cells()), neighbors)
			if neighbors < 8 {
				caption += l.Say(" The border clips the window.", " 범위 밖은 보지 않습니다.")
			}
		}
		return film.Frame{
			Figure:  film.Scene(left.Mark(gridplot.Focus, p), filled(i).Mark(gridplot.Write, p)),
			Caption: caption, Values: fmt.Sprintf("row = %d   col = %d", p.Row, p.Col),
		}
	}}
}

// Count returns the finished heatmap with the flags of value k marked, the
// histogram of the flags, and their caption.
func Count(l words.Lang, board *gridlib.BitBoard, k int) (caption string, figures []gridplot.Figure) {
	v := newCloudView(board)
	counts, count := board.Histogram(), board.CountFlags(k)
	wanted := func(p gridlib.Pos) bool { return k > gridlib.NoFlag && v.value(p, v.cells()) == k }
	heatmap := v.heatmap(v.cells()).Titled(l.Say("flag values", "깃발의 값"))
	histogram := gridplot.Histogram{Title: l.Say("flags of each value\nanswer: %d", "값별 깃발 수\n정답: %d", count),
		Counts: counts, K: k}
	if heatmap.IsRaster() {
		// There is no room to frame cells, so the wanted flags get a map of their own.
		only := gridplot.Grid{Title: fmt.Sprintf("K = %d", k), Rows: board.Rows(), Cols: board.Cols(),
			Look: func(p gridlib.Pos) gridplot.Look {
				if wanted(p) {
					return gridplot.Look{Fill: gridplot.Shade(1)}
				}
				return gridplot.Look{}
			}}
		only = only.Keyed(gridplot.Look{Fill: gridplot.Shade(1)}, words.Of("a flag of value %d", "값이 %d인 깃발", k)).
			Keyed(gridplot.Look{}, words.Of("any other cell", "그 밖의 칸"))
		return l.Say("The dark dots of the second map are the flags of value K = %d, so the answer is %d.",
				"두 번째 그림의 짙은 점이 값이 K = %d인 깃발입니다. 따라서 정답은 %d입니다.", k, count),
			[]gridplot.Figure{heatmap, only, histogram}
	}
	for p := range v.shape.All() {
		if wanted(p) {
			heatmap = heatmap.Mark(gridplot.Focus, p)
		}
	}
	return l.Say("The flags of value K = %d are framed, so the answer is %d.",
		"굵은 선으로 표시한 칸이 값이 K = %d인 깃발입니다. 따라서 정답은 %d입니다.", k, count), []gridplot.Figure{heatmap, histogram}
}
