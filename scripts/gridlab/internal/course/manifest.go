package course

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"example.com/gridlab/scripts/gridlab/internal/atomicfile"
)

// manifestName matches the pattern "course.*" that the root package embeds, so
// a command built inside a course folder knows which files are the learner's.
const manifestName = "course.lock"

const manifestFormat = 1

// A manifest records what Init wrote, to tell it from the learner's work.
type manifest struct {
	Format     int    `json:"format"`
	Version    string `json:"version"`
	Unfinished bool   `json:"unfinished,omitempty"`
	// Files holds, for each name, the contents that count as untouched. While
	// an upgrade is under way, both the old and the new do.
	Files map[string][]mark `json:"files"`
}

var errDamagedManifest = errors.New(manifestName + " is damaged")

// readManifest returns an empty manifest with any error.
func readManifest(dir fs.FS) (manifest, error) {
	data, err := fs.ReadFile(dir, manifestName)
	if err != nil {
		return manifest{}, err
	}
	var m manifest
	err = json.Unmarshal(data, &m) // fills in Format even if a later format's other fields differ
	if m.Format > manifestFormat {
		return manifest{}, fmt.Errorf("its %s has format %d, from a newer gridlab than this one. Install the newer gridlab, or choose another folder", manifestName, m.Format)
	}
	for name := range m.Files {
		if !filepath.IsLocal(name) {
			err = errDamagedManifest
		}
	}
	if err != nil || m.Format < 1 {
		return manifest{}, errDamagedManifest
	}
	return m, nil
}

func (m manifest) write(root string) error {
	m.Format = manifestFormat
	data, err := json.MarshalIndent(m, "", "\t")
	if err != nil {
		return err
	}
	return atomicfile.Write(filepath.Join(root, manifestName), append(data, '\n'))
}

// A mark identifies the contents of a file.
type mark struct {
	Bytes string `json:"sha256"`
	// Cells is the hash of what was typed into a notebook. Running and saving
	// the notebook changes Bytes, but not Cells.
	Cells string `json:"cells,omitempty"`
}

func markOf(name string, data []byte) mark {
	m := mark{Bytes: fmt.Sprintf("%x", sha256.Sum256(data))}
	if strings.HasSuffix(name, ".ipynb") {
		m.Cells = cellsHash(data)
	}
	return m
}

// among reports whether m is one of the marks, but for a notebook's outputs.
func (m mark) among(marks []mark) bool {
	return slices.ContainsFunc(marks, func(other mark) bool {
		return m == other || m.Cells != "" && m.Cells == other.Cells
	})
}

// cellsHash returns "" for what is not a notebook.
func cellsHash(data []byte) string {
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
		// Shift-Enter on the last cell adds an empty one, which is nobody's work.
		if source := strings.Join(lines, ""); source != "" || len(cell.Attachments) > 0 {
			fmt.Fprintf(hash, "%q %q %v\n", cell.Type, source, cell.Attachments)
		}
	}
	return fmt.Sprintf("%x", hash.Sum(nil))
}
