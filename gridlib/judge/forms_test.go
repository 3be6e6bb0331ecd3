package judge

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/iotest"
	"unicode/utf16"

	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/gridlib/problem/catalog"
)

func solve(p Problem, r io.Reader) (string, error) {
	var out bytes.Buffer
	err := p.Solve(&out, r)
	return out.String(), err
}

// checkAnswer solves input as it comes from a file, and as it drips from a pipe.
func checkAnswer(t *testing.T, p Problem, input, want string) {
	t.Helper()
	for _, r := range []io.Reader{strings.NewReader(input), iotest.OneByteReader(strings.NewReader(input))} {
		if got, err := solve(p, r); got != want || err != nil {
			t.Errorf("%s on %q gave %q, %v; want %q", p, input, got, err, want)
			return
		}
	}
}

func inUTF16(order binary.AppendByteOrder, text string) string {
	var data []byte
	for _, unit := range utf16.Encode([]rune(text)) {
		data = order.AppendUint16(data, unit)
	}
	return string(data)
}

type form func(clean string) string

func replaced(pairs ...string) form { return strings.NewReplacer(pairs...).Replace }

func wrapped(before, after string) form {
	return func(s string) string { return before + s + after }
}

// eachLine puts text round each line, and separator between its values.
func eachLine(before, separator, after string) form {
	return func(s string) (text string) {
		for line := range strings.Lines(s) {
			text += before + strings.Join(strings.Fields(line), separator) + after
		}
		return text
	}
}

func eachPart(header, rows form) form {
	return func(s string) string {
		end := strings.Index(s, "\n") + 1
		return header(s[:end]) + rows(s[end:])
	}
}

func listed(before, separator, between, after string) form {
	return eachPart(replaced(), func(s string) string {
		return before + replaced(" ", separator, "\n", between)(strings.TrimSpace(s)) + after
	})
}

func forms() map[string]form {
	all := map[string]form{
		"clean":           replaced(),
		"CRLF":            replaced("\n", "\r\n"),
		"CR":              replaced("\n", "\r"),
		"line separators": replaced("\n", "\u2028"),
		"BOM":             wrapped("\uFEFF", ""),
		"blank lines":     func(s string) string { return "\n \n" + replaced("\n", "\n\t\n\n")(s) },
		"indented":        eachLine("  \t", " ", "\n"),
		"trailing space":  replaced("\n", " \r\n"),
		"no last newline": strings.TrimSpace,
		"Ctrl-Z":          wrapped("", "\x1a"),
		"Ctrl-Z, newline": func(s string) string { return strings.TrimSpace(s) + "\x1a\r\n" },
		"fence":           wrapped("```\n", "```\n"),
		"named fence":     wrapped("## 입력 1\n```c++\n", "```"),
		"tilde fence":     wrapped("~~~text\n", "~~~\n"),
		"inline code":     eachLine("`", " ", "`\n"),
		"block quote":     eachLine("> ", " ", "\n"),
		"empty cells":     func(s string) string { return ",,,\n" + eachLine("", ",", ",,\r\n")(s) + ",,,\r\n" },
		"empty column":    eachLine(";", ";", ";\n"),
		"quoted cells":    eachLine(`"`, `","`, `",""`+"\n"),
		"quoted lines":    eachLine(`"`, " ", `"`+"\n"),
		"table":           eachPart(eachLine("| ", " | ", " | |\n|---|:-:| - |\n"), eachLine("|", "|", "|\n")),
		"list":            listed("[[", ",", "],[", "]]"),
		"labelled list":   listed("grid = [[", ", ", "], [", "]];\n"),
		"list by lines":   listed("[\n  [", ", ", "],\n  [", "],\n]\n"),
		"indented JSON":   listed("[\n [\n  ", ",\n  ", "\n ],\n [\n  ", "\n ]\n]"),
		"NumPy":           listed("[[ ", "  ", "]\n [ ", "]]\n"),
		"a list a line":   listed("[", ", ", "]\n[", "]\n"),
		"braces":          listed("{{", ",", "},{", "}}"),
		"MATLAB":          listed("[", " ", "; ", "]"),
		"rows on a line":  listed("", " ", " ", "\n"),
		"one line":        replaced("\n", " "),
		"one line of CSV": replaced("\n", ",", " ", ","),
		"CSV on one line": replaced("\n", " ", " ", ","),
		"one-line list":   func(s string) string { return replaced("\n", " ")(listed("[[", ",", "],[", "]]")(s)) },
		"slashes":         replaced("\n", " / "),
		"header in parts": eachPart(replaced(" ", "\n"), replaced()),
		"full-width":      replaced("0", "０", "1", "１", "2", "２", "4", "４", " ", "，"),
	}
	for _, separator := range []string{
		"\t", "   ", "\u00A0", "\u3000", "\u2009", "\u200B", "\u200B ", " \uFEFF", ",", ", ", " , ", ";", "; ",
	} {
		all[fmt.Sprintf("separator %q", separator)] = replaced(" ", separator)
	}
	for _, title := range []string{
		"예제 입력 1", "예제 입력 1 복사", "Sample Input #01", "Example 1", "1번 예제", "1. Input", "1 예제", "16926", "#1", "[1]",
		"16926 배열 돌리기 1", "Input\n=====", "2026-01-05 12:30", "[입력", "it's", "N M R", "4 x 4 matrix", "가 글 1", "😀 1",
		"\xbf\xb9\xc1\xa6 \xc0\xd4\xb7\xc2 1", "\x93\xfc\x97\x5b 1", "Entr\xe9e 1", strings.Repeat("long ", 1000),
	} {
		name := fmt.Sprintf("title %.20q", title)
		all[name] = wrapped(title+"\r\n", "")
	}
	for _, order := range []binary.AppendByteOrder{binary.LittleEndian, binary.BigEndian} {
		for _, start := range []string{"\uFEFF", "\uFEFF가 예제 😀\n"} {
			all[fmt.Sprintf("UTF-16 %v %q", order, start)] = func(s string) string {
				return inUTF16(order, replaced("\n", "\r\n")(start+s))
			}
		}
	}
	return all
}

func TestEveryFormGivesTheSamplesAnswers(t *testing.T) {
	more := map[Problem][]problem.Sample{
		Rotate: {{Input: "2 3 1\n1 2 3\n4 5 6\n", Output: "2 3 6\n1 4 5\n"}, {Input: "1 1 0\n7\n", Output: "7\n"}},
		Flags:  {{Input: "2 1\n0 0\n0 1\n", Output: "3\n"}},
	}
	for name, rewrite := range forms() {
		t.Run(name, func(t *testing.T) {
			for _, problem := range catalog.Names() {
				p := Problem(problem)
				for _, sample := range append(more[p], p.Samples()...) {
					checkAnswer(t, p, rewrite(sample.Input), sample.Output)
				}
			}
		})
	}
}

func TestRotateValuesAndShapes(t *testing.T) {
	for input, want := range map[string]string{
		"3 5 1\n1 2 3 4 5\n6 7 8 9 10\n11 12 13 14 15\n":  "2 3 4 5 10\n1 7 8 9 15\n6 11 12 13 14\n",
		"2 2 -1\n1 2\n3 4\n":                              "3 1\n4 2\n",
		"2 2 -9223372036854775808\n1 2\n3 4\n":            "1 2\n3 4\n",
		"2 2 9223372036854775807\n1 2\n3 4\n":             "3 1\n4 2\n",
		"1 2 0\n-9223372036854775808 9223372036854775807": "-9223372036854775808 9223372036854775807\n",
		"1 6 0\n−1 －2 –3 +4 007 -0":                       "-1 -2 -3 4 7 0\n",
		"3 1 5\n1\n2\n3\n":                                "1\n2\n3\n",
		"2 2 0\n1,234\n5,678\n":                           "1 234\n5 678\n",
		"2 2\n1\n1 2\n3 4\n":                              "2 4\n1 3\n",
		"예제 입력 3\n2 3 0\n1 2 3\n4 5 6\n":                  "1 2 3\n4 5 6\n",
	} {
		checkAnswer(t, Rotate, input, want)
	}
}

func TestFlagsRowsWithNoSeparators(t *testing.T) {
	for input, want := range map[string]string{
		"4 2\n0001\n0010\n0010\n0111\n":              "2\n",
		"4 2\n0001\n0 0 1 0\n0010\n0,1,1,1":          "2\n",
		"4 2 0001 0010 0010 0111":                    "2\n",
		"4 2\n[\"0001\",\"0010\",\"0010\",\"0111\"]": "2\n",
		"3 1\n[000,010,000]":                         "8\n",
		"1 1\n1\n":                                   "0\n",
		"1 1 0":                                      "0\n",
	} {
		checkAnswer(t, Flags, input, want)
	}
}
