// Package figures lists the problems whose sketches are not enough, and that
// bring figures of their own. It lies apart from package catalog, so that
// solving links no drawing code.
package figures

import (
	"io"

	"example.com/gridlab/gridlib/film"
	flags "example.com/gridlab/gridlib/problem/flags/figures"
	rotate "example.com/gridlab/gridlib/problem/rotate/figures"
	"example.com/gridlab/gridlib/words"
)

// Of returns what reads and draws an input of the named problem, or nil.
func Of(name string) func(words.Lang, io.Reader) (film.Drawing, error) {
	return map[string]func(words.Lang, io.Reader) (film.Drawing, error){"rotate": rotate.Draw, "flags": flags.Draw}[name]
}
