package scan

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/gridlib/words"
)

// Error is a fault in the input.
type Error = problem.Error

func at(line int, text words.Text) *Error { return &Error{Line: line, Text: text} }

// hinted returns the fault with a cause or a remedy added.
func hinted(fault *Error, hint words.Text) *Error {
	return at(fault.Line, words.Of("%s; %s", "%s. %s", fault.Text, hint))
}

// withEncoding adds the cause to a fault, if the text at fault is not UTF-8.
func withEncoding(fault *Error, text string) *Error {
	if utf8.ValidString(text) && !strings.ContainsRune(text, 0) {
		return fault
	}
	return hinted(fault, hintEncoding)
}

// quote returns a piece of the input, cut short and safe to print.
func quote[T string | []byte](text T) string {
	const most = 48
	if len(text) <= most {
		return strconv.Quote(string(text))
	}
	cut := most
	for cut > most-utf8.UTFMax && !utf8.RuneStart(text[cut]) {
		cut--
	}
	return strconv.Quote(string(text[:cut]) + "…")
}

// counted returns "1 row" or "2 rows". Korean has no plural.
func counted(n int, noun string) words.Text {
	if n != 1 {
		noun += "s"
	}
	return words.Of("%d %s", "%[1]d개", n, noun)
}
