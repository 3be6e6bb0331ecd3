package search

import (
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/gridlab/gridlib/problem"
)

// The solutions here are written as a learner would write them, apart from the
// problems' own models. Each takes the name of the bug that it should have.

func spiralWith(bug string, c problem.Case) [][]int {
	a := c.Grid.ToRows()
	var read []int
	for top, bottom, left, right := 0, len(a)-1, 0, len(a[0])-1; top <= bottom && left <= right; {
		if bug == "centre-missed" && (top == bottom || left == right) {
			break
		}
		read = append(read, a[top][left:right+1]...)
		top++
		for row := top; row <= bottom; row++ {
			read = append(read, a[row][right])
		}
		right--
		for col := right; col >= left && (top <= bottom || bug == "centre-twice"); col-- {
			read = append(read, a[bottom][col])
		}
		bottom--
		for row := bottom; row >= top && left <= right; row-- {
			read = append(read, a[row][left])
		}
		left++
	}
	return [][]int{read}
}

func lifeWith(bug string, c problem.Case) [][]int {
	a, n, m := c.Grid.ToRows(), c.Grid.Rows(), c.Grid.Cols()
	for t := 0; t < c.Param && (t == 0 || bug != "ignores-t"); t++ {
		next := a
		if bug != "in-place" {
			next = c.Grid.ToRows()
		}
		for cell := range n * m {
			row, col, count := cell/m, cell%m, 0
			for i := range 9 {
				r, c := row+i/3-1, col+i%3-1
				if bug == "wraps-around" {
					r, c = (r+n)%n, (c+m)%m
				}
				if 0 <= r && r < n && 0 <= c && c < m && (i != 4 || bug == "counts-itself") {
					count += a[r][c]
				}
			}
			next[row][col] = problem.Bit(count == 3 || count == 2 && a[row][col] == 1)
		}
		a = next
	}
	return a
}

func squaresWith(bug string, c problem.Case) [][]int {
	best := math.MaxInt
	if bug == "best-starts-low" {
		best = 2500
	}
	var search func(a, left [][]int)
	search = func(a, left [][]int) {
		for i, turn := range left {
			b := a
			if bug != "not-restored" {
				b = nil
				for _, row := range a {
					b = append(b, slices.Clone(row))
				}
			}
			for s := turn[2]; s > 0 && (s == turn[2] || bug != "outer-ring-only"); s-- {
				row, col := turn[0]-1-s, turn[1]-1-s
				carried, steps := b[row][col], [][2]int{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}
				if bug == "anticlockwise" {
					steps = [][2]int{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}
				}
				for j := range 8 * s {
					row, col = row+steps[j/(2*s)][0], col+steps[j/(2*s)][1]
					b[row][col], carried = carried, b[row][col]
				}
			}
			search(b, slices.Concat(left[:i], left[i+1:]))
			if bug == "one-order" {
				return
			}
		}
		for i := 0; i < len(a) && len(left) == 0; i++ {
			best = min(best, sum(a[i]))
		}
	}
	search(c.Grid.ToRows(), c.Lines)
	return [][]int{{best}}
}

func sum(values []int) (total int) {
	for _, v := range values {
		total += v
	}
	return total
}

func dustWith(bug string, c problem.Case) [][]int {
	a, n, m := c.Grid.ToRows(), c.Grid.Rows(), c.Grid.Cols()
	upper := slices.IndexFunc(a, func(row []int) bool { return row[0] == -1 })
	// blow moves the ring from the cleaner's row to a wall's, which lies in the direction away.
	blow := func(row, wall, away int) {
		for r := row + away; r != wall; r += away {
			a[r][0] = a[r+away][0]
		}
		if bug != "wind-overwrite" {
			copy(a[wall], a[wall][1:])
		}
		for r := wall; r != row; r -= away {
			a[r][m-1] = a[r-away][m-1]
		}
		if bug == "wind-overwrite" {
			copy(a[wall], a[wall][1:])
		}
		copy(a[row][2:], a[row][1:])
		a[row][1] = 0
	}
	for range c.Param {
		before := slices.Concat(a...)
		for cell, amount := range before {
			row, col := cell/m, cell%m
			if bug == "spreads-in-place" {
				amount = a[row][col]
			}
			for _, step := range [][2]int{{0, 1}, {1, 0}, {0, -1}, {-1, 0}} {
				r, c := row+step[0], col+step[1]
				if 0 <= r && r < n && 0 <= c && c < m && a[r][c] != -1 {
					a[r][c], a[row][col] = a[r][c]+amount/5, a[row][col]-amount/5
				} else if bug == "lost-in-spreading" {
					a[row][col] -= amount / 5
				}
			}
		}
		blow(upper, 0, -1)
		blow(upper+1, n-1, 1)
	}
	return [][]int{{sum(slices.Concat(a...)) + 2*problem.Bit(bug != "counts-cleaner")}}
}

// Each run takes as long as a Java virtual machine's, so the reader waits for every one.
func TestCommonMistakesAreNamedAfterFewRuns(t *testing.T) {
	for _, test := range []struct {
		name  string
		solve func(bug string, c problem.Case) [][]int
		bugs  []string
	}{
		{"spiral", spiralWith, []string{"centre-twice", "centre-missed"}},
		{"life", lifeWith, []string{"in-place", "counts-itself", "wraps-around", "ignores-t"}},
		{"squares", squaresWith, []string{"not-restored", "one-order", "anticlockwise", "outer-ring-only", "best-starts-low"}},
		{"dust", dustWith, []string{"spreads-in-place", "lost-in-spreading", "wind-overwrite", "counts-cleaner"}},
	} {
		for _, bug := range append(test.bugs, "") {
			var runs, waited int
			var early Verdict
			v, err := searchBy(test.name, func(c problem.Case) (problem.Outcome, error) {
				runs++
				return problem.Outcome{Rows: test.solve(bug, c), Work: 80 * time.Millisecond}, nil
			}, Search{Shrunk: func(v Verdict) { early, waited = v, runs }})
			if err != nil || v.Mistake != bug || (v.Kind == problem.Accepted) != (bug == "") {
				t.Errorf("%s with %q: %s %q (%v)", test.name, bug, v.Kind, v.Mistake, err)
			}
			if bug != "" && early.Case.String() != v.Case.String() {
				t.Errorf("%s with %q: the counterexample changed after it was announced", test.name, bug)
			}
			if waited > 45 && bug != "best-starts-low" { // which only wide matrices show
				t.Errorf("%s with %q: the counterexample took %d runs", test.name, bug, waited)
			}
		}
	}
}

func TestDustIsToldTheFirstWrongSecond(t *testing.T) {
	v, _ := searchBy("dust", func(c problem.Case) (problem.Outcome, error) {
		o := correct(c)
		o.Rows[0][0] += problem.Bit(c.Param == 11 || c.Param > 13)
		return o, nil
	}, Search{})
	if v.Case.Param != 11 || !strings.Contains(v.Observations[0].English, "first wrong after second 11.") {
		t.Errorf("T = %d, and %v", v.Case.Param, v.Observations)
	}
}
