package squares_test

import (
	"errors"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"example.com/gridlab/gridlib"
	"example.com/gridlab/gridlib/judge"
	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/internal/problems/squares"
)

// slowly cuts each square out and rotates it as a matrix, in every sequence of turns that repeats none.
func slowly(in problem.Input) int {
	best := math.MaxInt
	for code := range int(math.Pow(float64(in.Param), float64(in.Param))) {
		a, used := in.Grid.Clone(), 0
		for range in.Param {
			turn := in.Lines[code%in.Param]
			used, code = used|1<<(code%in.Param), code/in.Param
			corner, side := gridlib.Pos{Row: turn[0] - 1 - turn[2], Col: turn[1] - 1 - turn[2]}, 2*turn[2]+1
			for p, v := range gridlib.Rotate(problem.Fill(side, side, func(p gridlib.Pos) int { return a.At(corner.Add(p)) }), -1).All() {
				a.Set(corner.Add(p), v)
			}
		}
		for row := 0; row < a.Rows() && used == 1<<in.Param-1; row++ {
			sum := 0
			for _, v := range a.Row(row) {
				sum += v
			}
			best = min(best, sum)
		}
	}
	return best
}

func TestSolveAgreesWithEveryOrder(t *testing.T) {
	p := squares.Problem()
	for _, in := range p.Inputs(rand.New(rand.NewPCG(1, 2))) {
		if in.Param <= 4 && in.Cells() <= 100 && !gridlib.Equal(p.Solve(in), problem.Line(slowly(in))) {
			t.Errorf("%v with %v gives %v, want %d", in.Grid, in.Lines, p.Solve(in), slowly(in))
		}
	}
}

func TestBadTurnsNameTheirLine(t *testing.T) {
	for turns, want := range map[string]string{
		"":                      "line 5: expected 2 lines after the grid, found 0",
		"2 2 1\n":               "line 6: expected 2 lines after the grid, found 1",
		"2 2 1\n2 2\n":          "line 6: expected 3 values (r c s) on line 2 after the grid, found 2",
		"2 2 1\n2 x 1\n":        `line 6: expected an integer for c, found "x"`,
		"2 2 0\n2 2 1\n":        "line 5: expected s from 1 to 49, found 0",
		"2 2 1\n1 1 1\n":        "line 6: expected a square inside the 3×4 matrix, found one from row 0, column 0",
		"2 2 1\n2 3 1\n2 2 1\n": "line 7: expected the input to end after 3 rows and 2 more lines",
	} {
		_, err := judge.Problem("squares").Read(strings.NewReader("3 4 2\n1 2 3 4\n5 6 7 8\n9 8 7 6\n" + turns))
		if fault, ok := errors.AsType[*problem.Error](err); !ok || !strings.Contains(err.Error(), want) || strings.Contains(fault.Korean(), "%!") {
			t.Errorf("%q gives %v, want %s", turns, err, want)
		}
	}
}
