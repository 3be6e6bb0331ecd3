package examine

import (
	"example.com/gridlab/internal/diagnose"
	"example.com/gridlab/internal/diagnose/crash"
	"example.com/gridlab/internal/diagnose/loop"
	"example.com/gridlab/internal/diagnose/repair"
)

// The analyzers, in the order in which they run and are told.
var (
	// screening may set a distraction aside, and so runs before the verdict is told.
	screening = []diagnose.Analyzer{}
	// quick needs a few runs at most.
	quick = []diagnose.Analyzer{crash.Analyzer, loop.Analyzer}
	// searching goes on for as long as it is allowed.
	searching = []diagnose.Analyzer{repair.Analyzer}
)
