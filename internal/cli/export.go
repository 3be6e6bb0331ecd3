package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"example.com/gridlab/internal/book"
	"example.com/gridlab/internal/course"
	"example.com/gridlab/internal/lab"
	"example.com/gridlab/internal/notebook"
	"example.com/gridlab/internal/run/proc"
)

type exportCmd struct {
	Notebooks []string      `arg:"" optional:"" name:"notebook" help:"Notebooks to export, each as one file. With none, the whole book."`
	Execute   bool          `help:"Run the notebooks afresh, and show those outputs. The notebooks do not change."`
	Out       string        `short:"o" placeholder:"DIR" help:"The folder to write to; for one notebook, also NAME.html, or - for standard output. The default is the notebook's own, or book/ in the course."`
	ReadOnly  bool          `help:"Leave the editor and the Go compiler out of the book, whose cells then do not run."`
	Problem   []string      `sep:"none" placeholder:"DIR" help:"Put a problem that is a folder, with programs in Python, into the book's playground. May be repeated."`
	MyChanges bool          `help:"Put your own answers, edits and chapters into the book. Without it, the book is the course as it came."`
	CellLimit time.Duration `default:"5m" placeholder:"5m" help:"How long one cell may run with --execute."`
}

func (c *exportCmd) Run(g *globals) error {
	if c.CellLimit < time.Second {
		return usageError{errors.New("--cell-limit must be at least 1s")}
	}
	if onePage := c.Out == "-" || book.NamesPage(c.Out); onePage && len(c.Notebooks) != 1 {
		return usageError{fmt.Errorf("--out %s takes exactly one notebook; the book, or several notebooks, need a folder",
			c.Out)}
	}
	if len(c.Problem) > 0 && (len(c.Notebooks) > 0 || c.ReadOnly) {
		return usageError{errors.New(
			"--problem goes with a book whose programs run: name no notebook, and leave out --read-only")}
	}
	ctx := proc.Interruptible()
	x := &book.Exporter{
		Execute: c.Execute, CellLimit: c.CellLimit, Lang: string(g.Lang),
		Live: !c.ReadOnly, MyChanges: c.MyChanges, Problems: c.Problem, Progress: os.Stderr,
	}
	if len(c.Notebooks) == 0 {
		return c.book(ctx, x)
	}
	x.Prepare = func(ctx context.Context) (notebook.Jupyter, error) {
		if !c.Execute {
			return lab.PrepareTools(ctx, os.Stderr)
		}
		// A notebook uses the gridlib of the course that it lies in, if there is one.
		dir, ok := course.Find(filepath.Dir(c.Notebooks[0]))
		if !ok {
			dir = "."
		}
		root, err := course.FindOrUnpack(ctx, dir, os.Stderr)
		if err != nil {
			return nil, err
		}
		return lab.Prepare(ctx, root, os.Stderr)
	}
	if c.Out == "-" {
		page, err := x.Page(ctx, c.Notebooks[0])
		if err == nil {
			_, err = os.Stdout.Write(page)
		}
		return err
	}
	written, err := x.Notebooks(ctx, c.Notebooks, c.Out)
	for _, path := range written {
		fmt.Println(path)
	}
	return err
}

func (c *exportCmd) book(ctx context.Context, x *book.Exporter) error {
	root, err := course.FindOrUnpack(ctx, ".", os.Stderr)
	if err != nil {
		return err
	}
	if x.Library, err = course.Library(ctx, root, os.Stderr); err != nil {
		return err
	}
	out := c.Out
	if out == "" {
		own, _ := course.Find(".") // outside a course, the book goes to ./book
		out = filepath.Join(own, "book")
	}
	x.Prepare = func(ctx context.Context) (notebook.Jupyter, error) { return lab.Prepare(ctx, root, os.Stderr) }
	index, err := x.Book(ctx, root, out)
	if err == nil {
		fmt.Println(index)
	}
	return err
}
