package gridplot

import (
	"cmp"
	"fmt"
	"image/color"
	"slices"
	"strconv"
	"strings"

	"gonum.org/v1/plot/vg"

	"example.com/gridlab/gridlib"
	"example.com/gridlab/gridlib/words"
)

// Grid is a figure of cells with their indexes. [Values], [Rings], [Clouds],
// [Flags] and [Heatmap] make one, and its methods each return a copy with
// something added:
//
//	gridplot.Rings(a).Directions().Mark(gridplot.Focus, corner).Titled("before")
type Grid struct {
	Title      string
	Rows, Cols int
	Look       func(gridlib.Pos) Look // how each cell is drawn
	Marks      []Mark
	Arrows     []Arrow
	Legend     []Key
	FirstIndex int      // the label of the first row and column; positions always count from 0
	RowNames   []string // labels to use in place of the first rows' indexes
	Digits     int      // cells fit at least this many digits, which keeps a series of figures one size
	RingLines  bool     // draws a line around each ring

	Note     words.Text // a warning below the grid
	Detailed bool       // draws every cell however many there are, and never a raster
	Overview bool       // draws a raster however few cells there are
	// MaxWidth is the width past which cells get smaller, and then the columns
	// continue below, like a line of text. 0 means [Column].
	MaxWidth vg.Length

	lang    words.Lang
	phrases []words.Text // the labels that Keyed has put in the legend
}

// Look is the appearance of one cell.
type Look struct {
	Fill  color.Color // nil is a neutral grey
	Text  string
	Icon  Icon
	Faint bool // the text matters little, such as a value not yet written
}

// Icon is a shape drawn in a cell.
type Icon int

// The icons. A FlagIcon takes the cell's fill as the colour of its cloth.
const (
	NoIcon Icon = iota
	CloudIcon
	FlagIcon
	DotIcon
)

// Key is one entry of a legend. Keys with no label form a scale.
type Key struct {
	Look  Look
	Label string
}

// Style is the meaning of a mark. Each has one look throughout.
type Style int

// The styles of marks.
const (
	Focus   Style = iota // look here: a dark frame
	Read                 // being read: a dashed blue frame
	Write                // being written: a solid purple frame
	WasRead              // read earlier: a blue dot in a corner
	Written              // written earlier: a purple corner
	Wrong                // a red frame with a cross
	Blank                // nothing; beyond the border, it reserves the room
)

// Mark highlights the rectangle of cells from From to To, both included. A
// single cell may lie outside the grid: it is drawn just beyond the border,
// labelled with its index.
type Mark struct {
	Style    Style
	From, To gridlib.Pos
}

// Arrow points from one cell to another.
type Arrow struct{ From, To gridlib.Pos }

// Titled returns g with a title above it.
func (g Grid) Titled(title string) Grid {
	g.Title = title
	return g
}

// Keyed returns g with one more entry in its legend, which [In] can translate.
func (g Grid) Keyed(look Look, label words.Text) Grid {
	g.Legend, g.phrases = append(slices.Clip(g.Legend), Key{look, label.English}), append(slices.Clip(g.phrases), label)
	return g
}

// keys returns the legend in g's language.
func (g Grid) keys() []Key {
	keys := slices.Clone(g.Legend)
	for _, phrase := range g.phrases {
		if i := slices.IndexFunc(g.Legend, func(key Key) bool { return key.Label == phrase.English }); i >= 0 {
			keys[i].Label = phrase.In(g.lang)
		}
	}
	return keys
}

// CountFrom returns g with its rows and columns labelled from first.
func (g Grid) CountFrom(first int) Grid {
	g.FirstIndex = first
	return g
}

// NameRows returns g with its rows labelled by name.
func (g Grid) NameRows(names ...string) Grid {
	g.RowNames = names
	return g
}

func (g Grid) rowLabel(row int) string {
	if 0 <= row && row < len(g.RowNames) {
		return g.RowNames[row]
	}
	return strconv.Itoa(row + g.FirstIndex)
}

// Mark returns g with each of the cells highlighted.
func (g Grid) Mark(style Style, cells ...gridlib.Pos) Grid {
	g.Marks = slices.Clip(g.Marks)
	for _, p := range cells {
		g.Marks = append(g.Marks, Mark{style, p, p})
	}
	return g
}

// Window returns g with a frame around the 3×3 cells centred on p, clipped to the grid.
func (g Grid) Window(style Style, p gridlib.Pos) Grid {
	from := gridlib.Pos{Row: max(p.Row-1, 0), Col: max(p.Col-1, 0)}
	to := gridlib.Pos{Row: min(p.Row+1, g.Rows-1), Col: min(p.Col+1, g.Cols-1)}
	g.Marks = append(slices.Clip(g.Marks), Mark{style, from, to})
	return g
}

// Path returns g with an arrow from each of the cells to the next.
func (g Grid) Path(cells ...gridlib.Pos) Grid {
	g.Arrows = slices.Clip(g.Arrows)
	for i := 1; i < len(cells); i++ {
		g.Arrows = append(g.Arrows, Arrow{cells[i-1], cells[i]})
	}
	return g
}

// Directions returns g with arrows that show where one rotation moves each
// value. A raster has no room for them.
func (g Grid) Directions() Grid {
	if g.IsRaster() {
		return g
	}
	g.Arrows = slices.Clip(g.Arrows)
	for ring := range g.shape().Rings() {
		for i, p := range ring.Cells() {
			g.Arrows = append(g.Arrows, Arrow{p, ring.At(i - 1)})
		}
	}
	return g
}

// String returns the title, the size and, for a small grid, the cells.
func (g Grid) String() string {
	text := strings.TrimSpace(fmt.Sprintf("%s %d×%d", g.Title, g.Rows, g.Cols))
	if cells := g.Rows * g.Cols; cells == 0 || cells > 64 {
		return text
	}
	text += ":"
	for p := range g.shape().All() {
		if p.Col == 0 && p.Row > 0 {
			text += " /"
		}
		if look := g.look(p); look.Icon == CloudIcon {
			text += " ☁"
		} else {
			text += " " + cmp.Or(look.Text, "·")
		}
	}
	return strings.TrimSpace(text + " " + g.Note.In(g.lang))
}

// annotated returns the ends of the marks and the arrows, which may lie beyond the border.
func (g Grid) annotated() (ends []gridlib.Pos) {
	for _, m := range g.Marks {
		ends = append(ends, m.From, m.To)
	}
	for _, a := range g.Arrows {
		ends = append(ends, a.From, a.To)
	}
	return ends
}

// shape returns a grid of g's size that takes no memory.
func (g Grid) shape() gridlib.Grid[struct{}] { return gridlib.New[struct{}](g.Rows, g.Cols) }

// IsRaster reports whether g has too many cells to draw one by one: more than
// 1,600, or more than 64 on a side. A raster shows only their fills.
// Detailed and Overview overrule the count.
func (g Grid) IsRaster() bool {
	return g.Overview || !g.Detailed && (g.Rows*g.Cols > 1600 || max(g.Rows, g.Cols) > 64)
}

func (g Grid) look(p gridlib.Pos) Look {
	if g.Look == nil {
		return Look{}
	}
	return g.Look(p)
}
