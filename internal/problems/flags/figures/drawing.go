package figures

import (
	"fmt"
	"io"

	"example.com/gridlab/gridlib"
	"example.com/gridlab/gridlib/gridplot"
	"example.com/gridlab/gridlib/judge"
	"example.com/gridlab/gridlib/words"
	"example.com/gridlab/internal/explain/film"
)

// Draw reads an input, and returns its figures and films.
func Draw(l words.Lang, input io.Reader) (film.Drawing, error) {
	board, k, err := judge.ReadFlags(input)
	if err != nil {
		return film.Drawing{}, err
	}
	d := film.Drawing{Name: l.Say("Cloud flags: N = %d, K = %d", "구름 찾기 깃발: N = %d, K = %d", board.Rows(), k)}
	d.Caption, d.Figures = Count(l, board, k)
	d.Film = Scatter(l, board).Concluding(l.Say("Counting the flags of value K = %d gives the answer, %d.",
		"값이 K = %d인 깃발을 세면 정답은 %d입니다.", k, board.CountFlags(k)))
	d.Sections = func() []film.Section {
		stepped, where := board, ""
		if (gridplot.Grid{Rows: board.Rows(), Cols: board.Cols()}).IsRaster() {
			stepped = corner(board, 6)
			where = l.Say(" (the top-left 6×6 cells, as a board of their own)", " (왼쪽 위 6×6칸만 따로 떼어서)")
		}
		return []film.Section{
			{Heading: l.Say("The answer", "정답"), Text: fmt.Sprint(board.CountFlags(k))},
			{Heading: l.Say("Scatter, cloud by cloud", "뿌리기: 구름 하나씩") + where, Film: new(Scatter(l, stepped))},
			{Heading: l.Say("Gather, cell by cell", "모으기: 한 칸씩") + where, Film: new(Gather(l, stepped))},
		}
	}
	return d, nil
}

// corner copies the top-left n×n cells of board.
func corner(board *gridlib.BitBoard, n int) *gridlib.BitBoard {
	part := gridlib.NewBitBoard(n, n)
	for i := range n * n {
		p := gridlib.Pos{Row: i / n, Col: i % n}
		part.Set(p, board.At(p))
	}
	return part
}
