// Package source builds a learner's source file with the compilers on the
// machine, and finds the line at which it crashes or loops. It works on copies,
// in a temporary folder.
package source

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"example.com/gridlab/internal/lang/tokens"
	"example.com/gridlab/internal/run"
)

const maxSize = 1 << 20

// File is a learner's source, in UTF-8 and with LF line endings.
type File struct {
	*tokens.File
	Path string
}

// LanguageOf returns the language that a file's name stands for, or "".
func LanguageOf(path string) tokens.Language {
	switch ending := filepath.Ext(path); strings.ToLower(ending) {
	case ".c":
		if ending == ".C" {
			return tokens.CPP
		}
		return tokens.C
	case ".cpp", ".cc", ".cxx", ".c++":
		return tokens.CPP
	case ".java":
		return tokens.Java
	case ".py":
		return tokens.Python
	case ".js", ".cjs", ".mjs":
		return tokens.JavaScript
	case ".go":
		return tokens.Go
	}
	return ""
}

// IsNamedBy reports whether the words of a call name sources or folders, and
// not a command. A script that the first word can start is a command.
func IsNamedBy(words []string) bool {
	word := words[0]
	info, err := os.Stat(word)
	isFolder := err == nil && info.IsDir()
	command, err := exec.LookPath(word)
	if err != nil {
		return isFolder || LanguageOf(word) != "" && (info != nil || !strings.Contains(word, " "))
	}
	if isFolder { // as in a study group's java/ and python/; with only folders after them, these run no solution
		isFile := func(word string) bool { info, err := os.Stat(word); return err != nil || !info.IsDir() }
		return slices.Contains([]string{"go", "java", "python", "python3", "cpp", "c++"}, word) && !slices.ContainsFunc(words, isFile)
	}
	// On a Windows drive every file counts as executable.
	interpreter, isScript := run.Interpreter(command)
	return LanguageOf(word) != "" && (!isScript || strings.HasSuffix(interpreter, "\r"))
}

// List returns the paths, with each folder replaced by the sources in and below it.
func List(paths []string) (files []string, err error) {
	for _, path := range paths {
		info, err := os.Stat(path)
		switch before := len(files); {
		case err != nil:
			return nil, fmt.Errorf("%s: %w", path, errors.Unwrap(err))
		case !info.IsDir() && LanguageOf(path) == "":
			return nil, fmt.Errorf("%s is not C, C++, Java, Python, JavaScript or Go source; for any other program, give its command after --", path)
		case !info.IsDir():
			files = append(files, path)
		default:
			err = fs.WalkDir(os.DirFS(path), ".", func(name string, entry fs.DirEntry, err error) error {
				skipped := err == nil && name != "." && (strings.HasPrefix(entry.Name(), ".") ||
					entry.Name() == "node_modules" || entry.Name() == "venv" || entry.Name() == "CMakeFiles" || entry.Name() == "module-info.java")
				if skipped && entry.IsDir() {
					return fs.SkipDir
				}
				if err == nil && !skipped && !entry.IsDir() && LanguageOf(name) != "" && !strings.HasSuffix(name, "_test.go") {
					files = append(files, filepath.Join(path, name))
				}
				return err
			})
			if err != nil {
				return nil, fmt.Errorf("%s: %w", path, err)
			}
			if len(files) == before {
				return nil, fmt.Errorf("%s holds no C, C++, Java, Python, JavaScript or Go source", path)
			}
		}
	}
	return files, nil
}

// Read reads a source in UTF-8, CP949 or, with its byte order mark, UTF-16.
func Read(path string) (File, error) {
	if info, err := os.Stat(path); err == nil && info.Size() > maxSize {
		return File{}, fmt.Errorf("%s is over 1 MiB, which is too large for a solution", path)
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return File{}, err
	}
	encoding := unicode.UTF8
	if !utf8.Valid(data) {
		encoding = korean.EUCKR // with the additions of CP949
	}
	if data, _, err = transform.Bytes(unicode.BOMOverride(encoding.NewDecoder()), data); err != nil {
		return File{}, fmt.Errorf("%s: %w", path, err)
	}
	data = bytes.ReplaceAll(bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n")), []byte("\r"), []byte("\n"))
	return File{tokens.Scan(LanguageOf(path), string(data)), path}, nil
}

// Changed returns the file after the edits.
func (f File) Changed(edits ...tokens.Edit) File {
	return File{tokens.Scan(f.Language, f.With(edits...)), f.Path}
}

// copyName returns the name under which the file is built. The learner's own
// could be a module's (random.py), a test's (a_test.go) or unlike its class.
func (f File) copyName() string {
	switch f.Language {
	case tokens.Java:
		public, _ := f.javaClasses()
		return public + ".java"
	case tokens.JavaScript:
		if strings.HasSuffix(f.Path, ".mjs") || regexp.MustCompile(`(?m)^import\b[^(]`).MatchString(f.Text) {
			return "main.mjs"
		}
		return "main.cjs"
	}
	return map[tokens.Language]string{tokens.C: "main.c", tokens.CPP: "main.cpp", tokens.Python: "main.py", tokens.Go: "main.go"}[f.Language]
}

// javaClasses returns the class that the file must be named after, and the full name of the one with main.
func (f File) javaClasses() (public, main string) {
	var prefix, class string
	isPublic := false
	for i, t := range f.Tokens {
		switch {
		case t.Is("package") && i == 0:
			prefix = strings.Join(strings.Fields(f.Span(1, max(f.Find(1, ";"), 2))), "") + "."
		case t.Parent < 0 && t.Is("public"):
			isPublic = true
		case t.Parent < 0 && t.Is("class", "enum", "interface", "record") && f.At(i+1).Kind == tokens.Name:
			if class = f.At(i + 1).Text; isPublic {
				public, isPublic = class, false
			}
		case t.Is("main") && f.At(i-1).Is("void") && (main == "" || class == public):
			main = class
		}
	}
	return cmp.Or(public, main, "Main"), prefix + cmp.Or(main, public, "Main")
}

// WriteCopy writes the file into dir as the compiler gets it, and returns the copy's path.
func (f File) WriteCopy(dir string) (string, error) {
	return filepath.Join(dir, f.copyName()), f.write(dir, f.Text)
}

// write puts text, which is f's or a variant of it, into dir under f's copyName.
func (f File) write(dir, text string) error {
	switch f.Language {
	case tokens.Python: // it is UTF-8 now, whatever it says
		text = regexp.MustCompile(`\A((?:.*\n)??[ \t]*#.*?coding[:=][ \t]*)[-\w.]+`).ReplaceAllString(text, "${1}utf-8")
	case tokens.Go:
		if f.At(0).Is("package") && f.At(1).Kind == tokens.Name {
			text = text[:f.At(1).Start] + "main" + text[f.At(1).End:]
		}
	}
	return os.WriteFile(filepath.Join(dir, f.copyName()), []byte(text), 0o600)
}

// Restore puts the file's own name for that of its copy in a message.
func (f File) Restore(message string) string {
	name := regexp.MustCompile(`(?m)(^|[\s("'])(?:[^\s("']*[/\\])?` + regexp.QuoteMeta(f.copyName()))
	return name.ReplaceAllString(message, "${1}"+strings.ReplaceAll(filepath.Base(f.Path), "$", "$$"))
}
