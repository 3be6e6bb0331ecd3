package repair

import (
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
func (s *searcher) tryPairs(ctx context.Context, parted []mutate.Change) error {
	const mostFollowed = 6
	starts := slices.Clone(parted)
	for _, near := range s.near {
		if near.Kind <= mutate.Removal && len(starts) < len(parted)+mostFollowed { // the lines must keep their numbers
			starts = append(starts, near.Change)
		}
	}
	inputs := append([]*input{s.all[0]}, s.small...)
	for _, start := range starts {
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
		if err := s.newRound(earlier, inputs[at], likely).play(ctx, 1); err != nil || len(s.repairs) > 0 {
			return err
		}
	}
	return ctx.Err()
}
