// Package gridlab embeds the course, so that the gridlab command can write a
// working copy of it anywhere. The library is [example.com/gridlab/gridlib].
package gridlab

import "embed"

// Files holds the course: the module, its chapters and the command's source.
//
//go:embed go.mod go.sum [LR][IE][CA]* course.* [gidn][rmo][iact]* scripts/gridlab
var Files embed.FS
