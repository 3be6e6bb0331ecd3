package check

// Mistake is the id of a known mistake.
type Mistake string

// The mistakes in rotating rings.
const (
	Clockwise       Mistake = "clockwise"
	IgnoresR        Mistake = "ignores-r"
	QuarterTurn     Mistake = "quarter-turn"
	OuterRingOnly   Mistake = "outer-ring-only"
	RingCount       Mistake = "ring-count"
	OneModulus      Mistake = "one-modulus"
	RingLength      Mistake = "ring-length"
	CornerTwice     Mistake = "corner-twice"
	Overwrite       Mistake = "overwrite"
	RowsColsSwapped Mistake = "rows-cols-swapped"
	NegativeIndex   Mistake = "negative-index"
	StepByStep      Mistake = "step-by-step"
)

// The mistakes in counting flags.
const (
	FourNeighbors   Mistake = "four-neighbours"
	WrapsAround     Mistake = "wraps-around"
	BorderSkipped   Mistake = "border-skipped"
	LastLineSkipped Mistake = "last-line-skipped"
	InPlace         Mistake = "in-place"
	SetNotAdd       Mistake = "set-not-add"
	CloudsGetFlags  Mistake = "clouds-get-flags"
	AtLeastK        Mistake = "at-least-k"
	OutOfRange      Mistake = "out-of-range"
)
