package repair

import (
	"slices"
	"sync"
	"time"

	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/internal/diagnose/repair/mutate"
	"example.com/gridlab/internal/lang/tokens"
)

// round is the sifting of the single changes to one text.
type round struct {
	*searcher
	earlier []mutate.Change // what has made that text of the reader's
	file    *tokens.File
	failing *input
	queue   queue
	// grace is how long rivals are looked for after the first survivor, to leave time for verifying.
	grace time.Duration

	mu        sync.Mutex
	sieve     []*input     // those that have lately stopped a candidate come first
	scored    []*candidate // on the failing input
	survivors []*candidate
}

func (s *searcher) newRound(earlier []mutate.Change, failing *input, changes []mutate.Change) *round {
	r := &round{searcher: s, earlier: earlier, file: s.after(earlier), failing: failing, sieve: slices.Clone(s.small)}
	slices.Reverse(r.sieve)
	s.total.Add(int64(len(changes)))
	boosts := s.boosts()
	for _, change := range changes {
		c := &candidate{Change: change, priority: change.Weight * max(1, boosts[change.Line], boosts[change.OtherLine])}
		if change.IsSize && !failing.isSmall() {
			c.priority *= 100
		}
		if !change.Packs() || !s.fast {
			r.isolate(c)
		}
		r.queue.waiting = append(r.queue.waiting, c)
	}
	slices.SortFunc(r.queue.waiting, byPriority)
	return r
}

// after returns the reader's file after no change, or one.
func (s *searcher) after(changes []mutate.Change) *tokens.File {
	if changes == nil {
		return s.file
	}
	return tokens.Scan(s.file.Syntax, s.file.With(changes[0].Edits()...))
}

// boosts says how much sooner to try the lines that the findings so far name. The heading
// of the loop round such a line counts as well, and so does the body of a loop that is named.
func (s *searcher) boosts() map[int]float64 {
	most := 2.5
	if !s.fast {
		most = 10 // a plain rig gets through few
	}
	boosts := map[int]float64{}
	for _, finding := range s.Found {
		for _, line := range finding.Lines {
			if finding.Weight > 0 {
				boosts[line] = most
			}
		}
	}
	for _, loop := range slices.Backward(s.file.Loops()) {
		first, last := s.file.At(loop).Line, s.file.At(s.file.StatementEnd(loop)-1).Line
		for line := first; line <= last; line++ {
			if boosts[first] == most {
				boosts[line] = max(boosts[line], 0.8*most)
			} else if boosts[line] == most {
				boosts[first] = 0.8 * most
			}
		}
	}
	return boosts
}

// sift makes c a survivor if it passes the failing input and all of the sieve.
func (r *round) sift(c *candidate, run trial) {
	if r.queue.postpone(c, r.rivalsOf(c) >= 2) {
		return
	}
	defer r.reportSifting()
	if !c.retried {
		r.tried.Add(1)
	}
	if r.failing.isSmall() && !r.mendsFailure(c, run) || !r.passesSieve(run) || c.IsModulus && !r.isTrueModulus(run) {
		return
	}
	floor := min(c.priority, 1) / 4
	if !r.failing.isSmall() {
		floor = c.priority / 4 // each rival would cost a large run
	}
	r.queue.narrow(floor, r.grace)
	r.mu.Lock()
	defer r.mu.Unlock()
	r.survivors = append(r.survivors, c)
}

// rivalsOf counts the likelier survivors on c's line.
func (r *round) rivalsOf(c *candidate) (rivals int) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, other := range r.survivors {
		if other.Line == c.Line && byPriority(other, c) < 0 {
			rivals++
		}
	}
	return rivals
}

// mendsFailure scores c on the failing input, and reports whether it passes.
func (r *round) mendsFailure(c *candidate, run trial) bool {
	limit := tightLimit
	if c.retried {
		limit = retryLimit
	}
	o := run(r.failing, r.limit(r.failing, limit))
	if o.Failure == problem.Timeout && c.Weight >= 0.5 && !c.retried { // the limit may have been too tight
		c.retried, c.priority = true, c.priority/10
		r.queue.add(c)
		return false
	}
	c.score = r.failing.score(o)
	r.mu.Lock()
	defer r.mu.Unlock()
	r.scored = append(r.scored, c)
	return c.score == perfect
}

func (r *round) passesSieve(run trial) bool {
	r.mu.Lock()
	sieve := slices.Clone(r.sieve)
	r.mu.Unlock()
	if !r.failing.isSmall() {
		sieve = slices.Insert(sieve, min(3, len(sieve)), r.failing) // a few small inputs stop most
	}
	for _, in := range sieve {
		if !in.passes(run(in, r.limit(in, looseLimit))) {
			if in != r.failing {
				r.promote(in)
			}
			return false
		}
	}
	return true
}

// isTrueModulus reports whether a candidate gives no wrong answer beyond the judge's limits.
// Within them, a modulus passes just by being larger than any number that it meets.
func (r *round) isTrueModulus(run trial) bool {
	return !slices.ContainsFunc(r.wider, func(in *input) bool {
		o := run(in, looseLimit)
		return o.Failure != problem.Timeout && !in.passes(o)
	})
}

// promote moves an input that has stopped a candidate to the front of the sieve, or if it is slow, to the end.
func (r *round) promote(in *input) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.sieve = slices.DeleteFunc(r.sieve, func(other *input) bool { return other == in })
	if in.isSmall() {
		r.sieve = slices.Insert(r.sieve, 0, in)
	} else {
		r.sieve = append(r.sieve, in)
	}
}
