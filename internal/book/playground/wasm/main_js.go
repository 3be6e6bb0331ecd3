// Wasm gives package playground to the book's page, as the JavaScript object
// "gridlab". Records pass as JSON. ../../web/globals.d.ts has their types.
package main

import (
	"context"
	"encoding/json"
	"runtime/debug"
	"syscall/js"

	"example.com/gridlab/gridlib/words"
	"example.com/gridlab/internal/book/playground"
)

func main() {
	debug.SetGCPercent(400) // one thread runs both the program and the collector
	js.Global().Set("gridlab", map[string]any{
		"problems": function(func(args []js.Value) any { return encode(playground.Problems(words.Lang(args[0].String()))) }),
		"solve": function(func(args []js.Value) any {
			return encode(playground.Solve(words.Lang(args[0].String()), args[1].String(), args[2].String(), args[3].Bool()))
		}),
		"adjust": function(func(args []js.Value) any {
			return playground.Adjust(args[0].String(), args[1].String(), args[2].String(), args[3].Int())
		}),
		"judge": function(func(args []js.Value) any {
			var order playground.Order
			decode(args[0], &order)
			go order.Do(context.Background(), page{args[1]})
			return nil
		}),
	})
	select {}
}

func function(f func(args []js.Value) any) js.Func {
	return js.FuncOf(func(_ js.Value, args []js.Value) any { return f(args) })
}

func encode(value any) string {
	data, err := json.Marshal(value)
	if err != nil {
		panic(err) // it is plain data
	}
	return string(data)
}

func decode(text js.Value, into any) {
	if err := json.Unmarshal([]byte(text.String()), into); err != nil {
		panic(err) // the page's own scripts wrote it
	}
}

// page is the playground.Page whose methods are JavaScript's.
type page struct{ js.Value }

func (p page) Show(news playground.News) { p.Call("show", encode(news)) }

// Run passes the input and the output as they are, since each may take megabytes.
func (p page) Run(job playground.Job) (ending playground.Ending) {
	ended := make(chan struct{})
	done := function(func(args []js.Value) any {
		decode(args[0], &ending)
		ending.Output, ending.Tape = args[1].String(), make([]byte, args[2].Length())
		js.CopyBytesToGo(ending.Tape, args[2])
		close(ended)
		return nil
	})
	defer done.Release()
	p.Call("run", encode(job), job.Input, done)
	<-ended
	return ending
}
