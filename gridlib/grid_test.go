package gridlib

import (
	"fmt"
	"strings"
	"testing"
)

func TestMistakesPanicWithThePlace(t *testing.T) {
	g := Sequence(2, 3)
	for want, mistake := range map[string]func(){
		"(0, 3) is outside the 2×3 grid":      func() { g.At(Pos{0, 3}) },
		"(1, -1) is outside the 2×3 grid":     func() { g.Set(Pos{1, -1}, 0) },
		"(2, 0) is outside the 2×3 grid":      func() { g.RingAt(Pos{2, 0}) },
		"row 2 is outside the 2×3 grid":       func() { g.Row(2) },
		"row 1 has 1 values, but row 0 has 2": func() { FromRows([][]int{{1, 2}, {3}}) },
		"3 values do not fill a 2×2 grid":     func() { FromSlice(2, 2, []int{1, 2, 3}) },
		"cannot be -1×2":                      func() { New[int](-1, 2) },
		"(1, 1) is not on the 3×3 ring":       func() { Ring{0, 3, 3}.Index(Pos{1, 1}) },
	} {
		t.Run(want, func(t *testing.T) {
			defer func() {
				if got := fmt.Sprint(recover()); !strings.Contains(got, want) {
					t.Errorf("panic: %s", got)
				}
			}()
			mistake()
		})
	}
}

func TestConversionsCopy(t *testing.T) {
	rows := [][]int{{1, 2}, {3, 4}}
	g := FromRows(rows)
	rows[0][0] = 9
	g.ToRows()[1][1] = 9
	_ = append(g.Row(0), 9)
	if !Equal(g, Sequence(2, 2)) {
		t.Errorf("the grid changed to\n%v", g)
	}
}

func TestEqualComparesShapes(t *testing.T) {
	if Equal(Sequence(2, 3), Sequence(3, 2)) {
		t.Error("2×3 equals 3×2")
	}
}

func TestEmptyGrids(t *testing.T) {
	for _, g := range []Grid[int]{{}, New[int](0, 3), New[int](3, 0), FromRows[int](nil)} {
		if !Equal(Rotate(g, 5), g) || CountFlags(g, 1) != 0 || g.String() != "" {
			t.Errorf("%d×%d is not treated as empty", g.Rows(), g.Cols())
		}
	}
}
