package cli

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"runtime"

	"golang.org/x/term"

	"example.com/gridlab/gridlib/judge"
	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/gridlib/problem/catalog"
	"example.com/gridlab/gridlib/words"
)

type solveCmd struct {
	Problem judge.Problem `arg:"" enum:"${problems}" help:"One of ${enum}."`
	File    string        `arg:"" optional:"" help:"The input. Without it, or with -, standard input."`
}

func (c *solveCmd) Run(g *globals) error {
	input, err := c.open(g.Lang)
	if err != nil {
		return err
	}
	defer input.Close()
	return inputFault(c.Problem.Solve(os.Stdout, input), c.File, g.Lang)
}

// open opens the input. At a terminal it says what to type, or the command would seem to hang.
func (c *solveCmd) open(lang words.Lang) (*os.File, error) {
	if c.File = cmp.Or(c.File, "-"); c.File != "-" {
		return os.Open(c.File)
	}
	if term.IsTerminal(int(os.Stdin.Fd())) {
		end := "Ctrl-D"
		if runtime.GOOS == "windows" {
			end = "Ctrl-Z, Enter"
		}
		p, _ := catalog.Find(string(c.Problem)) // the flags have been parsed
		fmt.Fprintln(os.Stderr, lang.Say("Waiting for the input: %s.\nType or paste it, then press %s on a new line.",
			"입력을 기다립니다: %s.\n직접 입력하거나 붙여 넣은 뒤 새 줄에서 %s 키를 누르세요.", p.Format.Describe(), end))
	}
	return os.Stdin, nil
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
