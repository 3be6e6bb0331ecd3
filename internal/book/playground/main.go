//go:build js && wasm

// Playground gives the book's playground page gridlib, as the JavaScript object
// "gridlab". The page only draws what these functions return; web/globals.d.ts
// has their types.
package main

import (
	"errors"
	"slices"
	"strings"
	"syscall/js"

	"example.com/gridlab/gridlib/judge"
	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/gridlib/words"
)

type object = map[string]any

func main() {
	js.Global().Set("gridlab", object{
		"problems": js.FuncOf(func(_ js.Value, args []js.Value) any { return problems(words.Lang(args[0].String())) }),
		"solve": js.FuncOf(func(_ js.Value, args []js.Value) any {
			chosen := slices.IndexFunc(views, func(v view) bool { return v.Name == args[0].String() })
			return views[chosen].solve(args[1].String(), args[2].Int(), words.Lang(args[3].String()))
		}),
	})
	select {}
}

func problems(lang words.Lang) (all []any) {
	for _, v := range views {
		var samples []any
		for _, sample := range v.Samples {
			samples = append(samples, sample.Input)
		}
		all = append(all, object{"name": v.Name, "title": v.Title.In(lang), "format": v.Format.Describe().In(lang), "samples": samples})
	}
	return all
}

// solve returns the answer to an input, and its figure unless a side is longer than largestSide.
func (v view) solve(input string, largestSide int, lang words.Lang) object {
	in, err := judge.Problem(v.Name).Read(strings.NewReader(input))
	if fault, ok := errors.AsType[*problem.Error](err); ok {
		return object{"fault": fault.In(lang)}
	} else if err != nil {
		return object{"fault": err.Error()}
	}
	result := object{"answer": v.Solve(in).String() + "\n", "rows": in.Grid.Rows(), "cols": in.Grid.Cols()}
	if max(in.Grid.Rows(), in.Grid.Cols()) <= largestSide {
		result["figure"] = v.figure(in)
	}
	return result
}
