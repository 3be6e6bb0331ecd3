package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"

	"golang.org/x/term"

	"example.com/gridlab/gridlib/judge"
	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/gridlib/words"
	"example.com/gridlab/internal/lang"
	"example.com/gridlab/internal/problems"
	"example.com/gridlab/internal/problems/open"
	"example.com/gridlab/internal/run/proc"
)

type solveCmd struct {
	Problem string `arg:"" help:"One of ${problems}, or a problem's folder, such as ./islands."`
	File    string `arg:"" optional:"" help:"The input. Without it, or with -, standard input."`
}

func (c *solveCmd) Run(g *globals) error {
	return c.withInput(g.Lang, func(p *problem.Problem, input io.Reader) error {
		if p.Programs == nil {
			return judge.Problem(p.Name).Solve(os.Stdout, input)
		}
		read, err := problems.Read(p, input)
		if err == nil {
			_, err = os.Stdout.WriteString(read.Expected())
		}
		return err
	})
}

// withInput opens the problem and the input, and calls use with them.
func (c *solveCmd) withInput(l words.Lang, use func(*problem.Problem, io.Reader) error) error {
	p, err := openProblem(l, c.Problem)
	if err != nil {
		return err
	}
	defer p.Close()
	file := os.Stdin
	c.File = cmp.Or(c.File, "-")
	if c.File != "-" {
		if file, err = os.Open(c.File); err != nil {
			return err
		}
		defer file.Close()
	} else if term.IsTerminal(int(file.Fd())) { // or the command would seem to hang
		prompt(l, p.Problem)
	}
	if p.Programs == nil {
		return inputFault(use(p.Problem, file), c.File, l)
	}
	// An interrupt no longer ends the process by itself, so it must end the wait for the input.
	input, feed := io.Pipe()
	context.AfterFunc(proc.Interruptible(), func() { feed.CloseWithError(context.Canceled) })
	go func() {
		_, err := io.Copy(feed, file)
		feed.CloseWithError(err)
	}()
	return use(p.Problem, input)
}

// openProblem returns the problem that a command's word names. It must be closed.
func openProblem(l words.Lang, word string) (*open.Opened, error) {
	ctx := context.Background()
	if open.IsFolder(word) { // an interrupt must stop its programs, and remove what was built
		ctx = proc.Interruptible()
	}
	p, err := open.Problem(ctx, l, word)
	if errors.As(err, &open.NotFoundError{}) || errors.As(err, &lang.MissingError{}) {
		return nil, usageError{err}
	}
	return p, err
}

// prompt says what to type.
func prompt(l words.Lang, p *problem.Problem) {
	end, what := "Ctrl-D", p.Title
	if runtime.GOOS == "windows" {
		end = "Ctrl-Z, Enter"
	}
	if p.Programs == nil {
		what = p.Format.Describe()
	}
	fmt.Fprintln(os.Stderr, l.Say("Waiting for the input: %s.\nType or paste it, then press %s on a new line.",
		"입력을 기다립니다: %s.\n직접 입력하거나 붙여 넣은 뒤 새 줄에서 %s 키를 누르세요.", what, end))
}

// inputFault gives a fault in the input its file's name and the user's language.
// It returns any other error, and nil, as they are.
func inputFault(err error, file string, lang words.Lang) error {
	fault, ok := errors.AsType[*problem.Error](err)
	if !ok {
		return err
	}
	if file != "-" {
		return fmt.Errorf("%s: %s", file, fault.In(lang))
	}
	return errors.New(fault.In(lang))
}
