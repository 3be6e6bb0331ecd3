package problem

import (
	"strings"

	"example.com/gridlab/gridlib"
	"example.com/gridlab/gridlib/words"
)

// Format is the text of an input: a header, the rows of a grid, and perhaps
// more lines. Its limits are what the reader accepts.
type Format struct {
	// The header holds those of these three that have a name, in this order.
	// Without Cols, the grid is square.
	Rows, Cols, Param Number
	// Cells limits the values of the grid. From 0 to 1 makes it a board, whose
	// rows may be written with no spaces.
	Cells Number
	// CheckGrid may refuse the grid by returning why, and the row at fault.
	CheckGrid func(g gridlib.Grid[int]) (row int, why words.Text)
	// Line names the values of each line that follows the grid.
	Line []Number
	// CheckLine may refuse such a line by returning why.
	CheckLine func(rows, cols int, line []int) (why words.Text)
	// Sibling names a problem whose input is often pasted here by mistake.
	Sibling string
}

// Number is a named integer in an input. If Min and Max are both 0, a size is
// at least 1, and any other number is free. A positive Min needs no Max.
type Number struct {
	Name     string
	Min, Max int
	Why      words.Text // the reason for the limits, if a reader may wonder
}

// IsBoard reports whether every cell is 0 or 1.
func (f Format) IsBoard() bool { return f.Cells.Min == 0 && f.Cells.Max == 1 }

// Names returns the names in the header.
func (f Format) Names() []string {
	return strings.Fields(f.Rows.Name + " " + f.Cols.Name + " " + f.Param.Name)
}

// Header returns the values in the header of in.
func (f Format) Header(in Input) []int {
	values := []int{in.Grid.Rows()}
	if f.Cols.Name != "" {
		values = append(values, in.Grid.Cols())
	}
	if f.Param.Name != "" {
		values = append(values, in.Param)
	}
	return values
}

// Text returns in as a judge gives it.
func (f Format) Text(in Input) string {
	text := Line(f.Header(in)...).String() + "\n" + in.Grid.String() + "\n"
	for _, line := range in.Lines {
		text += Line(line...).String() + "\n"
	}
	return text
}

// Describe says what to type.
func (f Format) Describe() words.Text {
	header, rows, cols := strings.Join(f.Names(), " "), f.Rows.Name, f.Cols.Name
	if cols == "" {
		cols = rows
	}
	text := words.Of(`"%s", then %s rows of %s integers`, `첫 줄에 "%s", 이어서 %s개의 줄에 정수 %s개씩`, header, rows, cols)
	if f.IsBoard() {
		text = words.Of(`"%s", then %s rows of %s cells, each 0 or 1`, `첫 줄에 "%s", 이어서 %s개의 줄에 0 또는 1을 %s개씩`, header, rows,
			cols)
	}
	if f.Line == nil {
		return text
	}
	return words.Of(`%s, then %s lines "%s"`, `%s, 그다음 %s개의 줄에 "%s"`, text, f.Param.Name, f.LineNames())
}

// LineNames returns the names in a line after the grid, such as "r c s".
func (f Format) LineNames() (names string) {
	for _, n := range f.Line {
		names += " " + n.Name
	}
	return strings.TrimSpace(names)
}

// Error is a fault in the input. Its message gives the line, what was expected
// and what was found. Rows and columns in it count from 1, as the judges do.
type Error struct {
	Line int // counts from 1
	Text words.Text
}

// In returns the message in a language.
func (e *Error) In(l words.Lang) string {
	return l.Say("line %d: %s", "%d번째 줄: %s", e.Line, e.Text)
}

// Error returns the message in English.
func (e *Error) Error() string { return e.In(words.English) }

// Korean returns the message in Korean.
func (e *Error) Korean() string { return e.In(words.Korean) }
