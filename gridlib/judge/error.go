package judge

import (
	"fmt"
	"strconv"
	"unicode/utf8"
)

// Error is a fault in the input. Its message gives the line, what was expected
// and what was found. Rows and columns in it count from 1, as the judges do.
type Error struct {
	Line int // counts from 1
	text message
}

// Error returns the message in English.
func (e *Error) Error() string { return fmt.Sprintf("line %d: %s", e.Line, e.text.en) }

// Korean returns the message in Korean.
func (e *Error) Korean() string { return fmt.Sprintf("%d번째 줄: %s", e.Line, e.text.ko) }

// message is one text in both languages.
type message struct{ en, ko string }

// with fills in the message's verbs. An argument may be a message itself.
func (m message) with(args ...any) message {
	en, ko := make([]any, len(args)), make([]any, len(args))
	for i, arg := range args {
		en[i], ko[i] = arg, arg
		if inner, ok := arg.(message); ok {
			en[i], ko[i] = inner.en, inner.ko
		}
	}
	return message{fmt.Sprintf(m.en, en...), fmt.Sprintf(m.ko, ko...)}
}

// at makes the message the error of a line.
func (m message) at(line int) *Error { return &Error{line, m} }

// hint returns the error with a cause or a remedy added.
func (e *Error) hint(m message) *Error {
	return message{"%s; %s", "%s. %s"}.with(e.text, m).at(e.Line)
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
func counted(n int, noun string) message {
	if n != 1 {
		noun += "s"
	}
	return message{fmt.Sprint(n, " ", noun), fmt.Sprint(n, "개")}
}
