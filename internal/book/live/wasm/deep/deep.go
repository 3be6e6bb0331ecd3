// Package deep lets a reader's recursion go as deep in a browser as on a machine.
//
// A browser's own stack holds about ten thousand calls, where a flood fill
// needs a million. Go leaves that stack whenever a goroutine yields.
package deep

import (
	"runtime"
	"runtime/debug"
)

// An endless recursion should overflow its stack before it uses up the page's memory.
func init() { debug.SetMaxStack(128 << 20) }

var calls uint8

// Descend yields now and then. Package compose calls it from each function that may call itself.
func Descend() {
	if calls++; calls == 0 {
		runtime.Gosched()
	}
}
