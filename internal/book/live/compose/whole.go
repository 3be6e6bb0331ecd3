package compose

import (
	"go/token"
	"strings"
)

// Whole returns the program of a source file that stands alone, as for a judge.
// Nothing is added to it or left out, and its positions are those of a first cell.
func Whole(source string, library Library) Program {
	source = "//line " + FileName(0) + ":1:1\n" + strings.TrimPrefix(source, "\uFEFF") + "\n"
	files := token.NewFileSet()
	file, faults := parseFile(files, FileName(0), source)
	if faults != "" {
		return Program{Errors: faults}
	}
	if file.Name.Name != "main" {
		return Program{Errors: files.Position(file.Name.Pos()).String() + ": a program's package is main\n"}
	}
	program, packages := Program{Source: source}, map[string]importUse{}
	for _, use := range importsOf(files, file) {
		packages[use.path], program.Imports = use, append(program.Imports, use.path)
	}
	if refusal, refused := library.refusal(packages); refused {
		return refusal
	}
	return program
}

// Imports returns the paths that a cell imports in so many words.
func Imports(cell Cell) (paths []string) {
	for _, use := range parse(FileName(0), cell).imports {
		paths = append(paths, use.path)
	}
	return paths
}

// Declared returns the names that a cell declares for later cells.
func Declared(cell Cell) (names []string) {
	for _, d := range parse(FileName(0), cell).declarations {
		if !d.is("main") && !d.is("_") {
			names = append(names, d.names[0].key)
		}
	}
	return names
}
