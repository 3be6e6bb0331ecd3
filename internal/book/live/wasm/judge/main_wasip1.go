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

	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/gridlib/problem/catalog"
	"example.com/gridlab/gridlib/words"
	"example.com/gridlab/internal/explain"
	"example.com/gridlab/internal/report"
	"example.com/gridlab/internal/run/browser"
	"example.com/gridlab/internal/run/guard"
	"example.com/gridlab/internal/run/worker"
	"example.com/gridlab/internal/search"
	"example.com/gridlab/internal/tape"
)

func main() {
	lang := words.Lang(os.Args[1])
	var err error
	if os.Args[2] == "trace" {
		err = showTape(lang)
	} else {
		err = showVerdict(lang, os.Args[3], len(os.Args) > 4)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func showTape(lang words.Lang) error {
	t, err := tape.Load("/tape")
	if err == nil {
		browser.Display(string(explain.Trace(lang, t, "")))
	}
	return err
}

func showVerdict(lang words.Lang, name string, harder bool) error {
	p, err := catalog.Find(name)
	if err != nil {
		return err
	}
	verdict, err := search.Search{Problem: p, Harder: harder, Runner: run, Prints: true}.Run()
	if err == nil {
		browser.Display(string(report.Verdict(lang, verdict).HTML(true)))
	}
	return err
}

// run gives a run the outcome that "gridlab check" would.
func run(c problem.Case) (problem.Outcome, error) {
	ending := browser.Judge(c.String(), c.TimeLimit(time.Second))
	o := ending.Outcome()
	switch ending.How {
	case "returned":
		printed := problem.Printed(ending.Answer)
		o.Rows, o.Output, o.Garbled = printed.Rows, printed.Output, printed.Garbled
	case "output":
		o.Flooded, o.Output = true, ending.Answer
	case "time":
		o.Failure = problem.Timeout
	case "stack":
		o.Failure, o.Cause = problem.Crash, worker.StackOverflow
	default:
		o.Failure, o.Cause, o.Source = problem.Crash, ending.Cause(), lineOf(ending.LastWords)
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
