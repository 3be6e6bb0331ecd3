// Package lang builds and runs a learner's source with the tools on the machine.
// It works on copies, in a temporary folder.
//
// A language is one [Language] value in a folder of its own, and package
// languages lists them. No code outside that folder asks which one it has.
package lang

import (
	"context"
	"time"

	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/gridlib/words"
	"example.com/gridlab/internal/lang/tokens"
	"example.com/gridlab/internal/run"
)

// Language is all that gridlab knows of one programming language.
type Language struct {
	Name    string
	Endings []string // of its files
	Syntax  *tokens.Syntax
	Tools   Tools
	Env     []string // added to the environment of its tools and its programs

	// CopyName returns the name under which a file is built. The learner's own
	// could be a module's (random.py), a test's (a_test.go) or unlike its class.
	CopyName func(f File) string
	// Build builds the copy that lies in dir as a judge would, and returns the command that runs it there.
	Build func(ctx context.Context, w *Workspace, dir string) (command []string, err error)
	// Crash reads the language's stack traces.
	Crash CrashPatterns
	// Outside finds the calls that reach files, processes or the network.
	Outside CallPatterns
	// Mark returns the edits that put two marks on the loop at a token: one before it, and the next in its body.
	Mark func(f *tokens.File, loop, mark int) []tokens.Edit
	// Harness prepares dir for a [Rig].
	Harness func(ctx context.Context, w *Workspace, dir string) (Harness, error)

	// The rest is optional.

	// Smallest is a program that does nothing, if an empty file is not one.
	Smallest string
	// Allowance returns the time that Baekjoon gives the language for a problem with that limit.
	Allowance func(limit time.Duration) time.Duration
	// Refuse returns why a file is not taken, if that is what a compiler's message means.
	Refuse func(w *Workspace, message string) words.Text
	// Dialects are the versions of the language to try, until one builds.
	Dialects []string
	// Adapt returns text, which is f's or a variant of it, as the copy must hold it.
	Adapt func(f File, text string) string
	// Inspect runs a failed case again in a way that tells more, and returns that outcome.
	Inspect func(ctx context.Context, w *Workspace, p *run.Program, c problem.Case, o problem.Outcome) problem.Outcome
	// Strict builds the file so that it stops at a fault which a judge's build may or may not survive.
	Strict func(ctx context.Context, w *Workspace) (*run.Program, error)
	// Unchecked says that a bad index need not stop a program.
	Unchecked bool
	// Recorder records a program's steps.
	Recorder Recorder
	// Script, if it is set, is the text of a recorder that a page can run in place of the program. It sends events.
	Script string
	// Forms makes a whole program of what a site takes in place of one.
	Forms Forms
}

// Tools says where a language's compiler or interpreter comes from.
type Tools struct {
	Programs []string // the preferred first
	Faster   string   // another of them, which judges offer for speed, or ""
	// Locate looks behind a program on PATH, which may be a version manager's script or a stub.
	Locate func(ctx context.Context, w *Workspace, path string) Installation
	// Version is the flag that prints the program's version.
	Version string

	Debian, Mac, Windows string // a package, a command, and a winget id
}

// Installation is a compiler or an interpreter, with all that it needs of the user's files.
type Installation struct {
	Program string   // empty if it does not work
	Reads   []string // its packages, where they do not lie with Program
	Env     []string

	// Only the compiler gets these. It runs none of the learner's code.
	Sources []string // the user's files that belong to the source
	Caches  []string // folders to write in
}

// Named returns a [Language.CopyName] that is the same for every file.
func Named(name string) func(File) string { return func(File) string { return name } }
