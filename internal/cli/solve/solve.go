// Package solve answers "gridlab solve PROBLEM [FILE]" before the rest of the
// command has started. Loading the fonts, the Markdown parser and the type
// checker takes more time and memory than solving a judge's largest input.
//
// Go initialises packages in the order of their paths, each as soon as its
// imports are ready. So this one imports only gridlib and a few standard
// packages, and TestSolveLoadsNoFontsAndNoParsers notices if that changes.
package solve

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"example.com/gridlab/gridlib/judge"
	"example.com/gridlab/gridlib/problem/catalog"
	"example.com/gridlab/gridlib/words"
)

// init leaves a call with --help, a slip or a terminal to package cli.
func init() {
	args, lang := cutLang(os.Args[1:])
	if len(args) == 2 {
		args = []string{args[0], args[1], "-"}
	}
	if len(args) != 3 || args[0] != "solve" || !slices.Contains(catalog.Names(), args[1]) {
		return
	}
	input, file := os.Stdin, args[2]
	if info, err := os.Stat(file); err == nil && info.Mode().IsRegular() && file[0] != '-' {
		input, _ = os.Open(file) // if it cannot be opened, Stat fails below
	} else if file != "-" {
		return
	}
	if info, err := input.Stat(); err != nil || info.Mode()&os.ModeCharDevice != 0 {
		return
	}
	if err := Explain(judge.Problem(args[1]).Solve(os.Stdout, input), file, lang); err != nil {
		fmt.Fprintln(os.Stderr, "gridlab:", err)
		os.Exit(1)
	}
	os.Exit(0)
}

// cutLang takes one valid --lang out of args. Without one, the locale decides.
func cutLang(args []string) (rest []string, lang words.Lang) {
	for _, lang := range []words.Lang{words.English, words.Korean} {
		if i := slices.Index(args, "--lang="+string(lang)); i >= 0 {
			return slices.Concat(args[:i], args[i+1:]), lang
		}
		if i := slices.Index(args, "--lang"); i >= 0 && i+1 < len(args) && args[i+1] == string(lang) {
			return slices.Concat(args[:i], args[i+2:]), lang
		}
	}
	return args, LocaleLang()
}

// Explain gives a fault in the input its file's name and the user's language.
// It returns any other error, and nil, as they are.
func Explain(err error, file string, lang words.Lang) error {
	fault, ok := errors.AsType[*judge.Error](err)
	if !ok {
		return err
	}
	if file != "-" {
		return fmt.Errorf("%s: %s", file, fault.In(lang))
	}
	return errors.New(fault.In(lang))
}

// LocaleLang returns the language that the user's locale asks for.
func LocaleLang() words.Lang {
	locale := cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG"))
	if locale == "ko" || strings.HasPrefix(locale, "ko_") || strings.HasPrefix(locale, "ko.") {
		return words.Korean
	}
	return words.English
}
