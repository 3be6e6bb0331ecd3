//go:build js && wasm

package main

import (
	"strconv"

	"example.com/gridlab/gridlib"
	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/internal/problems/flags"
	"example.com/gridlab/internal/problems/rotate"
)

// view is a problem that has a tab in the playground. Its figure is drawn by
// web/view-NAME.js, in the markup of web/view-NAME.html.
type view struct {
	*problem.Problem
	figure func(problem.Input) object
}

// views is the playground's one list of problems, in the order of its tabs.
var views = []view{
	{rotate.Problem(), ringsFigure},
	{flags.Problem(), cloudsFigure},
}

// ringsFigure unrolls each ring of the matrix. R and the values go as text,
// because a JavaScript number is exact only to 15 digits.
func ringsFigure(in problem.Input) object {
	matrix, r := in.Grid, in.Param
	var values, rings []any
	for _, value := range matrix.All() {
		values = append(values, strconv.Itoa(value))
	}
	for ring := range matrix.Rings() {
		var cells []any
		for _, p := range ring.Cells() {
			cells = append(cells, p.Row*matrix.Cols()+p.Col)
		}
		rings = append(rings, object{"cells": cells, "shift": ring.Index(gridlib.Source(matrix, r, ring.At(0)))})
	}
	return object{"rows": matrix.Rows(), "cols": matrix.Cols(), "r": strconv.Itoa(r), "values": values, "rings": rings}
}

func cloudsFigure(in problem.Input) object {
	board, k := in.Grid, in.Param
	var values, histogram []any
	for _, value := range gridlib.Flags(board).All() {
		values = append(values, value)
	}
	for _, count := range gridlib.Histogram(board) {
		histogram = append(histogram, count)
	}
	return object{"size": board.Rows(), "k": k, "values": values, "histogram": histogram}
}
