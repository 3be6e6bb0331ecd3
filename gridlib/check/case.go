package check

import (
	"fmt"
	"strings"

	"example.com/gridlab/gridlib"
	"example.com/gridlab/gridlib/judge"
	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/gridlib/problem/catalog"
	"example.com/gridlab/internal/search"
)

// Case is one input of a problem. Its methods panic if there is no such problem.
type Case struct {
	Problem judge.Problem
	Grid    gridlib.Grid[int]
	Param   int     // the header's number that is no size, such as R or K
	Lines   [][]int // the lines after the grid, in a problem that has them
}

func caseOf(name judge.Problem, in problem.Input) Case {
	return Case{name, in.Grid, in.Param, in.Lines}
}

// Input returns the case without its problem.
func (c Case) Input() problem.Input {
	return problem.Input{Grid: c.Grid, Param: c.Param, Lines: c.Lines}
}

// verified returns a problem that solutions can be judged by.
func verified(name judge.Problem) (*problem.Problem, error) {
	p, err := catalog.Find(string(name))
	if err == nil {
		err = search.Verify(p)
	}
	if err != nil {
		return nil, fmt.Errorf("check: %w", err)
	}
	return p, nil
}

func mustFind(name judge.Problem) *problem.Problem {
	p, err := catalog.Find(string(name))
	if err != nil {
		panic("check: " + err.Error())
	}
	return p
}

// Header returns the first line of the input, such as "N M R".
func (c Case) Header() string {
	if c.Problem == "" { // the Case of an accepted solution
		return "0 0 0"
	}
	return strings.Trim(fmt.Sprint(mustFind(c.Problem).Format.Header(c.Input())), "[]")
}

// String returns the input as a judge gives it.
func (c Case) String() string {
	if c.Problem == "" {
		return c.Header() + "\n" + c.Grid.String() + "\n"
	}
	return mustFind(c.Problem).Format.Text(c.Input())
}

// Answer returns the right output, one row for each of its lines.
func (c Case) Answer() gridlib.Grid[int] {
	if c.Problem == "" {
		return gridlib.Grid[int]{}
	}
	return mustFind(c.Problem).Solve(c.Input())
}

// Load says how much work c gives the slowest method that a judge accepts,
// from 0 for none to 1 for the judge's largest input. Time limits grow with it.
func (c Case) Load() float64 {
	if c.Problem == "" {
		return 0
	}
	return search.Load(mustFind(c.Problem), c.Input())
}

// Judge says whether an outcome is right for c, or else how it fails.
func (c Case) Judge(o Outcome) Kind { return o.Judge(c.Answer().ToRows()) }

// Printed returns the outcome of a program that printed output and ended well.
func Printed(output string) Outcome { return problem.Printed(output) }

// Inputs returns the inputs that a solution must pass, smallest first.
func Inputs(name judge.Problem, largeR bool) (cases []Case, err error) {
	p, err := verified(name)
	if err != nil {
		return nil, err
	}
	for _, in := range search.Suite(p, largeR) {
		cases = append(cases, caseOf(name, in))
	}
	return cases, nil
}
