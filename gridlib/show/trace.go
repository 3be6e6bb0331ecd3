package show

import (
	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/internal/explain"
	"example.com/gridlab/internal/lang/golang/probe"
)

// Trace runs code, which is any plain Go, and shows a player of its steps: the
// source with the line that ran, the variables, and each grid with the cells
// that were read and written. An index out of range, a panic or an endless loop
// becomes the last step, and does not fail the cell.
//
//	show.Trace(func() { rotateOnce(a) }, show.Caption("One rotation."))
//
// The steps are recorded in a second copy of the cell's program, so the
// statements before this call run again there. Give random numbers a seed.
func Trace(code func(), options ...TraceOption) {
	settings := traceSettings{Options: probe.Options{Pictures: map[string]problem.Picture{}}}
	for _, option := range options {
		option(&settings)
	}
	switch t, err := record(code, settings.Options); {
	case err != nil:
		showUntraced(err)
	case t != nil:
		display(explain.Trace(lang, t, explain.Options{Caption: settings.caption}))
	}
}

func showUntraced(err error) {
	Text(lang.Say("The steps of this code could not be recorded: %v", "이 코드의 실행 단계를 기록하지 못했습니다: %v", err))
}

// TraceOption adjusts a [Trace].
type TraceOption func(*traceSettings)

type traceSettings struct {
	probe.Options
	caption string
}

// Caption gives the player a caption.
func Caption(text string) TraceOption { return func(s *traceSettings) { s.caption = text } }

// Skip makes one step of each call of the named functions.
func Skip(functions ...string) TraceOption {
	return func(s *traceSettings) { s.Skip = append(s.Skip, functions...) }
}

// Hide leaves the named variables out of the player.
func Hide(variables ...string) TraceOption {
	return func(s *traceSettings) { s.Hide = append(s.Hide, variables...) }
}

// AsClouds draws the named grids as boards, on which 1 is a cloud.
func AsClouds(grids ...string) TraceOption { return drawAs(problem.Clouds, grids) }

// AsFlags draws the named grids as heatmaps of flag values, on which -1 is a cloud.
func AsFlags(grids ...string) TraceOption { return drawAs(problem.FlagValues, grids) }

func drawAs(picture problem.Picture, grids []string) TraceOption {
	return func(s *traceSettings) {
		for _, name := range grids {
			s.Pictures[name] = picture
		}
	}
}
