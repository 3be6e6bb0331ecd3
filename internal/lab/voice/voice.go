// Package voice holds the language in which the command tells of setting up and of the course's folder.
package voice

import (
	"fmt"
	"io"

	"example.com/gridlab/gridlib/words"
)

// Lang is that language. The command sets it as it starts.
var Lang = words.English

// Say returns a message in the language, formatted as by fmt.Sprintf.
func Say(english, korean string, args ...any) string { return Lang.Say(english, korean, args...) }

// Tell writes a message as a line.
func Tell(w io.Writer, english, korean string, args ...any) {
	fmt.Fprintln(w, Say(english, korean, args...))
}

// Errorf is fmt.Errorf in the language.
func Errorf(english, korean string, args ...any) error {
	return fmt.Errorf(words.Text{English: english, Korean: korean}.In(Lang), args...)
}
