//go:build js && wasm

// Playground gives the book's playground page gridlib, as the JavaScript object
// "gridlab". The page only draws what these functions return; web/globals.d.ts
// has their types.
package main

import (
	"errors"
	"fmt"
	"strings"
	"syscall/js"

	"example.com/gridlab/gridlib"
	"example.com/gridlab/gridlib/judge"
)

type object = map[string]any

func main() {
	api := object{}
	for name, f := range map[string]func([]js.Value) any{
		"rotate":  func(a []js.Value) any { return rotate(a[0].Int(), a[1].Int(), a[2].Int()) },
		"flags":   func(a []js.Value) any { return flags(a[0].Int(), a[1].String(), a[2].Int()) },
		"solve":   func(a []js.Value) any { return solve(judge.Problem(a[0].String()), a[1].String(), a[2].String()) },
		"samples": func(a []js.Value) any { return samples(judge.Problem(a[0].String())) },
	} {
		api[name] = js.FuncOf(func(_ js.Value, args []js.Value) any { return f(args) })
	}
	js.Global().Set("gridlab", api)
	select {}
}

// rotate turns the matrix 1, 2, 3… and unrolls each of its rings.
func rotate(rows, cols, r int) object {
	matrix := gridlib.Sequence(rows, cols)
	var rings []any
	for ring := range matrix.Rings() {
		var strip []any
		for _, p := range ring.Cells() {
			strip = append(strip, matrix.At(p))
		}
		rings = append(rings, object{"strip": strip, "shift": ring.Index(gridlib.Source(matrix, r, ring.At(0)))})
	}
	return object{
		"values": values(gridlib.Rotate(matrix, r)),
		"rings":  rings,
		"input":  fmt.Sprintf("%d %d %d\n%v\n", rows, cols, r, matrix),
	}
}

// flags takes a square board as a string of 0s and 1s, row after row.
func flags(size int, cells string, k int) object {
	board := gridlib.New[int](size, size)
	for p := range board.All() {
		board.Set(p, int(cells[p.Row*size+p.Col]-'0'))
	}
	var histogram []any
	for _, count := range gridlib.Histogram(board) {
		histogram = append(histogram, count)
	}
	return object{
		"values":    values(gridlib.Flags(board)),
		"histogram": histogram,
		"count":     gridlib.CountFlags(board, k),
		"input":     fmt.Sprintf("%d %d\n%v\n", size, k, board),
	}
}

func values(g gridlib.Grid[int]) (all []any) {
	for _, v := range g.All() {
		all = append(all, v)
	}
	return all
}

func solve(problem judge.Problem, input, lang string) object {
	var output strings.Builder
	err := problem.Solve(&output, strings.NewReader(input))
	if fault, ok := errors.AsType[*judge.Error](err); ok && lang == "ko" {
		return object{"ok": false, "text": fault.Korean()}
	} else if err != nil {
		return object{"ok": false, "text": err.Error()}
	}
	return object{"ok": true, "text": output.String()}
}

func samples(problem judge.Problem) (inputs []any) {
	for _, sample := range problem.Samples() {
		inputs = append(inputs, sample.Input)
	}
	return inputs
}
