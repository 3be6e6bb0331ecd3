package diagnose

import (
	"fmt"
	"slices"
	"strings"

	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/gridlib/words"
	"example.com/gridlab/internal/diagnose/repair"
	"example.com/gridlab/internal/explain"
	"example.com/gridlab/internal/lang/tokens"
	"example.com/gridlab/internal/report"
)

// Finding is something said of a few lines. Its texts are safe to print.
type Finding struct {
	Sentences []string
	Code      []CodeLine
	Fix       []repair.Edit // what the learner may want to find first

	lines []int
}

// CodeLine is a line of the source. One with the number 0 stands for lines that are left out.
type CodeLine struct {
	Number int
	Text   string
	Marked bool
}

func safe(line string) string { return explain.Excerpt(line, 1, 160) }

// Findings returns what was found in the source, with one finding for each set of lines.
func (r Result) Findings(l words.Lang) (findings []Finding) {
	add := func(sentence string, lines ...int) *Finding {
		at := slices.IndexFunc(findings, func(f Finding) bool { return slices.Equal(f.lines, lines) })
		if at < 0 {
			at, findings = len(findings), append(findings, Finding{Code: r.codeRound(lines), lines: lines})
		}
		findings[at].Sentences = append(findings[at].Sentences, sentence)
		return &findings[at]
	}
	if r.crash.Line > 0 {
		add(r.crashSentence(l), r.crash.Line)
	}
	if r.loop.Line > 0 {
		add(l.Say("On this input, the loop that starts on line %d goes round and round, and the program does not leave it.",
			"이 입력에서는 %d번째 줄에서 시작하는 반복문을 빠져나오지 못하고 계속 돕니다.", r.loop.Line), r.loop.Line)
	}
	for i, sentence := range r.sharingSentences(l) {
		add(sentence, r.search.Sharing[i].Line)
	}
	for i, found := range r.search.Repairs {
		var lines []int
		var fix []repair.Edit
		for _, edit := range found.Edits {
			indent := min(indentOf(edit.Before), indentOf(edit.After))
			lines, fix = append(lines, edit.Line), append(fix, repair.Edit{Line: edit.Line, Before: safe(edit.Before[indent:]), After: safe(edit.After[indent:])})
		}
		add(r.repairSentence(l, found, i > 0), lines...).Fix = fix
	}
	if len(r.search.Repairs) == 0 && (r.search.Tried > 0 || r.search.OutOfTime) {
		sentence := l.Say("None of the %d small changes that were tried makes it pass.", "작은 수정 %d가지를 시도했지만 통과하는 것은 없었습니다.", r.search.Tried)
		if r.search.OutOfTime {
			sentence = l.Say("The search for a small repair ran out of time after %d changes; --search-time gives it longer.",
				"작은 수정 %d가지를 시도하고 탐색 시간이 끝났습니다. --search-time으로 시간을 늘릴 수 있습니다.", r.search.Tried)
		}
		add(sentence)
	}
	return findings
}

func indentOf(line string) int { return len(line) - len(strings.TrimLeft(line, " \t")) }

func (r Result) crashSentence(l words.Lang) string {
	c := r.crash
	var sentence string
	switch {
	case c.Size != "":
		sentence = l.Say("On this input, line %d uses index %s where the size is %s.",
			"이 입력에서 %[1]d번째 줄의 인덱스가 범위를 벗어납니다(인덱스 %[2]s, 크기 %[3]s).", c.Line, c.Index, c.Size)
	case c.Index != "":
		sentence = l.Say("On this input, line %d uses index %s, which is out of range.", "이 입력에서 %d번째 줄의 인덱스가 범위를 벗어납니다(인덱스 %s).", c.Line, c.Index)
	case strings.HasSuffix(c.Message, "-buffer-overflow") || strings.HasSuffix(c.Message, "-buffer-underflow"):
		sentence = l.Say("On this input, line %d reaches outside an array (%s).", "이 입력에서 %d번째 줄이 배열 바깥에 접근합니다(%s).", c.Line, safe(c.Message))
	case r.File.Language.Unchecked:
		sentence = l.Say("On this input, a build with sanitizers stops on line %d (%s).", "새니타이저를 켜고 빌드하면 이 입력에서 %d번째 줄에서 멈춥니다(%s).", c.Line, safe(c.Message))
	default:
		sentence = l.Say("On this input, it crashes on line %d (%s).", "이 입력에서는 %d번째 줄에서 에러가 납니다(%s).", c.Line, safe(c.Message))
	}
	if r.File.Language.Unchecked && r.Kind == problem.WrongAnswer {
		sentence += l.Say(" %s does not check for this, so it need not crash.", " %s에서는 이런 경우에도 에러 없이 실행이 계속될 수 있습니다.", r.File.Language.Name)
	}
	return sentence
}

func (r Result) sharingSentences(l words.Lang) (sentences []string) {
	for _, s := range r.search.Sharing {
		english := "On line %d, %s copies only the outer %s. The copy shares its rows with the original, so writing to one changes both."
		korean := "%d번째 줄의 %s 코드는 바깥 %s만 복사합니다(얕은 복사). 복사본과 원본이 행을 공유하므로 한쪽에 쓰면 양쪽이 다 바뀝니다."
		if s.OneRow {
			english = "On line %d, %s makes one row, and puts that same row in every place of the %s. Writing to one row changes them all."
			korean = "%d번째 줄의 %s 코드는 행을 하나만 만들어 %s의 모든 자리에 넣습니다. 그래서 한 행에 쓰면 모든 행이 함께 바뀝니다."
		}
		container := words.Of("array", "배열")
		switch r.File.Language.Syntax {
		case tokens.Python:
			container = words.Of("list", "리스트")
		case tokens.Go:
			container = words.Of("slice", "슬라이스")
		}
		sentences = append(sentences, l.Say(english, korean, s.Line, safe(s.Code), container))
	}
	return sentences
}

func (r Result) repairSentence(l words.Lang, found repair.Repair, another bool) string {
	first, last := found.Edits[0].Line, found.Edits[len(found.Edits)-1].Line
	change, makes := words.Of("A change on line %d", "%d번째 줄을 고치면", first), "makes"
	switch {
	case first != last:
		change, makes = words.Of("Changes on lines %d and %d together", "%d번째 줄과 %d번째 줄을 함께 고치면", first, last), "make"
	case another:
		change, makes = words.Of("A change on line %d", "대신 %d번째 줄을 고쳐도", first), "also makes"
	}
	if found.Unfinished > 0 {
		return l.Say("%[1]s "+makes+" it pass %[2]d of the %[3]d inputs. On the rest, which take the most work, it did not finish in time.",
			"%[1]s 입력 %[3]d개 가운데 %[2]d개를 통과합니다. 계산량이 가장 많은 나머지 입력은 시간 안에 끝나지 않았습니다.", change, r.inputs-found.Unfinished, r.inputs)
	}
	return l.Say("%s "+makes+" it pass all %d inputs.", "%s 입력 %d개를 모두 통과합니다.", change, r.inputs)
}

// Observations returns what the runs show, and what is known of the source that is no line's evidence.
func (r Result) Observations(l words.Lang) []string {
	sentences := []string{}
	for _, text := range r.Verdict.Observations {
		sentences = append(sentences, text.In(l))
	}
	if r.crash.Line > 0 {
		sentences = append(sentences, r.crashSentence(l))
	}
	sentences = append(sentences, r.sharingSentences(l)...)
	for _, found := range r.search.Repairs {
		if found.Unfinished > 0 {
			sentences = append(sentences, r.repairSentence(l, found, false))
		}
	}
	return sentences
}

// codeRound returns the lines with two on each side, less the indentation that they share.
func (r Result) codeRound(marked []int) (code []CodeLine) {
	shared := 1 << 30
	for i, text := range strings.Split(strings.TrimRight(r.File.Text, "\n"), "\n") {
		if number := i + 1; slices.ContainsFunc(marked, func(line int) bool { return line-2 <= number && number <= line+2 }) {
			if len(code) > 0 && code[len(code)-1].Number != number-1 {
				code = append(code, CodeLine{})
			}
			code = append(code, CodeLine{number, safe(text), slices.Contains(marked, number)})
			if text = safe(text); text != "" {
				shared = min(shared, indentOf(text))
			}
		}
	}
	for i, line := range code {
		code[i].Text = line.Text[min(shared, len(line.Text)):]
	}
	return code
}

// Headline returns the verdict in a word or two.
func (r Result) Headline(l words.Lang) string {
	switch r.Kind {
	case CompileError:
		return l.Say("Compile error", "컴파일 에러")
	case NotChecked:
		return l.Say("Not checked", "채점하지 못함")
	}
	return report.Verdict(l, r.Verdict).Headline
}

// SafeMessage returns the start of the compiler's message, safe to print.
func (r Result) SafeMessage() string { return explain.Excerpt(r.Message, 40, 300) }

// Summary returns a table of several results, with its heading first.
func Summary(l words.Lang, results []Result) [][]string {
	rows := [][]string{{l.Say("File", "파일"), l.Say("Verdict", "결과"), l.Say("Fails on", "반례"), l.Say("Look at line", "살펴볼 줄"), l.Say("Mistake", "실수 유형")}}
	for _, r := range results {
		var header string
		if r.HasCounterexample() {
			header, _, _ = strings.Cut(r.Case.String(), "\n")
		}
		var lines []string
		for _, line := range r.Lines() {
			if number := fmt.Sprint(line.Line); !slices.Contains(lines, number) {
				lines = append(lines, number)
			}
		}
		rows = append(rows, []string{safe(r.File.Path), r.Headline(l), header, strings.Join(lines, ", "), string(r.Mistake)})
	}
	return rows
}
