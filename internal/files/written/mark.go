package written

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// A Mark identifies the contents of a file.
type Mark struct {
	Bytes string `json:"sha256"`
	Cells string `json:"cells,omitempty"` // of a notebook: running and saving it changes only Bytes
}

// MarkOf returns the mark of a file with that name and data.
func MarkOf(name string, data []byte) Mark {
	m := Mark{Bytes: fmt.Sprintf("%x", sha256.Sum256(data))}
	if filepath.Ext(name) == ".ipynb" {
		m.Cells = hashCells(data, "%q %q map[%s]\n")
	}
	return m
}

// Find returns the mark and the data of a file in dir. A link, a folder or a
// read-only file has neither, and so is never ours.
func Find(dir, name string) (m Mark, data []byte, err error) {
	path := filepath.Join(dir, name)
	if info, err := os.Lstat(path); err != nil || !info.Mode().IsRegular() || info.Mode()&0o200 == 0 {
		return Mark{}, nil, err
	}
	data, err = os.ReadFile(path)
	return MarkOf(name, data), data, err
}

// Untouched reports whether the file is, byte for byte, one of those marked.
func (m Mark) Untouched(marks []Mark) bool {
	return slices.ContainsFunc(marks, func(other Mark) bool { return m.Bytes != "" && m.Bytes == other.Bytes })
}

// Unedited is like Untouched, but a notebook may have been run and saved.
func (m Mark) Unedited(marks []Mark) bool {
	return m.Untouched(marks) ||
		m.Cells != "" && slices.ContainsFunc(marks, func(other Mark) bool { return m.Cells == other.Cells })
}

// Stamp is the short form of [Mark.Cells], which a built notebook carries in itself.
func Stamp(notebook []byte) string {
	return fmt.Sprintf("%.12s", hashCells(notebook, "%s\x00%s\x00%s"))
}

// hashCells sums up what a person could have put into a notebook: each cell's
// type, text and attachments, in a layout that stored hashes have fixed. It
// returns "" for what is not a notebook.
func hashCells(data []byte, layout string) string {
	var notebook struct {
		Cells []struct {
			Type        string          `json:"cell_type"`
			Source      json.RawMessage `json:"source"`
			Attachments map[string]any  `json:"attachments"`
		} `json:"cells"`
	}
	if json.Unmarshal(data, &notebook) != nil || len(notebook.Cells) == 0 {
		return ""
	}
	hash := sha256.New()
	for _, cell := range notebook.Cells {
		lines := make([]string, 1) // a source is a list of lines, or one string
		if json.Unmarshal(cell.Source, &lines[0]) != nil && json.Unmarshal(cell.Source, &lines) != nil {
			return ""
		}
		attached := strings.TrimSuffix(strings.TrimPrefix(fmt.Sprint(cell.Attachments), "map["), "]")
		// Shift-Enter on the last cell adds an empty one, which is nobody's work.
		if text := strings.TrimSpace(strings.Join(lines, "")); text+attached != "" {
			fmt.Fprintf(hash, layout, cell.Type, text, attached)
		}
	}
	return fmt.Sprintf("%x", hash.Sum(nil))
}
