package notebook

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// Languages are the course's editions. Prose cells come in this order.
var Languages = []string{"en", "ko"}

// The tags of code cells.
const (
	tagSetup    = "setup"
	tagDrawing  = "drawing"
	tagTiming   = "timing"
	tagExercise = "exercise"
	tagSolution = "solution"
	tagWrong    = "wrong"
	tagMachine  = "machine"
	tagRepeat   = "repeat"
	tagAside    = "aside"            // prose may have it too
	tagRaises   = "raises-exception" // Jupyter's own
)

var codeTags = []string{
	tagSetup, tagDrawing, tagTiming, tagExercise, tagSolution, tagWrong, tagMachine, tagRepeat, tagAside, tagRaises,
}

// half returns which side of a ‖ a language takes.
func half(lang string) int { return slices.Index(Languages, lang) }

// chapter is one file of notebooks/src.
type chapter struct {
	name  string
	cells []sourceCell
	folds map[include]string
}

// languages returns those in which the chapter has prose: both, or only one.
func (c *chapter) languages() []string {
	return slices.DeleteFunc(slices.Clone(Languages), func(lang string) bool {
		return !slices.ContainsFunc(c.cells, func(cell sourceCell) bool { return cell.Type == Markdown && cell.Tagged(lang) })
	})
}

// Edition returns the language in which a reader of lang gets a chapter. That
// is lang itself, unless the chapter is written in the other language only.
func Edition(root, name, lang string) string {
	source, _ := os.ReadFile(filepath.Join(root, "notebooks", "src", name+".md")) // the build reports that
	written := lang
	for _, match := range proseMarker.FindAllSubmatch(source, -1) {
		if written = string(match[1]); written == lang {
			break
		}
	}
	return written
}

var proseMarker = regexp.MustCompile(`(?m)^<!-- #region tags=\[ *"(` + strings.Join(Languages, "|") + `)"`)

type sourceCell struct {
	Cell
	line int // where its text starts in the file
}

// Chapters returns the names of the course's chapters, in order.
func Chapters(root string) ([]string, error) {
	dir := filepath.Join(root, "notebooks", "src")
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, err
	}
	var names []string
	for _, entry := range entries {
		if name, ok := strings.CutSuffix(entry.Name(), ".md"); ok && chapterName.MatchString(name) {
			names = append(names, name)
		}
	}
	if names == nil {
		return nil, fmt.Errorf("%s holds no chapter: their names look like 03-rotate-once.md", dir)
	}
	return names, nil
}

var chapterName = regexp.MustCompile(`^\d\d-.`)

// header tells Jupytext that fenced Go is code.
const header = "---\njupyter:\n  kernelspec: {display_name: Go (gonb), language: go, name: gonb}\n---\n\n"

func readChapter(ctx context.Context, jupyter Jupyter, root, name string) (*chapter, error) {
	data, err := os.ReadFile(filepath.Join(root, "notebooks", "src", name+".md"))
	if err != nil {
		return nil, err
	}
	text := strings.ReplaceAll(string(data), "\r\n", "\n")
	input := text
	if !strings.HasPrefix(text, "---\n") {
		input = header + strings.TrimLeft(text, "\n")
	}
	out, err := Call(ctx, jupyter, root, []byte(input), "jupytext", "--from=md", "--to=ipynb", "--output=-")
	if err != nil {
		return nil, fmt.Errorf("notebooks/src/%s.md: %w", name, err)
	}
	nb, err := Decode(out)
	if err != nil {
		return nil, fmt.Errorf("notebooks/src/%s.md: Jupytext returned no notebook: %w", name, err)
	}
	c := &chapter{name: name}
	offset := 0
	for _, cell := range nb.Cells {
		if cell.Type == Markdown && strings.TrimSpace(string(cell.Source)) == "" && len(cell.Tags()) == 0 {
			continue // spare blank lines between cells
		}
		start := offset + max(0, strings.Index(text[offset:], string(cell.Source)))
		if strings.HasPrefix(text[start:], string(cell.Source)) {
			offset = start + len(cell.Source)
		}
		c.cells = append(c.cells, sourceCell{cell, 1 + strings.Count(text[:start], "\n")})
	}
	return c, errors.Join(c.validate(), c.readIncludes(os.DirFS(filepath.Join(root, programsDir))))
}

func (c *chapter) errorAt(line int, format string, args ...any) error {
	return fmt.Errorf("notebooks/src/%s.md:%d: %s", c.name, line, fmt.Sprintf(format, args...))
}

// mainMarker is the line after which GoNB reads a cell as the body of main.
var mainMarker = regexp.MustCompile(`(?m)^%%( .*)?$`)

// validate returns every way in which the source breaks the format.
func (c *chapter) validate() error {
	var errs []error
	first := slices.IndexFunc(c.cells, func(cell sourceCell) bool { return cell.Type == Markdown })
	if first < 0 {
		return c.errorAt(1, "the chapter has no prose")
	}
	for i, cell := range c.cells {
		fault := c.codeFault(i)
		if cell.Type != Code {
			fault = c.proseFault(i)
			if fault == "" && i < first+len(c.languages()) && !strings.HasPrefix(strings.TrimSpace(string(cell.Source)), "# ") {
				fault = `the first prose cell must start with "# Title"`
			}
		}
		if fault != "" {
			errs = append(errs, c.errorAt(cell.line, "%s", fault))
		}
	}
	return errors.Join(errs...)
}

// styleFaults returns what a valid chapter lacks of the course's standard. It
// fails only a check, so that a draft, or a leader's older chapter, still builds.
func (c *chapter) styleFaults() error {
	errs := []error{c.unansweredPredicts()}
	for i, cell := range c.cells {
		if cell.Type == Code {
			errs = append(errs, c.layoutFault(cell))
		}
		if cell.Tagged(tagSolution) && !c.nextCode(i, +1).Tagged(tagWrong) {
			errs = append(errs, c.errorAt(cell.line,
				`the next code cell after a solution must be tagged "wrong", and hold answers that the check is to reject`))
		}
	}
	return errors.Join(errs...)
}

func (c *chapter) isProse(i int, lang string) bool {
	if i < 0 || i >= len(c.cells) || c.cells[i].Type != Markdown {
		return false
	}
	tags := c.cells[i].Tags()
	return slices.Equal(tags, []any{lang}) || slices.Equal(tags, []any{lang, tagAside})
}

func (c *chapter) proseFault(i int) string {
	text := strings.TrimSpace(string(c.cells[i].Source))
	twinned := len(c.languages()) > 1
	switch en, ko := c.isProse(i, "en"), c.isProse(i, "ko"); {
	case !en && !ko:
		return `prose must stand between <!-- #region tags=["en"] --> (or "ko") and <!-- #endregion -->`
	case strings.Contains(text, "<!-- #region"):
		return "this prose cell lacks its <!-- #endregion -->"
	case twinned && en && !c.isProse(i+1, "ko"):
		return "this English cell lacks its Korean twin, which must come directly after it"
	case twinned && ko && !c.isProse(i-1, "en"):
		return "this Korean cell lacks its English twin, which must come directly before it"
	case twinned && en && c.cells[i].Tagged(tagAside) != c.cells[i+1].Tagged(tagAside):
		return `this cell and its Korean twin must both be tagged "aside", or neither`
	case text == "":
		return "this prose cell is empty"
	case placeMarker.MatchString(forBook(text)):
		return "<!-- lab -->, <!-- /lab -->, <!-- book and --> must come in pairs, each on a line of its own"
	}
	return ""
}

func (c *chapter) codeFault(i int) string {
	cell := c.cells[i]
	for _, tag := range cell.Tags() {
		if !slices.Contains(codeTags, fmt.Sprint(tag)) {
			return fmt.Sprintf("unknown tag %q: a code cell takes %s", tag, strings.Join(codeTags, ", "))
		}
	}
	hasMain := mainMarker.MatchString(string(cell.Source))
	switch {
	case strings.Contains(string(cell.Source), "<!-- #region"):
		return "this code cell lacks its closing fence"
	case cell.Tagged(tagExercise) && !hasMain:
		return "an exercise needs a %% line and, after it, a call that checks it"
	case cell.Tagged(tagExercise) && !c.nextCode(i, +1).Tagged(tagSolution):
		return `the next code cell after an exercise must be tagged "solution"`
	case cell.Tagged(tagSolution) && !c.nextCode(i, -1).Tagged(tagExercise):
		return `the code cell before a solution must be tagged "exercise"`
	case cell.Tagged(tagSolution) && hasMain:
		return "a solution holds declarations only: its exercise supplies the %% part"
	case cell.Tagged(tagWrong) && !c.nextCode(i, -1).Tagged(tagSolution) && !c.nextCode(i, -1).Tagged(tagWrong):
		return `the code cell before wrong answers must be tagged "solution"`
	case cell.Tagged(tagRaises) &&
		(cell.Tagged(tagExercise) || cell.Tagged(tagSolution) || cell.Tagged(tagWrong) || cell.Tagged(tagTiming)):
		return "a cell that is meant to fail cannot be part of an exercise, or be timed"
	case cell.Tagged(tagWrong):
		if _, err := wrongAnswers(string(cell.Source), cell.line); err != nil {
			return err.Error()
		}
	}
	if _, err := translate(string(cell.Source), 0); err != nil {
		return err.Error()
	}
	return ""
}

// nextCode returns the nearest code cell after (+1) or before (-1) cell i, or an empty cell.
func (c *chapter) nextCode(i, step int) sourceCell {
	for i += step; 0 <= i && i < len(c.cells); i += step {
		if c.cells[i].Type == Code {
			return c.cells[i]
		}
	}
	return sourceCell{}
}
