// Judge is the judge of the book's playground. It runs in the page.
//
//	judge LANG check PROBLEM [harder]   checks the program that the page holds
//	judge LANG trace                    shows the recording in the file /tape
package main

import (
	"fmt"
	"os"
	"strings"
	"time"

	"example.com/gridlab/gridlib/check"
	problems "example.com/gridlab/gridlib/judge"
	"example.com/gridlab/internal/explain"
	"example.com/gridlab/internal/run/browser"
	"example.com/gridlab/internal/run/guard"
	"example.com/gridlab/internal/tape"
)

func main() {
	lang := explain.Lang(os.Args[1])
	var err error
	if os.Args[2] == "trace" {
		err = showTape(lang)
	} else {
		err = showVerdict(lang, problems.Problem(os.Args[3]), len(os.Args) > 4)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func showTape(lang explain.Lang) error {
	t, err := tape.Load("/tape")
	if err == nil {
		browser.Display(string(lang.Trace(t, "")))
	}
	return err
}

func showVerdict(lang explain.Lang, problem problems.Problem, harder bool) error {
	verdict, err := check.Program(problem, run, check.Options{LargeR: harder, Parallel: 1})
	if err == nil {
		browser.Display(string(lang.Verdict(verdict).HTML(true)))
	}
	return err
}

// run gives a run the outcome that "gridlab check" would.
func run(c check.Case) (check.Outcome, error) {
	ending := browser.Judge(c.String(), time.Second+time.Duration(c.Load()*float64(14*time.Second)))
	o := ending.Outcome()
	switch ending.How {
	case "returned":
		printed := check.Printed(ending.Answer)
		o.Rows, o.Output, o.Garbled = printed.Rows, printed.Output, printed.Garbled
	case "output":
		o.Flooded, o.Output = true, ending.Answer
	case "time":
		o.Failure = check.Timeout
	case "stack":
		o.Failure, o.Cause = check.Crash, check.StackOverflow
	default:
		o.Failure, o.Cause, o.Source = check.Crash, ending.Cause(), lineOf(ending.LastWords)
	}
	return o, nil
}

// lineOf quotes the innermost line of the reader's in a stack trace.
func lineOf(trace string) string {
	var n int
	_, place, _ := strings.Cut(trace, "/cell-1.go:")
	if _, err := fmt.Sscanf(place, "%d", &n); err != nil {
		return ""
	}
	return fmt.Sprintf("%s // main.go:%d", guard.Line("/cell-1.go", n), n)
}
