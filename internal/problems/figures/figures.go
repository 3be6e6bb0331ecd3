// Package figures lists the problems whose sketches are not enough, and that
// bring figures of their own. It lies apart from package catalog, so that
// solving links no drawing code.
package figures

import (
	"io"

	"example.com/gridlab/gridlib/words"
	"example.com/gridlab/internal/explain/film"
	flags "example.com/gridlab/internal/problems/flags/figures"
	rotate "example.com/gridlab/internal/problems/rotate/figures"
)

// Of returns what reads and draws an input of the named problem, or nil.
func Of(name string) func(words.Lang, io.Reader) (film.Drawing, error) {
	return map[string]func(words.Lang, io.Reader) (film.Drawing, error){"rotate": rotate.Draw, "flags": flags.Draw}[name]
}
