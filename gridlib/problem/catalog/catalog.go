// Package catalog is the list of problems. Whatever offers a choice of problem
// takes it from here.
package catalog

import (
	"fmt"
	"slices"
	"strings"

	"example.com/gridlab/gridlib"
	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/internal/problems/dust"
	"example.com/gridlab/internal/problems/flags"
	"example.com/gridlab/internal/problems/life"
	"example.com/gridlab/internal/problems/rotate"
	"example.com/gridlab/internal/problems/spiral"
	"example.com/gridlab/internal/problems/squares"
)

// The list holds functions, so that a program that uses no problem links none.
var list = []func() *problem.Problem{
	rotate.Problem,
	flags.Problem,
	spiral.Problem,
	life.Problem,
	squares.Problem,
	dust.Problem,
}

var added []*problem.Problem

// Add adds a problem of your own. Call it from an init function; in a new file
// of this package, that brings the problem to the command and to every notebook.
// Its Solve is given a copy of each input, and so may work in place. If it
// panics, the message gives that input.
// Add panics if the problem lacks a part, or its name is taken.
func Add(p *problem.Problem) {
	switch _, err := Find(p.Name); {
	case err == nil:
		panic(fmt.Sprintf("catalog: there is a problem %q already", p.Name))
	case p.Name == "" || p.Format.Rows.Name == "" || p.Solve == nil || p.Allows == nil || p.Inputs == nil:
		panic(fmt.Sprintf("catalog: the problem %q needs a Name, Format.Rows, Solve, Allows and Inputs", p.Name))
	case p.Format.Line != nil && p.Format.Param.Name == "":
		panic(fmt.Sprintf("catalog: the problem %q needs Format.Param, to count the lines after its grid", p.Name))
	}
	own, solve := *p, p.Solve
	own.Solve = func(in problem.Input) gridlib.Grid[int] {
		defer nameInput(p, in)
		in.Grid, in.Lines = in.Grid.Clone(), slices.Clone(in.Lines)
		for i, line := range in.Lines {
			in.Lines[i] = slices.Clone(line)
		}
		return solve(in)
	}
	added = append(added, &own)
}

// nameInput adds to a panic of p's Solve, which its stack alone would not tell
// from a fault of the program being checked. It must be deferred.
func nameInput(p *problem.Problem, in problem.Input) {
	if cause := recover(); cause != nil {
		text := p.Format.Text(in)
		if len(text) > 1000 {
			text = text[:1000] + " …\n"
		}
		panic(fmt.Sprintf("the problem %s has a fault of its own: its Solve panics (%v) on this input:\n%s", p.Name, cause,
			text))
	}
}

// All returns every problem.
func All() (all []*problem.Problem) {
	for _, p := range list {
		all = append(all, p())
	}
	return append(all, added...)
}

// Names returns the name of every problem.
func Names() (names []string) {
	for _, p := range All() {
		names = append(names, p.Name)
	}
	return names
}

// Find returns the problem of that name.
func Find(name string) (*problem.Problem, error) {
	for _, p := range All() {
		if p.Name == name {
			return p, nil
		}
	}
	return nil, fmt.Errorf("there is no problem %q; the problems are %s", name, strings.Join(Names(), ", "))
}
