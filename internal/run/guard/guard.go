// Package guard runs code that may panic, never return or eat all the memory,
// and says how it ended.
package guard

import (
	"errors"
	"os"
	"reflect"
	"runtime"
	"strings"

	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/internal/run/values"
)

// YourTurn is what the starter of an exercise panics with.
//
//nolint:revive,staticcheck // learners read it as a phrase
var YourTurn = errors.New(
	"your turn: replace this line with your own code")

// start runs call in a goroutine of its own, and sends how it ended.
func start(f any, call func()) <-chan problem.Outcome {
	ended := make(chan problem.Outcome, 1)
	go func() {
		o := problem.Outcome{Failure: problem.Crash, Cause: "runtime.Goexit"}
		defer func() {
			if value := recover(); value != nil {
				o = panicked(f, value)
			}
			ended <- o
		}()
		call()
		o = problem.Outcome{}
	}()
	return ended
}

// panicked describes a panic. It must be called while the stack is still there.
func panicked(f, value any) problem.Outcome {
	o := problem.Outcome{Failure: problem.Crash, Source: sourceLine(f)}
	switch value := value.(type) {
	case error:
		if errors.Is(value, YourTurn) {
			return problem.Outcome{Failure: problem.NotAttempted}
		}
		o.Cause = value.Error()
	case string:
		o.Cause = value
	default:
		o.Cause = values.Text(reflect.ValueOf(value))
	}
	return o
}

// sourceLine returns the text of the innermost line on the stack that is the
// learner's, which is to say in the package of f.
func sourceLine(f any) string {
	name := FuncName(f)
	base := strings.LastIndex(name, "/") + 1
	home := name[:base+strings.Index(name[base:], ".")+1]
	callers := make([]uintptr, 64)
	frames := runtime.CallersFrames(callers[:runtime.Callers(1, callers)])
	for more := true; more; {
		var frame runtime.Frame
		if frame, more = frames.Next(); home == "" || !strings.HasPrefix(frame.Function, home) {
			continue
		}
		return Line(frame.File, frame.Line)
	}
	return ""
}

// Line returns a line of a source file without its indentation, or "" if it cannot be read.
func Line(path string, number int) string {
	text, _ := os.ReadFile(path)
	if lines := strings.Split(string(text), "\n"); 0 < number && number <= len(lines) {
		return strings.TrimSpace(lines[number-1])
	}
	return ""
}

// FuncName returns the full name of a function.
func FuncName(f any) string { return runtime.FuncForPC(reflect.ValueOf(f).Pointer()).Name() }
