package explain

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/gridlab/gridlib"
	"example.com/gridlab/gridlib/film"
	"example.com/gridlab/gridlib/gridplot"
	"example.com/gridlab/gridlib/trace"
)

// endlessSteps is how much of an endless loop is shown.
const endlessSteps = 40

// Recording returns the film of a recording: the start, a frame for each
// step, and a last frame that tells how the code ended.
func (l Lang) Recording(r trace.Recording) Film {
	p := replay{Lang: l, Recording: r}
	var film Film
	if r.Ending == trace.StepLimit {
		p.Steps = r.Steps[:min(len(r.Steps), endlessSteps)]
		film.Notice = l.say("These are the first %d steps only.", "처음 %d단계만 보여 줍니다.", len(p.Steps))
	}
	p.digits = make([]int, len(r.Grids))
	for i, start := range r.Grids {
		p.digits[i] = digits(start.Cells)
	}
	for _, step := range p.Steps {
		if w := step.Write; w != nil {
			p.digits[w.Grid] = max(p.digits[w.Grid], len(strconv.Itoa(w.Value)))
		}
	}
	film.Len, film.Frame = len(p.Steps)+2, p.frame
	return film
}

// digits returns the length of the longest number in g.
func digits(g gridlib.Grid[int]) int {
	low, high := 0, 0
	for _, v := range g.All() {
		low, high = min(low, v), max(high, v)
	}
	return max(len(strconv.Itoa(low)), len(strconv.Itoa(high)))
}

// replay draws the frames of a recording.
type replay struct {
	Lang
	trace.Recording
	digits []int // for each grid, the longest number that it ever holds
}

func (p replay) frame(i int) Frame {
	var step trace.Step
	var caption string
	switch {
	case i == 0:
		caption = p.say("Before the first step.", "시작하기 전입니다.")
	case i <= len(p.Steps):
		step = p.Steps[i-1]
		caption = p.describe(step)
	default:
		step, caption = p.Last, p.ending()
	}
	var values []string
	for _, v := range step.Values {
		values = append(values, v.Name+" = "+v.Text)
	}
	return Frame{
		Figure:  p.draw(p.Steps[:min(i, len(p.Steps))], step),
		Caption: caption, Note: step.Note, Source: step.Source, Values: strings.Join(values, "   "),
	}
}

// outside returns the access that left its grid, if one did.
func (p replay) outside() (trace.Access, bool) {
	switch {
	case p.Ending != trace.OutOfRange:
		return trace.Access{}, false
	case p.Last.Write != nil:
		return *p.Last.Write, true
	}
	return p.Last.Reads[len(p.Last.Reads)-1], true
}

// draw shows the grids after the steps that are done, with step highlighted.
func (p replay) draw(done []trace.Step, step trace.Step) gridplot.Figure {
	grids := make([]gridplot.Grid, len(p.Grids))
	for i := range grids {
		grids[i] = p.grid(i, done)
	}
	if bad, ok := p.outside(); ok {
		grids[bad.Grid] = grids[bad.Grid].Mark(gridplot.Blank, bad.Pos)
	}
	mark := func(style gridplot.Style, a trace.Access) {
		if !p.Grids[a.Grid].Cells.Contains(a.Pos) {
			style = gridplot.Wrong
		}
		grids[a.Grid] = grids[a.Grid].Mark(style, a.Pos)
	}
	s := film.Scene()
	if len(grids) > 0 && grids[0].Rows == 1 {
		s.Wrap = 1 // strips are easier to compare one above the other
	}
	for _, read := range step.Reads {
		mark(gridplot.Read, read)
		if w := step.Write; w != nil {
			s.Links = append(s.Links, gridplot.Link{FromFigure: read.Grid, From: read.Pos, ToFigure: w.Grid, To: w.Pos})
		}
	}
	if step.Write != nil {
		mark(gridplot.Write, *step.Write)
	}
	for _, g := range grids {
		s.Figures = append(s.Figures, g)
	}
	return s
}

// grid draws one grid, with the trail of the steps that are done.
func (p replay) grid(index int, done []trace.Step) gridplot.Grid {
	start := p.Grids[index]
	cells := start.Cells.Clone()
	read, written := gridlib.New[bool](cells.Rows(), cells.Cols()), gridlib.New[bool](cells.Rows(), cells.Cols())
	for _, step := range done {
		for _, a := range step.Reads {
			if a.Grid == index {
				read.Set(a.Pos, true)
			}
		}
		if w := step.Write; w != nil && w.Grid == index {
			cells.Set(w.Pos, w.Value)
			written.Set(w.Pos, true)
		}
	}
	g := gridplot.Values(cells)
	number := g.Look
	if start.Kind == trace.Flags {
		g = gridplot.Heatmap(cells)
	} else {
		g.Look = func(at gridlib.Pos) gridplot.Look {
			look := number(at)
			look.Faint = start.Kind == trace.Blank && !written.At(at)
			if v := cells.At(at); start.Kind == trace.Clouds && v == 1 {
				return gridplot.HeatLook(gridlib.Cloud)
			} else if start.Kind == trace.Clouds && v == 0 {
				return gridplot.Look{}
			}
			return look
		}
	}
	g.Title, g.Digits = start.Name, p.digits[index]
	if g.IsRaster() {
		return g
	}
	for at := range cells.All() {
		if read.At(at) {
			g.Marks = append(g.Marks, gridplot.Mark{Style: gridplot.WasRead, From: at, To: at})
		}
		if written.At(at) {
			g.Marks = append(g.Marks, gridplot.Mark{Style: gridplot.Written, From: at, To: at})
		}
	}
	slices.SortStableFunc(g.Marks, func(a, b gridplot.Mark) int { return int(a.Style - b.Style) }) // a shorter SVG
	return g
}

func (p replay) cell(a trace.Access) string {
	return fmt.Sprintf("%s[%d][%d]", p.Grids[a.Grid].Name, a.Pos.Row, a.Pos.Col)
}

func (p replay) describe(step trace.Step) string {
	var cells, values []string
	for _, a := range step.Reads {
		cells, values = append(cells, p.cell(a)), append(values, strconv.Itoa(a.Value))
	}
	reads, w := strings.Join(cells, ", "), step.Write
	switch {
	case w == nil && len(cells) == 0:
		return ""
	case w == nil:
		return p.say("Read %s: %s.", "%s의 값을 읽습니다: %s", reads, strings.Join(values, ", "))
	case len(cells) == 0:
		return p.say("%s becomes %d.", "%s에 값을 씁니다: %d", p.cell(*w), w.Value)
	case len(cells) == 1 && step.Reads[0].Value == w.Value:
		return p.say("%[1]s takes %[2]d from %[3]s.", "%[3]s의 값을 %[1]s에 씁니다: %[2]d", p.cell(*w), w.Value, reads)
	case len(cells) == 1 && reads == p.cell(*w):
		return p.say("%s goes from %d to %d.", "%s의 값이 바뀝니다: %d → %d", reads, step.Reads[0].Value, w.Value)
	}
	return p.say("Read %s; %s becomes %d.", "%s의 값을 읽고 %s에 새 값을 씁니다: %d", reads, p.cell(*w), w.Value)
}

func (p replay) ending() string {
	if bad, ok := p.outside(); ok {
		return p.outOfRange(bad)
	}
	switch p.Ending {
	case trace.Panicked:
		return p.say("The code panicked: %s", "코드가 패닉으로 멈췄습니다: %s", p.Panic)
	case trace.StepLimit:
		return p.say("Still running after %d reads and writes, so it was stopped. Does the loop ever end?",
			"읽기와 쓰기를 %d번 하고도 끝나지 않아 중단했습니다. 무한 루프가 아닌지 확인해 보세요.", trace.MaxAccesses)
	case trace.Stalled:
		return p.say("From here the code ran on without touching a grid, so it was stopped. Does the loop ever end?",
			"여기서부터 격자에 접근하지 않은 채 계속 돌아서 중단했습니다. 무한 루프가 아닌지 확인해 보세요.")
	}
	return p.say("The code has finished.", "코드가 끝났습니다.")
}

// outOfRange says which of the two indexes went wrong.
func (p replay) outOfRange(bad trace.Access) string {
	cells := p.Grids[bad.Grid].Cells
	text := p.say("Out of range: %s.", "%s: 범위를 벗어났습니다.", p.cell(bad))
	if cells.Rows() == 0 || cells.Cols() == 0 {
		return text + p.say(" The grid has no cells.", " 격자에 칸이 하나도 없습니다.")
	}
	if row := bad.Pos.Row; row < 0 || row >= cells.Rows() {
		text += p.say(" The row is %d, but rows run from 0 to %d.", " 행 인덱스가 %d인데, 행은 0부터 %d까지입니다.", row, cells.Rows()-1)
	}
	if col := bad.Pos.Col; col < 0 || col >= cells.Cols() {
		text += p.say(" The column is %d, but columns run from 0 to %d.", " 열 인덱스가 %d인데, 열은 0부터 %d까지입니다.", col, cells.Cols()-1)
	}
	return text
}
