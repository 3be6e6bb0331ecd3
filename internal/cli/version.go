package cli

import (
	"runtime/debug"

	"example.com/gridlab/internal/course"
)

// release is set by scripts/package.
var release string

// version names the release, or else the course folder or the commit that the
// command was built from.
func version() string {
	if release != "" {
		return release
	}
	if v := course.BuiltFrom(); v != "" {
		return v
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" && info.Main.Version != "(devel)" {
		return info.Main.Version
	}
	return "devel"
}
