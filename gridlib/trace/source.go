package trace

import (
	"runtime"
	"strings"

	"example.com/gridlab/internal/run/guard"
)

// site is one call in the recorded code. A line may hold several.
type site struct {
	pc   uintptr
	line line
}

type line struct {
	file   string
	number int
	text   string
}

// sources holds the calls that have been seen on the stack; one inside Go or
// gridlib is the zero site. In a notebook, the file is the program that GoNB made of the cell.
type sources map[uintptr]site

// caller returns the innermost call on the stack that is the recorded code's own.
func (s sources) caller() site {
	var stack [24]uintptr
	for _, pc := range stack[:runtime.Callers(2, stack[:])] {
		if _, known := s[pc]; !known {
			s[pc] = siteOf(pc)
		}
		if s[pc].pc != 0 {
			return s[pc]
		}
	}
	return site{}
}

func siteOf(pc uintptr) site {
	frame, _ := runtime.CallersFrames([]uintptr{pc}).Next()
	const gridlib = "example.com/gridlab/gridlib"
	for _, library := range []string{"runtime.", "internal/", gridlib + ".", gridlib + "/trace.", gridlib + "/internal/"} {
		if strings.HasPrefix(frame.Function, library) {
			return site{}
		}
	}
	return site{pc, line{frame.File, frame.Line, guard.Line(frame.File, frame.Line)}}
}
