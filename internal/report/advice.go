package report

import (
	"cmp"
	"slices"
	"strings"

	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/gridlib/words"
	"example.com/gridlab/internal/explain"
	"example.com/gridlab/internal/search"
)

// outcome tells of a crash or a time-out, and quotes what was printed.
func (r *Report) outcome(o problem.Outcome) {
	quote := func(title, text string) {
		if strings.TrimSpace(text) != "" {
			r.Quotes = append(r.Quotes, Panel{Title: title, Text: explain.Excerpt(text, 16, 200)})
		}
	}
	if o.Failure == problem.Timeout {
		r.note("Your code did not finish on this input, and was stopped. The limit was %s.",
			"이 입력에서 코드가 끝나지 않아 중단했습니다. 제한 시간은 %s였습니다.", words.Seconds(o.Limit))
	} else if meaning := o.Meaning(); meaning.English != "" {
		r.Notes = append(r.Notes, meaning.In(r.lang))
	}
	quote(r.lang.Say("It stopped with", "중단된 이유"), o.Cause)
	quote(r.lang.Say("On this line", "중단된 줄"), o.Source)
	quote(r.lang.Say("It also printed", "그 밖에 출력한 내용"), o.Log)
}

// advise names the mistake, or else says how to go on.
func (r *Report) advise(p *problem.Problem, v search.Verdict) {
	l := r.lang
	r.Chapter, r.ReadMore = "08-debugging", l.Say("Read more:", "자세한 설명:")
	switch named := slices.IndexFunc(p.Mistakes, func(m problem.Mistake) bool { return m.ID == v.Mistake }); {
	case named >= 0:
		m := p.Mistakes[named]
		r.Chapter, r.Mistake, r.Hint = cmp.Or(m.Chapter, r.Chapter), m.Name.In(l), m.Hint.In(l)
	case v.Slow:
		r.Hint = l.Say("Count the steps that your code takes on an input of this size, and look at how it reads and prints.",
			"이 크기의 입력에서 코드가 연산을 몇 번 하는지 세어 보고, 입출력 방법도 살펴보세요.")
	case v.Kind == problem.Crash && v.Got.Clues().Deep:
		r.Hint = l.Say("For each function that calls itself, what must happen to end that, and does it happen here?",
			"재귀 함수마다 끝나는 조건이 무엇인지, 이 입력에서 그 조건에 닿는지 살펴보세요.")
	case v.Kind == problem.Crash && v.Got.Clues().Memory:
		r.Hint = l.Say(
			"It ran out of memory. Look for a list that grows in a loop that never ends, and at the sizes of your arrays.",
			"메모리가 모자랍니다. 끝나지 않는 반복문 안에서 계속 커지는 목록이 없는지, 배열을 너무 크게 잡지 않았는지 살펴보세요.")
	case v.Case.Cells() > 64 || v.Case.Param > 20:
		r.Hint = l.Say(
			"No smaller input that was tried fails. What has this one outgrown: an array's size, a type's range, "+
				"or a number in your code?",
			"이보다 작은 입력에서는 틀리지 않았습니다. 이 입력이 무엇을 넘어서는지 찾아보세요. 배열의 크기인가요, 자료형의 범위인가요, 코드에 적은 어떤 수인가요?")
	case v.Kind == problem.Timeout:
		r.Hint = l.Say(
			"So small an input should take no time. For each loop, what must happen to end it, and does that happen here?",
			"이렇게 작은 입력은 금방 끝나야 합니다. 반복문마다 끝나는 조건이 무엇인지, 이 입력에서 그 조건에 닿는지 살펴보세요.")
	case v.Kind == problem.Crash:
		r.Hint = l.Say("Start from where it stopped: work out each index and each divisor there, for this input.",
			"멈춘 곳에서 시작하세요. 이 입력일 때 그곳의 인덱스와 나누는 수가 각각 얼마인지 계산해 보세요.")
	default:
		r.Hint = l.Say("Step through your code on this input, and find the first value that is not what you expect.",
			"이 입력으로 코드를 한 줄씩 따라가며 예상과 처음 달라지는 값을 찾아보세요.")
	}
	r.ChapterTitle = cmp.Or(map[string]string{
		"01-grids":          l.Say("chapter 1, Grids", "1장 격자"),
		"02-rings":          l.Say("chapter 2, Rings", "2장 테두리"),
		"03-rotate-once":    l.Say("chapter 3, Rotate once", "3장 한 번 돌리기"),
		"04-rotate-r-times": l.Say("chapter 4, Rotate R times", "4장 R번 돌리기"),
		"05-neighbours":     l.Say("chapter 5, Neighbours", "5장 이웃"),
		"06-flags":          l.Say("chapter 6, Flags", "6장 깃발"),
		"10-beyond":         l.Say("chapter 10, Beyond", "10장 더 나아가기"),
		"17-dust":           l.Say("chapter 17, Dust", "17장 미세먼지"),
		"08-debugging":      l.Say("chapter 8, Debugging", "8장 디버깅"),
	}[r.Chapter], r.Chapter)
}
