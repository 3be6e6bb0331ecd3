package repair

import (
	"cmp"
	"context"
	"slices"
	"time"

	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/internal/diagnose/repair/mutate"
)

// findSharing notes the code that really does share rows: parting them makes
// the failing input pass, or ends an output in which all rows are equal. It
// returns the changes that part them.
func (s *searcher) findSharing(ctx context.Context, failing *input) (parted []mutate.Change) {
	allEqual := func(rows [][]int) bool {
		return len(rows) > 1 && len(slices.CompactFunc(slices.Clone(rows), slices.Equal)) == 1
	}
	for _, sharing := range mutate.Sharings(s.File.File) {
		program, err := s.Workspace.BuildText(ctx, s.File.With(sharing.Edit))
		if err != nil || s.Verdict.Kind != problem.WrongAnswer {
			continue
		}
		o, err := program.Run(ctx, failing.Case)
		if err == nil && (failing.passes(o) || allEqual(s.Verdict.Got.Rows) && len(o.Rows) > 1 && !allEqual(o.Rows)) {
			s.result.Sharing, parted = append(s.result.Sharing, sharing), append(parted, sharing.Change)
		}
	}
	return parted
}

// tryPairs takes the changes that brought the program nearest to its answers,
// and looks for a second change after each.
func (s *searcher) tryPairs(ctx context.Context, first *round, parted []mutate.Change) error {
	const mostMeasured, mostFollowed, leastWeight = 120, 6, 0.3
	var probes []*input
	for i := 0; i < len(s.small); i += 1 + len(s.small)/10 {
		probes = append(probes, s.small[i])
	}
	before := first.failing.score(s.Verdict.Got)
	hopeful := slices.DeleteFunc(first.scored, func(c *candidate) bool { return c.score <= before || c.Weight < leastWeight })
	slices.SortFunc(hopeful, func(a, b *candidate) int { return cmp.Or(cmp.Compare(b.score, a.score), byPriority(a, b)) })
	hopeful = hopeful[:min(len(hopeful), mostMeasured)]
	first.floor, first.closing = 0, time.Time{}
	first.putBack(hopeful...)
	err := s.drain(ctx, first, func(c *candidate, run trial) {
		for _, in := range probes {
			o := run(in, s.limit(in, tight))
			if c.score += in.score(o); o.Failure == problem.Timeout {
				break
			}
		}
	})
	if err != nil {
		return err
	}
	slices.SortStableFunc(hopeful, func(a, b *candidate) int { return cmp.Compare(b.score, a.score) })
	starts := parted
	for _, c := range hopeful[:min(len(hopeful), mostFollowed)] {
		starts = append(starts, c.Change)
	}
	for _, start := range starts {
		file := s.File.Changed(start.Edit)
		if err := s.rigs[0].Load(ctx, file.Text); err != nil {
			continue
		}
		inputs := append([]*input{first.failing}, s.small...)
		at := slices.IndexFunc(inputs, func(in *input) bool {
			o, err := s.rigs[0].Run(ctx, 0, in.text, s.limit(in, loose))
			return err != nil || !in.passes(o)
		})
		if at < 0 {
			continue
		}
		likely := slices.DeleteFunc(mutate.Changes(file.File), func(c mutate.Change) bool { return c.Weight < leastWeight })
		if err := s.play(ctx, s.newRound(file, inputs[at], likely)); err != nil || len(s.result.Repairs) > 0 {
			return err
		}
	}
	return ctx.Err()
}
