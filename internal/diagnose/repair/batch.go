package repair

import (
	"context"
	"errors"
	"time"

	"golang.org/x/sync/errgroup"

	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/internal/diagnose/repair/mutate"
	"example.com/gridlab/internal/lang"
)

// trial runs a candidate that a rig has loaded.
type trial func(in *input, limit time.Duration) problem.Outcome

// drain has the rigs load the waiting candidates, and calls try with each.
func (r *round) drain(ctx context.Context, try func(*candidate, trial)) error {
	group, ctx := errgroup.WithContext(ctx)
	for _, rig := range r.rigs {
		group.Go(func() error {
			for batch := r.queue.take(); batch != nil; batch = r.queue.take() {
				if err := r.runBatch(ctx, rig, batch, try); err != nil {
					return err
				}
			}
			return nil
		})
	}
	return group.Wait()
}

func (r *round) runBatch(ctx context.Context, rig rig, batch []*candidate, try func(*candidate, trial)) error {
	batch, err := r.load(ctx, rig, batch)
	var extra time.Duration
	if r.file.Syntax.Packing != nil {
		extra = coldStart
	}
	for i := 0; i < len(batch) && err == nil; i++ {
		try(batch[i], func(in *input, limit time.Duration) (o problem.Outcome) {
			if err == nil {
				o, err = rig.Run(ctx, i+1, in, limit+extra)
				extra = 0
			}
			return o // after an error it is empty, and passes nothing
		})
	}
	return errors.Join(err, ctx.Err())
}

// load builds as much of a batch as will compile, and returns that part.
func (r *round) load(ctx context.Context, rig rig, batch []*candidate) ([]*candidate, error) {
	for len(batch) > 0 {
		schema := mutate.Schema{Text: r.file.With(batch[0].Edits()...)}
		if !batch[0].alone {
			changes := make([]mutate.Change, len(batch))
			for i, c := range batch {
				changes[i] = c.Change
			}
			schema = mutate.Pack(r.file, changes)
		}
		err := rig.Load(ctx, schema.Text)
		failure, failed := errors.AsType[lang.CompileError](err)
		if !failed {
			return batch, err
		}
		batch = r.weed(batch, schema, rig.ErrorLines(failure))
	}
	return nil, nil
}

// weed returns what may be left of a batch that did not compile. It drops the
// changes that are surely at fault, and puts those that may be back into the queue.
func (r *round) weed(batch []*candidate, schema mutate.Schema, errorLines []int) (rest []*candidate) {
	const tooFewToHalve = 8
	guilty, suspect := map[int]bool{}, map[int]bool{}
	for _, line := range errorLines {
		blamed, exact := schema.Blame(line)
		for _, i := range blamed {
			suspect[i] = true
			if exact {
				guilty[i] = true
			}
		}
	}
	for i, c := range batch {
		switch {
		case c.alone || guilty[i]:
			r.tried.Add(1)
		case len(guilty) > 0: // the other errors may only follow from those
			rest = append(rest, c)
		case suspect[i] || len(suspect) == 0 && len(batch) <= tooFewToHalve:
			r.isolate(c)
			r.queue.add(c)
		case len(suspect) == 0 && i >= len(batch)/2: // no line is to blame, so halve the batch
			r.queue.add(c)
		default:
			rest = append(rest, c)
		}
	}
	return rest
}

// isolate gives c a build of its own, and puts it back by what that costs.
func (r *round) isolate(c *candidate) {
	c.alone = true
	if packing := r.file.Syntax.Packing; packing != nil && r.fast {
		c.priority /= packing.BuildCost
	}
}
