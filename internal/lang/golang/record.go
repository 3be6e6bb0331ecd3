package golang

import (
	"context"
	"errors"
	"io"
	"path/filepath"
	"strings"

	"example.com/gridlab/internal/course"
	"example.com/gridlab/internal/lang"
	"example.com/gridlab/internal/tape"
)

// recorder builds the file with probes. Such a program holds a builder, and writes a whole tape as it ends.
func recorder(ctx context.Context, w *lang.Workspace) (lang.Record, error) {
	p, err := w.BuildWith(w.File.Text, func(dir string) ([]string, error) {
		// The probes must be this command's own, whatever course the file lies in.
		module, err := course.FindOrUnpack(ctx, dir, io.Discard)
		if err != nil {
			return nil, err
		}
		w.Allow(module)
		// The helper is built by the user's own Go, since only that can read the packages that it has compiled.
		const retrace = "example.com/gridlab/internal/lang/golang/rebuild/retrace"
		err = w.Compile(ctx, dir, w.Tool, "run", "-C", module, retrace, filepath.Join(dir, w.File.CopyName()), dir)
		return []string{filepath.Join(dir, "traced.exe")}, err
	})
	if err != nil {
		return nil, errors.New(w.File.Restore(strings.TrimSuffix(err.Error(), "\nexit status 1\n")))
	}
	return func(ctx context.Context, input string, limits tape.Limits) (*tape.Tape, error) {
		var t *tape.Tape
		o, err := lang.RunRecorded(ctx, p, input, limits, func(saved io.Reader) (err error) {
			t, err = tape.Read(saved)
			return err
		})
		if errors.Is(err, io.EOF) { // it was killed, or failed before main
			b := tape.NewBuilder(tape.Listing(w.File.Text))
			b.Add(w.Ending(o))
			return b.Tape(), nil
		}
		return t, err
	}, nil
}
