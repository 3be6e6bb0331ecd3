package explain

import (
	"slices"
	"strings"

	"example.com/gridlab/gridlib/words"
	"example.com/gridlab/internal/tape"
)

// narrate finds a caption for each step.
func (p *replay) narrate() {
	var calls []tape.Step // the latest step of each call that is running
	for i, step := range p.Steps {
		calls = append(calls, make([]tape.Step, max(0, step.Depth+1-len(calls)))...)[:step.Depth+1]
		before := calls[step.Depth]
		if calls[step.Depth] = step; step.Kind == tape.Call {
			before = tape.Step{}
		}
		changed := make([]bool, len(step.Values))
		var news []string
		for j, v := range step.Values {
			if changed[j] = i > 0 && step.Kind != tape.End && !slices.Contains(before.Values, v); changed[j] {
				news = append(news, v.Name+" = "+v.Text)
			}
		}
		var sentences []string
		if step.Kind == tape.End {
			sentences = []string{p.ending(step)}
		} else {
			sentences = []string{p.event(step), p.accesses(step)}
			if step.Outside != nil {
				sentences = append(sentences, p.outOfRange(*step.Outside))
			}
			if step.Kind == tape.Statement || step.Kind == tape.Setup {
				sentences = append(sentences, p.newViews(before, step)...)
			}
			if len(news) > 0 && step.Kind != tape.Call {
				sentences = append(sentences, p.Say("Now %s.", "이제 %s입니다.", brief(news)))
			}
			if i > 0 && step.Printed > p.Steps[i-1].Printed {
				sentences = append(sentences, p.Say("It prints.", "출력합니다."))
			}
		}
		sentences = slices.DeleteFunc(sentences, func(s string) bool { return s == "" })
		if len(sentences) == 0 && step.Note == "" {
			sentences = []string{p.Say("No value changes.", "바뀌는 값은 없습니다.")}
		}
		p.captions, p.changed = append(p.captions, strings.Join(sentences, " ")), append(p.changed, changed)
	}
}

// brief lists the first few items.
func brief(items []string) string {
	const most = 4
	if len(items) > most {
		items = append(items[:most:most], "…")
	}
	return strings.Join(items, ", ")
}

func (p *replay) event(step tape.Step) string {
	function := p.Say("The function", "함수")
	if len(step.Calls) > 0 {
		function = p.Say("%s", "%s 함수", step.Calls[len(step.Calls)-1])
	}
	switch step.Kind {
	case tape.Start:
		return p.Say("Before the first step.", "시작하기 전입니다.")
	case tape.Call:
		return p.Say("%s begins.", "%s가 시작됩니다.", function)
	case tape.Return:
		return p.Say("%s returns.", "%s가 끝납니다.", function)
	case tape.Holds:
		return p.Say("The condition is true.", "조건이 참입니다.")
	case tape.Fails:
		return p.Say("The condition is false.", "조건이 거짓입니다.")
	case tape.Round:
		return p.Say("The loop goes round.", "반복문을 돕니다.")
	case tape.LoopEnd:
		return p.Say("The loop is over.", "반복문이 끝납니다.")
	case tape.Setup:
		return p.Say("The whole loop has run.", "반복문을 끝까지 실행했습니다.")
	case tape.Caught:
		return p.Say("This line fails, but the code catches that and goes on.", "이 줄에서 오류가 났지만, 코드가 오류를 잡고 계속 실행합니다.")
	}
	if at := p.place(step); at >= 0 {
		switch word, _, _ := strings.Cut(strings.TrimSpace(p.Source[at].Text), " "); strings.TrimSuffix(word, ";") {
		case "break":
			return p.Say("It breaks out.", "break로 빠져나갑니다.")
		case "continue":
			return p.Say("On to the next round.", "다음 반복으로 넘어갑니다.")
		case "case", "default:":
			return p.Say("This case is taken.", "이 분기로 들어갑니다.")
		}
	}
	return ""
}

func (p *replay) accesses(step tape.Step) string {
	list := func(accesses []tape.Access) string {
		var items []string
		for _, a := range accesses[:min(len(accesses), 5)] {
			items = append(items, p.Label(step, a)+" = "+a.Value)
		}
		return brief(items)
	}
	var read string
	if len(step.Reads) > 0 {
		read = p.Say("Read %s. ", "읽은 값: %s. ", list(step.Reads))
	}
	switch n := len(step.Writes); {
	case n == 0:
		return strings.TrimSpace(read)
	case n > 4:
		return read + p.Say("%d cells are written.", "%d칸에 값을 씁니다.", n)
	case n > 1:
		return read + p.Say("Wrote %s.", "쓴 값: %s.", list(step.Writes))
	}
	w := step.Writes[0]
	cell, value := p.Label(step, w), w.Value
	if len(step.Reads) == 1 {
		switch r := step.Reads[0]; {
		case r.Cell == w.Cell && r.Value != w.Value:
			return p.Say("%s goes from %s to %s.", "%s의 값이 바뀝니다: %s → %s.", cell, r.Value, value)
		case r.Value == w.Value:
			return p.Say("%[1]s takes %[2]s from %[3]s.", "%[3]s의 값을 %[1]s에 씁니다: %[2]s.", cell, value, p.Label(step, r))
		}
	}
	return read + p.Say("%s becomes %s.", "%s에 값을 씁니다: %s.", cell, value)
}

// newViews tells of the grids that a step has made, or has pointed at other cells.
func (p *replay) newViews(before, step tape.Step) (sentences []string) {
	for _, index := range step.Views {
		view := p.Views[index]
		if slices.ContainsFunc(before.Views, func(i int) bool {
			return i == index || p.Views[i].Name == view.Name && slices.Equal(p.Views[i].Rows, view.Rows)
		}) {
			continue
		}
		rows, cols := size(view)
		switch other, shared := p.sharing(step, index); {
		case shared && other == index:
			sentences = append(sentences, p.Say("Some rows of %s are the same memory.", "%s의 일부 행이 같은 메모리를 가리킵니다.", view.Name))
		case shared:
			sentences = append(sentences, p.Say("%s shares its cells with %s.",
				"%s, %s: 두 변수가 같은 칸을 공유합니다.", view.Name, p.Views[other].Name))
		case view.Strip:
			sentences = append(sentences, p.Say("%s now has length %d.", "%s의 길이는 이제 %d입니다.", view.Name, cols))
		case view.Cols() == 0:
			sentences = append(sentences, p.Say("%s has no cells yet.", "%s에는 아직 칸이 없습니다.", view.Name))
		default:
			sentences = append(sentences, p.Say("%s is now %d×%d.", "%s의 크기는 이제 %d×%d입니다.", view.Name, rows, cols))
		}
	}
	return sentences
}

// sharing returns a view of the step, perhaps the same one, that has a row in the memory of one of this view's.
func (p *replay) sharing(step tape.Step, index int) (other int, shared bool) {
	for i, row := range p.Views[index].Rows[:min(len(p.Views[index].Rows), maxSide)] {
		for _, other := range step.Views {
			if at, _, found := p.Views[other].Find(row.First); row.Len > 0 && found && (other != index || at != i) {
				return other, true
			}
		}
	}
	return 0, false
}

func (p *replay) ending(last tape.Step) string {
	if last.Outside != nil {
		return p.outOfRange(*last.Outside)
	}
	if p.Finished() {
		return p.Say("The code has finished.", "코드가 끝났습니다.")
	}
	switch p.Ending {
	case tape.Crashed:
		return p.Say("The code crashed: %s", "코드가 런타임 에러로 멈췄습니다: %s", p.Cause)
	case tape.Exited:
		return p.Say("The code exited with status %s.", "코드가 종료 코드 %s번으로 끝났습니다.", p.Cause)
	case tape.Endless:
		text := p.Say("The code was still running long after this, so it was stopped.", "이 뒤로도 한참 동안 끝나지 않아 중단했습니다.")
		if p.repeats(last) {
			text += p.Say(" Does the loop ever end?", " 무한 루프가 아닌지 확인해 보세요.")
		}
		return text
	case tape.Stalled:
		return p.Say("From here the code made no step for seconds, so it was stopped. "+
			"Is it waiting, or does a loop never end?",
			"여기서부터 몇 초 동안 진행이 없어 중단했습니다. 무언가를 기다리고 있거나 무한 루프가 아닌지 확인해 보세요.")
	case tape.TooDeep:
		return p.Say("The calls went ever deeper, so the code was stopped. Does the recursion ever end?",
			"호출이 끝없이 깊어져서 중단했습니다. 재귀의 종료 조건을 확인해 보세요.")
	case tape.Flooded:
		return p.Say("The code kept printing, so it was stopped. Does the loop ever end?",
			"출력이 끝없이 이어져서 중단했습니다. 무한 루프가 아닌지 확인해 보세요.")
	}
	return p.Say("The code took more and more memory, so it was stopped. Does the loop ever end?",
		"메모리를 끝없이 써서 중단했습니다. 무한 루프가 아닌지 확인해 보세요.")
}

// repeats reports whether the code has often been at a step's line with the same values.
func (p *replay) repeats(step tape.Step) bool {
	const often = 20
	count := 0
	for _, s := range p.Steps {
		if s.Line == step.Line && slices.Equal(s.Values, step.Values) {
			count++
		}
	}
	return count >= often
}

// outOfRange says which of the two indexes went wrong.
func (p *replay) outOfRange(bad tape.Outside) string {
	view := p.Views[bad.View]
	text := p.Say("Out of range: %s.", "%s: 범위를 벗어났습니다.", bad.Label)
	rows, cols := size(view)
	rowExists := 0 <= bad.Row && bad.Row < rows
	switch {
	case view.Strip && cols > 0:
		return text + p.Say(" Its indexes run from 0 to %d.", " 인덱스는 0부터 %d까지입니다.", cols-1)
	case view.Strip || rows == 0:
		return text + p.Say(" %s has no cells.", " %s에 칸이 하나도 없습니다.", view.Name)
	case !rowExists:
		text += p.Say(" The row is %d, but rows run from 0 to %d.", " 행 인덱스가 %d인데, 행은 0부터 %d까지입니다.", bad.Row, rows-1)
	case bad.Row >= len(view.Rows): // it is past the corner that was used
	case view.Rows[bad.Row].Len == 0:
		return text + p.Say(" Row %d has no cells. Was it made?", " %d번 행에 칸이 없습니다. 행을 만들었는지 확인해 보세요.", bad.Row)
	case cols == view.Cols():
		cols = view.Rows[bad.Row].Len
	}
	if cols > 0 && (bad.Col < 0 || bad.Col >= cols) {
		text += p.Say(" The column is %d, but columns run from 0 to %d.", " 열 인덱스가 %d인데, 열은 0부터 %d까지입니다.", bad.Col, cols-1)
	}
	return text
}

// notice tells of the steps that are not on the tape.
func (p *replay) notice() string {
	switch shown := len(p.Steps) - 1; {
	case p.Unseen == 0:
		return ""
	case p.Ending.Stopped():
		return p.Say("These are the first steps only.", "처음 단계들만 보여 줍니다.")
	default:
		return p.Say("These are the first %[1]s of %[2]s steps, and the end. A smaller input shows them all.",
			"전체 %[2]s단계 중 처음 %[1]s단계와 마지막만 보여 줍니다. 입력을 줄이면 모두 볼 수 있습니다.", words.Grouped(shown), words.Grouped(shown+p.Unseen))
	}
}
