package gridlib

// The cells of [Flags] that hold no flag. Every other cell holds 1 to 8.
const (
	Cloud  = -1 // the cell hides a cloud
	NoFlag = 0  // no neighbour hides a cloud
)

// Flags returns the value of the flag on every cell of board, in which any
// value but 0 is a cloud. Cells without a flag hold [Cloud] or [NoFlag].
func Flags(board Grid[int]) Grid[int] {
	flags := NeighborCounts(board)
	for p, v := range board.All() {
		if v != 0 {
			flags.Set(p, Cloud)
		}
	}
	return flags
}

// Histogram counts the flags of board by value: element k is the number of
// flags whose value is k. Element 0 is always 0, because a cell with no cloud
// beside it has no flag.
func Histogram(board Grid[int]) [9]int {
	var histogram [9]int
	for _, value := range Flags(board).All() {
		if value > NoFlag {
			histogram[value]++
		}
	}
	return histogram
}

// CountFlags returns the number of flags on board whose value is k.
// It is 0 for any k outside 1 to 8.
func CountFlags(board Grid[int], k int) int {
	if k < 1 || k > 8 {
		return 0
	}
	return Histogram(board)[k]
}
