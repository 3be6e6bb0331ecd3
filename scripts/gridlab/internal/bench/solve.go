package main

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"

	"example.com/gridlab/gridlib"
)

func init() {
	sections["solve"] = func(b *bench) error {
		for _, part := range []func(*bench) error{againstBaseline, byTurns, byCells} {
			if err := part(b); err != nil {
				return err
			}
		}
		return nil
	}
	sections["bitboard"] = bitBoard
}

const manyTurns = 999_999_937

// againstBaseline races gridlab against tuned C++, and compares their answers.
func againstBaseline(b *bench) error {
	baseline := filepath.Join(b.dir, "baseline")
	source := "scripts/gridlab/internal/bench/testdata/baseline.cpp"
	if err := b.exec("g++", "-O3", "-march=native", "-std=c++17", "-o", baseline, source); err != nil {
		return err
	}
	ours, theirs := filepath.Join(b.dir, "gridlab.out"), filepath.Join(b.dir, "baseline.out")
	table("work", "C++", "gridlab", "ratio", "C++ memory", "gridlab memory")
	for _, race := range []struct {
		input
		note, ours, theirs string
	}{
		{input{"rotate", 3000, 3000, manyTurns}, ", output discarded", os.DevNull, os.DevNull},
		{input{"rotate", 3000, 3000, manyTurns}, ", output to a file", ours, theirs},
		{input{"flags", 10000, 10000, 3}, "", ours, theirs},
		{input{"rotate", 300, 300, 1000}, ", the judge's largest", ours, theirs},
		{input{"flags", 1000, 1000, 3}, ", the judge's largest", ours, theirs},
	} {
		path, err := race.file(b.dir)
		if err != nil {
			return err
		}
		got, err := b.race(
			b.process(path, race.theirs, baseline, race.problem),
			b.process(path, race.ours, b.gridlab, "solve", race.problem),
		)
		if err != nil {
			return err
		}
		want, errWant := digest(race.theirs)
		answer, errAnswer := digest(race.ours)
		if err := errors.Join(errWant, errAnswer); err != nil {
			return err
		}
		if answer != want {
			return fmt.Errorf("%v: the two answers differ", race.input)
		}
		row(race.String()+race.note, got[0].ms(), got[1].ms(), got[1].ratio(got[0]), got[0].mb(), got[1].mb())
	}
	return nil
}

// solveAll races gridlab against itself on several inputs.
func solveAll(b *bench, inputs []input) ([]result, error) {
	var trials []trial
	for _, in := range inputs {
		path, err := in.file(b.dir)
		if err != nil {
			return nil, err
		}
		trials = append(trials, b.process(path, os.DevNull, b.gridlab, "solve", in.problem))
	}
	return b.race(trials...)
}

// byTurns shows that the time does not depend on R.
func byTurns(b *bench) error {
	inputs := []input{{"rotate", 3000, 3000, 1}, {"rotate", 3000, 3000, 1000}, {"rotate", 3000, 3000, manyTurns}}
	got, err := solveAll(b, inputs)
	if err != nil {
		return err
	}
	table("R, on 3000×3000", "gridlab", "against R = 1")
	for i, in := range inputs {
		row(strconv.Itoa(in.last), got[i].ms(), got[i].ratio(got[0]))
	}
	return nil
}

// byCells shows that the time grows in step with the cells. The 1×1 input
// measures the start of the process, which is left out of the time for a cell.
func byCells(b *bench) error {
	inputs := []input{
		{"rotate", 1, 1, 1},
		{"rotate", 1500, 1500, manyTurns}, {"rotate", 3000, 3000, manyTurns}, {"rotate", 6000, 6000, manyTurns},
		{"flags", 2500, 2500, 3}, {"flags", 5000, 5000, 3}, {"flags", 10000, 10000, 3},
	}
	got, err := solveAll(b, inputs)
	if err != nil {
		return err
	}
	table("work", "gridlab", "a cell, after start-up", "memory")
	row("start-up (1×1)", got[0].ms(), "", got[0].mb())
	for i := 1; i < len(inputs); i++ {
		each := float64(got[i].time-got[0].time) / float64(inputs[i].rows*inputs[i].cols)
		row(inputs[i].String(), got[i].ms(), fmt.Sprintf("%.2f ns", each), got[i].mb())
	}
	return nil
}

// bitBoard times the count alone, on one core, with the board already in memory.
func bitBoard(b *bench) error {
	const side = 4096
	board := gridlib.NewBitBoard(side, side)
	random := rand.New(rand.NewPCG(1, 2))
	for i := range side * side {
		board.Set(gridlib.Pos{Row: i / side, Col: i % side}, random.IntN(10) < 3)
	}
	got, err := b.race(
		timed(func() error { board.CountFlags(3); return nil }),
		timed(func() error { board.Histogram(); return nil }),
	)
	if err != nil {
		return err
	}
	table("4096×4096, one core", "time")
	row("`BitBoard.CountFlags`", got[0].ms())
	row("`BitBoard.Histogram`", got[1].ms())
	return nil
}
