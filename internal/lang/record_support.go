package lang

import (
	"context"
	"io/fs"
	"path"
)

// SupportFrom is [Workspace.SupportDir] for a helper that is all the files in a folder.
func (w *Workspace) SupportFrom(ctx context.Context, files fs.FS, folder string, build func(dir string) error) (string, error) {
	entries, err := fs.ReadDir(files, folder)
	if err != nil {
		return "", err
	}
	var helpers []Helper
	var texts []string
	for _, entry := range entries {
		text, err := fs.ReadFile(files, path.Join(folder, entry.Name()))
		if err != nil {
			return "", err
		}
		helpers, texts = append(helpers, Helper{entry.Name(), string(text)}), append(texts, string(text))
	}
	return w.SupportDir(ctx, helpers[0], func(dir string) error {
		for _, h := range helpers[1:] {
			if _, err := h.Write(dir); err != nil {
				return err
			}
		}
		return build(dir)
	}, texts...)
}
