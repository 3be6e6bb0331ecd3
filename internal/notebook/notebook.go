// Package notebook reads, runs and builds Jupyter notebooks.
//
// Jupytext parses the chapters' sources and nbclient executes them. This
// package decides what goes into each edition, and whether the result is sound.
package notebook

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
)

// Notebook is a notebook in Jupyter's format 4. Here and below, fields are in
// the order in which Jupyter writes them.
type Notebook struct {
	Cells    []Cell         `json:"cells"`
	Metadata map[string]any `json:"metadata"`
	Major    int            `json:"nbformat"`
	Minor    int            `json:"nbformat_minor"`
}

// Cell is a cell of code, Markdown or raw text.
type Cell struct {
	Attachments map[string]map[string]any `json:"attachments,omitzero"`
	Type        string                    `json:"cell_type"`
	Count       json.RawMessage           `json:"execution_count,omitzero"`
	ID          string                    `json:"id,omitzero"`
	Metadata    map[string]any            `json:"metadata"`
	Outputs     []Output                  `json:"outputs,omitzero"`
	Source      Text                      `json:"source"`
}

// The types of cell that a course uses.
const (
	Code     = "code"
	Markdown = "markdown"
)

// Output is one thing that a cell printed, displayed or failed with.
type Output struct {
	Data      map[string]any  `json:"data,omitzero"`
	ErrName   *string         `json:"ename,omitzero"`
	ErrValue  *string         `json:"evalue,omitzero"`
	Count     json.RawMessage `json:"execution_count,omitzero"`
	Metadata  map[string]any  `json:"metadata,omitzero"`
	Stream    string          `json:"name,omitzero"`
	Type      string          `json:"output_type"`
	Text      *Text           `json:"text,omitzero"`
	Traceback []string        `json:"traceback,omitzero"`
}

// Text is a string that a notebook stores as a list of lines.
type Text string

// MarshalJSON writes the list of lines.
func (t Text) MarshalJSON() ([]byte, error) {
	return encode(slices.AppendSeq([]string{}, strings.Lines(string(t))))
}

// UnmarshalJSON reads a list of lines or one string.
func (t *Text) UnmarshalJSON(data []byte) error {
	var lines []string
	if json.Unmarshal(data, &lines) == nil {
		*t = Text(strings.Join(lines, ""))
		return nil
	}
	return json.Unmarshal(data, (*string)(t))
}

// New returns a Go notebook of code cells that have never run.
func New(sources ...string) *Notebook {
	var cells []Cell
	for i, source := range sources {
		cells = append(cells, newCell(Code, source, nil))
		cells[i].ID = fmt.Sprint("cell-", i)
	}
	return newNotebook(cells)
}

// newNotebook supplies the metadata itself: the kernel's own holds the Go
// version, and names no lexer.
func newNotebook(cells []Cell) *Notebook {
	return &Notebook{Cells: append([]Cell{}, cells...), Major: 4, Minor: 5, Metadata: map[string]any{
		"kernelspec": map[string]any{"display_name": "Go (gonb)", "language": "go", "name": "gonb"},
		"language_info": map[string]any{"file_extension": ".go", "mimetype": "text/x-go", "name": "go",
			"pygments_lexer": "go"},
	}}
}

func newCell(kind, text string, tags []any) Cell {
	cell := Cell{Type: kind, Source: Text(text)}.complete()
	if len(tags) > 0 {
		cell.Metadata["tags"] = tags
	}
	return cell
}

// complete fills in the fields that the format requires.
func (c Cell) complete() Cell {
	if c.Metadata == nil {
		c.Metadata = map[string]any{}
	}
	if c.Type == Code && c.Outputs == nil {
		c.Outputs = []Output{}
	}
	if c.Type == Code && c.Count == nil {
		c.Count = json.RawMessage("null")
	}
	return c
}

// Read reads the notebook at path.
func Read(path string) (*Notebook, error) {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return nil, fmt.Errorf("%s is a folder, not a notebook", path)
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	nb, err := Decode(data)
	if err != nil {
		return nil, fmt.Errorf("%s is not a Jupyter notebook: %w", path, err)
	}
	return nb, nil
}

// Decode reads a notebook from the content of its file.
func Decode(data []byte) (*Notebook, error) {
	data = bytes.TrimPrefix(data, []byte("\uFEFF"))
	var nb Notebook
	err := json.Unmarshal(data, &nb)
	syntax, broken := errors.AsType[*json.SyntaxError](err)
	switch {
	case len(bytes.TrimSpace(data)) == 0:
		return nil, errors.New("the file is empty")
	case !bytes.HasPrefix(bytes.TrimSpace(data), []byte("{")):
		return nil, errors.New("a notebook is an .ipynb file that JupyterLab saved")
	case broken:
		return nil, fmt.Errorf("its JSON breaks on line %d: %w", 1+bytes.Count(data[:syntax.Offset], []byte("\n")), err)
	case err != nil:
		return nil, err
	case nb.Major != 0 && nb.Major != 4:
		return nil, fmt.Errorf("its format is version %d; save it with JupyterLab to get version 4", nb.Major)
	case nb.Major == 0 || nb.Cells == nil:
		return nil, errors.New(`it has no "cells" or no "nbformat"`)
	}
	if nb.Metadata == nil {
		nb.Metadata = map[string]any{}
	}
	for i, cell := range nb.Cells {
		if !slices.Contains([]string{Code, Markdown, "raw"}, cell.Type) {
			return nil, fmt.Errorf("cell %d has the unknown type %q", i+1, cell.Type)
		}
		nb.Cells[i] = cell.complete()
	}
	return &nb, nil
}

// Bytes returns the notebook's file, laid out as Jupyter lays it out.
func (nb *Notebook) Bytes() []byte {
	data, err := encode(nb)
	if err != nil {
		panic(err) // everything in it came from JSON
	}
	return data
}

func encode(value any) ([]byte, error) {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", " ")
	err := encoder.Encode(value)
	return out.Bytes(), err
}

// Tagged reports whether the cell has the tag.
func (c Cell) Tagged(tag string) bool { return slices.Contains(c.Tags(), any(tag)) }

// Tags returns the cell's tags. Each is a string, unless the file was edited by hand.
func (c Cell) Tags() []any {
	tags, _ := c.Metadata["tags"].([]any)
	return tags
}

// Joined returns the text of a value in [Output.Data] or [Cell.Attachments],
// which is one string or a list of lines.
func Joined(value any) string {
	switch value := value.(type) {
	case string:
		return value
	case []any:
		var text strings.Builder
		for _, line := range value {
			text.WriteString(Joined(line))
		}
		return text.String()
	}
	return ""
}

// printed returns what the cell wrote to "stdout" or to "stderr".
func (c Cell) printed(stream string) (text string) {
	for _, out := range c.Outputs {
		if out.Stream == stream && out.Text != nil {
			text += string(*out.Text)
		}
	}
	return text
}

// Displayed returns all that the cell displayed in one media type.
func (c Cell) Displayed(mediaType string) (text string) {
	for _, out := range c.Outputs {
		text += Joined(out.Data[mediaType])
	}
	return text
}

// Language returns the programming language of the notebook's kernel, in lower
// case. A notebook that names none is taken for Go.
func (nb *Notebook) Language() string {
	kernel, _ := nb.Metadata["kernelspec"].(map[string]any)
	info, _ := nb.Metadata["language_info"].(map[string]any)
	return strings.ToLower(cmp.Or(Joined(kernel["language"]), Joined(info["name"]), "go"))
}
