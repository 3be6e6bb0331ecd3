// Package compose turns a notebook's cells into the Go program that GoNB would
// make of them. It needs no machine, so it runs in the book's pages too.
//
// Each declaration keeps its place through a line directive. The compiler and
// the runtime therefore name the cell and its own line, as in /cell-7.go:3.
package compose

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// Cell is a code cell.
type Cell struct {
	Source   string `json:"source"`
	Setup    bool   `json:"setup,omitzero"`    // its shell commands only prepare a kernel
	Rejected bool   `json:"rejected,omitzero"` // it is known not to compile, so it declares nothing for later cells
	Edited   bool   `json:"edited,omitzero"`   // it is the reader's, and may be half written
}

// Program is what a cell comes to. If Errors or Machine is set, nothing else is.
type Program struct {
	Source  string   `json:"source"`
	Imports []string `json:"imports"`
	Args    []string `json:"args"`
	Env     []string `json:"env"`
	Idle    bool     `json:"idle"` // it only declares, so to compile it is enough

	Errors  string `json:"errors"`  // one to a line, as the compiler writes them
	Machine string `json:"machine"` // the command, package or function that needs a real machine
}

// FileName returns the name that positions in the cell at an index have.
func FileName(index int) string { return fmt.Sprintf("/cell-%d.go", index+1) }

// Cells returns the program of the last cell, with what it needs of the
// declarations above it. The rest are left out, so that a half-written
// exercise stops only the cells that use it.
func Cells(cells []Cell, library Library) Program {
	var s scope
	var own *parsed
	var env []string
	for i, cell := range cells {
		own = parse(FileName(i), cell)
		env = append(env, own.env...)
		if !cell.Rejected || i == len(cells)-1 {
			s.add(own)
		}
	}
	if own.machine != "" || own.errors != "" {
		return own.refusal()
	}
	chosen := s.closure(s.declaredBy(own))
	if refusal, refused := s.refusal(chosen, library); refused {
		return refusal
	}
	idle := !slices.ContainsFunc(chosen, func(d *declaration) bool { return d.cell == own && (d.acts || d.is("main")) })
	chosen = s.withEffects(chosen, library)
	program := s.write(chosen, library)
	program.Args, program.Env, program.Idle = own.args, env, idle
	return program
}

// withEffects adds the declarations above that run though nothing names them.
func (s *scope) withEffects(chosen []*declaration, library Library) []*declaration {
	var settings []*declaration
	for _, d := range s.declarations {
		switch more := s.closure([]*declaration{d}); {
		case !d.acts, d.cell.Edited && d.keyword == "var":
		case d.cell.Setup && !d.cell.Edited:
			settings = append(settings, d)
		default:
			if _, refused := s.refusal(more, library); !refused {
				chosen = s.closure(append(chosen, more...))
			}
		}
	}
	// Setting up a package that the cell does not use would double its time to link.
	used := s.packagesOf(chosen, library)
	for _, d := range settings {
		for name := range s.packagesOf([]*declaration{d}, library) {
			if used[name].path != "" {
				chosen = s.closure(append(chosen, d))
			}
		}
	}
	return chosen
}

// refusal says why the declarations cannot be a program here.
func (s *scope) refusal(chosen []*declaration, library Library) (Program, bool) {
	for _, d := range chosen {
		if d.cell.errors != "" {
			return Program{Errors: d.cell.errors}, true
		}
	}
	if refusal, refused := library.refusal(s.packagesOf(chosen, library)); refused {
		return refusal, true
	}
	reader := readsMachineFiles(chosen)
	return Program{Machine: reader}, reader != ""
}

func (s *scope) write(chosen []*declaration, library Library) (p Program) {
	packages := s.packagesOf(chosen, library)
	var source strings.Builder
	source.WriteString("package main\n\n")
	for _, use := range sortedImports(packages) {
		fmt.Fprintf(&source, "import %s %q\n", use.alias, use.path)
		p.Imports = append(p.Imports, use.path)
	}
	// GoNB writes variables and functions in the order of their names, and Go initialises them as written.
	slices.SortStableFunc(chosen, func(a, b *declaration) int { return cmp.Compare(a.names[0].key, b.names[0].key) })
	for _, d := range chosen {
		text := d.code()
		if d.is("main") && d.cell.marked && packages["flag"].path == "flag" {
			text = strings.Replace(text, "{", "{ flag.Parse();", 1)
		}
		fmt.Fprintf(&source, "\n%s\n", text)
	}
	if !slices.ContainsFunc(chosen, func(d *declaration) bool { return d.is("main") }) {
		source.WriteString("\nfunc main() {}\n")
	}
	p.Source = source.String()
	return p
}
