package course

import (
	"context"
	"io"
	"os"
	"path/filepath"

	"example.com/gridlab/internal/files/cache"
)

// FindOrUnpack returns the course at or above dir. Outside any course it
// returns a copy of the embedded one in the cache, which is for reading only.
func FindOrUnpack(ctx context.Context, dir string, progress io.Writer) (root string, err error) {
	if root, ok := Find(dir); ok {
		return root, nil
	}
	return unpack(ctx, progress)
}

// Library returns the course whose gridlib a book's programs are built on: the
// one at root, or the command's own if that is of a release that laid them out otherwise.
func Library(ctx context.Context, root string, progress io.Writer) (string, error) {
	if _, err := os.Stat(filepath.Join(root, "internal", "book", "playground")); err == nil {
		return root, nil
	}
	return unpack(ctx, progress)
}

func unpack(ctx context.Context, progress io.Writer) (root string, err error) {
	part := cache.NewPart("course", cache.Contents(Files, "."))
	return part.Dir, part.Ensure(ctx, progress, func() error { return os.CopyFS(part.Dir, Files) })
}
