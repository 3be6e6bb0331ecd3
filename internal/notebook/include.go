package notebook

import (
	"errors"
	"fmt"
	"html"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"
)

// programsDir holds the source files that prose may include.
const programsDir = "notebooks/programs"

// includeLine is a line of prose that stands for the folds of some programs.
var includeLine = regexp.MustCompile(`(?m)^<!-- *include\b(.*?)--> *$`)

// programLanguage is a language in which a program may be included.
type programLanguage struct{ extension, name, fence, comment string }

// programLanguages are in the order in which a folder's files are shown.
var programLanguages = []programLanguage{
	{".go", "Go", "go", "//"},
	{".py", "Python", "python", "#"},
	{".java", "Java", "java", "//"},
	{".cpp", "C++", "cpp", "//"},
	{".c", "C", "c", "//"},
	{".js", "JavaScript", "javascript", "//"},
	{".kt", "Kotlin", "kotlin", "//"},
	{".rs", "Rust", "rust", "//"},
}

// notAPackage keeps a Go program out of "go build ./...", which refuses a folder that holds C++ too.
const notAPackage = "//go:build ignore\n"

// readIncludes reads the programs that the chapter's prose names, and returns what is wrong with them.
func (c *chapter) readIncludes(programs fs.FS) error {
	c.folds = map[include]string{}
	var errs []error
	for i, cell := range c.cells {
		text := string(cell.Source)
		for _, lang := range Languages {
			if !c.isProse(i, lang) {
				continue
			}
			for _, at := range includeLine.FindAllStringSubmatchIndex(text, -1) {
				folds, err := foldPrograms(programs, strings.Fields(text[at[2]:at[3]]), lang)
				if err != nil {
					errs = append(errs, c.errorAt(cell.line+strings.Count(text[:at[0]], "\n"), "%v", err))
				}
				c.folds[include{text[at[0]:at[1]], lang}] = folds
			}
		}
		if c.isProse(i, "en") && c.isProse(i+1, "ko") &&
			!slices.Equal(includeLine.FindAllString(text, -1), includeLine.FindAllString(string(c.cells[i+1].Source), -1)) {
			errs = append(errs, c.errorAt(cell.line, "this cell and its Korean twin must have the same include lines"))
		}
	}
	return errors.Join(errs...)
}

// include is an include line in one edition.
type include struct{ line, lang string }

// withFolds returns prose in which each include line has become its folds.
func (c *chapter) withFolds(prose, lang string) string {
	var parts []string
	add := func(part string) {
		if part = strings.Trim(part, "\n"); part != "" {
			parts = append(parts, part)
		}
	}
	start := 0
	for _, at := range includeLine.FindAllStringIndex(prose, -1) {
		add(prose[start:at[0]])
		add(c.folds[include{prose[at[0]:at[1]], lang}])
		start = at[1]
	}
	add(prose[start:])
	return strings.Join(parts, "\n\n")
}

// foldPrograms returns a fold for each file that is named, or lies in a folder
// that is. A file's name without a folder continues the folder before it.
func foldPrograms(programs fs.FS, names []string, lang string) (string, error) {
	if len(names) == 1 && path.Ext(names[0]) == ".txt" {
		return quoteText(programs, names[0], lang)
	}
	var files []string
	for _, name := range names {
		if files != nil && !strings.Contains(name, "/") && path.Ext(name) != "" {
			name = path.Join(path.Dir(files[len(files)-1]), name)
		}
		name = path.Clean(name)
		info, err := fs.Stat(programs, name)
		if err != nil {
			return "", fmt.Errorf("there is no %s in %s", name, programsDir)
		}
		if !info.IsDir() {
			files = append(files, name)
			continue
		}
		for _, language := range programLanguages {
			found, _ := fs.Glob(programs, name+"/*"+language.extension)
			files = append(files, found...)
		}
	}
	if files == nil {
		return "", fmt.Errorf("this line names no program in %s", programsDir)
	}
	folds := make([]string, len(files))
	for i, name := range files {
		var err error
		if folds[i], err = foldProgram(programs, name, lang); err != nil {
			return "", fmt.Errorf("%s/%s: %w", programsDir, name, err)
		}
	}
	if len(folds) == 1 { // there is no language to choose
		return strings.Replace(folds[0], "<details", "<details open", 1), nil
	}
	return strings.Join(folds, "\n\n"), nil
}

func foldProgram(programs fs.FS, name, lang string) (string, error) {
	i := slices.IndexFunc(programLanguages, func(l programLanguage) bool { return l.extension == path.Ext(name) })
	if i < 0 {
		return "", errors.New("its extension is not that of a language that can be included")
	}
	language := programLanguages[i]
	data, err := fs.ReadFile(programs, name)
	if err != nil {
		return "", err
	}
	code, err := translateComments(strings.ReplaceAll(string(data), "\r\n", "\n"), language.comment, half(lang))
	if err != nil {
		return "", err
	}
	if language.extension == ".go" {
		var found bool
		if code, found = strings.CutPrefix(code, notAPackage); !found {
			return "", fmt.Errorf("its first line must be %s, which the reader is not shown", strings.TrimSpace(notAPackage))
		}
	}
	const fold = "<details class=\"code-tab\"%s><summary>%s</summary>\n\n%s\n\n</details>"
	return fmt.Sprintf(fold, problemAttribute(name), language.name, fenced(language.fence, code)), nil
}

// problemAttribute names the problem that a program is written for, which its
// folder gives as PROBLEM-METHOD or bug-PROBLEM-NAME. Other programs get none.
func problemAttribute(name string) string {
	problem, _, found := strings.Cut(strings.TrimPrefix(path.Dir(name), "bug-"), "-")
	if !found || problem == "extra" {
		return ""
	}
	return ` data-problem="` + html.EscapeString(problem) + `"`
}

// quoteText returns an edition's own text as a block: for NAME.txt, that of NAME.en.txt or NAME.ko.txt.
func quoteText(programs fs.FS, name, lang string) (string, error) {
	name = strings.TrimSuffix(path.Clean(name), ".txt") + "." + lang + ".txt"
	data, err := fs.ReadFile(programs, name)
	if err != nil {
		return "", fmt.Errorf("there is no %s in %s", name, programsDir)
	}
	return fenced("text", strings.ReplaceAll(string(data), "\r\n", "\n")), nil
}

// fenced returns text as a Markdown code block, whose fence is longer than any in it.
func fenced(language, text string) string {
	fence := "```"
	for strings.Contains(text, fence) {
		fence += "`"
	}
	return fence + language + "\n" + strings.Trim(text, "\n") + "\n" + fence
}

// translateComments keeps one half of each divided line comment. Strings may
// not be divided: the file must run as it is.
func translateComments(code, marker string, half int) (string, error) {
	comment := regexp.MustCompile(`^((?:"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|[^"'‖])*?` + marker + `+ *)([^‖]*)` + divider +
		`([^‖]*)$`)
	lines := strings.Split(code, "\n")
	for i, line := range lines {
		if !strings.Contains(line, "‖") {
			continue
		}
		parts := comment.FindStringSubmatch(line)
		if parts == nil || strings.Contains(parts[1], "‖") {
			return "", fmt.Errorf("line %d: ‖ must stand once, with a space on each side, in a %s comment", i+1, marker)
		}
		lines[i] = parts[1] + parts[2+half]
	}
	return strings.Join(lines, "\n"), nil
}
