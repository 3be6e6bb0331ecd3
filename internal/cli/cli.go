// Package cli is the gridlab command: its flags, and one thin file for each subcommand.
package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"

	"github.com/alecthomas/kong"

	"example.com/gridlab/gridlib/problem/catalog"
	"example.com/gridlab/gridlib/words"
	"example.com/gridlab/internal/course"
	"example.com/gridlab/internal/lab/voice"
)

// globals holds the flags that every command takes.
type globals struct {
	Lang words.Lang `enum:"en,ko" default:"${lang}" help:"Language of chapters, captions and hints: en or ko. The default follows the locale."`
}

// commandLine is the grammar of the command.
type commandLine struct {
	globals
	Version kong.VersionFlag `help:"Print gridlab's version."`

	Lab    labCmd    `cmd:"" help:"Open the course in JupyterLab, setting up whatever is missing."`
	Check  checkCmd  `cmd:"" help:"Judge a program in any language, and show why it is wrong."`
	Solve  solveCmd  `cmd:"" help:"Read a judge's input and print the answer."`
	Draw   drawCmd   `cmd:"" help:"Draw a judge's input as a figure, an animation or a walk-through."`
	Trace  traceCmd  `cmd:"" help:"Step through a program on an input, with its grids drawn."`
	Export exportCmd `cmd:"" help:"Write notebooks as HTML files, or the whole course as a book."`
	Init   initCmd   `cmd:"" help:"Write a copy of the course, or restore and update one. Your changes are kept."`
	Doctor doctorCmd `cmd:"" help:"Check everything from Go to a running cell, and say how to mend each fault."`
	Build  buildCmd  `cmd:"" help:"For authors: regenerate notebooks/en, notebooks/ko and images/ from their sources."`
}

// usageError is an error in how the command was called. It exits with status 2.
type usageError struct{ error }

// errReported exits with status 1 and no message: the output has said it all.
var errReported = errors.New("already reported")

// Main runs the command on the program's arguments, and exits. files is the
// course that it writes copies of.
func Main(files fs.FS) {
	course.Files = files
	os.Exit(execute(os.Args[1:]))
}

func execute(args []string) int {
	var cli commandLine
	parser := kong.Must(&cli,
		kong.Name("gridlab"),
		kong.Description("A Go tutorial on two grid problems: rotating rings and counting clouds."),
		kong.Vars{"version": "gridlab " + version(), "lang": string(localeLang()),
			"problems": strings.Join(catalog.Names(), ",")},
	)
	if len(args) == 0 { // the list of commands helps more than an error would
		parser.Stdout, parser.Exit, args = os.Stderr, func(int) { os.Exit(2) }, []string{"--help"}
	}
	call, err := parser.Parse(args)
	if err != nil {
		fmt.Fprintf(os.Stderr, "gridlab: %v\nRun \"gridlab --help\" for usage.\n", err)
		return 2
	}
	voice.Lang = cli.Lang
	switch err := call.Run(&cli.globals); {
	case err == nil:
		return 0
	case errors.Is(err, errReported):
		return 1
	case errors.Is(err, context.Canceled):
		fmt.Fprintln(os.Stderr, "gridlab: interrupted")
		return 1
	default:
		fmt.Fprintln(os.Stderr, "gridlab:", err)
		if errors.As(err, &usageError{}) {
			return 2
		}
		return 1
	}
}

// localeLang returns the language that the user's locale asks for.
func localeLang() words.Lang {
	locale := cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG"))
	if locale == "ko" || strings.HasPrefix(locale, "ko_") || strings.HasPrefix(locale, "ko.") {
		return words.Korean
	}
	return words.English
}
