package gridplot

import (
	"math"
	"strconv"

	"example.com/gridlab/gridlib"
	"example.com/gridlab/gridlib/words"
)

// Matrix is a grid of numbers in either of its forms.
type Matrix interface {
	[][]int | gridlib.Grid[int]
}

// fromCopy draws a copy of a Matrix, so that the figure shows it as it is now.
//
// A generic or inlined body is compiled again in every notebook cell that calls
// it, so the constructors hand all their work to this function.
//
//go:noinline
func fromCopy(m any, draw func(gridlib.Grid[int]) Grid) Grid { return draw(copyOf(m)) }

//go:noinline
func copyOf(m any) gridlib.Grid[int] {
	if rows, ok := m.([][]int); ok {
		return gridlib.FromRows(rows)
	}
	return m.(gridlib.Grid[int]).Clone()
}

// Values draws the numbers of m. If they are too many, it draws their [Shades].
func Values[M Matrix](m M) Grid { return fromCopy(m, ofValues) }

func ofValues(values gridlib.Grid[int]) Grid {
	g := Grid{Rows: values.Rows(), Cols: values.Cols()}
	if g.IsRaster() {
		return ofShades(values)
	}
	g.Look = func(p gridlib.Pos) Look { return Look{Text: strconv.Itoa(values.At(p))} }
	return g
}

// Shades draws m as a raster, from pale for its smallest number to dark for its largest.
func Shades[M Matrix](m M) Grid { return fromCopy(m, ofShades) }

func ofShades(values gridlib.Grid[int]) Grid {
	g := Grid{Rows: values.Rows(), Cols: values.Cols(), Overview: true}
	if g.Rows*g.Cols == 0 {
		return g
	}
	low, high := math.MaxInt, math.MinInt
	for _, v := range values.All() {
		low, high = min(low, v), max(high, v)
	}
	span := max(float64(high)-float64(low), 1)
	g.Look = func(p gridlib.Pos) Look { return Look{Fill: Shade((float64(values.At(p)) - float64(low)) / span)} }
	g.Legend = []Key{{Look{Fill: Shade(0)}, strconv.Itoa(low)}, {Look{Fill: Shade(1)}, strconv.Itoa(high)}}
	return g
}

// Labels draws a grid of short texts.
func Labels(rows [][]string) Grid {
	texts := gridlib.FromRows(rows)
	return Grid{Rows: texts.Rows(), Cols: texts.Cols(), Look: func(p gridlib.Pos) Look { return Look{Text: texts.At(p)} }}
}

// Rings draws the numbers of m, with each ring in a colour and a line of its
// own. A centre line stays grey.
func Rings[M Matrix](m M) Grid { return fromCopy(m, ofRings) }

func ofRings(values gridlib.Grid[int]) Grid {
	return Grid{Rows: values.Rows(), Cols: values.Cols(), RingLines: true, Look: func(p gridlib.Pos) Look {
		if ring, ok := values.RingAt(p); ok {
			return RingLook(ring, values.At(p))
		}
		return Look{Text: strconv.Itoa(values.At(p))}
	}}
}

// RingLook is the look that [Rings] gives to a value on a ring.
func RingLook(ring gridlib.Ring, value int) Look {
	return Look{Fill: ringFills[ring.Depth%len(ringFills)], Text: strconv.Itoa(value)}
}

// Clouds draws a board as it is given: a cloud on every cell that is not 0.
func Clouds[M Matrix](board M) Grid { return fromCopy(board, ofClouds) }

func ofClouds(cells gridlib.Grid[int]) Grid {
	g := Grid{Rows: cells.Rows(), Cols: cells.Cols(), Look: func(p gridlib.Pos) Look {
		if cells.At(p) != 0 {
			return HeatLook(gridlib.Cloud)
		}
		return Look{}
	}}
	if g.IsRaster() {
		return g.Keyed(HeatLook(gridlib.Cloud), cloudLabel).Keyed(Look{}, words.Text{English: "no cloud", Korean: "구름 없음"})
	}
	return g
}

var cloudLabel = words.Text{English: "cloud", Korean: "구름"}

// Flags draws flag values, in the form that gridlib.Flags returns, as flags
// that stand among the clouds.
func Flags[M Matrix](values M) Grid { return fromCopy(values, ofFlags) }

func ofFlags(cells gridlib.Grid[int]) Grid {
	if (Grid{Rows: cells.Rows(), Cols: cells.Cols()}).IsRaster() {
		return ofHeat(cells) // only the colours would show, and they need their key
	}
	return Grid{Rows: cells.Rows(), Cols: cells.Cols(), Note: boardWarning(cells), Look: func(p gridlib.Pos) Look {
		look := HeatLook(cells.At(p))
		if look.Text != "" {
			look.Icon = FlagIcon
		}
		return look
	}}
}

// Heatmap draws flag values, in the form that gridlib.Flags returns, with a
// legend. The scale is always 1 to 8, so any two heatmaps can be compared.
// Given a board of 0s and 1s by mistake, it says so in its Note, as [Flags] does.
func Heatmap[M Matrix](values M) Grid { return fromCopy(values, ofHeat) }

func ofHeat(cells gridlib.Grid[int]) Grid {
	g := HeatmapFunc(cells.Rows(), cells.Cols(), cells.At)
	g.Note = boardWarning(cells)
	return g
}

// boardWarning returns a note for a board of 0s and 1s that was passed as flag
// values. Those cannot hold a flag and no cloud.
func boardWarning(cells gridlib.Grid[int]) (note words.Text) {
	for _, v := range cells.All() {
		switch v {
		case 0:
		case 1:
			note = words.Text{
				English: "Only 0s and 1s: is this a board? gridlib.Flags(board) gives its flag values, " +
					"and gridplot.Clouds draws it as it is.",
				Korean: "0과 1뿐입니다. 게임판을 그대로 넘겼나요? 깃발의 값은 gridlib.Flags(board)로 구하고, 게임판은 gridplot.Clouds로 그립니다.",
			}
		default:
			return words.Text{}
		}
	}
	return note
}

// HeatmapFunc is [Heatmap] for values that are computed on demand. However
// large the board is, it asks for a million of them at most.
func HeatmapFunc(rows, cols int, value func(gridlib.Pos) int) Grid {
	g := Grid{Rows: rows, Cols: cols, Look: func(p gridlib.Pos) Look { return HeatLook(value(p)) }}
	for v := 1; v <= len(heat); v++ {
		g.Legend = append(g.Legend, Key{Look: HeatLook(v)})
	}
	return g.Keyed(HeatLook(gridlib.Cloud), cloudLabel).
		Keyed(HeatLook(gridlib.NoFlag), words.Text{English: "no flag", Korean: "깃발 없음"})
}

// HeatLook is the look that [Heatmap] gives to a flag value. A value that no
// flag can have is shown as a number on red, since it reveals a bug.
func HeatLook(value int) Look {
	switch {
	case value == gridlib.Cloud:
		return Look{Fill: sky, Icon: CloudIcon}
	case value == gridlib.NoFlag:
		return Look{Icon: DotIcon}
	case 1 <= value && value <= len(heat):
		return Look{Fill: heat[value-1], Text: strconv.Itoa(value)}
	}
	return Look{Fill: wrongTint, Text: strconv.Itoa(value)}
}
