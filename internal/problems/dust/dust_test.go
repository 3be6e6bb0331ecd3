package dust

import (
	"math/rand/v2"
	"testing"

	"example.com/gridlab/gridlib"
)

func TestEachStageAgreesWithThePlainMethod(t *testing.T) {
	for _, in := range inputs(rand.New(rand.NewPCG(1, 2))) {
		in.Param = min(in.Param, 30)
		want := in.Grid
		for i, stage := range stages(in) {
			want = []func(grid) grid{slip{}.spread, slip{}.blow}[i%2](want)
			if !gridlib.Equal(stage.Grid, want) {
				t.Fatalf("%s of\n%v\nis\n%v\nnot\n%v", stage.Name.English, in.Grid, stage.Grid, want)
			}
		}
	}
}

func TestTheWindTurnsBothRings(t *testing.T) {
	r := newRoom(gridlib.FromRows([][]int{{1, 2, 3}, {4, 5, 6}, {-1, 7, 8}, {-1, 9, 10}, {11, 12, 13}}))
	r.blow()
	if got, want := r.grid().String(), "2 3 6\n1 5 8\n-1 0 7\n-1 0 9\n12 13 10"; got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}
