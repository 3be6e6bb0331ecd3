package spiral

import (
	"testing"

	"example.com/gridlab/gridlib"
	"example.com/gridlab/gridlib/problem"
)

func TestSolveAgreesWithACursor(t *testing.T) {
	for shape := range 12 * 12 {
		a := gridlib.Sequence(1+shape/12, 1+shape%12)
		seen := gridlib.New[bool](a.Rows(), a.Cols())
		var want []int
		for p, step := (gridlib.Pos{}), (gridlib.Pos{Col: 1}); len(want) < a.Rows()*a.Cols(); p = p.Add(step) {
			want = append(want, a.At(p))
			if seen.Set(p, true); !a.Contains(p.Add(step)) || seen.At(p.Add(step)) {
				step = gridlib.Pos{Row: step.Col, Col: -step.Row}
			}
		}
		if got := Problem().Solve(problem.Input{Grid: a}); !gridlib.Equal(got, problem.Line(want...)) {
			t.Errorf("%d×%d: %v, want %v", a.Rows(), a.Cols(), got, want)
		}
	}
}
