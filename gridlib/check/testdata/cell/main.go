// Cell checks functions that would bring down the program that calls them.
package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"example.com/gridlab/gridlib"
	"example.com/gridlab/gridlib/check"
)

func rotate(a [][]int, r int) [][]int { return gridlib.Rotate(gridlib.FromRows(a), r).ToRows() }

func recurse(a [][]int, r int) [][]int { return recurse(a, r-1) }

// header returns the first line of the counterexample, if there is one.
func header(v check.Verdict) string {
	if !v.HasCounterexample() {
		return ""
	}
	line, _, _ := strings.Cut(v.Case.String(), "\n")
	return line
}

func main() {
	options := check.Options{WorkerEnv: os.Environ()}
	report := func(f func([][]int, int) [][]int) {
		where := "in a copy"
		v := check.Rotate(func(a [][]int, r int) [][]int { where = "here"; return f(a, r) }, options)
		fmt.Printf("%s %q %q %q %.12q %s\n", v.Kind, header(v), v.Mistake, v.Got.Cause, v.Got.Log, where)
	}
	report(func(a [][]int, r int) [][]int {
		fmt.Print("r is ", r)
		return rotate(a, 1)
	})
	report(func(a [][]int, r int) [][]int {
		for len(a) > 2 {
			a = append(a, a[0])
		}
		return rotate(a, r)
	})
	report(func([][]int, int) [][]int {
		for {
			println("again")
		}
	})
	report(recurse)
	report(func([][]int, int) [][]int { os.Exit(3); return nil })
	report(func([][]int, int) [][]int { go panic("elsewhere"); select {} })
	options.LargeR = true
	report(func(a [][]int, r int) [][]int {
		for ; r > 1000; r-- {
			a = rotate(a, 1)
		}
		return rotate(a, r)
	})

	task := check.Task[func(int) int]{Params: []string{"n"}, Reference: func(n int) int { return n }, Inputs: slices.Values([][]any{{1}, {-1}})}
	var count func(int) int
	count = func(n int) int {
		if n == 0 {
			return 0
		}
		return 1 + count(n-1)
	}
	v := check.Exercise(task, count, options)
	for _, arg := range v.Args { // a copy on its way to a later check has none
		fmt.Println(v.Kind, arg.Text, v.Outcome.Cause)
	}

	// What one call leaves behind is no fault on a judge, but it is in an exercise.
	options.LargeR = false
	calls := 0
	fresh := check.Rotate(func(a [][]int, r int) [][]int { calls++; return rotate(a, r*calls) }, options)
	fmt.Println(fresh.Kind, len(fresh.Observations))
	calls = 0
	report(func(a [][]int, r int) [][]int { calls++; return rotate(a, -r*calls) })
	v = check.Exercise(task, func(n int) int { calls++; return n * calls }, options)
	fmt.Println(v.Kind, v.KeepsState)
	for _, o := range check.Samples("rotate", func(a [][]int, r int) [][]int {
		for r == 7 { //nolint:staticcheck // it is meant never to end
		}
		return a
	}, options) {
		fmt.Printf("%q\n", o.Failure)
	}

	// Chance is not excused as something left behind, even if it spares every later run.
	once := filepath.Join(os.Getenv("CELL_FOLDER"), "failed once")
	unlucky := check.Rotate(func(a [][]int, r int) [][]int {
		if r == 3 && os.Mkdir(once, 0o700) == nil {
			return a
		}
		return rotate(a, r)
	}, options)
	fmt.Println(unlucky.Kind, unlucky.Varies)

	// A copy that never comes to the check leaves it to this process.
	if os.Getenv("GRIDLAB_CHECK_WORKER") == "" {
		report(func(a [][]int, r int) [][]int { return rotate(a, -r) })
	}
}
