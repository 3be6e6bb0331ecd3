package search

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.com/gridlab/gridlib"
	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/gridlib/words"
)

// firstLook is how many inputs of the suite are run to see what the answers have in common.
const firstLook = 16

// observe says what the runs show. Each statement is true of all the runs made,
// so none is worded until the last of them.
func (s *session) observe() []words.Text {
	s.timeoutsLeft = min(s.timeoutsLeft, 2)
	if s.smallest.Kind == problem.WrongAnswer {
		// Spread over the small inputs, as the very smallest are too much alike.
		var spread []problem.Input
		for i := range firstLook {
			if in := s.suite[i*len(s.suite)*3/4/firstLook]; !s.isHeavy(in) && s.Problem.Allows(in) {
				spread = append(spread, in)
			}
		}
		for range s.each(spread) { //nolint:revive // the runs are what is wanted
		}
		if said, decisive := s.observeAnswers(); decisive {
			return said
		}
	}
	traits := s.observeTraits()
	answers, _ := s.observeAnswers()
	return append(traits, answers...)
}

// observeAnswers says what all the wrong answers have in common. If that is
// decisive, it does not matter which inputs they were for.
func (s *session) observeAnswers() (said []words.Text, decisive bool) {
	wrong := slices.DeleteFunc(slices.Clone(s.runs), func(r *problem.Run) bool { return !r.Failed() })
	all := func(runs []*problem.Run, is func(*problem.Run) bool) bool {
		return !slices.ContainsFunc(runs, func(r *problem.Run) bool { return r.Got.Failure != "" || r.Got.Flooded || !is(r) })
	}
	one := func(english, korean string, args ...any) []words.Text {
		return []words.Text{words.Of(english, korean, args...)}
	}
	switch first := s.smallest; {
	case len(wrong) < 3:
		return nil, false
	case all(s.runs, isEmpty) && s.Prints:
		return one("It printed nothing, for every input tried. Does it reach the code that prints, "+
			"and is its output flushed?",
			"어떤 입력에서도 아무것도 출력하지 않았습니다. 출력하는 코드까지 실행되나요? 출력 버퍼를 비웠나요(flush)?"), true
	case all(s.runs, isEmpty):
		return one("It returned an empty answer for every input tried.", "어떤 입력에서도 빈 답을 반환했습니다."), true
	case all(wrong, hasRightDigits):
		return one("The numbers are right in every answer; only their format is wrong. %s",
			"숫자는 모두 맞고 출력 형식만 틀렸습니다. %s", formatAdvice(first)), true
	case all(s.runs, func(r *problem.Run) bool { return r.Got.Judge(r.Grid.ToRows()) == problem.Accepted }):
		return one("Every answer is the input, unchanged. Is the grid that counts as the answer the one that you changed?",
			"답이 언제나 입력 그대로입니다. 값을 바꾼 배열과 답이 되는 배열이 같은 배열인가요?"), true
	case all(s.runs, func(r *problem.Run) bool { return r.Got.Judge(first.Got.Rows) == problem.Accepted }):
		return one("It gave the same answer for every input tried.", "어떤 입력에서도 같은 답을 냈습니다."), true
	case all(wrong, hasEqualRows) && count(wrong, isTall) >= minEvidence/2: // a few small boards may be so by chance
		return one("In every wrong answer, all rows are equal. Either one row was made once and stands for every row, "+
			"or the same row is printed each time.",
			"틀린 답은 언제나 모든 행이 같습니다. 행 하나를 만들어 모든 행에 함께 쓰고 있거나, 매번 같은 행을 출력하고 있습니다."), true
	case len(wrong) < minEvidence:
		return nil, false
	case all(wrong, func(r *problem.Run) bool { return excess(r) < 0 }):
		return one("Every wrong answer is too small.", "틀린 답은 언제나 정답보다 작습니다."), false
	case all(wrong, func(r *problem.Run) bool { return excess(r) > 0 }):
		return one("Every wrong answer is too large.", "틀린 답은 언제나 정답보다 큽니다."), false
	}
	for _, e := range edges() {
		onEdge := func(r *problem.Run) bool {
			return r.WrongOnlyAt(func(p gridlib.Pos) bool { return e.holds(p, r.Want) }) == problem.Confirms
		}
		if all(wrong, onEdge) &&
			slices.ContainsFunc(wrong, func(r *problem.Run) bool { return min(r.Want.Rows(), r.Want.Cols()) > 3 }) {
			return one("In every wrong answer, only cells on the %s edge are wrong.",
				"틀린 답은 언제나 %s 가장자리의 칸만 틀렸습니다.", e.name), false
		}
	}
	return nil, false
}

func count(runs []*problem.Run, is func(*problem.Run) bool) (n int) {
	for _, r := range runs {
		n += problem.Bit(is(r))
	}
	return n
}

type edge struct {
	name  words.Text
	holds func(p gridlib.Pos, g gridlib.Grid[int]) bool
}

func edges() []edge {
	return []edge{
		{words.Of("top", "위쪽"), func(p gridlib.Pos, _ gridlib.Grid[int]) bool { return p.Row == 0 }},
		{words.Of("bottom", "아래쪽"), func(p gridlib.Pos, g gridlib.Grid[int]) bool { return p.Row == g.Rows()-1 }},
		{words.Of("left", "왼쪽"), func(p gridlib.Pos, _ gridlib.Grid[int]) bool { return p.Col == 0 }},
		{words.Of("right", "오른쪽"), func(p gridlib.Pos, g gridlib.Grid[int]) bool { return p.Col == g.Cols()-1 }},
	}
}

func isEmpty(r *problem.Run) bool {
	return strings.TrimSpace(r.Got.Output) == "" && len(slices.Concat(r.Got.Rows...)) == 0
}

func isTall(r *problem.Run) bool { return len(r.Got.Rows) > 2 }

func hasEqualRows(r *problem.Run) bool {
	return len(r.Got.Rows) == r.Want.Rows() && !isEmpty(r) &&
		len(slices.CompactFunc(slices.Clone(r.Got.Rows), slices.Equal)) == 1
}

// excess returns by how much an answer of one number is too large, or else 0.
func excess(r *problem.Run) int {
	if r.Want.Rows()*r.Want.Cols() > 1 || len(r.Got.Rows) != 1 || len(r.Got.Rows[0]) != 1 {
		return 0
	}
	return cmp.Compare(r.Got.Rows[0][0], r.Want.Row(0)[0])
}

// hasRightDigits reports whether the answer is right but for what stands between its digits.
func hasRightDigits(r *problem.Run) bool {
	digits := func(text string) string {
		return strings.Map(func(c rune) rune {
			if c == '-' || '0' <= c && c <= '9' {
				return c
			}
			return -1
		}, strings.ReplaceAll(text, ".0", ""))
	}
	return digits(cmp.Or(r.Got.Output, fmt.Sprint(r.Got.Rows))) == digits(r.Want.String())
}

func formatAdvice(r *problem.Run) words.Text {
	switch values := len(slices.Concat(r.Got.Rows...)); {
	case strings.ContainsAny(r.Got.Output, "[,"):
		return words.Of(
			"Brackets and commas appear when a whole list is printed at once; print its values with spaces between them.",
			"리스트를 통째로 출력하면 대괄호와 쉼표가 함께 나옵니다. 값만 공백으로 구분해 출력하세요.")
	case strings.ContainsAny(r.Got.Output, `'"`):
		return words.Of("Give each as a number, and not as a string.", "문자열이 아니라 정수로 답하세요.")
	case r.Got.Garbled:
		return words.Of("Print the integers, and no other text.", "정수 외에는 아무것도 출력하지 마세요.")
	case values < r.Want.Rows()*r.Want.Cols():
		return words.Of("Some run together: put a space between values, and a newline after each row.",
			"값이 서로 붙어 있습니다. 값 사이에는 공백을, 행 끝에는 줄 바꿈을 넣으세요.")
	}
	return words.Of("The lines break in the wrong places: each row of the answer is one line.",
		"줄을 바꾸는 위치가 틀렸습니다. 답의 한 행이 한 줄이어야 합니다.")
}
