package cli

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/internal/draw"
	"example.com/gridlab/internal/files/atomicfile"
)

type drawCmd struct {
	solveCmd
	Out   string `short:"o" required:"" placeholder:"OUT" help:"The file to write: .svg, .png or .pdf for a figure, .gif for an animation, .html for a walk-through."`
	Title string `help:"A title to put above it."`
}

const longestTitle = 300

func (c *drawCmd) Run(g *globals) error {
	ending := strings.ToLower(filepath.Ext(c.Out))
	if !slices.Contains(draw.Endings, ending) {
		return usageError{fmt.Errorf("cannot tell a format from the name %q: it must end in one of %s",
			c.Out, strings.Join(draw.Endings, ", "))}
	}
	if n := utf8.RuneCountInString(c.Title); n > longestTitle {
		return usageError{fmt.Errorf("--title has %d characters, and a picture has room for %d", n, longestTitle)}
	}
	if err := atomicfile.Check(c.Out); err != nil {
		return err
	}
	if c.isInput(c.Out) {
		return usageError{fmt.Errorf("%s is the input; choose another name for the drawing", c.Out)}
	}
	return c.withInput(g.Lang, func(p *problem.Problem, input io.Reader) error {
		data, err := draw.Render(p, input, draw.Options{Ending: ending, Title: c.Title, Lang: g.Lang, Warn: os.Stderr})
		if err != nil {
			return err
		}
		return atomicfile.Write(c.Out, data)
	})
}

// isInput reports whether path names the file that the input comes from.
func (c *drawCmd) isInput(path string) bool {
	in, _ := os.Stdin.Stat()
	if c.File != "" && c.File != "-" {
		in, _ = os.Stat(c.File)
	}
	out, _ := os.Stat(path)
	return os.SameFile(in, out) // which is false if either is missing
}
