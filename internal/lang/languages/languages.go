// Package languages is the list of languages, and finds the sources among a user's files.
package languages

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"example.com/gridlab/internal/lang"
	"example.com/gridlab/internal/lang/c"
	"example.com/gridlab/internal/lang/golang"
	"example.com/gridlab/internal/lang/java"
	"example.com/gridlab/internal/lang/js"
	"example.com/gridlab/internal/lang/python"
)

// All returns every language.
func All() []*lang.Language {
	return []*lang.Language{c.C(), c.CPP(), java.Language(), python.Language(), js.Language(), golang.Language()}
}

// Names returns the names of the languages, as in "C, C++ or Go".
func Names() string {
	var names []string
	for _, language := range All() {
		names = append(names, language.Name)
	}
	last := len(names) - 1
	return strings.Join(names[:last], ", ") + " or " + names[last]
}

// Of returns the language that a file's name stands for, or nil.
func Of(path string) *lang.Language {
	for _, ending := range []string{filepath.Ext(path), strings.ToLower(filepath.Ext(path))} {
		for _, language := range All() {
			if slices.Contains(language.Endings, ending) {
				return language
			}
		}
	}
	return nil
}

// Read reads a source in any of the languages.
func Read(path string) (lang.File, error) {
	language := Of(path)
	if language == nil {
		return lang.File{}, fmt.Errorf("%s is not %s source", path, Names())
	}
	return lang.Read(language, path)
}
