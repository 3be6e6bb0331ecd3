package report

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/gridlab/gridlib"
	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/gridlib/words"
	"example.com/gridlab/internal/explain"
	"example.com/gridlab/internal/search"
)

// counterexample adds the panels of the failing input: the input, the working,
// the right answer and the solution's.
func (r *Report) counterexample(p *problem.Problem, v search.Verdict) {
	if v.Case.Text != nil {
		r.textCounterexample(v)
		return
	}
	l, in, want := r.lang, v.Case.Input, v.Case.Answer()
	input := gridPanel(l.Say("Input", "입력"), in.Grid.ToRows(), p.Picture)
	var between []Panel
	if in.Lines != nil {
		between = append(between, Panel{Title: p.Format.LineNames(), Text: gridlib.FromRows(in.Lines).String()})
	}
	if want.Rows()*want.Cols() > 1 {
		r.compareAnswers(p, v, input, between)
		return
	}
	// An answer of one number shows nothing, so the working is drawn.
	if p.Working != nil {
		s := p.Working(in)
		working := sketchPanel(l, s)
		input.Focus, working.isAid = working.Focus, true
		between, r.Notes = append(between, working), append(r.Notes, s.Caption.In(l))
	}
	r.Panels = slices.Concat([]Panel{input}, between,
		[]Panel{{Title: l.Say("Expected", "정답"), Text: cmp.Or(want.String(), nothing(l))}})
	switch title, given := l.Say("Yours", "내 답"), len(slices.Concat(v.Got.Rows...)); {
	case v.Kind != problem.WrongAnswer:
	case len(v.Got.Rows) == 1 && len(v.Got.Rows[0]) == 1:
		r.Panels = append(r.Panels, Panel{Title: title, Text: strconv.Itoa(v.Got.Rows[0][0]), IsWrong: true})
	case given > 1 && (v.Got.Output == "" || want.String() == ""): // it is no stray printing
		r.note("The number of values is %d, and should be %d.", "값이 %d개입니다. %d개여야 합니다.", given, want.Rows()*want.Cols())
		r.Panels = append(r.Panels, Panel{Title: title, Text: explain.Excerpt(RowsText(v.Got.Rows), 12, 60), IsWrong: true})
	default:
		r.Panels = append(r.Panels, r.unreadable(title, v.Got))
	}
}

// textCounterexample is counterexample for an input and an answer that may be any text.
func (r *Report) textCounterexample(v search.Verdict) {
	l := r.lang
	lines, shown := strings.Split(v.Case.String(), "\n"), 0
	for _, g := range v.Case.Text.Grids[:min(len(v.Case.Text.Grids), 3)] {
		if above := lines[shown : g.Line-1]; len(above) > 0 {
			text := explain.Excerpt(strings.Join(above, "\n"), 6, 30)
			r.Panels = append(r.Panels, Panel{Title: l.Say("Input", "입력"), Text: text})
		}
		shown = g.Line - 1 + g.Cells.Rows()
		picture := problem.Numbers
		if g.Characters {
			picture = problem.Characters
		}
		r.Panels = append(r.Panels,
			gridPanel(l.Say("Input, from line %d", "입력(%d번째 줄부터)", g.Line), g.Cells.ToRows(), picture))
	}
	if r.Panels == nil {
		r.Panels = []Panel{{Title: l.Say("Input", "입력"), Text: explain.Excerpt(v.Case.String(), 12, 60)}}
	}
	want, printed := v.Case.Answer(), problem.Printed(v.Got.Output)
	if want.Rows() > 1 && !printed.Garbled && v.Kind == problem.WrongAnswer && !v.Got.Flooded {
		got, _ := r.compareGrids(printed, want.ToRows(), problem.Numbers)
		r.Panels = append(r.Panels, gridPanel(l.Say("Expected", "정답"), want.ToRows(), problem.Numbers), got)
		return
	}
	text := func(output string) string { return cmp.Or(explain.Excerpt(output, 12, 60), nothing(l)) }
	r.Panels = append(r.Panels, Panel{Title: l.Say("Expected", "정답"), Text: text(v.Case.Expected())})
	if v.Kind == problem.WrongAnswer {
		r.Panels = append(r.Panels, Panel{Title: l.Say("Yours", "내 답"), Text: text(v.Got.Output), IsWrong: true})
	}
}

// compareAnswers is the rest of counterexample, for an answer of several values.
func (r *Report) compareAnswers(p *problem.Problem, v search.Verdict, input Panel, between []Panel) {
	in, want := v.Case.Input, v.Case.Answer()
	picture := explain.AnswerPicture(p, in, want)
	expected := gridPanel(r.lang.Say("Expected", "정답"), want.ToRows(), picture)
	var after []Panel
	if v.Kind == problem.WrongAnswer {
		got, sameShape := r.compareGrids(v.Got, want.ToRows(), picture)
		if after = append(after, got); sameShape {
			first := got.Focus
			input.Focus, expected.Focus, expected.Marked[first] = first, first, true
			if p.Source != nil {
				source := p.Source(in, first)
				if input.Focus, input.Marked[source] = source, true; want.Rows() == in.Grid.Rows() {
					input.arrowTo = &first
				}
				r.note("Cell %[1]v should hold %[2]d, which comes from %[3]v of the input. %[4]s",
					"%[1]v 칸에는 입력의 %[3]v 칸에 있던 값(%[2]d)이 와야 합니다. %[4]s", first, want.At(first), source,
					origin(in.Grid, v.Got.Rows[first.Row][first.Col]))
			}
		}
		if p.Source != nil {
			after = append(after, r.sources(expected, got, func(cell gridlib.Pos) gridlib.Pos { return p.Source(in, cell) }))
		}
	}
	r.Panels = slices.Concat([]Panel{input}, between, []Panel{expected}, after)
}

// sources returns the panel of where each cell of the answer comes from.
func (r *Report) sources(expected, got Panel, source func(gridlib.Pos) gridlib.Pos) Panel {
	p := Panel{
		Title: r.lang.Say("Should come from (row,col)", "값을 가져올 위치 (행,열)"), Cells: make([][]string, len(expected.Cells)),
		Focus: expected.Focus, Marked: expected.Marked, picture: expected.picture, strong: got.Wrong, isAid: true,
	}
	for row, cells := range expected.Cells {
		for col := range cells {
			from := source(gridlib.Pos{Row: row, Col: col})
			p.Cells[row] = append(p.Cells[row], fmt.Sprintf("%d,%d", from.Row, from.Col))
		}
	}
	return p
}

// origin says where a wrong value came from, if that can be told.
func origin(input gridlib.Grid[int], value int) words.Text {
	var places []gridlib.Pos
	for p, v := range input.All() {
		if v == value {
			places = append(places, p)
		}
	}
	switch len(places) {
	case 0:
		return words.Of("Yours holds %d, which is nowhere in the input.", "내 답에는 입력에 없는 값(%d)이 있습니다.", value)
	case 1:
		return words.Of("Yours holds %[1]d, from %[2]v.", "내 답에는 %[2]v 칸에 있던 값(%[1]d)이 있습니다.", value, places[0])
	}
	return words.Of("Yours holds %d.", "내 답의 값은 %d입니다.", value)
}

// compareGrids returns the panel of a wrong answer, and notes what is wrong.
// Its Focus is the first wrong cell.
func (r *Report) compareGrids(got problem.Outcome, want [][]int, picture problem.Picture) (p Panel, sameShape bool) {
	title := r.lang.Say("Yours", "내 답")
	if got.Garbled || got.Flooded || !slices.ContainsFunc(got.Rows, func(row []int) bool { return len(row) > 0 }) {
		return r.unreadable(title, got), false
	}
	sameShape = slices.EqualFunc(got.Rows, want, func(a, b []int) bool { return len(a) == len(b) })
	if !sameShape && picture == problem.Rings {
		picture = problem.Numbers
	}
	p = gridPanel(title, got.Rows, picture)
	cells := 0
	for i, row := range got.Rows {
		for j, v := range row {
			if cells++; i >= len(want) || j >= len(want[i]) || v != want[i][j] {
				if p.Wrong[gridlib.Pos{Row: i, Col: j}] = true; len(p.Wrong) == 1 {
					p.Focus = gridlib.Pos{Row: i, Col: j}
				}
			}
		}
	}
	switch {
	case sameShape:
		r.note("Wrong cells: %[1]d of %[2]d.", "%[2]d칸 가운데 %[1]d칸이 틀렸습니다.", len(p.Wrong), cells)
		return p, true
	case len(got.Rows) != len(want):
		r.note("The number of rows is %d, and should be %d.", "행이 %d개입니다. %d개여야 합니다.", len(got.Rows), len(want))
	default:
		for i, row := range got.Rows {
			if len(row) != len(want[i]) {
				p.Focus = gridlib.Pos{Row: i, Col: len(row)}
				r.note("The length of row %d is %d, and should be %d.", "%d번 행의 길이가 %d입니다. 올바른 길이는 %d입니다.", i, len(row),
					len(want[i]))
				break
			}
		}
	}
	if slices.Equal(slices.Concat(got.Rows...), slices.Concat(want...)) {
		r.note("The values are right and in order; only the rows break in the wrong places.", "값과 순서는 맞고, 행이 나뉘는 위치만 다릅니다.")
	}
	return p, false
}

func nothing(l words.Lang) string { return l.Say("(nothing)", "(없음)") }

// unreadable returns the panel of an answer that cannot be compared, and notes why.
func (r *Report) unreadable(title string, got problem.Outcome) Panel {
	switch {
	case got.Flooded:
		r.note("The program printed far more than any answer needs, and was stopped.", "출력이 지나치게 많아 프로그램을 중단했습니다.")
	case got.Garbled && strings.Trim(got.Output, "-0123456789'\" \n") == "":
		r.note("The values are strings, and should be numbers.", "값이 문자열입니다. 정수여야 합니다.")
	case got.Garbled || len(got.Rows) > 0 && strings.TrimSpace(got.Output) != "":
		r.note("The output must hold the answer and nothing else. Print debugging text to standard error.",
			"출력에는 답만 있어야 합니다. 디버깅용 내용은 표준 에러로 출력하세요.")
	default:
		r.note("The answer is empty.", "답이 비어 있습니다.")
		return Panel{Title: title, Text: nothing(r.lang), IsWrong: true}
	}
	return Panel{Title: title, Text: explain.Excerpt(got.Output, 12, 60), IsWrong: true}
}
