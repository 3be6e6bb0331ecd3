package notebook

import (
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/scanner"
	"go/token"
	"slices"
	"strings"
)

// wrongAnswer is a plausible answer to an exercise, which its check must reject.
type wrongAnswer struct {
	line  int      // in the chapter's source
	code  string   // declarations
	names []string // what they declare
	check string   // the statements after the exercise's %%
}

// wrongAnswers splits a cell tagged "wrong". A new answer starts wherever a name is declared again.
func wrongAnswers(cell string, line int) ([]wrongAnswer, error) {
	const lead = "package main;"
	files := token.NewFileSet()
	file, err := parser.ParseFile(files, "", lead+cell, parser.SkipObjectResolution)
	if err != nil {
		return nil, fmt.Errorf("wrong answers are declarations only, and these do not parse: %w", err)
	}
	var answers []wrongAnswer
	for _, decl := range file.Decls {
		from, to, names := files.Position(decl.Pos()), files.Position(decl.End()), declared(decl)
		if answers == nil ||
			slices.ContainsFunc(names, func(name string) bool { return slices.Contains(answers[len(answers)-1].names, name) }) {
			answers = append(answers, wrongAnswer{line: line + from.Line - 1})
		}
		last := &answers[len(answers)-1]
		last.code += (lead + cell)[from.Offset:to.Offset] + "\n\n"
		last.names = append(last.names, names...)
	}
	if answers == nil {
		return nil, errors.New("this cell holds no wrong answer")
	}
	return answers, nil
}

func declared(decl ast.Decl) (names []string) {
	ast.Inspect(decl, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.GenDecl:
			return true
		case *ast.FuncDecl:
			if node.Recv == nil {
				names = append(names, node.Name.Name)
			}
		case *ast.TypeSpec:
			names = append(names, node.Name.Name)
		case *ast.ValueSpec:
			for _, name := range node.Names {
				names = append(names, name.Name)
			}
		}
		return false
	})
	return slices.DeleteFunc(names, func(name string) bool { return name == "_" })
}

// renamed returns code in which each of the answer's names has the suffix.
func (w wrongAnswer) renamed(code, suffix string) string {
	var tokens scanner.Scanner
	file := token.NewFileSet().AddFile("", -1, len(code))
	tokens.Init(file, []byte(code), nil, 0)
	var out strings.Builder
	for copied, previous := 0, token.ILLEGAL; ; {
		pos, kind, text := tokens.Scan()
		if kind == token.EOF {
			return out.String() + code[copied:]
		}
		if kind == token.IDENT && previous != token.PERIOD && slices.Contains(w.names, text) {
			end := file.Offset(pos) + len(text)
			out.WriteString(code[copied:end] + suffix)
			copied = end
		}
		previous = kind
	}
}

// nextWrongAnswer is displayed before the verdicts on each wrong answer.
const nextWrongAnswer = "<!-- next wrong answer -->"

// wrongProgram returns one cell that checks all the answers, because each cell costs a link.
func wrongProgram(answers []wrongAnswer) string {
	declarations, main := "// The wrong answers\nimport \"github.com/janpfeifer/gonb/gonbui\"\n\n", "%%\n"
	for i, w := range answers {
		suffix := fmt.Sprint("_wrong", i+1)
		declarations += w.renamed(w.code, suffix)
		main += fmt.Sprintf("gonbui.DisplayHTML(%q)\n{\n%s\n}\n", nextWrongAnswer, w.renamed(w.check, suffix))
	}
	return declarations + main
}

// acceptedWrongAnswers returns an error for each wrong answer that the run did not reject.
func (e *edition) acceptedWrongAnswers() error {
	if e.wrong == nil {
		return nil
	}
	pages := strings.Split(e.proofs[len(e.proofs)-1].Displayed("text/html"), nextWrongAnswer)[1:]
	var errs []error
	for i, w := range e.wrong {
		rejections := 0
		if i < len(pages) {
			_, rejections = countVerdicts(pages[i])
		}
		if rejections == 0 {
			errs = append(errs,
				e.chapter.errorAt(w.line, "the exercise's check does not reject this wrong answer; give it an input that does"))
		}
	}
	return errors.Join(errs...)
}
