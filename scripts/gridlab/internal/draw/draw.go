// Package draw turns one input of a problem into a picture, an animation or a
// walk-through.
package draw

import (
	"bytes"
	"cmp"
	"fmt"
	"html/template"
	"image/png"
	"io"

	"example.com/gridlab/gridlib"
	"example.com/gridlab/gridlib/explain"
	"example.com/gridlab/gridlib/gridplot"
	"example.com/gridlab/gridlib/judge"
)

// Endings lists the endings of the files that [Render] can make.
var Endings = []string{".svg", ".png", ".pdf", ".gif", ".html"}

// Options says what to make.
type Options struct {
	Ending string // one of Endings
	Title  string
	Lang   explain.Lang
}

// subject is an input, with the ways to show it.
type subject struct {
	name    string
	caption string
	figures []gridplot.Figure
	film    explain.Film
	steps   func() []template.HTML
}

// Render reads an input and returns the file.
func Render(problem judge.Problem, input io.Reader, o Options) ([]byte, error) {
	if o.Ending != ".svg" && o.Ending != ".html" {
		o.Lang = explain.English // the other formats are drawn with a font that has no Hangul
	}
	read := readRotate
	if problem == judge.Flags {
		read = readFlags
	}
	s, err := read(input, o.Lang)
	if err != nil {
		return nil, err
	}
	figure := gridplot.Scene{Title: o.Title, Figures: s.figures, Wrap: 1400}
	switch o.Ending {
	case ".svg":
		return gridplot.SVG(figure), nil
	case ".pdf":
		return gridplot.PDF(figure)
	case ".png":
		return encodePNG(figure)
	case ".gif":
		return animate(s.film, o.Title)
	}
	return o.Lang.Page(cmp.Or(o.Title, s.name), append([]template.HTML{o.Lang.Figures(s.caption, s.figures...)}, s.steps()...)...), nil
}

func encodePNG(figure gridplot.Figure) ([]byte, error) {
	img, err := gridplot.Image(figure, zoom(figure))
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	if err = png.Encode(&out, img); out.Len() > 1<<20 {
		out.Reset()
		err = png.Encode(&out, newQuantizer(img).convert(img, img.Bounds()))
	}
	return out.Bytes(), err
}

// zoom is twice the natural size, for dense screens, unless the figure is large already.
func zoom(figure gridplot.Figure) float64 {
	if w, h := figure.Size(); w*h > 1e6 {
		return 1
	}
	return 2
}

func readRotate(input io.Reader, l explain.Lang) (subject, error) {
	a, r, err := judge.ReadRotate(input)
	if err != nil {
		return subject{}, err
	}
	s := subject{
		name: fmt.Sprintf("%s: %d×%d, R = %d", l.Pick("Ring rotation", "배열 돌리기"), a.Rows(), a.Cols(), r),
		film: l.Unroll(a, r),
	}
	s.caption, s.figures = l.Rotation(a, r)
	s.steps = func() []template.HTML {
		parts := []template.HTML{
			explain.Heading(l.Pick("One rotation, cell by cell", "한 번 돌리기: 한 칸씩")), l.Player(l.Walk(a)),
			explain.Heading(l.Pick("All R rotations, ring by ring", "R번 돌리기: 테두리 하나씩")), l.Shifts(a, r), l.Player(s.film),
		}
		if !(gridplot.Grid{Rows: a.Rows(), Cols: a.Cols()}).IsRaster() {
			parts = append(parts, explain.Heading(l.Pick("The answer", "정답")), explain.Text(gridlib.Rotate(a, r).String()))
		}
		return parts
	}
	return s, nil
}

func readFlags(input io.Reader, l explain.Lang) (subject, error) {
	board, k, err := judge.ReadFlags(input)
	if err != nil {
		return subject{}, err
	}
	s := subject{
		name: fmt.Sprintf("%s: N = %d, K = %d", l.Pick("Cloud flags", "구름 찾기 깃발"), board.Rows(), k),
		film: l.Scatter(board),
	}
	s.caption, s.figures = l.Count(board, k)
	s.steps = func() []template.HTML {
		parts := []template.HTML{explain.Heading(l.Pick("The answer", "정답")), explain.Text(fmt.Sprint(board.CountFlags(k)))}
		stepped, where := board, ""
		if (gridplot.Grid{Rows: board.Rows(), Cols: board.Cols()}).IsRaster() {
			stepped = corner(board, 6)
			where = l.Pick(" (the top-left 6×6 cells, as a board of their own)", " (왼쪽 위 6×6칸만 따로 떼어서)")
		}
		return append(parts,
			explain.Heading(l.Pick("Scatter, cloud by cloud", "뿌리기: 구름 하나씩")+where), l.Player(l.Scatter(stepped)),
			explain.Heading(l.Pick("Gather, cell by cell", "모으기: 한 칸씩")+where), l.Player(l.Gather(stepped)))
	}
	return s, nil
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
