package exercise

import (
	"bytes"
	"testing"

	"example.com/gridlab/gridlib"
)

func TestFarFlagsAgreeWithLookingAtEveryCell(t *testing.T) {
	for args := range smallFarBoards() {
		board, radius := gridlib.FromRows(args[0].([][]int)), args[1].(int)
		for p, got := range farFlags(board.ToRows(), radius).All() {
			want := 0
			for q, cell := range board.All() {
				if board.At(p) == 0 && max(p.Row-q.Row, q.Row-p.Row, p.Col-q.Col, q.Col-p.Col) <= radius {
					want += cell
				}
			}
			if got != want {
				t.Fatalf("radius %d, cell %v: got %d, want %d on\n%v", radius, p, got, want, board)
			}
		}
	}
}

func TestFarFlagsAreBeyondANestedLoop(t *testing.T) {
	for args := range hugeFarBoards {
		board, radius, k := args[0].([][]int), args[1].(int), args[2].(int)
		span := func(i, size int) int { return min(i+radius+1, size) - max(i-radius, 0) }
		additions := 0
		for p, cell := range gridlib.FromRows(board).All() {
			additions += (1 - cell) * span(p.Row, len(board)) * span(p.Col, len(board[0]))
		}
		if flags := FarFlags.Reference(board, radius, k); additions < 500e9 || flags == 0 {
			t.Errorf("%d rows: %d additions find %d flags; chapter 7 promises 500 billion", len(board), additions, flags)
		}
	}
}

func TestMinesweeperOpensUpToTheDigits(t *testing.T) {
	for _, c := range []struct {
		board, want string
		click       []int
	}{
		{"EEEME", "BB1ME", []int{0, 0}},
		{"EEEME", "EEEXE", []int{0, 3}},
		{"EEEEEE EEEEME EEEEEE EMEEEE", "EEEEEE EEEEME EE1111 EM1BBB", []int{3, 5}},
	} {
		got := bytes.Join(Minesweeper.Reference(bytes.Fields([]byte(c.board)), c.click), []byte(" "))
		if string(got) != c.want {
			t.Errorf("%s, click %v: got %s, want %s", c.board, c.click, got, c.want)
		}
	}
}
