package search

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"example.com/gridlab/gridlib"
	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/internal/problems"
)

// Verify refuses a problem that is not fit to judge by. Its samples are the only
// evidence that its own Solve is right.
func Verify(p *problem.Problem) error {
	if p.Programs != nil {
		return nil // package folder has seen to that
	}
	if len(p.Samples) == 0 {
		return fmt.Errorf("the problem %s needs at least one of its Samples", p.Name)
	}
	for i, sample := range p.Samples {
		c, err := problems.Read(p, strings.NewReader(sample.Input))
		if err != nil {
			return fmt.Errorf("sample %d of the problem %s does not fit its Format: %w", i+1, p.Name, err)
		}
		if answer := c.Answer(); problem.Printed(sample.Output).Judge(answer.ToRows()) != problem.Accepted {
			return fmt.Errorf("sample %d of the problem %s has the Output %q, but its Solve gives %q",
				i+1, p.Name, strings.TrimSpace(sample.Output), answer)
		}
	}
	return nil
}

// Cases returns the [Suite] with its problem.
func Cases(p *problem.Problem, harder bool) (cases []problem.Case) {
	for _, in := range Suite(p, harder) {
		cases = append(cases, problem.Case{Problem: p, Input: in})
	}
	return cases
}

// Suite returns the inputs that every solution must pass, the same each time.
// The small come first, so that the first failure is quick to find and nearly shrunk.
// Of a folder's problem, it has those that its programs give without a fault.
func Suite(p *problem.Problem, harder bool) []problem.Input {
	if p.Programs != nil {
		return distinct(append(Samples(p), generatedSuite(p)...))
	}
	random := rand.New(rand.NewPCG(16926, 195689))
	suite := append(Samples(p), p.Inputs(random)...)
	if harder && p.Harder != nil {
		suite = append(suite, p.Harder.Inputs(random)...)
	}
	// What only the wider limits allow comes after the other small inputs, but
	// before the large, where a slow language may run out of time for another reason.
	rank := func(in problem.Input) int {
		return 2*problem.Bit(in.Cells() > 1000) + problem.Bit(harder && !p.Allows(in))
	}
	slices.SortStableFunc(suite, func(a, b problem.Input) int {
		if order := rank(a) - rank(b); order != 0 {
			return order
		}
		return compare(p, a, b)
	})
	return distinct(suite)
}

// distinct removes the inputs that repeat an earlier one.
func distinct(inputs []problem.Input) []problem.Input {
	seen := map[uint64]bool{}
	return slices.DeleteFunc(inputs, func(in problem.Input) bool {
		key := fingerprint(in)
		repeats := seen[key]
		seen[key] = true
		return repeats
	})
}

// Samples returns the inputs of the samples of a problem that has passed [Verify].
func Samples(p *problem.Problem) (inputs []problem.Input) {
	for _, sample := range p.Samples {
		c, _ := problems.Read(p, strings.NewReader(sample.Input))
		inputs = append(inputs, c.Input)
	}
	return inputs
}

func (s *session) caseOf(in problem.Input) problem.Case {
	return problem.Case{Problem: s.Problem, Input: in}
}

func (s *session) load(in problem.Input) float64 { return s.caseOf(in).Load() }

// isHeavy reports whether a slow language may well run out of time on an input.
func (s *session) isHeavy(in problem.Input) bool { return s.load(in) > 0.05 }

// lightInputs returns the suite's inputs that are quick to run, within the usual limits.
func (s *session) lightInputs() []problem.Input {
	return slices.DeleteFunc(slices.Clone(s.suite), func(in problem.Input) bool {
		return s.isHeavy(in) || !s.Problem.Allows(in)
	})
}

func (s *session) allows(in problem.Input) bool {
	return s.Problem.Allows(in) || s.Harder && s.Problem.Harder != nil && s.Problem.Harder.Allows(in)
}

// compare orders inputs: fewest cells first, then the smallest Param, the
// fewest rows, and the simplest values. Of texts, the shortest comes first.
func compare(p *problem.Problem, a, b problem.Input) int {
	if a.Text != nil {
		return cmp.Compare(len(a.Text.Input), len(b.Text.Input))
	}
	order := cmp.Or(
		cmp.Compare(a.Cells(), b.Cells()), cmp.Compare(a.Param, b.Param), cmp.Compare(a.Grid.Rows(), b.Grid.Rows()))
	if order != 0 {
		return order
	}
	sum := func(in problem.Input) (total int) {
		for _, v := range slices.Concat(append(in.Grid.ToRows(), in.Lines...)...) {
			total += v
		}
		return total
	}
	return cmp.Or(cmp.Compare(len(oddCells(p, a)), len(oddCells(p, b))), cmp.Compare(sum(a), sum(b)))
}

// plain returns the simplest grid of g's shape: the problem's own, an empty board,
// or 1, 2, 3…, from which a reader can see where each value went.
func plain(p *problem.Problem, g gridlib.Grid[int]) gridlib.Grid[int] {
	switch {
	case p.Plain != nil:
		return p.Plain(g)
	case p.Format.IsBoard():
		return gridlib.New[int](g.Rows(), g.Cols())
	}
	return gridlib.Sequence(g.Rows(), g.Cols())
}

// oddCells returns the cells that do not hold their plain value.
func oddCells(p *problem.Problem, in problem.Input) (odd []gridlib.Pos) {
	for at, v := range plain(p, in.Grid).All() {
		if in.Grid.At(at) != v {
			odd = append(odd, at)
		}
	}
	return odd
}
