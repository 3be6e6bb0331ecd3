package group

import (
	"cmp"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"example.com/gridlab/gridlib/words"
	"example.com/gridlab/internal/notebook"
)

// A Group is the answers that were handed in.
type Group struct {
	Answers []*Answer
	skipped []words.Text // each with its file

	root     string
	chapters map[string][]exercise
	taken    map[[2]string]bool // a member and a chapter
}

const largestNotebook = 64 << 20

// Gather reads the notebooks at and below the paths. Root is the course whose exercises count.
func Gather(root string, paths []string) (*Group, error) {
	chapters, err := readExercises(os.DirFS(root))
	if err != nil {
		return nil, err
	}
	g := &Group{root: root, chapters: chapters, taken: map[[2]string]bool{}}
	for _, top := range paths {
		info, err := os.Stat(top)
		if err != nil {
			return nil, err
		}
		g.visit(top, nil, info)
	}
	return g, nil
}

func (g *Group) skip(path string, why words.Text) {
	g.skipped = append(g.skipped, words.Of("%s: %s", "%s: %s", oneLine(path), why))
}

// visit takes a file or a folder, and reports whether it met a notebook.
// Within lists the folders below the one that was named.
func (g *Group) visit(path string, within []string, info fs.FileInfo) (met bool) {
	switch {
	case within != nil && strings.HasPrefix(info.Name(), "."):
		g.skip(path, words.Of("hidden", "숨김 파일입니다"))
	case info.IsDir():
		return g.visitFolder(path, within)
	case !info.Mode().IsRegular():
		g.skip(path, words.Of("a link or a special file", "링크이거나 특수 파일입니다"))
	case strings.EqualFold(filepath.Ext(path), ".zip"):
		g.skip(path, words.Of("an archive; unpack it first", "압축 파일입니다. 먼저 압축을 푸세요"))
	case !strings.Contains(strings.ToLower(info.Name()), ".ipynb"): // a browser may add .json or .txt
		g.skip(path, words.Of("not a notebook (.ipynb)", "노트북(.ipynb)이 아닙니다"))
	case info.Size() > largestNotebook:
		g.skip(path, words.Of("over 64 MiB; clear its outputs", "64 MiB가 넘습니다. 출력을 지우고 저장하세요"))
	default:
		g.take(path, within)
		return true
	}
	return false
}

func (g *Group) visitFolder(path string, within []string) (met bool) {
	entries, err := os.ReadDir(path)
	if err != nil {
		g.skip(path, words.Text{English: err.Error()})
	}
	inside, before := []string{}, len(g.skipped)
	if within != nil {
		inside = append(slices.Clip(within), filepath.Base(path))
	}
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil {
			met = g.visit(filepath.Join(path, entry.Name()), inside, info) || met
		}
	}
	if files := len(g.skipped) - before; !met && err == nil && (files == 0 || files > 3) {
		g.skipped = g.skipped[:before]
		g.skip(path, words.Of("a folder with no notebook", "노트북이 없는 폴더입니다"))
	}
	return met
}

func (g *Group) take(path string, within []string) {
	data, err := os.ReadFile(path)
	var nb *notebook.Notebook
	if err == nil {
		nb, err = notebook.Decode(data)
	}
	if err != nil {
		g.skip(path, words.Of("cannot be read: %s", "읽을 수 없습니다: %s", oneLine(err.Error())))
		return
	}
	stamp, _ := nb.Metadata["gridlab"].(map[string]any)
	chapter := notebook.Joined(stamp["chapter"])
	for _, name := range slices.Sorted(maps.Keys(g.chapters)) {
		if chapter == "" && strings.Contains(filepath.Base(path), name) {
			chapter = name
		}
	}
	exercises, known := g.chapters[chapter]
	if !known {
		g.skip(path, words.Of("not a chapter of this course", "이 강의의 장이 아닙니다"))
		return
	}
	member := memberOf(path, within, chapter)
	if g.taken[[2]string{member, chapter}] { // it may be another person's
		member = oneLine(path)
	}
	var answers []*Answer
	for _, e := range exercises {
		a := &Answer{Member: member, File: path, Chapter: chapter, Exercise: e.name, Kind: notAttempted, check: e.check}
		if cells := e.cells(nb); cells != nil && !e.untouched(cells[len(cells)-1]) {
			a.cells = cells
		}
		answers = append(answers, a)
	}
	if !slices.ContainsFunc(answers, func(a *Answer) bool { return a.cells != nil }) {
		g.skip(path, words.Of("it answers no exercise", "풀어 본 연습 문제가 없습니다"))
		return
	}
	g.taken[[2]string{member, chapter}] = true
	g.Answers = append(g.Answers, answers...)
}

// memberOf names whose file it is: by its folders, and by what its name adds to the chapter's.
func memberOf(path string, within []string, chapter string) string {
	stem, _, _ := strings.Cut(filepath.Base(path), ".ipynb")
	added := strings.Trim(strings.Replace(stem, chapter, "", 1), " -_.")
	if !strings.ContainsFunc(added, unicode.IsLetter) && len(added) < 5 { // a browser's "(1)", and not a student's number
		added = ""
	}
	ours := func(name string) bool {
		return slices.Contains([]string{"", "gridlab-course", "notebooks", "en", "ko"}, name)
	}
	name := strings.Join(slices.DeleteFunc(append(slices.Clone(within), added), ours), "/")
	folder, _ := filepath.Abs(filepath.Dir(path)) // it has been read
	for ours(filepath.Base(folder)) {
		folder = filepath.Dir(folder)
	}
	return oneLine(norm.NFC.String(cmp.Or(name, filepath.Base(folder)))) // macOS writes Hangul in parts
}

// Notebooks returns the number of those that hold an answer.
func (g *Group) Notebooks() int { return len(g.taken) }
