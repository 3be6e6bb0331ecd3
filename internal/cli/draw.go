package cli

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/gridlab/gridlib/words"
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
		return usageError{fmt.Errorf("cannot tell a format from the name %q: it must end in one of %s", c.Out, strings.Join(draw.Endings, ", "))}
	}
	if n := utf8.RuneCountInString(c.Title); n > longestTitle {
		return usageError{fmt.Errorf("--title has %d characters, and a picture has room for %d", n, longestTitle)}
	}
	if err := atomicfile.Check(c.Out); err != nil {
		return err
	}
	input, err := c.open(g.Lang)
	if err != nil {
		return err
	}
	defer input.Close()
	if in, err := input.Stat(); err == nil {
		if out, err := os.Stat(c.Out); err == nil && os.SameFile(in, out) {
			return usageError{fmt.Errorf("%s is the input; choose another name for the drawing", c.Out)}
		}
	}
	data, err := draw.Render(c.Problem, input, draw.Options{Ending: ending, Title: c.Title, Lang: words.Lang(g.Lang), Warn: os.Stderr})
	if err != nil {
		return inputFault(err, c.File, g.Lang)
	}
	return atomicfile.Write(c.Out, data)
}
