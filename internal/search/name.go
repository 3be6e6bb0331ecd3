package search

import (
	"slices"

	"example.com/gridlab/gridlib/problem"
)

// minEvidence is how many failures a model must reproduce to give its name.
const minEvidence = 8

// candidate is a model that no run has refuted yet.
type candidate struct {
	mistake string
	model   problem.Model
	fits    [problem.Escapes + 1]int // how many runs of the suite fit in each way
}

// name returns the mistake whose model accounts for every run of the solution,
// on all the suite but its heavy inputs. With a second bug, or two mistakes that fit, there is none.
func (s *session) name() (name string) {
	if s.smallest.Kind == problem.Timeout {
		return ""
	}
	var candidates []*candidate
	for _, mistake := range s.Problem.Mistakes {
		if mistake.Models != nil {
			for _, model := range mistake.Models() {
				candidates = append(candidates, &candidate{mistake: mistake.ID, model: model})
			}
		}
	}
	weigh := func(r *problem.Run, weight int) (anyLeft bool) {
		// A slow language is no second bug.
		if r.Kind != problem.Timeout || !s.isHeavy(r.Input) || !s.Problem.Allows(r.Input) {
			candidates = slices.DeleteFunc(candidates, func(c *candidate) bool {
				fit := c.model(r)
				c.fits[fit] += weight
				return fit == problem.Refutes
			})
		}
		return len(candidates) > 0
	}
	// What shrinking ran can refute a model, but is too much alike to count for one.
	for _, r := range append([]*problem.Run{s.smallest}, s.runs...) {
		if !weigh(r, 0) {
			return ""
		}
	}
	inputs, weighed := slices.DeleteFunc(slices.Clone(s.suite), s.isHeavy), 0
	for r := range s.each(inputs) {
		weighed++
		if !weigh(r, 1) {
			return ""
		}
	}
	for _, c := range candidates {
		if weighed+len(s.skipped) < len(inputs) || c.fits[problem.Confirms] < max(minEvidence, c.fits[problem.Escapes]) {
			continue
		}
		if name != "" && name != c.mistake {
			return ""
		}
		name = c.mistake
	}
	return name
}
