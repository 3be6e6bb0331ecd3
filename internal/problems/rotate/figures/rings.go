// Package figures draws the rotation of rings. It lies apart from package rotate,
// so that solving links no drawing code.
package figures

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/gridlab/gridlib"
	"example.com/gridlab/gridlib/gridplot"
	"example.com/gridlab/gridlib/words"
	"example.com/gridlab/internal/explain/film"
)

// ringView draws a matrix whose values have moved along their rings. It copies
// nothing, so the matrix may be of any size.
type ringView struct {
	a      gridlib.Grid[int]
	rings  []gridlib.Ring
	digits int
	raster bool
}

func newRingView(a gridlib.Grid[int]) ringView {
	v := ringView{a: a, rings: slices.Collect(a.Rings()), digits: digits(a)}
	if film.NeedsOverview(gridplot.Grid{Rows: a.Rows(), Cols: a.Cols(), Digits: v.digits}) {
		v.raster, v.digits = true, 0
	}
	return v
}

// look is the look of the value that started at index i of the ring. A raster
// has no numbers, so there the shade tells where on the ring a value started.
func (v ringView) look(ring gridlib.Ring, i int) gridplot.Look {
	if v.raster {
		return gridplot.Look{Fill: gridplot.Shade(float64((i+ring.Len())%ring.Len()) / float64(ring.Len()))}
	}
	return gridplot.RingLook(ring, v.a.At(ring.At(i)))
}

// turned draws the matrix with each ring turned by its shift: clockwise if that is negative.
func (v ringView) turned(title string, shift func(gridlib.Ring) int) gridplot.Grid {
	g := gridplot.Grid{
		Title: title, Rows: v.a.Rows(), Cols: v.a.Cols(), Digits: v.digits, RingLines: true, Overview: v.raster,
		Look: func(p gridlib.Pos) gridplot.Look {
			if ring, ok := v.a.RingAt(p); ok {
				return v.look(ring, ring.Index(p)+shift(ring))
			}
			return gridplot.Look{Text: strconv.Itoa(v.a.At(p))}
		},
	}
	if v.raster && len(v.rings) > 0 {
		g = g.Keyed(gridplot.Look{Fill: gridplot.Shade(0)}, words.Of("began first on its ring", "테두리의 첫 칸에서 출발")).
			Keyed(gridplot.Look{Fill: gridplot.Shade(1)}, words.Of("began last", "마지막 칸에서 출발"))
	}
	return g
}

func still(gridlib.Ring) int { return 0 }

// by returns each ring's shift for r rotations, which has the sign of r.
func by(r int) func(gridlib.Ring) int {
	return func(ring gridlib.Ring) int { return r % ring.Len() }
}

func abs(n int) int { return max(n, -n) }

// locate splits i, an index into the frames of all the rings, into a ring and
// an index into that ring's frames.
func (v ringView) locate(i int, frames func(gridlib.Ring) int) (gridlib.Ring, int) {
	for _, ring := range v.rings {
		if i < frames(ring) {
			return ring, i
		}
		i -= frames(ring)
	}
	panic("figures: no such frame")
}

func (v ringView) total(frames func(gridlib.Ring) int) (total int) {
	for _, ring := range v.rings {
		total += frames(ring)
	}
	return total
}

// Rotation returns the figures of a before and after r rotations, and their caption.
func Rotation(l words.Lang, a gridlib.Grid[int], r int) (caption string, figures []gridplot.Figure) {
	v := newRingView(a)
	before := v.turned(l.Say("before", "회전 전"), still).Directions()
	after := v.turned(l.Say("after, R = %d", "회전 후, R = %d", r), by(r))
	caption = l.Say("The arrows show where one rotation moves each value.", "화살표는 한 번 회전할 때 각 값이 움직이는 방향입니다.")
	if r < 0 {
		for i, arrow := range before.Arrows {
			before.Arrows[i] = gridplot.Arrow{From: arrow.To, To: arrow.From}
		}
		caption = l.Say("R is negative, so each value moves clockwise, as the arrows show.",
			"R이 음수이므로 각 값은 화살표처럼 시계 방향으로 움직입니다.")
	}
	if len(v.rings) == 0 {
		caption = ringsDone(l, v, "")
	}
	caption += l.Say(" The second grid is the answer for R = %d.", " 두 번째 그림이 R = %d일 때의 정답입니다.", r)
	if v.raster && len(v.rings) > 0 {
		caption = l.Say(
			"Each value is shaded by where on its ring it started: pale at the top-left corner, darker clockwise from there.",
			"색은 각 값이 테두리의 어디에서 출발했는지를 나타냅니다. 왼쪽 위 모서리가 가장 밝고, 시계 방향으로 갈수록 어두워집니다.")
	}
	return caption, []gridplot.Figure{before, after}
}

// Shifts returns a table of each ring's length and of how far r rotations
// shift it. Of many rings, it lists the outermost and the innermost.
func Shifts(l words.Lang, a gridlib.Grid[int], r int) [][]any {
	const ends = 6
	rows := [][]any{{l.Say("ring", "테두리"), l.Say("length", "길이"), l.Say("R mod length", "R mod 길이")}}
	if r < 0 {
		rows[0][2] = l.Say("|R| mod length, clockwise", "|R| mod 길이 (시계 방향)")
	}
	for ring := range a.Rings() {
		rows = append(rows, []any{ring.Depth, ring.Len(), abs(by(r)(ring))})
	}
	if len(rows) > 2*ends+2 {
		rows = slices.Replace(rows, 1+ends, len(rows)-ends, []any{"…", "…", "…"})
	}
	return rows
}

// Walk returns the film of one rotation: a cursor walks round each ring, and
// each cell takes the value of the cell that comes next.
func Walk(l words.Lang, a gridlib.Grid[int]) film.Film {
	v := newRingView(a)
	cells := v.total(gridlib.Ring.Len)
	before := v.turned("a", still)
	// copied draws the copy when the walk has done so many cells of one ring.
	copied := func(at gridlib.Ring, done int) gridplot.Grid {
		g := v.turned("next", by(1))
		look := g.Look
		g.Look = func(p gridlib.Pos) gridplot.Look {
			if ring, ok := a.RingAt(p); ok && (ring.Depth > at.Depth || ring == at && ring.Index(p) >= done) {
				return gridplot.Look{}
			}
			return look(p)
		}
		return g
	}
	return film.Film{Len: cells + 2, Frame: func(i int) film.Frame {
		switch i {
		case 0:
			return film.Frame{Figure: film.Scene(before, copied(gridlib.Ring{Depth: -1}, 0)), Caption: l.Say(
				"The cursor will read from a and write into next.", "현재 좌표를 옮겨 가며 a에서 읽고 next에 씁니다.")}
		case cells + 1:
			return film.Frame{Figure: film.Scene(before.Directions(), v.turned("next", by(1))), Caption: ringsDone(l, v, l.Say(
				"Every value has moved one cell anticlockwise.", "모든 값이 반시계 방향으로 한 칸 움직였습니다."))}
		}
		ring, j := v.locate(i-1, gridlib.Ring.Len)
		here, ahead := ring.At(j), ring.At(j+1)
		return film.Frame{
			Figure: film.Scene(
				before.Mark(gridplot.Focus, here).Mark(gridplot.Read, ahead).Path(ahead, here),
				copied(ring, j+1).Mark(gridplot.Write, here)),
			Caption: walkStep(l, ring, j, a.At(ahead)),
			Values:  fmt.Sprintf("ring = %d   row = %d   col = %d", ring.Depth, here.Row, here.Col),
		}
	}}
}

func walkStep(l words.Lang, ring gridlib.Ring, i, value int) string {
	across, down := ring.Cols-1, ring.Rows-1
	switch i {
	case 0:
		return l.Say("The top-left corner takes %d from its right.", "왼쪽 위 모서리는 오른쪽 칸의 값을 가져옵니다: %d", value)
	case across:
		return l.Say("Turn. The top-right corner takes %d from below.", "방향을 꺾습니다. 오른쪽 위 모서리는 아래 칸의 값을 가져옵니다: %d", value)
	case across + down:
		return l.Say("Turn. The bottom-right corner takes %d from its left.", "방향을 꺾습니다. 오른쪽 아래 모서리는 왼쪽 칸의 값을 가져옵니다: %d",
			value)
	case 2*across + down:
		return l.Say("Turn. The bottom-left corner takes %d from above.", "방향을 꺾습니다. 왼쪽 아래 모서리는 위 칸의 값을 가져옵니다: %d", value)
	}
	return l.Say("The cell %v takes %d from the next cell, %v.", "%[1]v 칸은 다음 칸 %[3]v의 값을 가져옵니다: %[2]d", ring.At(i), value,
		ring.At(i+1))
}

// ringsDone is the last caption of a film about rings.
func ringsDone(l words.Lang, v ringView, usual string) string {
	switch {
	case len(v.rings) == 0:
		return l.Say("This matrix has no ring, so nothing moves.", "이 배열에는 테두리가 없어서 아무것도 움직이지 않습니다.")
	case min(v.a.Rows(), v.a.Cols())%2 == 1:
		return usual + l.Say(" The centre line is not a ring, and stays.", " 가운데 줄은 테두리가 아니므로 그대로 있습니다.")
	}
	return usual
}

// Unroll returns the film of r rotations, a ring at a time: the ring turns
// while its strip, drawn below it, shifts to the left. For a negative r, it
// shifts to the right.
func Unroll(l words.Lang, a gridlib.Grid[int], r int) film.Film {
	const singleSteps = 7 // a longer shift then jumps to its end
	v, shift := newRingView(a), by(r)
	frames := func(ring gridlib.Ring) int { return 1 + min(abs(shift(ring)), singleSteps+1) }
	total := v.total(frames)
	var notice string
	if slices.ContainsFunc(v.rings, func(ring gridlib.Ring) bool { return abs(shift(ring)) > singleSteps+1 }) {
		notice = l.Say("After %d single steps, a ring jumps to the end of its shift.",
			"한 칸씩 %d번 민 뒤에는 나머지를 건너뛰고 다 민 모습을 보여 줍니다.", singleSteps)
	}
	return film.Film{Len: total + 1, Notice: notice, Frame: func(i int) film.Frame {
		if i == total {
			return film.Frame{Figure: v.turned("a", shift), Caption: ringsDone(l, v, l.Say(
				"R = %d is done: each ring has shifted by R mod its own length.",
				"R = %d 회전이 끝났습니다. 테두리마다 R을 자기 길이로 나눈 나머지만큼 밀렸습니다.", r))}
		}
		ring, done := v.locate(i, frames)
		if done > singleSteps {
			done = shift(ring)
		} else if r < 0 {
			done = -done
		}
		matrix := v.turned("a", func(other gridlib.Ring) int {
			switch {
			case other.Depth < ring.Depth:
				return shift(other)
			case other == ring:
				return done
			}
			return 0
		})
		strip := gridplot.Grid{
			Title: l.Say("ring %d as a strip", "%d번 테두리를 펼친 1차원 배열", ring.Depth), Rows: 1, Cols: ring.Len(), Digits: v.digits,
			Detailed: !v.raster, Overview: v.raster,
			Look: func(p gridlib.Pos) gridplot.Look { return v.look(ring, p.Col+done) },
		}
		// The frames follow the value that started in the top-left corner.
		first := (ring.Len() - done) % ring.Len()
		return film.Frame{
			Figure: gridplot.Scene{Wrap: 1, Figures: []gridplot.Figure{
				matrix.Mark(gridplot.Focus, ring.At(first)), strip.Mark(gridplot.Focus, gridlib.Pos{Col: first})}},
			Caption: unrollStep(l, ring, done, shift(ring)),
			Values:  shiftSum(l, ring, r),
		}
	}}
}

// shiftSum shows how a ring's shift comes about.
func shiftSum(l words.Lang, ring gridlib.Ring, r int) string {
	name, size := "R", strings.TrimPrefix(strconv.Itoa(r), "-")
	if r < 0 {
		name = "|R|"
	}
	return l.Say("ring = %d   %s mod length = %s mod %d = %d", "ring = %d   %s mod 길이 = %s mod %d = %d", ring.Depth, name,
		size, ring.Len(), abs(by(r)(ring)))
}

func unrollStep(l words.Lang, ring gridlib.Ring, done, shift int) string {
	switch {
	case shift == 0:
		return l.Say("Ring %d makes whole laps of its %d cells, so it ends where it began.",
			"%d번 테두리는 %d칸을 꼭 맞게 돌아 제자리로 옵니다.", ring.Depth, ring.Len())
	case done == 0:
		return l.Say("Ring %d unrolls, clockwise from its top-left corner, into %d cells.",
			"%d번 테두리를 왼쪽 위 모서리부터 시계 방향으로 펼치면 %d칸입니다.", ring.Depth, ring.Len())
	case shift < 0:
		return l.Say("Shifted %d of %d: right on the strip is clockwise on the ring.",
			"%[2]d칸 중 %[1]d칸을 밀었습니다. 1차원 배열의 오른쪽이 테두리에서는 시계 방향입니다.", -done, -shift)
	}
	return l.Say("Shifted %d of %d: left on the strip is anticlockwise on the ring.",
		"%[2]d칸 중 %[1]d칸을 밀었습니다. 1차원 배열의 왼쪽이 테두리에서는 반시계 방향입니다.", done, shift)
}

// digits returns the length of the longest number in g.
func digits(g gridlib.Grid[int]) int {
	low, high := 0, 0
	for _, v := range g.All() {
		low, high = min(low, v), max(high, v)
	}
	return max(len(strconv.Itoa(low)), len(strconv.Itoa(high)))
}
