package explain

import (
	"cmp"
	"html/template"
	"slices"
	"strings"

	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/gridlib/words"
	"example.com/gridlab/internal/tape"
)

// Options adjusts the player of a tape. The zero value is ready to use.
type Options struct {
	Caption string
	Step    int   // at which the player opens; a button leads back to it
	Cells   []int // that are framed from that step on
	Lines   []int // of the source, that are marked
}

// Trace returns a player of a tape. It holds what each step changed, and
// draws the state in the browser. Where scripts do not run, it shows three key frames.
func Trace(l words.Lang, t *tape.Tape, options Options) template.HTML {
	options.Step = min(max(options.Step, 0), len(t.Steps)-1)
	p := newReplay(l, withFirst(t, options))
	data, keys := p.data(), p.keySteps()
	data.Opens = options.Step
	data.Framed, keys[1] = options.Cells, cmp.Or(data.Opens, keys[1])
	for _, line := range options.Lines {
		data.Marked = append(data.Marked, p.place(tape.Step{Line: line}))
	}
	slices.Sort(keys)
	data.Captions = p.captions
	var frames []frameView
	for _, step := range slices.Compact(keys) {
		frame := p.frame(step)
		frame.Step = step
		view := frameView{Frame: frame, Last: len(p.Steps) - 1}
		if len(p.shown[step]) > 0 {
			view.Picture = PictureOf(l, "", frame.Figure)
		}
		frames = append(frames, view)
	}
	view := newPlayerView(l, p.notice(), []string{"player.css", "trace.css"},
		[]string{"controls.js", "trace-grids.js", "trace.js"})
	view.Caption, view.Key, view.Packed, view.Printed = options.Caption, frames, pack(data), printed(t)
	return render("trace", view)
}

// withFirst returns a tape in which the variable that holds the framed cell comes before the others.
func withFirst(t *tape.Tape, options Options) *tape.Tape {
	at := slices.IndexFunc(t.Steps[options.Step].Views, func(v int) bool {
		_, _, found := t.Views[v].Find(append(options.Cells, -1)[0])
		return found
	})
	if at <= 0 {
		return t
	}
	name, sorted := t.Views[t.Steps[options.Step].Views[at]].Name, *t
	isOther := func(v int) int { return problem.Bit(t.Views[v].Name != name) }
	sorted.Steps = slices.Clone(t.Steps)
	for i, step := range t.Steps {
		sorted.Steps[i].Views = slices.SortedStableFunc(slices.Values(step.Views), func(a, b int) int {
			return isOther(a) - isOther(b)
		})
	}
	return &sorted
}

// FailureTrace returns a folded player of a solution's run on the input that it failed.
func FailureTrace(l words.Lang, t *tape.Tape, options Options) template.HTML {
	return render("folded-trace", map[string]any{
		"Title": l.Say("Step through your code on this input", "이 입력으로 내 코드를 한 줄씩 따라가 보기"), "Player": Trace(l, t, options),
	})
}

// TracePage returns a whole page with the player of a program's run, and its input.
func TracePage(l words.Lang, title, input string, t *tape.Tape, caption string) []byte {
	const longestInput = 2000
	parts := []template.HTML{Trace(l, t, Options{Caption: caption})}
	if len(input) > longestInput {
		input = input[:longestInput] + "…"
	}
	if input != "" {
		parts = append(parts, Heading(l.Say("Input", "입력")), Text(strings.ToValidUTF8(input, "?")))
	}
	if t.Printed != "" {
		parts = append(parts, Heading(l.Say("Output", "출력")), Text(printed(t)))
	}
	return Page(l, title, parts...)
}

// printed returns the start of a run's output.
func printed(t *tape.Tape) string {
	const longest = 16 << 10
	if len(t.Printed) > longest {
		return strings.ToValidUTF8(t.Printed[:longest], "") + "…"
	}
	return strings.ToValidUTF8(t.Printed, "?")
}

// TraceEnding tells in a line how a run ended.
func TraceEnding(l words.Lang, t *tape.Tape) string {
	return (&replay{Lang: l, Tape: t}).ending(t.Steps[len(t.Steps)-1])
}

// keySteps returns the first step that has a grid, a write from the middle, and the end.
func (p *replay) keySteps() []int {
	last := len(p.Steps) - 1
	var writes []int
	for i, step := range p.Steps {
		if len(step.Writes) > 0 && step.Kind != tape.Setup {
			writes = append(writes, i)
		}
	}
	middle := len(p.Steps) / 2
	if len(writes) > 0 {
		middle = writes[len(writes)/2]
	}
	first := max(0, slices.IndexFunc(p.shown, func(windows []int) bool { return len(windows) > 0 }))
	for i, step := range p.Steps[:middle] {
		if step.Kind == tape.Setup && len(step.Writes) > 0 {
			first = i // the input has been read
		}
	}
	return []int{first, middle, last}
}

// traceData is what trace.js plays; see GlTrace in player.d.ts. The steps are
// stored a column at a time, which compresses better.
type traceData struct {
	Words    map[string]string `json:"words"`
	Source   []string          `json:"source"`
	Numbers  []int             `json:"numbers"`
	Cells    map[int]string    `json:"cells"`
	Faint    []int             `json:"faint"`
	Windows  []windowData      `json:"windows"`
	Lines    []int             `json:"lines"`
	Levels   []int             `json:"levels"`
	InLoop   []bool            `json:"inLoop"`
	Calls    []string          `json:"calls"`
	Captions []string          `json:"captions"`
	Notes    []string          `json:"notes"`
	Values   [][]string        `json:"values"` // name, text, and "!" or "", for each variable
	Shown    [][]int           `json:"shown"`
	Reads    [][]int           `json:"reads"`
	Writes   [][]int           `json:"writes"`
	Written  [][]string        `json:"written"`
	Arrows   [][]int           `json:"arrows"`
	Printed  []int             `json:"printed"`
	Output   string            `json:"output"`
	Setup    []int             `json:"setup"`
	Failed   bool              `json:"failed"`
	Opens    int               `json:"opens"`
	Framed   []int             `json:"framed"`
	Marked   []int             `json:"marked"`
}

type windowData struct {
	Name   string   `json:"name"`
	Part   string   `json:"part"`
	Strip  bool     `json:"strip"`
	Look   string   `json:"look"`
	Top    int      `json:"top"`
	Left   int      `json:"left"`
	Cols   int      `json:"cols"`
	Digits int      `json:"digits"`
	Rows   [][2]int `json:"rows"`
	Beyond []int    `json:"beyond"`
}

func (p *replay) data() traceData {
	d := traceData{Cells: map[int]string{}, Output: printed(p.Tape), Failed: !p.Finished(), Words: map[string]string{
		"loop": p.Say("Skip loop", "반복 끝으로"), "call": p.Say("Skip call", "함수 끝으로"), "write": p.Say("Next write", "다음 쓰기"),
		"wrong": p.Say("Go to the wrong cell", "틀린 칸으로"), "failure": p.Say("Go to the failure", "멈춘 곳으로"),
		"suspect": p.Say("Go to the evidence", "문제의 단계로"),
		"isRead":  p.Say("read", "읽은 칸"), "isWritten": p.Say("written", "쓴 칸"),
		"hint": p.Say("Click a cell for its next write, or a line for its next run.",
			"칸을 누르면 그 칸에 쓰는 단계로, 줄을 누르면 그 줄을 실행하는 단계로 갑니다."),
		"never":   p.Say("No step writes this cell.", "이 칸에 쓰는 단계는 없습니다."),
		"notRun":  p.Say("No step ends on this line.", "이 줄을 실행하는 단계는 없습니다."),
		"source":  p.Say("Source", "소스 코드"),
		"printed": p.Say("Printed", "출력"), "empty": p.Say("empty", "비어 있음"), "cloud": p.Say("cloud", "구름"),
	}}
	for _, line := range p.Source {
		if p.Unnumbered {
			line.Number = 0
		}
		d.Source, d.Numbers = append(d.Source, line.Text), append(d.Numbers, line.Number)
	}
	for _, w := range p.windows {
		view := p.Views[w.view]
		data := windowData{
			Name: view.Name, Part: p.part(w), Strip: view.Strip, Top: w.top, Left: w.left, Cols: w.cols,
			Digits: p.digits[view.Name],
			Look:   map[problem.Picture]string{problem.Clouds: "clouds", problem.FlagValues: "flags"}[view.Picture],
		}
		for _, span := range w.spans(view) {
			data.Rows = append(data.Rows, [2]int{span.First, span.Len})
			for cell := span.First; cell < span.First+span.Len; cell++ {
				if _, known := d.Cells[cell]; !known && p.faint(w, cell) {
					d.Faint = append(d.Faint, cell)
				}
				d.Cells[cell] = cellText(p.Cells[cell].Value)
			}
		}
		if bad, ok := p.beyond(w); ok {
			data.Beyond = []int{bad.Row, bad.Col}
		}
		d.Windows = append(d.Windows, data)
	}
	for i, step := range p.Steps {
		var reads, writes, arrow []int
		var values, written []string
		for _, a := range step.Reads {
			reads = append(reads, a.Cell)
		}
		for _, a := range step.Writes {
			if _, inSight := d.Cells[a.Cell]; inSight {
				writes, written = append(writes, a.Cell), append(written, cellText(a.Value))
			}
		}
		if step.Kind == tape.Setup {
			d.Setup = append(d.Setup, i)
		}
		for j, v := range step.Values {
			values = append(values, v.Name, v.Text, map[bool]string{true: "!"}[p.changed[i][j]])
		}
		if from, to, ok := p.arrow(i); ok {
			arrow = []int{from.window, from.Row, from.Col, to.window, to.Row, to.Col}
		}
		d.Lines = append(d.Lines, p.place(step))
		d.Levels, d.InLoop = append(d.Levels, step.Level), append(d.InLoop, step.InLoop)
		d.Calls, d.Notes = append(d.Calls, strings.Join(step.Calls, " › ")), append(d.Notes, step.Note)
		d.Values, d.Reads, d.Arrows = append(d.Values, values), append(d.Reads, reads), append(d.Arrows, arrow)
		d.Writes, d.Written, d.Printed = append(d.Writes, writes), append(d.Written, written), append(d.Printed, step.Printed)
	}
	d.Shown = p.shown
	return d
}
