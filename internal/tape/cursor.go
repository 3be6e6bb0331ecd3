package tape

// Cursor replays a tape, to tell what the cells held after any step.
type Cursor struct {
	tape    *Tape
	step    int
	values  []string
	writers []int
}

// Cursor returns a cursor that stands before the first step.
func (t *Tape) Cursor() *Cursor {
	c := &Cursor{tape: t, values: make([]string, len(t.Cells)), writers: make([]int, len(t.Cells))}
	c.rewind()
	return c
}

func (c *Cursor) rewind() {
	c.step = -1
	for i, cell := range c.tape.Cells {
		c.values[i], c.writers[i] = cell.Value, -1
	}
}

// Seek moves to just after a step. Going on is cheap; going back replays from the start.
func (c *Cursor) Seek(step int) {
	if step < c.step {
		c.rewind()
	}
	for c.step < step {
		c.step++
		for _, w := range c.tape.Steps[c.step].Writes {
			if w.Cell >= 0 {
				c.values[w.Cell], c.writers[w.Cell] = w.Value, c.step
			}
		}
	}
}

// Value returns what a cell holds.
func (c *Cursor) Value(cell int) string { return c.values[cell] }

// Writer returns the latest step that wrote a cell, or -1 if it is as it was born.
func (c *Cursor) Writer(cell int) int { return c.writers[cell] }

// Rows returns what a view holds. The rows are the cursor's own, and change when it moves.
func (c *Cursor) Rows(v View) [][]string {
	rows := make([][]string, len(v.Rows))
	for i, span := range v.Rows {
		rows[i] = c.values[span.First : span.First+span.Len : span.First+span.Len]
	}
	return rows
}
