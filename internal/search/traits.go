package search

import (
	"slices"

	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/gridlib/words"
)

// A trait is worth telling if the inputs without it, of which there are at
// least minWithout, all pass, and most of those with it fail.
const minWithout, minShare = 6, 0.6

// commonTraits are the traits that the inputs of any problem have.
func commonTraits(f problem.Format) (traits []problem.Trait) {
	atLeast := func(name string, measure func(problem.Input) int, advice words.Text) {
		traits = append(traits, problem.Trait{Measure: measure, Advice: advice, Inputs: func(least int) words.Text {
			return words.Of("inputs with %s ≥ %s", "%s ≥ %s인 입력", name, words.Grouped(least))
		}})
	}
	// Almost any mistake needs a few cells to show, so a small side says nothing.
	side := func(name string, length func(problem.Input) int) {
		atLeast(name, func(in problem.Input) int { return length(in) * problem.Bit(length(in) > 4) },
			words.Of("Look at the sizes of your arrays, at the bounds of your loops, "+
				"and at any other fixed number in your code.",
				"배열의 크기와 반복문의 범위, 그 밖에 코드에 적어 둔 상수를 살펴보세요."))
	}
	if f.Cols.Name != "" {
		mixed := words.Of("Look for a place where rows and columns are mixed up.", "행과 열을 바꿔 쓴 곳이 없는지 살펴보세요.")
		traits = append(traits,
			problem.Having(func(in problem.Input) bool { return in.Grid.Rows() != in.Grid.Cols() },
				words.Of("grids that are not square", "정사각형이 아닌 배열"), mixed),
			problem.Having(func(in problem.Input) bool { return in.Grid.Rows() < in.Grid.Cols() },
				words.Of("grids with more columns than rows", "행보다 열이 많은 배열"), mixed),
			problem.Having(func(in problem.Input) bool { return in.Grid.Rows() > in.Grid.Cols() },
				words.Of("grids with more rows than columns", "열보다 행이 많은 배열"), mixed))
		side(f.Cols.Name, func(in problem.Input) int { return in.Grid.Cols() })
		side("max("+f.Rows.Name+", "+f.Cols.Name+")", func(in problem.Input) int {
			return max(in.Grid.Rows(), in.Grid.Cols())
		})
	}
	side(f.Rows.Name, func(in problem.Input) int { return in.Grid.Rows() })
	atLeast(f.Param.Name, func(in problem.Input) int { return in.Param },
		words.Of("Look at each place where %s is used.", "%s 값을 쓰는 곳을 하나씩 살펴보세요.", f.Param.Name))
	// A value matters by its size only where it may overflow a type.
	return append(traits, problem.Trait{
		Measure: func(in problem.Input) int {
			most := slices.Max(slices.Concat(in.Grid.ToRows()...))
			return most * problem.Bit(most > 1000)
		},
		Inputs: func(least int) words.Text {
			return words.Of("inputs with a value of %s or more", "%s 이상의 값이 있는 입력", words.Grouped(least))
		},
		Advice: words.Of("Look at the types that hold the values.", "값을 담는 자료형을 살펴보세요."),
	})
}

// split is a trait, with the measure from which inputs fail.
type split struct {
	problem.Trait
	least int
}

func (t split) has(in problem.Input) bool { return t.Measure(in) >= t.least }

// splitBy returns the split that leaves no failure so far without the trait.
func (s *session) splitBy(trait problem.Trait) split {
	t := split{trait, trait.Measure(s.smallest.Input)}
	for _, r := range s.runs {
		if r.Failed() {
			t.least = min(t.least, trait.Measure(r.Input))
		}
	}
	return t
}

// holds runs the inputs that lack the trait, and reports whether enough of them pass.
func (s *session) holds(trait problem.Trait, inputs []problem.Input) bool {
	for t := s.splitBy(trait); ; {
		without := slices.DeleteFunc(slices.Clone(inputs), t.has)
		if len(without) < minWithout {
			return false
		}
		if s.allPass(without) {
			return true
		}
		lower := s.splitBy(trait)
		if lower.least == t.least {
			return false // the session can run no more
		}
		t = lower
	}
}

// observeTraits says which inputs fail, if a trait tells.
func (s *session) observeTraits() []words.Text {
	light := s.lightInputs()
	traits := slices.DeleteFunc(slices.Concat(s.Problem.Traits, commonTraits(s.Problem.Format)),
		func(t problem.Trait) bool { return !s.holds(t, light) })
	if len(traits) == 0 {
		return nil
	}
	for range s.each(light) { //nolint:revive // the runs are what is wanted
	}
	// Shrinking made many runs that are nearly alike, so only the suite's are counted.
	counted := []*problem.Run{s.smallest}
	for _, in := range s.suite {
		if r := s.byInput[fingerprint(in)]; r != s.smallest && r != nil {
			counted = append(counted, r)
		}
	}
	failed := count(counted, (*problem.Run).Failed)
	first, with := s.narrowest(traits, counted)
	second, withBoth := s.narrowest(traits, with)
	said := []words.Text{words.Of("Only %s failed; all the others that were tried passed.",
		"%s에서만 틀렸고, 나머지 입력은 모두 통과했습니다.", first.Inputs(first.least))}
	switch {
	case failed < 2 || len(counted)-len(with) < minWithout:
		return nil
	case failed >= 3 && len(withBoth) == failed && len(with) >= failed+2:
		return append(said,
			words.Of("Of those, only %s failed. %s", "그중에서도 %s에서만 틀렸습니다. %s", second.Inputs(second.least), second.Advice))
	case float64(failed) < minShare*float64(len(with)):
		return nil
	}
	return []words.Text{words.Of("%s %s", "", said[0], first.Advice)}
}

// narrowest returns the split that keeps the fewest of the runs, and those runs.
func (s *session) narrowest(traits []problem.Trait, runs []*problem.Run) (best split, kept []*problem.Run) {
	for i, trait := range traits {
		t := s.splitBy(trait)
		with := slices.DeleteFunc(slices.Clone(runs), func(r *problem.Run) bool { return !t.has(r.Input) })
		if i == 0 || len(with) < len(kept) {
			best, kept = t, with
		}
	}
	return best, kept
}
