package repair

import (
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/internal/diagnose/repair/mutate"
	"example.com/gridlab/internal/lang"
)

// batchSize is how many changes go into one schema. Java allows a method only 64 kB.
const batchSize = 400

type candidate struct {
	mutate.Change
	priority float64
	alone    bool    // it needs a build of its own
	patient  bool    // it has run out of a tight limit, and now gets a second chance
	score    float64 // on the failing input
}

// round is the sifting of the single changes to one text.
type round struct {
	*searcher
	file    lang.File
	failing *input

	sync.Mutex
	waiting   []*candidate // by priority
	sieve     []*input     // those that have lately stopped a candidate come first
	scored    []*candidate
	survivors []*candidate
	floor     float64 // a candidate of less priority is no rival to the survivors

	// Rivals are looked for only this long after the first survivor, to leave time for verifying.
	grace   time.Duration
	closing time.Time
}

func (r *round) isClosed() bool { return !r.closing.IsZero() && time.Now().After(r.closing) }

func (s *searcher) newRound(file lang.File, failing *input, changes []mutate.Change) *round {
	r := &round{searcher: s, file: file, failing: failing, sieve: slices.Clone(s.small)}
	slices.Reverse(r.sieve)
	for _, change := range changes {
		c := &candidate{Change: change, priority: change.Weight}
		if s.firstLikely <= c.Line && c.Line <= s.lastLikely {
			c.priority *= map[bool]float64{true: 2, false: 10}[s.rigs[0].Packs()] // a plain rig gets through few
		}
		if change.IsSize && !failing.isSmall() {
			c.priority *= 100
		}
		if !change.Packs() || !s.rigs[0].Packs() {
			r.isolate(c)
		}
		r.waiting = append(r.waiting, c)
	}
	slices.SortFunc(r.waiting, byPriority)
	return r
}

// isolate gives c a build of its own, and puts it back by what that costs.
func (r *round) isolate(c *candidate) {
	c.alone = true
	if packing := r.file.Syntax.Packing; packing != nil && r.rigs[0].Packs() {
		c.priority /= packing.BuildCost
	}
}

// take returns the next candidate, with others that can share its build.
func (r *round) take() (batch []*candidate) {
	r.Lock()
	defer r.Unlock()
	if len(r.waiting) == 0 || r.waiting[0].priority < r.floor || r.isClosed() {
		return nil
	}
	if r.waiting[0].alone {
		batch, r.waiting = []*candidate{r.waiting[0]}, r.waiting[1:]
		return batch
	}
	r.waiting = slices.DeleteFunc(r.waiting, func(c *candidate) bool {
		taken := !c.alone && c.priority >= r.floor && len(batch) < batchSize
		if taken {
			batch = append(batch, c)
		}
		return taken
	})
	return batch
}

func (r *round) putBack(candidates ...*candidate) {
	r.Lock()
	defer r.Unlock()
	for _, c := range candidates {
		at, _ := slices.BinarySearchFunc(r.waiting, c, byPriority)
		r.waiting = slices.Insert(r.waiting, at, c)
	}
}

// promote moves an input to the front of the sieve, if it is quick enough for that.
func (r *round) promote(in *input) {
	r.Lock()
	defer r.Unlock()
	r.sieve = slices.DeleteFunc(slices.Clone(r.sieve), func(other *input) bool { return other == in })
	if in.isSmall() {
		r.sieve = slices.Insert(r.sieve, 0, in)
	} else {
		r.sieve = append(r.sieve, in)
	}
}

// trial runs a candidate that a rig has loaded.
type trial func(in *input, limit time.Duration) problem.Outcome

// drain has the rigs load the waiting candidates, and calls try with each.
func (s *searcher) drain(ctx context.Context, r *round, try func(*candidate, trial)) error {
	group, ctx := errgroup.WithContext(ctx)
	for _, rig := range s.rigs {
		group.Go(func() error {
			for batch := r.take(); batch != nil; batch = r.take() {
				if err := r.runBatch(ctx, rig, batch, try); err != nil {
					return err
				}
			}
			return nil
		})
	}
	return group.Wait()
}

func (r *round) runBatch(ctx context.Context, rig *lang.Rig, batch []*candidate, try func(*candidate, trial)) (err error) {
	for len(batch) > 0 {
		var schema mutate.Schema
		if batch[0].alone {
			schema.Text = r.file.With(batch[0].Edit)
		} else {
			changes := make([]mutate.Change, len(batch))
			for i, c := range batch {
				changes[i] = c.Change
			}
			schema = mutate.Pack(r.file.File, changes)
		}
		err = rig.Load(ctx, schema.Text)
		failure, failed := errors.AsType[lang.CompileError](err)
		if !failed {
			break
		}
		batch, err = r.weed(batch, schema, rig.ErrorLines(failure)), nil
	}
	var cold time.Duration // the first run of a new build is slow, and it is the likeliest candidate's
	if r.file.Syntax.Packing != nil {
		cold = second
	}
	for i := 0; i < len(batch) && err == nil; i++ {
		try(batch[i], func(in *input, limit time.Duration) (o problem.Outcome) {
			if err == nil {
				o, err = rig.Run(ctx, i+1, in.text, limit+cold)
				cold = 0
			}
			return o // after an error it is empty, and passes nothing
		})
	}
	return errors.Join(err, ctx.Err())
}

// weed returns what may be left of a batch that did not compile.
func (r *round) weed(batch []*candidate, schema mutate.Schema, errorLines []int) (rest []*candidate) {
	wrong, nearError := map[int]bool{}, map[int]bool{}
	for _, line := range errorLines {
		blamed, exact := schema.Blame(line)
		for _, i := range blamed {
			if nearError[i] = true; exact {
				wrong[i] = true
			}
		}
	}
	for i, c := range batch {
		switch {
		case c.alone || wrong[i]:
			r.tried.Add(1)
		case len(wrong) > 0: // the other errors may only follow from those
			rest = append(rest, c)
		case nearError[i] || len(nearError) == 0 && len(batch) <= 8:
			r.isolate(c)
			r.putBack(c)
		case len(nearError) == 0 && i >= len(batch)/2: // no line is to blame, so halve the batch
			r.putBack(c)
		default:
			rest = append(rest, c)
		}
	}
	return rest
}

// sift makes c a survivor if it passes the failing input and all of the sieve.
func (r *round) sift(c *candidate, run trial) {
	r.Lock()
	sieve, floor, closed, rivals := r.sieve, r.floor, r.isClosed(), 0
	for _, other := range r.survivors {
		if other.Line == c.Line && byPriority(other, c) < 0 {
			rivals++
		}
	}
	r.Unlock()
	if c.priority < floor || closed || rivals >= 2 {
		c.priority = min(c.priority, 0.99*floor) // it gets its turn if the survivors fail
		r.putBack(c)
		return
	}
	defer r.report(false)
	if !c.patient {
		r.tried.Add(1)
	}
	if r.failing.isSmall() {
		base := tight
		if c.patient {
			base = second
		}
		o := run(r.failing, r.limit(r.failing, base))
		if o.Failure == problem.Timeout && c.Weight >= 0.5 && !c.patient { // the limit may have been too tight
			c.patient, c.priority = true, c.priority/10
			r.putBack(c)
			return
		}
		c.score = r.failing.score(o)
		r.Lock()
		r.scored = append(r.scored, c)
		r.Unlock()
		if c.score != perfect {
			return
		}
	} else {
		sieve = slices.Insert(slices.Clone(sieve), min(3, len(sieve)), r.failing) // a few small inputs stop most
	}
	for _, in := range sieve {
		if !in.passes(run(in, r.limit(in, loose))) {
			if in != r.failing {
				r.promote(in)
			}
			return
		}
	}
	r.Lock()
	defer r.Unlock()
	if r.survivors = append(r.survivors, c); len(r.survivors) == 1 {
		r.closing = time.Now().Add(r.grace)
	}
	if r.floor = max(r.floor, min(c.priority, 1)/4); !r.failing.isSmall() {
		r.floor = max(r.floor, c.priority/4) // each rival would cost a large run
	}
}
