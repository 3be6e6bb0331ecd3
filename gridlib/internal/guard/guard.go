// Package guard runs code that may panic, never return or eat all the memory,
// and says how it ended.
package guard

import (
	"errors"
	"os"
	"reflect"
	"runtime"
	"runtime/metrics"
	"strings"
	"time"

	"example.com/gridlab/gridlib/internal/values"
	"example.com/gridlab/gridlib/problem"
)

// YourTurn is what the starter of an exercise panics with.
var YourTurn = errors.New("your turn: replace this line with your own code") //nolint:revive,staticcheck // learners read it as a phrase

// Stops says whether a call that has timed out is over. Go cannot stop a
// goroutine, so it is not, and its process is of no further use.
const Stops = false

// maxHeap stops a function that appends without end. It counts as a time-out,
// so that the verdict does not depend on which limit is reached first.
const maxHeap = 1 << 30

// Call runs call, which calls the learner's function f, and says how it ended.
// After a Timeout, call is still running.
//
// The limit is on processor time, which a busy machine does not use up. The
// clock on the wall only catches a function that waits for ever.
func Call(f any, limit time.Duration, call func()) problem.Outcome {
	started, startWork := time.Now(), processorTime()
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
	heap := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}
	tick := time.NewTicker(10 * time.Millisecond)
	defer tick.Stop()
	for {
		select {
		case o := <-ended:
			o.Work, o.Limit = processorTime()-startWork, limit
			return o
		case <-tick.C:
			metrics.Read(heap)
			work, waited := processorTime()-startWork, time.Since(started)
			if work > limit || heap[0].Value.Uint64() > maxHeap || waited > limit+5*time.Second+50*work {
				return problem.Outcome{Failure: problem.Timeout, Work: work, Limit: limit}
			}
		}
	}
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
		text, _ := os.ReadFile(frame.File) // without the source there is just no line to show
		if lines := strings.Split(string(text), "\n"); 0 < frame.Line && frame.Line <= len(lines) {
			return strings.TrimSpace(lines[frame.Line-1])
		}
		break
	}
	return ""
}

// FuncName returns the full name of a function.
func FuncName(f any) string { return runtime.FuncForPC(reflect.ValueOf(f).Pointer()).Name() }
