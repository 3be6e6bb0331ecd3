package repair

import (
	"cmp"
	"slices"
	"sync"
	"time"

	"example.com/gridlab/internal/diagnose/repair/mutate"
)

// batchSize is how many changes go into one schema. Java allows a method only 64 kB.
const batchSize = 400

// candidate is a change that waits to be tried.
type candidate struct {
	mutate.Change
	priority float64
	alone    bool    // it needs a build of its own
	retried  bool    // it has run out of the tight limit, and has been given a second chance
	score    float64 // on the failing input
}

func byPriority(a, b *candidate) int {
	return cmp.Or(cmp.Compare(b.priority, a.priority), a.Line-b.Line, a.Start-b.Start, cmp.Compare(a.Text, b.Text),
		a.Insertion.Start-b.Insertion.Start)
}

// queue hands out candidates, the likeliest first. Once one has survived, the queue
// narrows to its rivals: those above a floor, until a closing time. It is safe for concurrent use.
type queue struct {
	mu      sync.Mutex
	waiting []*candidate // by priority
	floor   float64
	closing time.Time
}

func (q *queue) add(candidates ...*candidate) {
	q.mu.Lock()
	defer q.mu.Unlock()
	for _, c := range candidates {
		at, _ := slices.BinarySearchFunc(q.waiting, c, byPriority)
		q.waiting = slices.Insert(q.waiting, at, c)
	}
}

// take returns the next candidate, with others that can share its build, or nil.
func (q *queue) take() (batch []*candidate) {
	q.mu.Lock()
	defer q.mu.Unlock()
	switch {
	case len(q.waiting) == 0 || q.shuts(q.waiting[0]):
		return nil
	case q.waiting[0].alone:
		batch, q.waiting = []*candidate{q.waiting[0]}, q.waiting[1:]
		return batch
	}
	q.waiting = slices.DeleteFunc(q.waiting, func(c *candidate) bool {
		taken := !c.alone && c.priority >= q.floor && len(batch) < batchSize
		if taken {
			batch = append(batch, c)
		}
		return taken
	})
	return batch
}

// shuts reports whether the queue has narrowed too far for c. The caller holds the lock.
func (q *queue) shuts(c *candidate) bool {
	return c.priority < q.floor || !q.closing.IsZero() && time.Now().After(q.closing)
}

// postpone takes back a candidate that is shut out, or that has too many rivals,
// and reports whether it did. It gets its turn if the survivors fail.
func (q *queue) postpone(c *candidate, hasRivals bool) bool {
	q.mu.Lock()
	postponed, floor := hasRivals || q.shuts(c), q.floor
	q.mu.Unlock()
	if hasRivals {
		c.priority = min(c.priority, 0.99*floor)
	}
	if postponed {
		q.add(c)
	}
	return postponed
}

// narrow raises the floor, and brings the closing time forward to after a grace.
func (q *queue) narrow(floor float64, grace time.Duration) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.floor = max(q.floor, floor)
	if time.Until(q.closing) > grace {
		q.closing = time.Now().Add(grace)
	}
}
