// Package lang builds and runs a learner's source with the tools on the machine.
// It works on copies, in a temporary folder.
//
// A language is one [Language] value in a folder of its own, and package
// languages lists them. No code outside that folder asks which one it has.
package lang

import (
	"context"

	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/internal/lang/tokens"
	"example.com/gridlab/internal/run"
)

// Language is all that gridlab knows of one programming language.
type Language struct {
	Name    string
	Endings []string // of its files
	Syntax  tokens.Language
	Tools   Tools
	Env     []string // added to the environment of its tools and its programs

	// CopyName returns the name under which a file is built. The learner's own
	// could be a module's (random.py), a test's (a_test.go) or unlike its class.
	CopyName func(f File) string
	// Build builds the copy that lies in dir as a judge would, and returns the command that runs it there.
	Build func(ctx context.Context, w *Workspace, dir string) (command []string, err error)
	// Crash reads the language's stack traces.
	Crash CrashPatterns
	// Mark returns the edits that put two marks on the loop at a token: one before it, and the next in its body.
	Mark func(f *tokens.File, loop, mark int) []tokens.Edit
	// Harness prepares dir for a [Rig].
	Harness func(ctx context.Context, w *Workspace, dir string) (Harness, error)

	// The rest is optional.

	// Dialects are the versions of the language to try, until one builds.
	Dialects []string
	// Adapt returns text, which is f's or a variant of it, as the copy must hold it.
	Adapt func(f File, text string) string
	// Inspect runs a failed case again in a way that tells more, and returns that outcome.
	Inspect func(ctx context.Context, w *Workspace, p *run.Program, c problem.Case, o problem.Outcome) problem.Outcome
	// Unchecked says that a bad index need not stop a program.
	Unchecked bool
	// Recorder records a program's steps.
	Recorder Recorder
	// Forms makes a whole program of what a site takes in place of one.
	Forms Forms
}

// Tools says where a language's compiler or interpreter comes from.
type Tools struct {
	Programs []string // the preferred first
	// Resolve, if it is set, returns the program that one on PATH stands for, or "".
	Resolve func(ctx context.Context, path string) string
	// Version is the flag that prints the program's version.
	Version string

	Debian, Mac, Windows string // a package, a command, and a winget id
}

// Named returns a [Language.CopyName] that is the same for every file.
func Named(name string) func(File) string { return func(File) string { return name } }
