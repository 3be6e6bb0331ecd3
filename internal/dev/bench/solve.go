package main

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"

	"example.com/gridlab/gridlib"
)

const manyTurns = 999_999_937

func benchSolve() {
	againstBaseline()
	byTurns()
	byCells()
}

// againstBaseline races gridlab against tuned C++, and compares their answers.
func againstBaseline() {
	baseline := filepath.Join(scratch, "baseline")
	prepare("g++", "-O3", "-march=native", "-std=c++17", "-o", baseline, "internal/dev/bench/testdata/baseline.cpp")
	ours, theirs := filepath.Join(scratch, "gridlab.out"), filepath.Join(scratch, "baseline.out")
	table("work", "C++", "gridlab", "ratio", "C++ memory", "gridlab memory")
	for _, work := range []struct {
		input
		note, ours, theirs string
	}{
		{input{"rotate", 3000, 3000, manyTurns}, ", output discarded", os.DevNull, os.DevNull},
		{input{"rotate", 3000, 3000, manyTurns}, ", output to a file", ours, theirs},
		{input{"flags", 10000, 10000, 3}, "", ours, theirs},
		{input{"rotate", 300, 300, 1000}, ", the judge's largest", ours, theirs},
		{input{"flags", 1000, 1000, 3}, ", the judge's largest", ours, theirs},
	} {
		got := race(*runs, process(work.file(), work.theirs, baseline, work.problem),
			process(work.file(), work.ours, gridlab, "solve", work.problem))
		prepare("cmp", work.theirs, work.ours)
		row(work.String()+work.note, got[0].ms(), got[1].ms(), got[1].ratio(got[0]), got[0].mb(), got[1].mb())
	}
}

// solveAll races gridlab against itself on several inputs.
func solveAll(inputs []input) []result {
	var trials []trial
	for _, in := range inputs {
		trials = append(trials, process(in.file(), os.DevNull, gridlab, "solve", in.problem))
	}
	return race(*runs, trials...)
}

// byTurns shows that the time does not depend on R.
func byTurns() {
	inputs := []input{{"rotate", 3000, 3000, 1}, {"rotate", 3000, 3000, 1000}, {"rotate", 3000, 3000, manyTurns}}
	got := solveAll(inputs)
	table("R, on 3000×3000", "gridlab", "against R = 1")
	for i, in := range inputs {
		row(strconv.Itoa(in.last), got[i].ms(), got[i].ratio(got[0]))
	}
}

// byCells shows that the time grows in step with the cells. The 1×1 input
// measures the start of the process, which is left out of the time for a cell.
func byCells() {
	inputs := []input{
		{"rotate", 1, 1, 1},
		{"rotate", 1500, 1500, manyTurns}, {"rotate", 3000, 3000, manyTurns}, {"rotate", 6000, 6000, manyTurns},
		{"flags", 2500, 2500, 3}, {"flags", 5000, 5000, 3}, {"flags", 10000, 10000, 3},
	}
	got := solveAll(inputs)
	table("work", "gridlab", "a cell, after start-up", "memory")
	row("start-up (1×1)", got[0].ms(), "", got[0].mb())
	for i := 1; i < len(inputs); i++ {
		each := float64(got[i].time-got[0].time) / float64(inputs[i].rows*inputs[i].cols)
		row(inputs[i].String(), got[i].ms(), fmt.Sprintf("%.2f ns", each), got[i].mb())
	}
}

// benchBitBoard times the count alone, on one core, with the board already in memory.
func benchBitBoard() {
	const side = 4096
	board := gridlib.NewBitBoard(side, side)
	random := rand.New(rand.NewPCG(1, 2))
	for i := range side * side {
		board.Set(gridlib.Pos{Row: i / side, Col: i % side}, random.IntN(10) < 3)
	}
	got := race(*runs, timed(func() { board.CountFlags(3) }), timed(func() { board.Histogram() }))
	table("4096×4096, one core", "time")
	row("`BitBoard.CountFlags`", got[0].ms())
	row("`BitBoard.Histogram`", got[1].ms())
}
