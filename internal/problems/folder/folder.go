// Package folder is the problem that is a folder: a right solution and a
// generator, in any language, and perhaps samples and a statement.
//
// It runs nothing itself, so it works in a browser too. Package open builds and
// runs the two programs on a machine.
package folder

import (
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"

	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/gridlib/words"
	"example.com/gridlab/internal/files/textfile"
)

// Folder is what a problem's folder holds. It is plain data, and can be sent as JSON.
type Folder struct {
	Name                string
	Solution, Generator string // the names of their files
	Readme              string // Markdown; its first heading is the title
	Samples             []Sample
}

// Sample is a pair of files in samples/.
type Sample struct {
	Name string // as in "samples/1", without the endings
	problem.Sample
}

// Load reads a problem's folder. isSource tells a program's file by its name.
func Load(l words.Lang, name string, files fs.FS, isSource func(file string) bool) (f Folder, err error) {
	f.Name = name
	if f.Solution, err = findProgram(l, files, "solution", isSource); err != nil {
		return f, err
	}
	if f.Generator, err = findProgram(l, files, "generate", isSource); err != nil {
		return f, err
	}
	if f.Readme, err = readText(files, "README.md"); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return f, err
	}
	f.Samples, err = loadSamples(l, files)
	return f, err
}

func readText(files fs.FS, name string) (string, error) {
	data, err := fs.ReadFile(files, name)
	return textfile.Decode(data), err
}

// findProgram returns the one source of that name, in either case, as Java's is often Solution.java.
func findProgram(l words.Lang, files fs.FS, stem string, isSource func(string) bool) (string, error) {
	entries, err := fs.ReadDir(files, ".")
	if err != nil {
		return "", err
	}
	var found []string
	for _, entry := range entries {
		name := entry.Name()
		if strings.EqualFold(strings.TrimSuffix(name, path.Ext(name)), stem) && isSource(name) {
			found = append(found, name)
		}
	}
	switch len(found) {
	case 0:
		return "", errors.New(l.Say(
			"it has no %[1]s.py, or %[1]s in another language that gridlab runs; "+
				"\"gridlab init --problem DIR\" writes an example",
			"%[1]s.py(또는 gridlab이 실행하는 다른 언어의 %[1]s 파일)가 없습니다. "+
				"\"gridlab init --problem DIR\" 명령으로 예시를 만들 수 있습니다", stem))
	case 1:
		return found[0], nil
	}
	return "", errors.New(l.Say("it has %s; keep only one of them", "%s 파일이 함께 있습니다. 하나만 남겨 주세요",
		strings.Join(found, ", ")))
}

// loadSamples refuses a sample that lacks its other half, which would else be left out in silence.
func loadSamples(l words.Lang, files fs.FS) (samples []Sample, err error) {
	names, _ := fs.Glob(files, "samples/[^.]*") // the pattern is well formed
	for _, name := range names {
		stem, ending := strings.TrimSuffix(name, path.Ext(name)), path.Ext(name)
		paired := slices.Contains(names, stem+".in") && slices.Contains(names, stem+".ans")
		if !paired && slices.Contains([]string{".in", ".ans", ".out", ".txt"}, ending) {
			return nil, errors.New(l.Say("%s is no part of a sample, which is NAME.in with NAME.ans",
				"%s 파일은 예제가 되지 못합니다. 예제는 이름.in과 이름.ans 한 쌍이어야 합니다", name))
		}
		if ending != ".in" {
			continue
		}
		s := Sample{Name: stem}
		if s.Input, err = readText(files, name); err != nil {
			return nil, err
		}
		if s.Output, err = readText(files, stem+".ans"); err != nil {
			return nil, err
		}
		samples = append(samples, s)
	}
	return samples, nil
}

// titled returns the README's first heading, or else the folder's name, and the rest of the README.
func (f Folder) titled() (title, statement string) {
	for line := range strings.Lines(f.Readme) {
		heading := strings.TrimSpace(strings.TrimLeft(line, "#"))
		if strings.HasPrefix(strings.TrimLeft(line, "#"), " ") && line[0] == '#' && heading != "" {
			return heading, strings.TrimSpace(strings.Replace(f.Readme, line, "", 1))
		}
	}
	return f.Name, strings.TrimSpace(f.Readme)
}
