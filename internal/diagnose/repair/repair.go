// Package repair looks for a small change that makes a failing program pass.
//
// Candidates wait in a queue, the likeliest first. Fast rigs take them in
// batches, and a round sifts them on small inputs. The few that survive are
// built and run on every input as the original was.
package repair

import (
	"context"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"example.com/gridlab/gridlib/words"
	"example.com/gridlab/internal/diagnose"
	"example.com/gridlab/internal/diagnose/repair/mutate"
	"example.com/gridlab/internal/lang"
	"example.com/gridlab/internal/lang/form"
	"example.com/gridlab/internal/lang/tokens"
	"example.com/gridlab/internal/search"
)

const maxRepairs = 3

// repair is one change, or two that work together.
type repair struct {
	changes []mutate.Change
	edits   []diagnose.Edit // one for each line
	proof
}

// searcher is the search for the repair of one program.
type searcher struct {
	*diagnose.Pass
	file      *tokens.File
	workspace *lang.Workspace // nil if the program is not on this machine

	all    []*input // the failing one, and then those that a solution must pass
	small  []*input
	probes []*input // a few of those, to measure near misses on
	wider  []*input // small ones beyond the judge's limits, which only a true modulus passes

	rigs    []rig
	fast    bool          // the rigs can load a schema
	startUp time.Duration // the processor time of the original on a small input

	tried, total atomic.Int64
	reporting    sync.Mutex
	repairs      []repair // the likeliest first, each on other lines
	sharing      []mutate.Sharing
	original     measure
	near         []nearMiss
}

// search goes on until it has an answer or ctx ends.
func (s *searcher) search(ctx context.Context) error {
	s.prepareInputs()
	s.openRigs(ctx)
	defer s.closeRigs()
	parted := s.findSharing(ctx)
	first := s.newRound(nil, s.all[0], slices.Concat(parted, mutate.Changes(s.file)))
	if err := first.play(ctx, 0.7); err != nil || len(s.repairs) > 0 {
		return err
	}
	if err := s.measureNearMisses(ctx, first); err != nil {
		return err
	}
	if err := first.play(ctx, 1); err != nil || len(s.repairs) > 0 {
		return err
	}
	return s.tryPairs(ctx, parted)
}

func (s *searcher) prepareInputs() {
	failing := s.Verdict.Case
	p := failing.Problem
	s.all = []*input{prepare(failing)}
	for _, c := range form.Like(failing, search.Cases(p, s.Verdict.Harder)) {
		in := prepare(c)
		s.all = append(s.all, in)
		if in.isSmall() {
			s.small = append(s.small, in)
		}
	}
	for i := 0; i < len(s.small); i += 1 + len(s.small)/12 {
		s.probes = append(s.probes, s.small[i])
	}
	if p.Harder == nil || s.Verdict.Harder {
		return
	}
	for _, c := range form.Like(failing, search.Cases(p, true)) {
		if c.Cells() <= 100 && !p.Allows(c.Input) {
			s.wider = append(s.wider, prepare(c))
		}
	}
}

func (s *searcher) reportSifting() {
	s.reporting.Lock()
	defer s.reporting.Unlock()
	s.Progress(words.Of("Trying small changes", "작은 수정을 시도하는 중"), int(s.tried.Load()), int(s.total.Load()))
}

// play sifts and verifies in turn, until it has a repair, no candidate is left, or it has used a share of the time.
func (r *round) play(ctx context.Context, share float64) error {
	left := 24 * time.Hour
	if deadline, limited := ctx.Deadline(); limited {
		left = time.Until(deadline)
	}
	end := time.Now().Add(time.Duration(share * float64(left)))
	r.grace = left / 10
	for len(r.queue.waiting) > 0 && len(r.repairs) == 0 && time.Now().Before(end) {
		r.queue.floor, r.queue.closing, r.survivors = 0, end, nil
		if err := r.drain(ctx, r.sift); err != nil && len(r.survivors) == 0 {
			return err
		}
		if err := r.verifySurvivors(ctx); err != nil {
			return err
		}
	}
	return ctx.Err()
}

// verifySurvivors makes repairs of the likeliest survivors, at most one for each line.
func (r *round) verifySurvivors(ctx context.Context) error {
	slices.SortFunc(r.survivors, byPriority)
	done := map[int]bool{}
	for _, c := range r.survivors {
		// Below the floor, whether it was tried at all depends on the machine.
		if len(r.repairs) == maxRepairs || len(r.repairs) > 0 && c.priority < r.queue.floor {
			break
		}
		if done[c.Line] || c.Kind == mutate.Move && done[c.OtherLine] {
			continue
		}
		r.Progress(words.Of("Trying a change on every input", "고친 코드를 모든 입력으로 채점하는 중"), 0, 0)
		proof, err := r.verify(ctx, r.file.With(c.Edits()...))
		if err != nil {
			return err
		}
		if proof.failed != nil {
			r.promote(proof.failed)
			continue
		}
		done[c.Line] = proof.faultLine == 0
		if proof.unfinished == 0 || len(r.repairs) == 0 {
			r.repairs = append(r.repairs, repair{append(slices.Clone(r.earlier), c.Change), r.edits(c.Change), proof})
		}
		if proof.unfinished > 0 {
			break // any other would take as long
		}
	}
	return nil
}

// edits returns the lines that differ from the reader's after a change. A line that is added is part of the one above.
func (r *round) edits(c mutate.Change) (edits []diagnose.Edit) {
	const added = "\x00"
	c.Insertion.Text = strings.ReplaceAll(c.Insertion.Text, "\n", added)
	if c.Start == c.End {
		c.Text = strings.ReplaceAll(c.Text, "\n", added)
	}
	changed := strings.Split(r.file.With(c.Edits()...), "\n")
	for i, line := range strings.Split(r.searcher.file.Text, "\n") {
		if line != changed[i] {
			after := strings.TrimRight(strings.ReplaceAll(changed[i], added, "\n"), " \t")
			edits = append(edits, diagnose.Edit{Line: i + 1, Before: line, After: after})
		}
	}
	return edits
}
