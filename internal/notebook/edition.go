package notebook

import (
	"crypto/sha256"
	"fmt"
	"strings"

	"example.com/gridlab/gridlib/words"
	"example.com/gridlab/internal/files/written"
)

// edition is a chapter in one language.
type edition struct {
	chapter *chapter
	lang    string
	cells   []sourceCell // what the reader gets
	proofs  []sourceCell // each solution with its exercise's check: run last, then dropped

	wrong []wrongAnswer // in a chapter's first edition, the last of the proofs checks these
}

func (c *chapter) edition(lang string) *edition {
	e := &edition{chapter: c, lang: lang}
	var check string // the latest exercise, from its %% on
	for _, cell := range c.cells {
		text, tags := string(cell.Source), cell.Tags()
		if cell.Type == Markdown {
			if cell.Tagged(lang) {
				prose := c.withFolds(strings.TrimSpace(text), lang)
				e.cells = append(e.cells, sourceCell{newCell(Markdown, prose, tags[1:]), cell.line})
			}
			continue
		}
		text, _ = translate(text, half(lang)) // validate has seen any error
		if cell.Tagged(tagWrong) {
			answers, _ := wrongAnswers(text, cell.line)
			for _, w := range answers {
				if _, w.check, _ = strings.Cut(check, "\n"); lang == c.languages()[0] {
					e.wrong = append(e.wrong, w)
				}
			}
			continue
		}
		if cell.Tagged(tagSolution) {
			text += "\n\n" + check // so that it can be pasted over the exercise
			folded := fmt.Sprintf("<details><summary>%s</summary>\n\n```go\n%s\n```\n\n</details>",
				words.Lang(lang).Say("Solution", "풀이"), text)
			e.cells = append(e.cells, sourceCell{newCell(Markdown, folded, tags), cell.line})
			e.proofs = append(e.proofs, sourceCell{newCell(Code, text, tags), cell.line})
			continue
		}
		if cell.Tagged(tagExercise) {
			check = text[mainMarker.FindStringIndex(text)[0]:]
		}
		e.cells = append(e.cells, sourceCell{newCell(Code, text, tags), cell.line})
	}
	if e.wrong != nil {
		e.proofs = append(e.proofs, sourceCell{newCell(Code, wrongProgram(e.wrong), []any{tagWrong}), e.wrong[0].line})
	}
	markSignpost(e.cells)
	// An id comes from the cell's text, so adding a cell leaves the others' ids alone.
	repeats := map[Text]int{}
	for _, cells := range [][]sourceCell{e.cells, e.proofs} {
		for i, cell := range cells {
			cells[i].ID = digest(cell.Source, repeats[cell.Source])
			repeats[cell.Source]++
		}
	}
	return e
}

// path returns the notebook's place in the course.
func (e *edition) path() string { return "notebooks/" + e.lang + "/" + e.chapter.name + ".ipynb" }

// code returns the cells that the kernel runs.
func (e *edition) code() []*sourceCell {
	var code []*sourceCell
	for _, cells := range [][]sourceCell{e.cells, e.proofs} {
		for i := range cells {
			if cells[i].Type == Code {
				code = append(code, &cells[i])
			}
		}
	}
	return code
}

// program returns the notebook that the kernel runs.
func (e *edition) program() *Notebook {
	var cells []Cell
	for _, cell := range e.code() {
		cells = append(cells, cell.Cell)
	}
	return newNotebook(cells)
}

// takeOutputs gives the edition the outputs of a run of its program.
func (e *edition) takeOutputs(ran *Notebook) {
	for i, cell := range e.code() {
		cell.Count, cell.Outputs = ran.Cells[i].Count, ran.Cells[i].Outputs
		if cell.Tagged(tagRaises) {
			cell.Outputs = withPlainError(cell.Cell)
		}
	}
}

// notebook returns the notebook that the reader gets.
func (e *edition) notebook() *Notebook {
	var cells []Cell
	for _, cell := range e.cells {
		cells = append(cells, cell.Cell)
	}
	nb := newNotebook(cells)
	nb.Metadata["gridlab"] = map[string]any{"cells": written.Stamp(nb.Bytes()), "chapter": e.chapter.name, "lang": e.lang}
	return nb
}

// Stamp returns what a build recorded in the notebook under key: "chapter" or
// "lang". It is empty for a notebook that no build made.
func (nb *Notebook) Stamp(key string) string {
	stamp, _ := nb.Metadata["gridlab"].(map[string]any)
	return Joined(stamp[key])
}

// edited reports whether a person has changed the notebook since it was built.
func (nb *Notebook) edited() bool { return nb.Stamp("cells") != written.Stamp(nb.Bytes()) }

func digest(parts ...any) string {
	sum := sha256.New()
	for _, part := range parts {
		fmt.Fprintf(sum, "%v\x00", part)
	}
	return fmt.Sprintf("%.6x", sum.Sum(nil))
}
