// Judge is the judge of the book's playground. It runs in the page.
//
//	judge LANG check PROBLEM [harder]   checks the program that the page holds
//	judge LANG trace                    shows the recording in the file /tape
package main

import (
	"fmt"
	"os"
	"regexp"
	"strconv"
	"strings"
	"time"

	"example.com/gridlab/gridlib/check"
	"example.com/gridlab/gridlib/explain"
	"example.com/gridlab/gridlib/internal/browser"
	problems "example.com/gridlab/gridlib/judge"
	"example.com/gridlab/gridlib/trace/tape"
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
	file, err := os.Open("/tape")
	if err != nil {
		return err
	}
	t, err := tape.Read(file)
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

var ownFrame = regexp.MustCompile(`(/cell-1\.go):(\d+)`)

// lineOf quotes the innermost line of the reader's in a stack trace.
func lineOf(trace string) string {
	frame := ownFrame.FindStringSubmatch(trace)
	if frame == nil {
		return ""
	}
	source, _ := os.ReadFile(frame[1]) // without it there is just no line to show
	lines := strings.Split(string(source), "\n")
	if n, _ := strconv.Atoi(frame[2]); 0 < n && n <= len(lines) {
		return fmt.Sprintf("%s // main.go:%d", strings.TrimSpace(lines[n-1]), n)
	}
	return ""
}
