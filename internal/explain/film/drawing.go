package film

import (
	"strconv"
	"strings"

	"example.com/gridlab/gridlib"
	"example.com/gridlab/gridlib/gridplot"
	"example.com/gridlab/gridlib/words"
)

// Drawing is one input of a problem, with the ways to show it.
type Drawing struct {
	Name    string // the problem and its sizes
	Caption string // of the figures; it says what the answer is
	Figures []gridplot.Figure
	Film    Film
	// Sections returns the parts of a walk-through, which follow the figures.
	Sections func() []Section
}

// Section is a heading above whichever of a table, a film and a text it has.
type Section struct {
	Heading string
	Table   [][]any // the first row is its heading
	Film    *Film
	Text    string
}

// Answer returns a sentence that gives an answer, or the start of a long one.
func Answer(l words.Lang, answer gridlib.Grid[int]) string {
	const longest = 64
	var text strings.Builder
	for p, value := range answer.All() {
		if text.Len() > longest {
			return l.Say("The answer has %s numbers, and begins%s …", "정답은 수 %s개이고, 이렇게 시작합니다:%s …",
				words.Grouped(answer.Rows()*answer.Cols()), &text)
		}
		if p.Col == 0 && p.Row > 0 {
			text.WriteString(" /")
		}
		text.WriteString(" " + strconv.Itoa(value))
	}
	if text.Len() == 0 {
		return l.Say("The answer is empty: nothing is printed.", "정답은 비어 있습니다. 아무것도 출력하지 않습니다.")
	}
	return l.Say("The answer is%s.", "정답은%s입니다.", &text)
}

// AnswerText is [Answer] for an answer that may be any text.
func AnswerText(l words.Lang, answer string) string {
	if strings.TrimSpace(answer) == "" {
		return Answer(l, gridlib.Grid[int]{})
	}
	return l.Say("The answer is: %s", "정답: %s", OneLine(answer))
}

// OneLine returns the start of a text, with a slash between its lines.
func OneLine(text string) string {
	const longest = 80
	line := []rune(strings.Join(strings.Fields(strings.ReplaceAll(strings.TrimSpace(text), "\n", " / ")), " "))
	if len(line) > longest {
		line = append(line[:longest], '…')
	}
	return string(line)
}

// Concluding returns the film with a sentence added to its last caption.
func (f Film) Concluding(sentence string) Film {
	frame := f.Frame
	f.Frame = func(i int) Frame {
		made := frame(i)
		if i == f.Len-1 {
			made.Caption = strings.TrimSpace(made.Caption + " " + sentence)
		}
		return made
	}
	return f
}
