package life

import (
	"math/rand/v2"
	"testing"

	"example.com/gridlab/gridlib"
	"example.com/gridlab/gridlib/problem"
)

func TestAGenerationAgreesWithTheRule(t *testing.T) {
	for _, in := range inputs(rand.New(rand.NewPCG(1, 2))) {
		want := problem.Fill(in.Grid.Rows(), in.Grid.Cols(), func(p gridlib.Pos) int {
			around := 0
			for q := range in.Grid.Neighbors(p) {
				around += in.Grid.At(q)
			}
			if in.Grid.At(p) == 1 {
				return problem.Bit(around == 2 || around == 3)
			}
			return problem.Bit(around == 3)
		})
		if got := after(in.Grid, 1); !gridlib.Equal(got, want) {
			t.Errorf("after\n%v\ncomes\n%v\nnot\n%v", in.Grid, want, got)
		}
	}
}
