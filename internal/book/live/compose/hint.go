package compose

import (
	"go/scanner"
	"go/token"
	"regexp"
	"strings"

	"example.com/gridlab/gridlib/words"
)

// Hint explains a newcomer's mistake where Go's own words do not. Output is what
// the compiler or the runtime printed for the cell, and may be empty. With
// nothing to add, the text is empty.
func Hint(source, output string) words.Text {
	if cell := parse(FileName(0), Cell{Source: source}); cell.errors != "" {
		return syntaxHint(source, cell.errors)
	}
	for _, hint := range outputHints {
		if match := hint.pattern.FindStringSubmatch(output); match != nil {
			var parts []any
			for _, part := range match[1:] {
				parts = append(parts, part)
			}
			return hint.text.With(parts...)
		}
	}
	return words.Text{}
}

var outputHints = []struct {
	pattern *regexp.Regexp
	text    words.Text
}{
	{regexp.MustCompile(`must not be negative|must be non-negative|out of range \[-\d+\]`), words.Text{
		English: "An index cannot be negative in Go: a[-1] is not the last element. That is a[len(a)-1].",
		Korean:  "Go에서는 인덱스가 음수일 수 없습니다. a[-1]은 마지막 원소가 아닙니다. 마지막 원소는 a[len(a)-1]입니다.",
	}},
	{regexp.MustCompile(`index out of range \[(\d+)\] with length (\d+)`), words.Text{
		English: "The program stopped at index %[1]s of a slice of length %[2]s. An index must be less than the length.",
		Korean:  "길이가 %[2]s인 슬라이스의 %[1]s번 인덱스에 접근해서 프로그램이 멈췄습니다. 인덱스는 길이보다 작아야 합니다.",
	}},
	{regexp.MustCompile(`slice bounds out of range`), words.Text{
		English: "The program stopped at a slice expression. In a[from:to], keep 0 ≤ from ≤ to ≤ len(a).",
		Korean:  "슬라이스를 자르다가 프로그램이 멈췄습니다. a[from:to]에서는 0 ≤ from ≤ to ≤ len(a)를 지켜야 합니다.",
	}},
	{regexp.MustCompile(`integer divide by zero`), words.Text{
		English: "The program stopped because it divided by zero, or took a remainder by zero.",
		Korean:  "0으로 나누거나 0으로 나눈 나머지를 구해서 프로그램이 멈췄습니다.",
	}},
	{regexp.MustCompile(`assignment to entry in nil map`), words.Text{
		English: "The program stopped because it wrote to a map that was never made. Start it with make.",
		Korean:  "만들지 않은 맵에 값을 넣어서 프로그램이 멈췄습니다. 먼저 make로 맵을 만드세요.",
	}},
	{regexp.MustCompile(`declared and not used: (\S+)`), words.Text{
		English: "Go refuses a variable that is never read. Use %s, or remove it.",
		Korean:  "Go는 쓰지 않는 변수를 허용하지 않습니다. %s 변수를 쓰거나 지우세요.",
	}},
	{regexp.MustCompile(`\bpanic: `), words.Text{
		English: "The program stopped with a panic, which is Go's runtime error. Its cause follows “panic:”.",
		Korean:  "프로그램이 패닉(Go의 런타임 에러)으로 멈췄습니다. 원인은 ‘panic:’ 뒤에 적혀 있습니다.",
	}},
}

var (
	namedFunction = regexp.MustCompile(`^\s*func (\([^()]*\) )?[\pL_][\pL\d_]*[(\[]`)
	mainMark      = regexp.MustCompile(`^%(%|main)(\s|$)`)
	whileLoop     = regexp.MustCompile(`^\s*while\b`)
)

// syntaxHint reads a cell that does not parse, and follows its braces.
func syntaxHint(source, faults string) words.Text {
	lines := strings.Split(source, "\n")
	indent := func(line int) int { return len(lines[line-1]) - len(strings.TrimLeft(lines[line-1], " \t")) }
	var open []int // the lines of the braces that are open
	suspect := 0   // the first that was closed by a brace further left
	unclosed := func() words.Text {
		if suspect == 0 {
			suspect = open[len(open)-1]
		}
		return words.Of("The { on line %d has no } to close it.", "%d번째 줄의 {를 닫는 }가 없습니다.", suspect)
	}
	file := token.NewFileSet().AddFile("", -1, len(source))
	var tokens scanner.Scanner
	tokens.Init(file, []byte(source), nil, 0)
	inMain := false
	for pos, kind, _ := tokens.Scan(); kind != token.EOF; pos, kind, _ = tokens.Scan() {
		line := file.PositionFor(pos, false).Line
		mark := kind == token.REM && mainMark.MatchString(lines[line-1])
		function := kind == token.FUNC && namedFunction.MatchString(lines[line-1])
		switch {
		case kind == token.LBRACE:
			open = append(open, line)
		case kind == token.RBRACE && len(open) == 0:
			return words.Of("The } on line %d closes nothing: there is one too many.",
				"%d번째 줄의 }는 짝이 없습니다. }가 하나 더 있습니다.", line)
		case kind == token.RBRACE:
			if last := open[len(open)-1]; suspect == 0 && indent(line) < indent(last) {
				suspect = last
			}
			open = open[:len(open)-1]
		case (mark || function && indent(line) == 0) && len(open) > 0:
			return unclosed()
		case mark:
			inMain = true
		case function && inMain:
			return words.Of("The func on line %d stands below %%%%, where the body of main begins. Move it above the %%%%.",
				"%d번째 줄의 func가 %%%% 아래에 있습니다. %%%% 아래는 main의 본문이므로, 함수는 %%%% 위로 옮기세요.", line)
		case kind == token.IDENT && whileLoop.MatchString(lines[line-1]):
			return words.Of("Go has no while. On line %d, write for in its place, as in for x > 0 { … }.",
				"Go에는 while이 없습니다. %d번째 줄에서 for x > 0 { … }처럼 for를 쓰세요.", line)
		}
	}
	switch {
	case len(open) > 0:
		return unclosed()
	case strings.Contains(faults, "expected declaration"):
		return words.Text{
			English: "A statement must stand inside a function. In a cell, put it below a line that holds only %%.",
			Korean:  "문장은 함수 안에 있어야 합니다. 셀에서는 %%만 적은 줄 아래에 쓰세요.",
		}
	}
	return words.Text{}
}
