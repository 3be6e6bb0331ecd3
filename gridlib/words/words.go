// Package words is how gridlab speaks two languages. A message is written
// where it is used, with its English and its Korean side by side.
package words

import (
	"fmt"
	"strconv"
	"time"
)

// Lang is a reader's language.
type Lang string

// The two languages. Any other value means English.
const (
	English Lang = "en"
	Korean  Lang = "ko"
)

// Text is a message for a reader whose language is not known yet.
// With no Korean, every reader gets the English.
type Text struct{ English, Korean string }

// Of returns a message in both languages. See [Lang.Say] for the arguments.
func Of(english, korean string, args ...any) Text {
	return Text{English.Say(english, korean, args...), Korean.Say(english, korean, args...)}
}

// In returns the message in the language.
func (t Text) In(l Lang) string {
	if l == Korean && t.Korean != "" {
		return t.Korean
	}
	return t.English
}

// Say returns a message in the language. With arguments, it is formatted as by
// fmt.Sprintf, and an argument that is a [Text] is put in the same language.
// Where the two languages order the arguments differently, write %[2]d.
func (l Lang) Say(english, korean string, args ...any) string {
	format := Text{english, korean}.In(l)
	if len(args) == 0 {
		return format
	}
	said := make([]any, len(args))
	for i, arg := range args {
		if text, ok := arg.(Text); ok {
			arg = text.In(l)
		}
		said[i] = arg
	}
	return fmt.Sprintf(format, said...)
}

// With formats a message that was written with its verbs and no arguments.
func (t Text) With(args ...any) Text { return Of(t.English, t.Korean, args...) }

// Grouped writes a number with commas, as both languages do: 1,000,000.
func Grouped(n int) string {
	if -1000 < n && n < 1000 {
		return strconv.Itoa(n)
	}
	return fmt.Sprintf("%s,%03d", Grouped(n/1000), max(n%1000, -(n%1000)))
}

// Seconds writes a time to three digits, and to no less than a millisecond: 0.25 s, 15 s.
func Seconds(d time.Duration) Text {
	return Of("%.3g s", "%.3g초", d.Round(time.Millisecond).Seconds())
}
