package cli

import (
	"fmt"
	"runtime/debug"

	"github.com/alecthomas/kong"

	"example.com/gridlab/scripts/gridlab/internal/course"
)

// release is set by scripts/package.
var release string

type versionFlag bool

func (versionFlag) BeforeReset(app *kong.Kong) error {
	fmt.Fprintln(app.Stdout, "gridlab", version())
	app.Exit(0)
	return nil
}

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
