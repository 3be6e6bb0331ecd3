// Package check finds the smallest input on which a Go function fails, and names
// the mistake when it can. It returns data; package show draws it.
//
// [Function], [Rotate] and [Flags] check a solution to a problem, and [Exercise]
// compares a function with a reference.
package check

import (
	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/internal/search"
)

// Verdict is the result of checking a solution to a problem. Its Kind is one of
// the constants below, and its Case is the smallest failing input.
type Verdict = search.Verdict

// The kinds of verdict.
const (
	Accepted     = problem.Accepted
	WrongAnswer  = problem.WrongAnswer
	Crash        = problem.Crash
	Timeout      = problem.Timeout
	NotAttempted = problem.NotAttempted // the function panicked with YourTurn
)

// Options adjusts a check. The zero value is ready to use.
type Options struct {
	// LargeR lets R go up to 10^9, as in Baekjoon 16927, and not only to 1,000.
	LargeR bool

	// WorkerEnv, if it is not nil, has a Go function called in a second copy of
	// this program, with this environment. The copy runs main again as far as
	// the same check. An endless loop, a stack overflow or os.Exit then ends
	// only the copy, and what the function prints is caught.
	//
	// Otherwise the function is called in a goroutine. One that never returns
	// is left running, and its input is not shrunk.
	WorkerEnv []string
}
