package examine

import (
	"example.com/gridlab/internal/diagnose"
	"example.com/gridlab/internal/diagnose/crash"
	"example.com/gridlab/internal/diagnose/loop"
	"example.com/gridlab/internal/diagnose/printed"
	"example.com/gridlab/internal/diagnose/recorded"
	"example.com/gridlab/internal/diagnose/repair"
	"example.com/gridlab/internal/diagnose/slow"
)

// The analyzers, in the order in which they run and are told.
var (
	// screening may set a distraction aside, and so runs before the verdict is told.
	screening = []diagnose.Analyzer{printed.Stray}
	// quick needs a few runs at most.
	quick = append([]diagnose.Analyzer{crash.Analyzer, loop.Analyzer, slow.Analyzer}, recorded.Analyzers()...)
	// searching goes on for as long as it is allowed.
	searching = []diagnose.Analyzer{repair.Analyzer}
)
