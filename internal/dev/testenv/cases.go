package testenv

import (
	"strings"

	"example.com/gridlab/gridlib"
	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/gridlib/problem/catalog"
)

// Problem returns a problem of the catalog.
func Problem(name string) *problem.Problem {
	p, err := catalog.Find(name)
	if err != nil {
		panic(err)
	}
	return p
}

// Case returns an input of a problem of the catalog.
func Case(name string, g gridlib.Grid[int], param int) problem.Case {
	return problem.Case{Problem: Problem(name), Input: problem.Input{Grid: g, Param: param}}
}

// Header returns the first line of an input.
func Header(c problem.Case) string {
	header, _, _ := strings.Cut(c.String(), "\n")
	return header
}
