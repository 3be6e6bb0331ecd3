package folder

import (
	"embed"
	"io/fs"
)

//go:embed example
var example embed.FS

// Example returns the files of a working problem, for a leader to edit.
func Example() fs.FS {
	files, _ := fs.Sub(example, "example") // the name is valid
	return files
}
