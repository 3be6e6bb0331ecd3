// This is what "go tool gridlab" runs: the same command, but it reads the
// course from the folder that it was built in.
//
// To embed the course, it would have to compile the package in the top folder.
// A learner's main.cpp or main.go there, which is where a terminal opens, would
// then break every command. The underscore keeps "go install ./..." from
// finding a second gridlab.
package main

import (
	"cmp"
	"path/filepath"
	"runtime"

	"example.com/gridlab/internal/cli"
	"example.com/gridlab/internal/course"
)

func main() {
	dir := "." // under -trimpath, the source's folder is unknown
	if _, source, _, _ := runtime.Caller(0); filepath.IsAbs(source) {
		dir = filepath.Dir(source)
	}
	root, _ := course.Find(dir)
	cli.Main(course.InFolder(cmp.Or(root, dir)))
}
