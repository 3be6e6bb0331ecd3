package form

import (
	"math/rand/v2"
	"slices"

	"example.com/gridlab/gridlib"
	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/gridlib/words"
	"example.com/gridlab/internal/search"
)

// site is a site's version of one of our problems. With no mostSide, its limits are the problem's wider ones.
type site struct {
	name, problem string
	answer        string // as in [lang.Call]

	mostSide              int
	evenSides             bool
	least, most           int // of a cell
	leastParam, mostParam int
}

const hackerRank = "matrixRotation"

// sites are listed by the name of their function.
var sites = map[string]site{
	hackerRank: {name: "HackerRank Matrix Layer Rotation", problem: "rotate", answer: "printed"},
	"rotateGrid": {
		name: "LeetCode 1914", problem: "rotate", answer: "returned",
		mostSide: 50, evenSides: true, least: 1, most: 5000, leastParam: 1, mostParam: 1_000_000_000,
	},
	"spiralOrder": {name: "LeetCode 54", problem: "spiral", answer: "returned", mostSide: 10, least: -100, most: 100},
	"gameOfLife": {
		name: "LeetCode 289", problem: "life", answer: "grid", mostSide: 25, most: 1, leastParam: 1, mostParam: 1,
	},
}

func (s site) fixesParam() bool { return s.mostSide > 0 && s.leastParam == s.mostParam }

func (s site) note() words.Text {
	return words.Of("It is judged within the limits of %s.", "%s의 제한 안에서 채점합니다.", s.name)
}

// enter narrows or widens the problem to a site's limits.
func (s *Submission) enter(site site) {
	whole, p := s.Problem, *s.Problem
	s.Problem, s.harder = &p, site.mostSide == 0
	if s.harder {
		p.Harder = new(*whole.Harder)
		p.Harder.Judge = problem.Judge{Name: words.Text{English: site.name}}
		return
	}
	s.manyCalls = true
	p.Harder, p.Judge, p.Allows = nil, problem.Judge{Name: words.Text{English: site.name}}, site.allows
	p.Limits = words.Of("%d×%[1]d", "%d×%[1]d 배열", site.mostSide)
	p.Samples = nil
	for i, in := range search.Samples(whole) {
		if site.allows(in) {
			p.Samples = append(p.Samples, whole.Samples[i])
		}
	}
	p.Inputs = func(*rand.Rand) (inputs []problem.Input) {
		for _, in := range search.Suite(whole, true) {
			inputs = append(inputs, site.fit(in))
		}
		for _, value := range []int{site.least, 0, site.most} { // any of which a solution may take for a mark
			in := inputs[0].WithGrid(problem.Fill(4, 4, func(gridlib.Pos) int { return value }))
			inputs = append(inputs, in)
		}
		return slices.DeleteFunc(inputs, func(in problem.Input) bool { return !site.allows(in) })
	}
}

func (s site) allows(in problem.Input) bool {
	rows, cols := in.Grid.Rows(), in.Grid.Cols()
	return max(rows, cols) <= s.mostSide && (!s.evenSides || rows%2+cols%2 == 0) &&
		s.leastParam <= in.Param && in.Param <= s.mostParam && in.Holds(s.least, s.most)
}

// fit cuts an input down to the limits.
func (s site) fit(in problem.Input) problem.Input {
	side := func(n int) int { return min(n-n%2*problem.Bit(s.evenSides), s.mostSide) }
	grid := problem.Fill(side(in.Grid.Rows()), side(in.Grid.Cols()), func(p gridlib.Pos) int {
		return s.least + (in.Grid.At(p)-s.least)%(s.most-s.least+1)
	})
	return problem.Input{Grid: grid, Param: min(max(in.Param, s.leastParam), s.mostParam)}
}
