// Package recorded lists the analyzers that need only a recording, and so also explain a function in a notebook.
package recorded

import (
	"example.com/gridlab/internal/diagnose"
	"example.com/gridlab/internal/diagnose/printed"
	"example.com/gridlab/internal/diagnose/stage"
	"example.com/gridlab/internal/diagnose/unreached"
	"example.com/gridlab/internal/diagnose/write"
)

// Analyzers returns them in the order in which they run and are told.
func Analyzers() []diagnose.Analyzer {
	return []diagnose.Analyzer{stage.Analyzer, write.Analyzer, unreached.Analyzer, printed.Analyzer}
}
