package lang

import (
	"context"
	"io/fs"
	"os"
)

// RecorderDir is [Workspace.SupportDir] for a recorder, whose sources are the files in helpers/record.
func (w *Workspace) RecorderDir(ctx context.Context, embedded fs.FS, command ...string) (string, error) {
	// None of this can fail on embedded files.
	files, _ := fs.Sub(embedded, "helpers/record")
	names, _ := fs.Glob(files, "*")
	all := Helper{Name: "recorder.txt"}
	for _, name := range names {
		text, _ := fs.ReadFile(files, name)
		all.Text += string(text)
	}
	return w.SupportDir(ctx, all, func(dir string) error {
		if err := os.CopyFS(dir, files); err != nil {
			return err
		}
		return w.Compile(ctx, dir, command...)
	})
}
