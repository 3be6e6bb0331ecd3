package languages

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"example.com/gridlab/gridlib/words"
	"example.com/gridlab/internal/lang"
	"example.com/gridlab/internal/run"
)

// IsNamedBy reports whether the arguments of a call name sources or folders, and
// not a command. A script that the first word can start is a command.
func IsNamedBy(args []string) bool {
	word := args[0]
	info, err := os.Stat(word)
	isFolder := err == nil && info.IsDir()
	isSource := Of(withoutTxt(word)) != nil || otherLanguage(word) != ""
	command, err := exec.LookPath(word)
	if err != nil {
		return isFolder || isSource && (info != nil || !strings.Contains(word, " "))
	}
	if isFolder { // as in a study group's java/ and python/; with only folders after them, these run no solution
		isFile := func(word string) bool {
			info, err := os.Stat(word)
			return err != nil || !info.IsDir()
		}
		tools := []string{"go", "java", "python", "python3", "cpp", "c++"}
		return !slices.ContainsFunc(args, isFile) && (slices.Contains(tools, word) || holdsSources(word))
	}
	// On a Windows drive every file counts as executable.
	interpreter, isScript := run.Interpreter(command)
	return isSource && (!isScript || strings.HasSuffix(interpreter, "\r"))
}

func holdsSources(dir string) bool {
	files, _, _ := walk(dir) // a folder that cannot be read holds none
	return len(files) > 0
}

// Skipped is a file or a folder that is not judged.
type Skipped struct {
	Path string
	Why  words.Text
}

// Find returns the paths, with each folder replaced by the sources in and below
// it, and all else that lies there but for hidden files and what compilers leave.
func Find(paths []string) (files []string, skipped []Skipped, err error) {
	for _, path := range paths {
		info, err := os.Stat(path)
		switch {
		case err != nil:
			return nil, nil, fmt.Errorf("%s: %w", path, errors.Unwrap(err))
		case !info.IsDir(): // Read says why, if it is no source
			files = append(files, path)
			continue
		}
		found, left, err := walk(path)
		if err != nil {
			return nil, nil, fmt.Errorf("%s: %w", path, err)
		}
		files, skipped = append(files, found...), append(skipped, left...)
	}
	if len(files) > 0 {
		return files, skipped, nil
	}
	none := words.Of("%s holds no %s source", "%s에 소스 파일(%s)이 없습니다", strings.Join(paths, ", "), Names())
	for _, s := range skipped[:min(len(skipped), 10)] {
		none = words.Of("%s\n  %s: %s", "%s\n  %s: %s", none, s.Path, s.Why)
	}
	return nil, skipped, lang.Refusal{Why: none}
}

func walk(top string) (files []string, skipped []Skipped, err error) {
	root, err := os.OpenRoot(top)
	if err != nil {
		return nil, nil, errors.Unwrap(err)
	}
	defer root.Close()
	leftovers := regexp.MustCompile(`^(\..*|__pycache__|__init__\.py|__MACOSX|CMakeFiles|` +
		`module-info\.java|.*\.(class|o|exe|pyc))$`)
	err = fs.WalkDir(os.DirFS(top), ".", func(name string, entry fs.DirEntry, _ error) error {
		if name == "." {
			return nil
		}
		path, why := filepath.Join(top, name), whySkipped(root, name)
		switch {
		case leftovers.MatchString(entry.Name()):
		case why.English != "":
			skipped = append(skipped, Skipped{path, why})
		case entry.IsDir():
			return nil
		default:
			files = append(files, path)
		}
		if entry.IsDir() {
			return fs.SkipDir
		}
		return nil
	})
	return files, skipped, err
}

// whySkipped returns nothing for a source, or for a folder that may hold some.
func whySkipped(root *os.Root, name string) words.Text {
	holds := func(mark string) bool {
		_, err := root.Stat(filepath.Join(name, mark))
		return err == nil
	}
	link, _ := root.Lstat(name)
	info, err := root.Stat(name)
	switch {
	case err != nil || !info.Mode().IsRegular() && !link.IsDir():
		return words.Of("a link that leads to no file of this folder, or something that cannot be read",
			"이 폴더 안의 파일을 가리키지 않는 링크이거나 읽을 수 없는 파일입니다")
	case holds("pyvenv.cfg") || holds("conda-meta") || info.Name() == "venv" || info.Name() == "node_modules":
		return words.Of("a folder of installed packages", "설치한 패키지가 들어 있는 폴더입니다")
	case info.IsDir() && !holds("."):
		return words.Of("a folder that cannot be read", "읽을 수 없는 폴더입니다")
	case info.IsDir():
		return words.Text{}
	case strings.HasSuffix(name, "_test.go"):
		return words.Of("a Go test", "Go 테스트 파일입니다")
	case Of(name) == nil:
		return whyNotSource(name)
	}
	return words.Text{}
}
