package golang

import (
	"context"
	"path/filepath"

	"example.com/gridlab/internal/lang"
	"example.com/gridlab/internal/lang/golang/stepper"
	"example.com/gridlab/internal/tape"
)

func recorder(_ context.Context, w *lang.Workspace) (lang.Record, error) {
	dir, err := w.Folder()
	if err != nil {
		return nil, err
	}
	return func(ctx context.Context, input string) (*tape.Tape, error) {
		return stepper.Program(ctx, filepath.Join(dir, w.File.CopyName()), []byte(input))
	}, w.File.WriteCopy(dir, w.File.Text)
}
