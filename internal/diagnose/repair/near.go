package repair

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/gridlib/words"
	"example.com/gridlab/internal/diagnose"
)

// Many programs need more changes than a search can find. A change that
// brings one much nearer to its answers still points to a faulty line.

// measure is how a program does on a few small inputs.
type measure struct {
	passed        []*input
	right, values int     // of the words of the answers, summed
	score         float64 // summed
}

func (s *searcher) measure(run trial) (m measure) {
	var o problem.Outcome
	for _, in := range s.probes {
		if o.Failure != problem.Timeout { // after one, the rest are not worth the wait
			o = run(in, s.limit(in, retryLimit))
		}
		if in.passes(o) {
			m.passed = append(m.passed, in)
		}
		right, values := in.compare(o)
		m.right, m.values, m.score = m.right+right, m.values+values, m.score+in.score(o)
	}
	return m
}

// nearMiss is a change that does not make the program pass, but does better on the failing input.
type nearMiss struct {
	*candidate
	measure
}

// measureNearMisses measures the original and the changes that did best in a round, the nearest first.
func (s *searcher) measureNearMisses(ctx context.Context, sifted *round) error {
	const mostMeasured = 100
	before := sifted.failing.score(s.Verdict.Got)
	hopeful := slices.DeleteFunc(sifted.scored, func(c *candidate) bool {
		return c.score <= before || c.Weight < leastWeight
	})
	for _, c := range hopeful {
		c.priority = c.score + c.priority/100
	}
	slices.SortFunc(hopeful, byPriority)
	r, original := s.newRound(nil, sifted.failing, nil), &candidate{alone: true, priority: 2 * perfect}
	r.queue.add(append(hopeful[:min(len(hopeful), mostMeasured)], original)...)
	err := r.drain(ctx, func(c *candidate, run trial) {
		m := s.measure(run)
		r.mu.Lock()
		defer r.mu.Unlock()
		switch {
		case ctx.Err() != nil:
		case c == original:
			s.original = m
		default:
			s.near = append(s.near, nearMiss{c, m})
		}
	})
	slices.SortFunc(s.near, func(a, b nearMiss) int {
		return cmp.Or(cmp.Compare(b.measure.score, a.measure.score), byPriority(a.candidate, b.candidate))
	})
	return err
}

// nearFindings returns the two lines on which a change gains most, if the gain is clear.
func (s *searcher) nearFindings() (findings []diagnose.Finding) {
	weights := []float64{0.75, 0.58}
	for _, near := range s.near {
		gain, clear := s.gain(near.measure)
		if !clear || len(findings) == len(weights) || len(findings) > 0 && findings[0].Lines[0] == near.Line {
			continue
		}
		findings = append(findings, diagnose.Finding{
			Lines: []int{near.Line}, Weight: weights[len(findings)],
			Sentence: words.Of("%s it come closer: %s", "%s 정답에 더 가까워집니다. %s", deeds[near.Kind].With(near.Line), gain),
		})
	}
	return findings
}

// gain says how a measure is better than the original's, and reports whether it clearly is.
func (s *searcher) gain(m measure) (words.Text, bool) {
	was, n := s.original, len(s.probes)
	isLost := func(in *input) bool { return !slices.Contains(m.passed, in) }
	if was.values == 0 || slices.ContainsFunc(was.passed, isLost) {
		return words.Text{}, false
	}
	answers := map[string]bool{} // to print a constant is no gain
	for _, in := range m.passed {
		answers[strings.Join(in.want(), " ")] = true
	}
	if more := len(m.passed) - len(was.passed); more >= max(2, (n-len(was.passed))/4) && len(answers) > 1 {
		return words.Of("%[1]d of %[2]d small inputs pass, where %[3]d did.",
			"작은 입력 %[2]d개 가운데 통과하는 것이 %[3]d개에서 %[1]d개로 늘어납니다.", len(m.passed), n, len(was.passed)), true
	}
	now, then := 100*m.right/m.values, 100*was.right/was.values
	return words.Of("on %[1]d small inputs, %[2]d%% of the values are right, where %[3]d%% were.",
			"작은 입력 %[1]d개에서 맞는 값이 %[3]d%%에서 %[2]d%%로 늘어납니다.", n, now, then),
		m.values > 3*n && now >= 40 && now-then >= max(5, (100-then)/4)
}
