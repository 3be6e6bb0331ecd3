// Gridlab opens, builds and exports the gridlab course, and solves, draws and
// checks its two problems. Run "gridlab --help" for the commands.
//
// Results go to stdout; progress and errors go to stderr. The exit status is
// 0 on success, 1 for bad input or a failed check, and 2 for wrong usage.
package main

import (
	"example.com/gridlab"
	"example.com/gridlab/internal/cli"
)

func main() { cli.Main(gridlab.Files) }
