package repair

import (
	"slices"
	"testing"
	"time"

	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/internal/dev/faulty"
	"example.com/gridlab/internal/dev/testenv"
	"example.com/gridlab/internal/diagnose"
	"example.com/gridlab/internal/diagnose/repair/mutate"
	"example.com/gridlab/internal/search"
)

// If a rig or a schema did not work, the search would only grow slow, and no other test would tell.
func TestFastRigsAgreeWithRealBuilds(t *testing.T) {
	testenv.Slow(t)
	solutions, err := faulty.Solutions(testenv.Root(t))
	if err != nil {
		t.Fatal(err)
	}
	for _, solution := range solutions {
		t.Run(solution.Name, func(t *testing.T) {
			t.Parallel()
			ctx, w := t.Context(), build(t, solution.Name, solution.Text).Workspace
			fast, err := w.NewRig(ctx)
			if err != nil {
				t.Fatal(err)
			}
			defer fast.Close()
			inputs := search.Cases(testenv.Problem(solution.Problem), false)
			in := prepare(inputs[len(inputs)/2])
			s := &searcher{Pass: &diagnose.Pass{}, file: w.File.File, rigs: []rig{machineRig{fast}}, fast: true}

			// Of the changes that can be packed, nearly all stay so.
			var changes []mutate.Change
			for i, c := range mutate.Changes(s.file) {
				if c.Packs() && i%7 == 0 || s.file.Syntax.Packing == nil && i < 40 {
					changes = append(changes, c)
				}
			}
			r := s.newRound(nil, in, changes)
			var loaded, isolated int
			var answered *candidate // the first that runs to its end, and alters the answer
			var answer string
			for batch := r.queue.take(); batch != nil; batch = r.queue.take() {
				if batch[0].alone && batch[0].Packs() {
					isolated++
					continue
				}
				err := r.runBatch(ctx, s.rigs[0], batch, func(c *candidate, run trial) {
					loaded++
					// In C, a changed index may do anything.
					if answered != nil || w.File.Language.Unchecked && !slices.Contains([]string{"!=", "==", ""}, c.Text) {
						return
					}
					if o := run(in, looseLimit); o.Failure == "" && !in.passes(o) {
						answered, answer = c, o.Output
					}
				})
				if err != nil {
					t.Fatal(err)
				}
			}
			if loaded < len(changes)*7/10 || isolated > len(changes)/20 {
				t.Errorf("of %d changes, %d were loaded and %d need a build of their own", len(changes), loaded, isolated)
			}
			if answered == nil {
				t.Fatal("no change alters the answer")
			}
			alone, err := w.BuildText(ctx, s.file.With(answered.Edits()...))
			if err != nil {
				t.Fatal(err)
			}
			if o, err := alone.Run(ctx, in.Case); err != nil || o.Output != answer {
				t.Errorf("%+v: %v, %q in the rig and %q alone", answered.Change, err, answer, o.Output)
			}

			if s.file.Syntax.Packing == nil && fast.Load(ctx, s.file.Text) != nil {
				t.Fatal("the original does not load")
			}
			for range 2 { // the second run must not see the first
				if o, err := fast.Run(ctx, 0, in.text, time.Minute); err != nil || in.Judge(problem.Printed(o.Output)) != problem.Accepted {
					t.Errorf("with no change: %v, %+v", err, o)
				}
			}
		})
	}
}
