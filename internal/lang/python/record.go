package python

import (
	"context"
	_ "embed"

	"example.com/gridlab/internal/lang"
	"example.com/gridlab/internal/tape"
)

//go:embed helpers/record.py
var recordSource string

// slowness is how many times fewer steps a Python program may make, so that it is stopped as soon as others are.
const slowness = 5

func recorder(_ context.Context, w *lang.Workspace) (lang.Record, error) {
	p, err := w.BuildWith(w.File.Text, func(dir string) ([]string, error) {
		script, err := lang.Helper{Name: "gridlab_record.py", Text: recordSource}.Write(dir)
		return []string{w.Tool, script}, err
	})
	if err != nil {
		return nil, err
	}
	return func(ctx context.Context, input string, limits tape.Limits) (*tape.Tape, error) {
		limits.Steps = min(limits.Steps, tape.Usual.Steps/slowness)
		return w.Recording(p)(ctx, input, limits)
	}, nil
}
