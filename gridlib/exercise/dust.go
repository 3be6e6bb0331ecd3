package exercise

import (
	"math/rand/v2"

	"example.com/gridlab/gridlib"
	"example.com/gridlab/gridlib/check"
)

const cleaner = -1

// forRooms calls each for dusty rooms of every shape, with the cleaner's upper cell in each row where it fits.
func forRooms(each func(room [][]int, upper int, emit func(...any))) inputs {
	return forShapes(3, func(n, m int, emit func(...any)) {
		random := rand.New(rand.NewPCG(uint64(n), uint64(m)))
		for upper := 1; upper+2 < n; upper++ {
			for _, most := range []int{12, 1000} {
				room := build(n, m, func(gridlib.Pos) int { return random.IntN(most + 1) })
				room[upper][0], room[upper+1][0] = cleaner, cleaner
				each(room, upper, emit)
			}
		}
	})
}

// Spread asks for a room after its dust has spread once.
var Spread = check.Task[func(room [][]int) [][]int]{
	Params: []string{"room"},
	Inputs: forRooms(func(room [][]int, _ int, emit func(...any)) { emit(room) }),
	Reference: func(room [][]int) [][]int {
		g := gridlib.FromRows(room)
		return build(g.Rows(), g.Cols(), func(p gridlib.Pos) int {
			amount := g.At(p)
			for q := range g.Neighbors(p) {
				if (q.Row == p.Row || q.Col == p.Col) && g.At(p) != cleaner && g.At(q) != cleaner {
					amount += g.At(q)/5 - g.At(p)/5
				}
			}
			return amount
		})
	},
}

// BlowBackwards asks for a room after the cleaner's upper ring alone has moved one step clockwise.
var BlowBackwards = check.Task[func(room [][]int, upper int) [][]int]{
	Params: []string{"room", "upper"},
	Inputs: forRooms(func(room [][]int, upper int, emit func(...any)) { emit(room, upper) }),
	Reference: func(room [][]int, upper int) [][]int {
		room[upper][0] = 0 // the clean air
		part := gridlib.FromRows(room[:upper+1])
		border, _ := part.RingAt(gridlib.Pos{})
		turned := gridlib.Rotate(part, -1)
		for _, p := range border.Cells() {
			room[p.Row][p.Col] = turned.At(p)
		}
		room[upper][0] = cleaner
		return room
	},
}
