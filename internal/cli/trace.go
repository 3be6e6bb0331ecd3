package cli

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/term"

	"example.com/gridlab/gridlib/words"
	"example.com/gridlab/internal/explain"
	"example.com/gridlab/internal/files/atomicfile"
	"example.com/gridlab/internal/lang/golang/stepper"
	"example.com/gridlab/internal/run/proc"
)

type traceCmd struct {
	Source string `arg:"" name:"file.go" help:"A whole Go program, in one file."`
	Input  string `arg:"" optional:"" help:"The program's input. Without it, or with -, standard input."`
	Out    string `short:"o" required:"" placeholder:"OUT.html" help:"The page to write."`
}

func (c *traceCmd) Run(g *globals) error {
	if filepath.Ext(c.Source) != ".go" {
		return usageError{fmt.Errorf("%s is not a .go file, and only Go can be traced", c.Source)}
	}
	if ending := strings.ToLower(filepath.Ext(c.Out)); ending != ".html" && ending != ".htm" {
		return usageError{fmt.Errorf("the steps are a web page, so the name %q must end in .html", c.Out)}
	}
	if err := atomicfile.Check(c.Out); err != nil {
		return err
	}
	input, err := c.readInput()
	if err != nil {
		return err
	}
	steps, err := stepper.Program(proc.Interruptible(), c.Source, input)
	if err != nil {
		return err
	}
	lang := words.Lang(g.Lang)
	if err := atomicfile.Write(c.Out, explain.TracePage(lang, filepath.Base(c.Source), string(input), steps)); err != nil {
		return err
	}
	_, err = fmt.Printf("%s: %s\n", c.Out, explain.TraceEnding(lang, steps))
	return err
}

// readInput waits for a terminal only when asked to with "-": a program may need no input.
func (c *traceCmd) readInput() ([]byte, error) {
	switch {
	case c.Input == "" && term.IsTerminal(int(os.Stdin.Fd())):
		return nil, nil
	case c.Input == "" || c.Input == "-":
		return io.ReadAll(os.Stdin)
	case atomicfile.Same(c.Input, c.Out):
		return nil, usageError{fmt.Errorf("%s is the input; choose another name for the page", c.Out)}
	}
	return os.ReadFile(c.Input)
}
