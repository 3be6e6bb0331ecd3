package repair

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"example.com/gridlab/internal/dev/faulty"
	"example.com/gridlab/internal/dev/testenv"
	"example.com/gridlab/internal/diagnose/repair/mutate"
	"example.com/gridlab/internal/lang"
	"example.com/gridlab/internal/lang/languages"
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
			ctx, path := t.Context(), filepath.Join(t.TempDir(), solution.Name)
			if err := os.WriteFile(path, []byte(solution.Text), 0o600); err != nil {
				t.Fatal(err)
			}
			file, err := languages.Read(path)
			if err != nil {
				t.Fatal(err)
			}
			workspace, err := lang.Open(ctx, file)
			if err != nil {
				testenv.Need(t, "the compiler of "+solution.Name)
			}
			defer workspace.Close()
			workspace.Limit = time.Hour
			if _, err := workspace.Build(ctx); err != nil {
				t.Fatal(err)
			}
			rig, err := workspace.NewRig(ctx)
			if err != nil {
				t.Fatal(err)
			}
			defer rig.Close()
			inputs := search.Cases(testenv.Problem(solution.Problem), false)
			in := prepare(inputs[len(inputs)/2])

			// Of the changes that can be packed, nearly all stay so.
			var changes []mutate.Change
			for i, c := range mutate.Changes(file.File) {
				if c.Packs() && i%7 == 0 {
					changes = append(changes, c)
				}
			}
			s := &searcher{Search: Search{Workspace: workspace, File: file}, rigs: []*lang.Rig{rig}}
			r := s.newRound(file, in, changes)
			var loaded, demoted int
			for batch := r.take(); batch != nil; batch = r.take() {
				if batch[0].alone {
					demoted++
					continue
				}
				err := r.runBatch(ctx, rig, batch, func(c *candidate, run trial) {
					if loaded++; loaded != 1 || file.Language.Unchecked { // in C, a bad index may do anything
						return
					}
					fast := run(in, time.Second)
					program, err := workspace.BuildText(ctx, file.With(c.Edit))
					if err != nil {
						t.Fatal(err)
					}
					if fast.Failure == "" {
						if slow, err := program.Run(ctx, in.Case); err != nil || slow.Output != fast.Output {
							t.Errorf("%q on line %d: %v, %q in the schema and %q alone", c.Text, c.Line, err, fast.Output, slow.Output)
						}
					}
				})
				if err != nil {
					t.Fatal(err)
				}
			}
			if loaded < len(changes)*7/10 || demoted > len(changes)/20 {
				t.Errorf("of %d changes, %d were loaded and %d need a build of their own", len(changes), loaded, demoted)
			}

			if len(changes) == 0 {
				if err := rig.Load(ctx, file.Text); err != nil {
					t.Fatal(err)
				}
			}
			for range 2 { // the second run must not see the first
				if o, err := rig.Run(ctx, 0, in.text, time.Minute); err != nil || !in.passes(o) {
					t.Errorf("with no change: %v, %+v", err, o)
				}
			}
		})
	}
}
