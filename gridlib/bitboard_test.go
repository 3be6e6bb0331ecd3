package gridlib

import (
	"math/rand/v2"
	"testing"
)

func checkBitBoard(t *testing.T, board Grid[int]) {
	t.Helper()
	packed := Pack(board)
	if !Equal(packed.Unpack(), board) {
		t.Fatalf("packed\n%v\nand unpacked\n%v", board, packed.Unpack())
	}
	if got, want := packed.Histogram(), Histogram(board); got != want {
		t.Fatalf("histogram is %v, want %v, on\n%v", got, want, board)
	}
}

func TestBitBoardMatchesGridOnEverySmallBoard(t *testing.T) {
	for rows := 1; rows <= 4; rows++ {
		for cols := 0; rows*cols <= 12; cols++ {
			for pattern := range 1 << (rows * cols) {
				board := New[int](rows, cols)
				for i := range board.cells {
					board.cells[i] = pattern >> i & 1
				}
				checkBitBoard(t, board)
			}
		}
	}
	checkBitBoard(t, Grid[int]{})
}

func TestBitBoardMatchesGridAcrossWords(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, cols := range []int{62, 63, 64, 65, 127, 128, 129, 200} {
		for tenths := range 11 {
			board := New[int](9, cols)
			for i := range board.cells {
				if random.IntN(10) < tenths {
					board.cells[i] = 1
				}
			}
			checkBitBoard(t, board)
		}
	}
}

func TestBitBoardHasNoFlagOutsideOneToEight(t *testing.T) {
	board := NewBitBoard(5, 5)
	board.Set(Pos{0, 0}, true)
	for _, k := range []int{-15, -1, 0, 9, 16, 17} {
		if got := board.CountFlags(k); got != 0 {
			t.Errorf("CountFlags(%d) = %d", k, got)
		}
	}
	if board.Set(Pos{0, 0}, false); board.At(Pos{0, 0}) {
		t.Error("the cloud was not taken away")
	}
}

func TestBitBoardPanicsOutside(t *testing.T) {
	board := NewBitBoard(2, 3)
	for want, call := range map[string]func(){
		"gridlib: (0, 3) is outside the 2×3 board":  func() { board.At(Pos{0, 3}) },
		"gridlib: (-1, 0) is outside the 2×3 board": func() { board.Set(Pos{-1, 0}, true) },
		"gridlib: row 2 is outside the 2×3 board":   func() { board.Row(2) },
		"gridlib: row -1 is outside the 2×3 board":  func() { board.CountFlagsInRow(-1, 1) },
		"gridlib: a grid cannot be 1×-1":            func() { NewBitBoard(1, -1) },
	} {
		func() {
			defer func() {
				if got := recover(); got != want {
					t.Errorf("panic is %v, want %s", got, want)
				}
			}()
			call()
		}()
	}
}

func BenchmarkBitBoardCountFlags(b *testing.B) {
	random := rand.New(rand.NewPCG(1, 2))
	board := NewBitBoard(4096, 4096)
	for row := range board.Rows() {
		for i := range board.Row(row) {
			board.Row(row)[i] = random.Uint64() & random.Uint64()
		}
	}
	for b.Loop() {
		board.CountFlags(3)
	}
}
