package lang

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"example.com/gridlab/internal/files/textfile"
	"example.com/gridlab/internal/lang/tokens"
)

const maxSize = 1 << 20

// File is a learner's source, in UTF-8 and with LF line endings.
type File struct {
	*tokens.File
	Language *Language
	Path     string
}

// NewFile returns the file that holds text.
func NewFile(language *Language, path, text string) File {
	return File{tokens.Scan(language.Syntax, text), language, path}
}

// Read reads a source in UTF-8, CP949 or, with its byte order mark, UTF-16.
func Read(language *Language, path string) (File, error) {
	if info, err := os.Stat(path); err == nil && info.Size() > maxSize {
		return File{}, fmt.Errorf("%s is over 1 MiB, which is too large for a solution", path)
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return File{}, err
	}
	return NewFile(language, path, textfile.Decode(data)), nil
}

// Changed returns the file after the edits.
func (f File) Changed(edits ...tokens.Edit) File {
	return NewFile(f.Language, f.Path, f.With(edits...))
}

// CopyName returns the name under which the file is built.
func (f File) CopyName() string { return f.Language.CopyName(f) }

// WriteCopy puts text, which is f's or a variant of it, into dir as the compiler gets it.
func (f File) WriteCopy(dir, text string) error {
	if f.Language.Adapt != nil {
		text = f.Language.Adapt(f, text)
	}
	return os.WriteFile(filepath.Join(dir, f.CopyName()), []byte(text), 0o600)
}

// Restore puts the file's own name for that of its copy in a message.
func (f File) Restore(message string) string {
	name := regexp.MustCompile(`(?m)(^|[\s("'])(?:[^\s("']*[/\\])?` + regexp.QuoteMeta(f.CopyName()))
	return name.ReplaceAllString(message, "${1}"+strings.ReplaceAll(filepath.Base(f.Path), "$", "$$"))
}
