package trace

import (
	"os"
	"runtime"
	"strings"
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

// sources finds calls in the source files, and reads each file once. In a
// notebook, the file is the program that GoNB made of the cell.
type sources struct {
	files map[string][]string
	sites map[uintptr]*site // nil for a call inside Go or gridlib
}

// caller returns the innermost call on the stack that is the recorded code's own.
func (s *sources) caller() site {
	if s.sites == nil {
		s.files, s.sites = map[string][]string{}, map[uintptr]*site{}
	}
	var stack [24]uintptr
	for _, pc := range stack[:runtime.Callers(2, stack[:])] {
		found, known := s.sites[pc]
		if !known {
			found = s.find(pc)
			s.sites[pc] = found
		}
		if found != nil {
			return *found
		}
	}
	return site{}
}

func (s *sources) find(pc uintptr) *site {
	frame, _ := runtime.CallersFrames([]uintptr{pc}).Next()
	const gridlib = "example.com/gridlab/gridlib"
	for _, library := range []string{"runtime.", "internal/", gridlib + ".", gridlib + "/trace.", gridlib + "/internal/"} {
		if strings.HasPrefix(frame.Function, library) {
			return nil
		}
	}
	lines, known := s.files[frame.File]
	if !known {
		text, _ := os.ReadFile(frame.File) // without its source, a step has no line to show
		lines = strings.Split(string(text), "\n")
		s.files[frame.File] = lines
	}
	found := &site{pc, line{file: frame.File, number: frame.Line}}
	if 1 <= frame.Line && frame.Line <= len(lines) {
		found.line.text = strings.TrimSpace(lines[frame.Line-1])
	}
	return found
}
