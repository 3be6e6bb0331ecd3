//go:build !wasip1

package guard

import (
	"runtime/metrics"
	"time"

	"example.com/gridlab/gridlib/problem"
)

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
	ended := start(f, call)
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
