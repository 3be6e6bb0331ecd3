// Package gridlab embeds the course, so that the gridlab command can write a
// working copy of it anywhere. The library is [example.com/gridlab/gridlib].
package gridlab

import "embed"

// Files holds the course: the module, its chapters and the command's source.
//
// Of the editions, only chapters are named: a learner saves notebooks beside
// them, and one with a quote in its name would stop the command from building.
// In a course folder, "course.*" takes in course.lock too.
//
//go:embed go.mod go.sum LICENSE README.md README.ko.md course.* gridlib images docs scripts/gridlab
//go:embed scripts/gridlab/_tool notebooks/src notebooks/programs notebooks/*/[0-9][0-9]-*.ipynb
var Files embed.FS
