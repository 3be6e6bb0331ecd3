package repair

import (
	"cmp"
	"context"
	"slices"

	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/internal/diagnose/repair/mutate"
)

// leastWeight is that of the changes that are tried in pairs.
const leastWeight = 0.3

// findSharing notes the code that really does share rows: parting them makes
// the failing input pass, or ends an output in which all rows are equal. It
// returns the changes that part them.
func (s *searcher) findSharing(ctx context.Context) (parted []mutate.Change) {
	allEqual := func(rows [][]int) bool {
		return len(rows) > 1 && len(slices.CompactFunc(slices.Clone(rows), slices.Equal)) == 1
	}
	failing := s.all[0]
	for _, sharing := range mutate.Sharings(s.file) {
		if s.Verdict.Kind != problem.WrongAnswer || s.rigs[0].Load(ctx, s.file.With(sharing.Edit)) != nil {
			continue
		}
		o, err := s.rigs[0].Run(ctx, 0, failing, s.limit(failing, looseLimit))
		rows := problem.Printed(o.Output).Rows
		if err == nil && (failing.passes(o) || allEqual(s.Verdict.Got.Rows) && len(rows) > 1 && !allEqual(rows)) {
			s.sharing, parted = append(s.sharing, sharing), append(parted, sharing.Change)
		}
	}
	return parted
}

// tryPairs takes the changes that brought the program nearest to its answers,
// and looks for a second change after each.
func (s *searcher) tryPairs(ctx context.Context, first *round, parted []mutate.Change) error {
	nearest, err := first.nearest(ctx)
	if err != nil {
		return err
	}
	inputs := append([]*input{first.failing}, s.small...)
	for _, start := range slices.Concat(parted, nearest) {
		earlier := []mutate.Change{start}
		file := s.after(earlier)
		if s.rigs[0].Load(ctx, file.Text) != nil {
			continue
		}
		at := slices.IndexFunc(inputs, func(in *input) bool {
			o, err := s.rigs[0].Run(ctx, 0, in, s.limit(in, looseLimit))
			return err != nil || !in.passes(o)
		})
		if at < 0 {
			continue
		}
		likely := slices.DeleteFunc(mutate.Changes(file), func(c mutate.Change) bool { return c.Weight < leastWeight })
		for i := range likely {
			likely[i].IsModulus = likely[i].IsModulus || start.IsModulus
		}
		if err := s.newRound(earlier, inputs[at], likely).play(ctx); err != nil || len(s.repairs) > 0 {
			return err
		}
	}
	return ctx.Err()
}

// nearest measures the changes that did better than the original on a few more inputs, and returns the best.
func (r *round) nearest(ctx context.Context) (best []mutate.Change, err error) {
	const mostMeasured, mostFollowed = 120, 6
	var probes []*input
	for i := 0; i < len(r.small); i += 1 + len(r.small)/10 {
		probes = append(probes, r.small[i])
	}
	before := r.failing.score(r.Verdict.Got)
	hopeful := slices.DeleteFunc(r.scored, func(c *candidate) bool {
		return c.score <= before || c.Weight < leastWeight || c.Kind > mutate.Removal // the lines must keep their numbers
	})
	byScore := func(a, b *candidate) int { return cmp.Or(cmp.Compare(b.score, a.score), byPriority(a, b)) }
	slices.SortFunc(hopeful, byScore)
	hopeful = hopeful[:min(len(hopeful), mostMeasured)]
	r.reopen(ctx)
	r.queue.add(hopeful...)
	err = r.drain(ctx, func(c *candidate, run trial) {
		for _, in := range probes {
			o := run(in, r.limit(in, tightLimit))
			c.score += in.score(o)
			if o.Failure == problem.Timeout {
				break
			}
		}
	})
	slices.SortFunc(hopeful, byScore)
	for _, c := range hopeful[:min(len(hopeful), mostFollowed)] {
		best = append(best, c.Change)
	}
	return best, err
}
