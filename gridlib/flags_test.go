package gridlib

import "testing"

// scatter is the slow, obvious method: each cloud adds 1 to the cells around it.
func scatter(board Grid[int]) Grid[int] {
	flags := New[int](board.Rows(), board.Cols())
	var clouds []Pos
	for p, v := range board.All() {
		if v == 1 {
			clouds = append(clouds, p)
			flags.Set(p, -1)
		}
	}
	for _, cloud := range clouds {
		for i := range 9 {
			if q := cloud.Add(Pos{i/3 - 1, i%3 - 1}); flags.Contains(q) && flags.At(q) != -1 {
				flags.Set(q, flags.At(q)+1)
			}
		}
	}
	return flags
}

func TestFlagsMatchScatterOnEverySmallBoard(t *testing.T) {
	for rows := 1; rows <= 6; rows++ {
		for cols := 1; rows*cols <= 12; cols++ {
			for pattern := range 1 << (rows * cols) {
				board := New[int](rows, cols)
				for i := range board.cells {
					board.cells[i] = pattern >> i & 1
				}
				compareWithScatter(t, board)
			}
		}
	}
}

func compareWithScatter(t *testing.T, board Grid[int]) {
	t.Helper()
	want := scatter(board)
	if got := Flags(board); !Equal(got, want) {
		t.Fatalf("board\n%v\ngot\n%v\nwant\n%v", board, got, want)
	}
	counts := map[int]int{}
	for _, v := range want.All() {
		if v > 0 {
			counts[v]++
		}
	}
	for k := -1; k <= 9; k++ {
		if got := CountFlags(board, k); got != counts[k] {
			t.Fatalf("board\n%v\nK = %d: got %d, want %d", board, k, got, counts[k])
		}
	}
}
