// Package repair looks for a small change that makes a failing program pass.
//
// Candidates are sifted on small inputs in a fast rig, the likeliest first.
// The few that remain are built and run on every input as the original was.
package repair

import (
	"cmp"
	"context"
	"errors"
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/internal/diagnose/repair/mutate"
	"example.com/gridlab/internal/lang"
	"example.com/gridlab/internal/search"
)

const maxRepairs = 3

// Workers is how many programs a check runs at once.
func Workers() int { return min(runtime.GOMAXPROCS(0), 4) }

// Edit is a line before and after a change.
type Edit struct {
	Line   int    `json:"line"`
	Before string `json:"before"`
	After  string `json:"after"`
}

// Repair is one change, or two that work together.
type Repair struct {
	Edits []Edit // one for each line
	// Unfinished counts the largest inputs on which the changed program ran
	// out of time, or the search did. It passes all the others.
	Unfinished int
}

// Result is what a search found.
type Result struct {
	Repairs   []Repair // the likeliest first, each on other lines
	Sharing   []mutate.Sharing
	Tried     int  // changes
	OutOfTime bool // the search did not come to its end
}

// Search is the search for the repair of one file.
type Search struct {
	Workspace *lang.Workspace
	File      lang.File
	Verdict   search.Verdict
	Inputs    []problem.Case
	// LikelyLines returns the first and last of the lines to look at first, or
	// zeros. For a crash in C or C++, it has to wait for a slow build.
	LikelyLines func() (first, last int)
	// Progress is told how many changes have been tried, and whether one is being run on every input.
	Progress func(tried, total int, verifying bool)
}

// input is a case, ready to run many times.
type input struct {
	problem.Case
	text string
	want [][]int
}

func prepare(c problem.Case) *input { return &input{c, c.String(), c.Answer().ToRows()} }

func (in *input) isSmall() bool { return in.Grid.Rows()*in.Grid.Cols() <= 450 && in.Load() < 0.005 }

func (in *input) passes(o problem.Outcome) bool { return in.score(o) == perfect }

const perfect = 2

// score says how near an outcome is to the answer: 0 if there is none, and at most 1 if it is wrong.
func (in *input) score(o problem.Outcome) float64 {
	if o.Failure != "" || o.Flooded {
		return 0
	}
	printed := problem.Printed(o.Output)
	if printed.Judge(in.want) == problem.Accepted {
		return perfect
	}
	got, want, right := slices.Concat(printed.Rows...), slices.Concat(in.want...), 0.0
	for i := range min(len(got), len(want)) {
		if got[i] == want[i] {
			right++
		} else if len(want) == 1 { // a count may be nearly right
			right += 1 / (1 + max(float64(got[0]-want[0]), float64(want[0]-got[0])))
		}
	}
	return 0.2 + 0.8*right/float64(max(len(got), len(want)))
}

type searcher struct {
	Search
	all, small []*input
	rigs       []*lang.Rig
	startUp    time.Duration // the processor time of the original on a small input

	firstLikely, lastLikely int

	tried, total atomic.Int64
	reporting    sync.Mutex
	result       Result
}

// Run searches until it has an answer or ctx ends.
func (s Search) Run(ctx context.Context) (Result, error) {
	run := &searcher{Search: s}
	defer run.closeRigs()
	err := run.search(ctx)
	run.result.Tried = int(run.tried.Load())
	if errors.Is(ctx.Err(), context.DeadlineExceeded) {
		run.result.OutOfTime, err = true, nil
	}
	return run.result, err
}

func (s *searcher) search(ctx context.Context) error {
	failing := prepare(s.Verdict.Case)
	s.all = []*input{failing}
	for _, c := range s.Inputs {
		in := prepare(c)
		if s.all = append(s.all, in); in.isSmall() {
			s.small = append(s.small, in)
		}
	}
	if err := s.openRigs(ctx, failing); err != nil {
		return err
	}
	if !s.File.Language.Unchecked || !s.rigs[0].Packs() || s.Verdict.Kind == problem.Timeout {
		s.firstLikely, s.lastLikely = s.LikelyLines()
	}
	parted := s.findSharing(ctx, failing)
	first := s.newRound(s.File, failing, slices.Concat(parted, mutate.Changes(s.File.File)))
	if err := s.play(ctx, first); err != nil || len(s.result.Repairs) > 0 {
		return err
	}
	return s.tryPairs(ctx, first, parted)
}

// openRigs takes fast rigs if the original fails in them as it really does.
func (s *searcher) openRigs(ctx context.Context, failing *input) error {
	for range Workers() {
		if rig, err := s.Workspace.NewRig(ctx); err == nil {
			s.rigs = append(s.rigs, rig)
		}
	}
	if len(s.rigs) == 0 || !s.calibrate(ctx, failing) {
		s.closeRigs()
		for range Workers() {
			s.rigs = append(s.rigs, s.Workspace.NewPlainRig())
		}
	}
	return ctx.Err()
}

// calibrate times the original in a fast rig, and reports whether it behaves there.
func (s *searcher) calibrate(ctx context.Context, failing *input) bool {
	var warming sync.WaitGroup // a virtual machine's first run would be over the tight limit
	defer warming.Wait()
	for _, other := range s.rigs[1:] {
		warming.Go(func() {
			if packing := s.File.Syntax.Packing; packing != nil && packing.WarmsUp && other.Load(ctx, s.File.Text) == nil {
				_, _ = other.Run(ctx, 0, s.small[0].text, loose)
			}
		})
	}
	rig, original := s.rigs[0], s.Verdict.Got
	if rig.Load(ctx, s.File.Text) != nil {
		return false
	}
	if original.Failure == problem.Timeout {
		_, err := rig.Run(ctx, 0, failing.text, second)
		return err == nil
	}
	o, err := rig.Run(ctx, 0, failing.text, original.Limit)
	// What C does after a bad index differs from build to build.
	same := s.File.Language.Unchecked || original.Flooded || o.Failure == original.Failure && (o.Failure != "" || slices.Equal(strings.Fields(o.Output), strings.Fields(original.Output)))
	if err != nil || !same || failing.passes(o) {
		return false
	}
	if o, _ = rig.Run(ctx, 0, s.small[0].text, loose); o.Failure != problem.Timeout {
		s.startUp = o.Work
	}
	return true
}

func (s *searcher) closeRigs() {
	for _, rig := range s.rigs {
		rig.Close()
	}
	s.rigs = nil
}

// The processor time for sifting, beyond what the input needs. It is tight on
// the first input, where many candidates loop for ever.
const (
	tight  = 15 * time.Millisecond
	second = 100 * time.Millisecond
	loose  = 300 * time.Millisecond
)

func (s *searcher) limit(in *input, base time.Duration) time.Duration {
	return base + 3*s.startUp + min(time.Duration(in.Load()*float64(100*time.Second)), 15*time.Second)
}

func (s *searcher) report(verifying bool) {
	if s.Progress != nil {
		s.reporting.Lock()
		defer s.reporting.Unlock()
		s.Progress(int(s.tried.Load()), int(s.total.Load()), verifying)
	}
}

// play sifts and verifies in turn, until it has a repair or no candidate is left.
func (s *searcher) play(ctx context.Context, r *round) error {
	s.total.Add(int64(len(r.waiting)))
	for len(r.waiting) > 0 && len(s.result.Repairs) == 0 {
		r.floor, r.survivors, r.closing = 0, nil, time.Time{}
		if deadline, limited := ctx.Deadline(); limited {
			r.grace = time.Until(deadline) / 10
		}
		if err := s.drain(ctx, r, r.sift); err != nil && len(r.survivors) == 0 {
			return err
		}
		slices.SortFunc(r.survivors, byPriority)
		done := map[int]bool{}
		for _, c := range r.survivors {
			if done[c.Line] || len(s.result.Repairs) == maxRepairs {
				continue
			}
			if len(s.result.Repairs) > 0 && c.priority < r.floor {
				break // whether it was tried at all depends on the machine
			}
			changed := r.file.Changed(c.Edit)
			s.report(true)
			failed, unfinished, err := s.verify(ctx, changed)
			if err != nil {
				return err
			}
			if failed != nil {
				r.promote(failed)
				continue
			}
			if done[c.Line] = true; unfinished == 0 || len(s.result.Repairs) == 0 {
				s.result.Repairs = append(s.result.Repairs, Repair{editsBetween(s.File, changed), unfinished})
			}
			if unfinished > 0 {
				return nil // any other would take as long
			}
		}
	}
	return ctx.Err()
}

func byPriority(a, b *candidate) int {
	return cmp.Or(cmp.Compare(b.priority, a.priority), cmp.Compare(a.Start, b.Start), cmp.Compare(a.Text, b.Text))
}

// editsBetween returns the lines that differ. No change adds or removes one.
func editsBetween(before, after lang.File) (edits []Edit) {
	changed := strings.Split(after.Text, "\n")
	for i, line := range strings.Split(before.Text, "\n") {
		if line != changed[i] {
			edits = append(edits, Edit{i + 1, line, changed[i]})
		}
	}
	return edits
}
