// Gridlab opens, builds and exports the gridlab course, and solves, draws and
// checks its two problems. Run "gridlab --help" for the commands.
//
// Results go to stdout; progress and errors go to stderr. The exit status is
// 0 on success, 1 for bad input or a failed check, and 2 for wrong usage.
package main

import (
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/alecthomas/kong"
)

// globals holds the flags that every command takes.
type globals struct {
	Lang string `enum:"en,ko" default:"${lang}" help:"Language of chapters, captions and hints: en or ko. The default follows the locale."`
}

// commands is filled by the file of each command.
var commands []kong.Option

// usageError is an error in how the command was called. It exits with status 2.
type usageError struct{ error }

// errReported exits with status 1 and no message: the output has said it all.
var errReported = errors.New("already reported")

func main() { os.Exit(run(os.Args[1:])) }

func run(args []string) int {
	var cli globals
	parser := kong.Must(&cli, append(commands,
		kong.Name("gridlab"),
		kong.Description("A Go tutorial on two grid problems: rotating rings and counting clouds."),
		kong.Vars{"lang": localeLang()},
	)...)
	call, err := parser.Parse(args)
	if err != nil {
		fmt.Fprintf(os.Stderr, "gridlab: %v\nRun \"gridlab --help\" for usage.\n", err)
		return 2
	}
	switch err := call.Run(&cli); {
	case err == nil:
		return 0
	case errors.Is(err, errReported):
		return 1
	default:
		fmt.Fprintln(os.Stderr, "gridlab:", err)
		if errors.As(err, &usageError{}) {
			return 2
		}
		return 1
	}
}

// localeLang returns the edition that the user's locale asks for.
func localeLang() string {
	for _, name := range []string{"LC_ALL", "LC_MESSAGES", "LANG"} {
		if locale := os.Getenv(name); locale != "" {
			if strings.HasPrefix(locale, "ko_") || strings.HasPrefix(locale, "ko.") || locale == "ko" {
				return "ko"
			}
			break
		}
	}
	return "en"
}
