package flags

import (
	"fmt"
	"io"

	"example.com/gridlab/gridlib"
	"example.com/gridlab/internal/problems/scan"
)

// stream counts flags as the rows go by. It keeps three rows only, with the
// newest at the bottom, which completes the neighbours of the one in the middle.
func stream(w io.Writer, r io.Reader) error {
	var push func(row []uint64)
	var blank []uint64
	total := 0
	if err := scan.New(r).BoardRows(format(), func(n, k int) func([]uint64) {
		window, started := gridlib.NewBitBoard(3, n), false
		blank = make([]uint64, len(window.Row(0)))
		push = func(row []uint64) {
			copy(window.Row(0), window.Row(1))
			copy(window.Row(1), window.Row(2))
			copy(window.Row(2), row)
			if started {
				total += window.CountFlagsInRow(1, k)
			}
			started = true
		}
		return push
	}); err != nil {
		return err
	}
	push(blank)
	_, err := fmt.Fprintln(w, total)
	return err
}
