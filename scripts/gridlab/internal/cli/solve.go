package cli

import (
	"errors"
	"fmt"
	"os"
	"runtime"

	"golang.org/x/term"

	"example.com/gridlab/gridlib/judge"
	"example.com/gridlab/gridlib/problem/catalog"
	"example.com/gridlab/gridlib/words"
)

type solveCmd struct {
	Problem judge.Problem `arg:"" enum:"${problems}" help:"One of ${enum}."`
	File    string        `arg:"" optional:"" help:"The input. Without it, or with -, standard input."`
}

func (c *solveCmd) Run(g *globals) error {
	input, err := openInput(c.File, c.Problem, g.Lang)
	if err != nil {
		return err
	}
	defer input.Close()
	return inputError(c.Problem.Solve(os.Stdout, input), c.File, g.Lang)
}

// openInput opens a problem's input: the file, or standard input for "" and
// "-". At a terminal it says what to type, or the command would seem to hang.
func openInput(file string, problem judge.Problem, lang string) (*os.File, error) {
	if file != "" && file != "-" {
		return os.Open(file)
	}
	if term.IsTerminal(int(os.Stdin.Fd())) {
		fmt.Fprintln(os.Stderr, waitingFor(problem, lang))
	}
	return os.Stdin, nil
}

func waitingFor(problem judge.Problem, lang string) string {
	end := "Ctrl-D"
	if runtime.GOOS == "windows" {
		end = "Ctrl-Z, Enter"
	}
	p, _ := catalog.Find(string(problem)) // the flags have been parsed
	return words.Lang(lang).Say("Waiting for the input: %s.\nType or paste it, then press %s on a new line.",
		"입력을 기다립니다: %s.\n직접 입력하거나 붙여 넣은 뒤 새 줄에서 %s 키를 누르세요.", p.Format.Describe(), end)
}

// inputError gives a fault in the input its file's name and the user's
// language. It returns any other error, and nil, as they are.
func inputError(err error, file, lang string) error {
	fault, ok := errors.AsType[*judge.Error](err)
	if !ok {
		return err
	}
	err = errors.New(fault.In(words.Lang(lang)))
	if file != "" && file != "-" {
		return fmt.Errorf("%s: %w", file, err)
	}
	return err
}
