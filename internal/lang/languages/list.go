package languages

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"example.com/gridlab/internal/run"
)

// IsNamedBy reports whether the words of a call name sources or folders, and
// not a command. A script that the first word can start is a command.
func IsNamedBy(words []string) bool {
	word := words[0]
	info, err := os.Stat(word)
	isFolder := err == nil && info.IsDir()
	command, err := exec.LookPath(word)
	if err != nil {
		return isFolder || Of(word) != nil && (info != nil || !strings.Contains(word, " "))
	}
	if isFolder { // as in a study group's java/ and python/; with only folders after them, these run no solution
		isFile := func(word string) bool { info, err := os.Stat(word); return err != nil || !info.IsDir() }
		return slices.Contains([]string{"go", "java", "python", "python3", "cpp", "c++"}, word) && !slices.ContainsFunc(words, isFile)
	}
	// On a Windows drive every file counts as executable.
	interpreter, isScript := run.Interpreter(command)
	return Of(word) != nil && (!isScript || strings.HasSuffix(interpreter, "\r"))
}

// List returns the paths, with each folder replaced by the sources in and below it.
func List(paths []string) (files []string, err error) {
	for _, path := range paths {
		info, err := os.Stat(path)
		switch before := len(files); {
		case err != nil:
			return nil, fmt.Errorf("%s: %w", path, errors.Unwrap(err))
		case !info.IsDir() && Of(path) == nil:
			return nil, fmt.Errorf("%s is not %s source; for any other program, give its command after --", path, Names())
		case !info.IsDir():
			files = append(files, path)
		default:
			err = fs.WalkDir(os.DirFS(path), ".", func(name string, entry fs.DirEntry, err error) error {
				skipped := err == nil && name != "." && (strings.HasPrefix(entry.Name(), ".") ||
					entry.Name() == "node_modules" || entry.Name() == "venv" || entry.Name() == "CMakeFiles" || entry.Name() == "module-info.java")
				if skipped && entry.IsDir() {
					return fs.SkipDir
				}
				if err == nil && !skipped && !entry.IsDir() && Of(name) != nil && !strings.HasSuffix(name, "_test.go") {
					files = append(files, filepath.Join(path, name))
				}
				return err
			})
			if err != nil {
				return nil, fmt.Errorf("%s: %w", path, err)
			}
			if len(files) == before {
				return nil, fmt.Errorf("%s holds no %s source", path, Names())
			}
		}
	}
	return files, nil
}
