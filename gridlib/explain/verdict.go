package explain

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/gridlab/gridlib"
	"example.com/gridlab/gridlib/check"
	"example.com/gridlab/gridlib/judge"
)

// Report is a verdict in words and grids. [Report.HTML] draws it, and the
// command prints it. Its text holds no control characters but newlines.
type Report struct {
	Kind         check.Kind
	Headline     string
	Summary      string
	Panels       []Panel  // side by side
	Notes        []string // what the panels show
	Quotes       []Panel  // of text, one below another: a crash's message, and the like
	Mistake      string   // the name of the mistake, if there is one
	Hint         string
	Chapter      string // the notebook to read, such as "02-rings"
	ChapterTitle string // its number and title
	ReadMore     string // the words before ChapterTitle

	lang Lang
}

// Verdict tells the result of checking a solution to one of the two problems.
func (l Lang) Verdict(v check.Verdict) Report {
	r := l.report(v.Kind)
	switch {
	case v.Kind == check.NotAttempted:
		return r
	case v.Kind != check.Accepted:
	case v.Problem == judge.Flags:
		r.Summary = l.say("All %d inputs passed, up to a board of 1,000×1,000.", "1,000×1,000 게임판까지, 입력 %d개를 모두 통과했습니다.", v.Passed)
		return r
	default:
		mostR := "1,000"
		if v.LargeR {
			mostR = "1,000,000,000"
		}
		r.Summary = l.say("All %[1]d inputs passed, up to 300×300 and R = %[2]s.", "300×300 배열과 R = %[2]s까지, 입력 %[1]d개를 모두 통과했습니다.", v.Passed, mostR)
		return r
	}
	if v.Problem == judge.Flags {
		r.flags(v)
	} else {
		r.rotation(v)
	}
	if v.PassesSamples {
		r.Summary += l.say(" The judge's samples all pass, so they would not have shown this.", " 예제는 모두 통과하므로 예제만으로는 찾을 수 없는 버그입니다.")
	}
	r.outcome(v.Got)
	r.advise(v.Mistake)
	return r
}

func (l Lang) report(kind check.Kind) Report {
	r := Report{Kind: kind, lang: l}
	switch kind {
	case check.Accepted:
		r.Headline = l.say("Accepted", "맞았습니다")
	case check.WrongAnswer:
		r.Headline = l.say("Wrong answer", "틀렸습니다")
	case check.Crash:
		r.Headline = l.say("Crash", "런타임 에러")
	case check.Timeout:
		r.Headline = l.say("Time-out", "시간 초과")
	case check.NotAttempted:
		r.Headline = l.say("Your turn", "직접 풀어 보세요")
		r.Summary = l.say("Replace panic(show.YourTurn) with your own code, and run the cell again.",
			"panic(show.YourTurn)을 지우고 코드를 작성한 뒤 셀을 다시 실행하세요.")
	}
	return r
}

func (r *Report) note(english, korean string, args ...any) {
	r.Notes = append(r.Notes, r.lang.say(english, korean, args...))
}

func (r *Report) rotation(v check.Verdict) {
	l, a, turns, want := r.lang, v.Case.Grid, v.Case.Param, v.Case.Answer().ToRows()
	r.Summary = l.say("The smallest failing input found has N = %d, M = %d and R = %s.",
		"찾아낸 가장 작은 반례는 N = %d, M = %d, R = %s입니다.", a.Rows(), a.Cols(), grouped(turns))
	input := gridPanel(l.say("Input", "입력"), a.ToRows(), check.Rings)
	expected := gridPanel(l.say("Expected", "정답"), want, check.Rings)
	r.Panels = []Panel{input, expected}
	if v.Kind != check.WrongAnswer {
		return
	}
	got, first, found := r.compareGrids(v.Got, want, check.Rings)
	r.Panels = append(r.Panels, got)
	if found {
		source := gridlib.Source(a, turns, first)
		r.Panels[0].Focus, r.Panels[0].arrowTo, r.Panels[1].Focus = source, &first, first
		input.Marked[source], expected.Marked[first] = true, true
		r.note("Cell %[1]v should hold %[2]d, which comes from %[3]v of the input.",
			"%[1]v 칸에는 입력의 %[3]v 칸에 있던 값(%[2]d)이 와야 합니다.", first, a.At(source), source)
		r.origin(a, v.Got.Rows[first.Row][first.Col])
	}
	sources := Panel{Title: l.say("Should come from (row,col)", "값을 가져올 위치 (행,열)"), Focus: r.Panels[1].Focus, Marked: expected.Marked, picture: check.Rings}
	sources.strong = got.Wrong
	sources.Cells = make([][]string, a.Rows())
	for p := range a.All() {
		from := gridlib.Source(a, turns, p)
		sources.Cells[p.Row] = append(sources.Cells[p.Row], fmt.Sprintf("%d,%d", from.Row, from.Col))
	}
	r.Panels = append(r.Panels, sources)
}

// grouped writes a positive number with commas: 1,000,000.
func grouped(n int) string {
	if n < 1000 {
		return strconv.Itoa(n)
	}
	return fmt.Sprintf("%s,%03d", grouped(n/1000), n%1000)
}

// origin says where a wrong value came from, if that can be told.
func (r *Report) origin(a gridlib.Grid[int], value int) {
	var places []gridlib.Pos
	for p, v := range a.All() {
		if v == value {
			places = append(places, p)
		}
	}
	text := r.lang.say("Yours holds %d.", "내 답의 값은 %d입니다.", value)
	switch len(places) {
	case 0:
		text = r.lang.say("Yours holds %d, which is nowhere in the input.", "내 답에는 입력에 없는 값(%d)이 있습니다.", value)
	case 1:
		text = r.lang.say("Yours holds %[1]d, from %[2]v.", "내 답에는 %[2]v 칸에 있던 값(%[1]d)이 있습니다.", value, places[0])
	}
	r.Notes[len(r.Notes)-1] += " " + text
}

// compareGrids returns the panel of a wrong answer, and notes what is wrong.
// If the shape is right, it also returns the first wrong cell.
func (r *Report) compareGrids(got check.Outcome, want [][]int, picture check.Picture) (p Panel, first gridlib.Pos, found bool) {
	title := r.lang.say("Yours", "내 답")
	if got.Garbled || got.Flooded || !slices.ContainsFunc(got.Rows, func(row []int) bool { return len(row) > 0 }) {
		return r.unreadable(title, got), first, false
	}
	sameShape := slices.EqualFunc(got.Rows, want, func(a, b []int) bool { return len(a) == len(b) })
	if !sameShape && picture == check.Rings {
		picture = check.Numbers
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
		return p, p.Focus, true
	case len(got.Rows) != len(want):
		r.note("The number of rows is %d, and should be %d.", "행이 %d개입니다. %d개여야 합니다.", len(got.Rows), len(want))
	default:
		for i, row := range got.Rows {
			if len(row) != len(want[i]) {
				p.Focus = gridlib.Pos{Row: i, Col: len(row)}
				r.note("The length of row %d is %d, and should be %d.", "%d번 행의 길이가 %d입니다. 올바른 길이는 %d입니다.", i, len(row), len(want[i]))
				break
			}
		}
	}
	if slices.Equal(slices.Concat(got.Rows...), slices.Concat(want...)) {
		r.note("The values are right and in order; only the rows break in the wrong places.", "값과 순서는 맞고, 행이 나뉘는 위치만 다릅니다.")
	}
	return p, first, false
}

// unreadable returns the panel of an answer that cannot be compared, and notes why.
func (r *Report) unreadable(title string, got check.Outcome) Panel {
	switch {
	case got.Flooded:
		r.note("The program printed far more than any answer needs, and was stopped.", "출력이 지나치게 많아 프로그램을 중단했습니다.")
	case got.Garbled || len(got.Rows) > 0 && strings.TrimSpace(got.Output) != "":
		r.note("The output must hold the answer and nothing else. Print debugging text to standard error.",
			"출력에는 답만 있어야 합니다. 디버깅용 내용은 표준 에러로 출력하세요.")
	default:
		r.note("The answer is empty.", "답이 비어 있습니다.")
		return Panel{Title: title, Text: r.lang.say("(nothing)", "(없음)"), IsWrong: true}
	}
	return Panel{Title: title, Text: excerpt(got.Output, 12, 60), IsWrong: true}
}

func (r *Report) flags(v check.Verdict) {
	l, board, k, want := r.lang, v.Case.Grid, v.Case.Param, v.Case.Answer().String()
	r.Summary = l.say("The smallest failing input found has N = %d and K = %d.", "찾아낸 가장 작은 반례는 N = %d, K = %d입니다.", board.Rows(), k)
	values := gridlib.Flags(board)
	input := gridPanel(l.say("Input", "입력"), board.ToRows(), check.Clouds)
	flags := gridPanel(l.say("Correct flags", "올바른 깃발"), values.ToRows(), check.FlagValues)
	for p, value := range values.All() {
		if value == k {
			if flags.Marked[p] = true; len(flags.Marked) == 1 {
				input.Focus, flags.Focus = p, p
			}
		}
	}
	r.Panels = []Panel{input, flags, {Title: l.say("Expected", "정답"), Text: want}}
	if len(flags.Marked) == 0 {
		r.note("No flag has the value %d, so there is nothing to count.", "값이 %d인 깃발이 없으므로 셀 것이 없습니다.", k)
	} else {
		r.note("The flags to count are the marked ones, whose value is %d.", "표시된 깃발, 즉 값이 %d인 깃발을 세어야 합니다.", k)
	}
	switch title := l.say("Yours", "내 답"); {
	case v.Kind != check.WrongAnswer:
	case len(v.Got.Rows) == 1 && len(v.Got.Rows[0]) == 1:
		r.Panels = append(r.Panels, Panel{Title: title, Text: strconv.Itoa(v.Got.Rows[0][0]), IsWrong: true})
	default:
		r.Panels = append(r.Panels, r.unreadable(title, v.Got))
	}
}

// outcome tells of a crash or a time-out, and quotes what was printed.
func (r *Report) outcome(o check.Outcome) {
	quote := func(title, text string) {
		if strings.TrimSpace(text) != "" {
			r.Quotes = append(r.Quotes, Panel{Title: title, Text: excerpt(text, 16, 200)})
		}
	}
	switch {
	case o.Failure == check.Timeout:
		r.note("Your code did not finish on this input, and was stopped.", "이 입력에서 코드가 끝나지 않아 중단했습니다.")
	case o.Cause == check.StackOverflow:
		r.note("Calls went too deep. Does the recursion always reach its end?", "호출이 너무 깊어졌습니다. 재귀가 항상 끝나는지 확인해 보세요.")
	}
	quote(r.lang.say("It stopped with", "중단된 이유"), o.Cause)
	quote(r.lang.say("On this line", "중단된 줄"), o.Source)
	quote(r.lang.say("It also printed", "그 밖에 출력한 내용"), o.Log)
}
