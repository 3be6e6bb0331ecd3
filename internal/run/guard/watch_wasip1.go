package guard

import (
	"time"

	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/internal/run/browser"
)

// Call runs call, which calls the learner's function f, and says how it ended.
// The page keeps the time: when it is up, the page ends the program.
func Call(f any, limit time.Duration, call func()) problem.Outcome {
	browser.Limit(limit)
	started := time.Now()
	o := <-start(f, call)
	o.Work, o.Limit = time.Since(started), limit
	return o
}
