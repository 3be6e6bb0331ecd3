package figures

import (
	"io"

	"example.com/gridlab/gridlib"
	"example.com/gridlab/gridlib/gridplot"
	"example.com/gridlab/gridlib/judge"
	"example.com/gridlab/gridlib/words"
	"example.com/gridlab/internal/explain/film"
)

// Draw reads an input, and returns its figures and films.
func Draw(l words.Lang, input io.Reader) (film.Drawing, error) {
	a, r, err := judge.ReadRotate(input)
	if err != nil {
		return film.Drawing{}, err
	}
	answer := gridlib.Rotate(a, r)
	d := film.Drawing{
		Name: l.Say("Ring rotation: %d×%d, R = %d", "배열 돌리기: %d×%d, R = %d", a.Rows(), a.Cols(), r),
		Film: Unroll(l, a, r).Concluding(film.Answer(l, answer)),
	}
	d.Caption, d.Figures = Rotation(l, a, r)
	if newRingView(a).raster {
		d.Caption += " " + film.Answer(l, answer)
	}
	d.Sections = func() []film.Section {
		sections := []film.Section{
			{Heading: l.Say("One rotation, cell by cell", "한 번 돌리기: 한 칸씩"), Film: new(Walk(l, a))},
			{Heading: l.Say("All R rotations, ring by ring", "R번 돌리기: 테두리 하나씩"), Table: Shifts(l, a, r), Film: &d.Film},
		}
		if r < 0 {
			sections[0].Heading += l.Say(" (R = 1; a negative R undoes it)", " (R = 1일 때. 음수 R은 이것을 거꾸로 합니다)")
		}
		if !(gridplot.Grid{Rows: a.Rows(), Cols: a.Cols()}).IsRaster() {
			sections = append(sections, film.Section{Heading: l.Say("The answer", "정답"), Text: answer.String()})
		}
		return sections
	}
	return d, nil
}
