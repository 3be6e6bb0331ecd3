// Package form reads a source as it is submitted to a site: a function alone, a
// program for T cases, or one that reads a file. It only turns text into text,
// so it also works in a browser. docs/forms.md lists the forms.
package form

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/gridlib/words"
	"example.com/gridlab/internal/lang"
	"example.com/gridlab/internal/lang/tokens"
)

// Submission is a source, and how it is to be judged. The zero value judges a plain program.
type Submission struct {
	// File is the whole program. The reader's lines keep their numbers, but a few
	// may have been edited, so it is the original that should be shown.
	File    lang.File
	Problem *problem.Problem // within the site's limits
	Notes   []words.Text     // how the source was read, and what to do before submitting it

	harder    bool // the site sets the problem's wider limits
	returns   bool // it is a function that does not print its answer
	manyCases bool // it reads T, and then T cases
	manyCalls bool // its site calls it for all the tests in one process
}

func refuse(english, korean string, args ...any) error {
	return lang.Refusal{Why: words.Of(english, korean, args...)}
}

// Read returns the submission of a file for a problem. Its only errors are of type [lang.Refusal].
func Read(f lang.File, p *problem.Problem) (Submission, error) {
	s := Submission{File: f, Problem: p}
	if functions := entries(f); functions != nil {
		err := s.drive(functions)
		return s, err
	}
	if p.Programs == nil && numbersAnswers(f.File) { // a folder's own solution says what its form is
		s.manyCases = true
		s.Notes = append(s.Notes, casesNote)
	}
	if site := sites[hackerRank]; site.problem == p.Name && f.Holds(0, len(f.Tokens), hackerRank) {
		s.enter(site)
		s.Notes = append(s.Notes, site.note())
	}
	s.redirect()
	return s, nil
}

// ForInput is [Read] where there is an input but no problem. A function is
// called as for the first of the problems whose input that is, and that it fits.
func ForInput(f lang.File, input string, problems []*problem.Problem) (Submission, error) {
	functions := entries(f)
	if functions == nil {
		s := Submission{File: f}
		s.redirect()
		return s, nil
	}
	var formats []string
	var refusal error
	for _, p := range problems {
		if site, known := sites[functions[0].name]; known && site.problem != p.Name || p.Programs != nil {
			continue
		}
		formats = append(formats, p.Name+` "`+strings.Join(p.Format.Names(), " ")+`"`)
		if _, err := ReadInput(p, input); err != nil {
			continue
		}
		s, err := Read(f, p)
		if err == nil {
			return s, nil
		}
		refusal = err
	}
	if refusal == nil {
		refusal = refuse(
			"%s is a function, so its arguments come from a problem's input: "+
				"a first line (%s), and then the rows of the grid.",
			"%s 함수의 인자는 문제의 입력에서 가져옵니다. 첫 줄(%s)과 배열의 각 행을 입력으로 주세요.",
			functions[0].name, strings.Join(formats, ", "))
	}
	return Submission{}, refusal
}

// redirect makes the program use the standard streams in place of files.
func (s *Submission) redirect() {
	f, forms := s.File, s.File.Language.Forms
	var edits []tokens.Edit
	var lines []string
	done := 0
	for i := 0; i < len(f.Tokens) && forms.Redirect != nil; i++ {
		more := forms.Redirect(f.File, i)
		if more == nil || more[0].Start < done {
			continue
		}
		edits, done = append(edits, more...), more[0].End
		if !isFineOnTheSite(f.File, i) {
			lines = slices.Compact(append(lines, strconv.Itoa(f.At(i).Line)))
		}
	}
	if edits == nil {
		return
	}
	text := f.With(edits...)
	if forms.Support != nil {
		text = forms.Support(text)
	}
	s.File = lang.NewFile(f.Language, f.Path, text)
	note := words.Of("Read with standard input and output in place of its files.", "파일 대신 표준 입출력을 쓰도록 읽었습니다.")
	if lines != nil {
		note = words.Of("%s Remove the redirection on line %s before you submit: the judge has no such file.",
			"%s 채점 서버에는 그 파일이 없으니 제출하기 전에 %s번째 줄의 파일 입출력을 지우세요.", note, strings.Join(lines, ", "))
	}
	s.Notes = append(s.Notes, note)
}

// isFineOnTheSite reports whether the file that token i opens is the site's own, or is opened only under a condition.
func isFineOnTheSite(f *tokens.File, i int) bool {
	lines := strings.Split(f.Text, "\n")[:f.At(i).Line]
	before := strings.Join(lines, "\n")
	lastTwo := strings.Join(lines[max(len(lines)-2, 0):], "\n")
	return regexp.MustCompile(`OUTPUT_PATH|/dev/std`).MatchString(lastTwo) ||
		strings.Count(before, "#if") > strings.Count(before, "#endif") ||
		regexp.MustCompile(`(?m)^\s*if\b`).MatchString(lastTwo) && !strings.Contains(lastTwo, "__name__")
}

// readsInput reports whether a file names any of its language's ways to read.
func readsInput(f lang.File) bool {
	reads := regexp.MustCompile(`^(?:` + f.Language.Forms.Reads + `)$`)
	for i, t := range f.Tokens {
		if !reads.MatchString(t.Text) || f.At(i+2).Is("tie") {
			continue
		}
		start := f.StatementStart(i)
		end, name := f.Find(start, ";"), f.At(start).Text
		// As "input = sys.stdin.readline" is, which many write by habit.
		isUnused := f.At(start+1).Is("=") && !f.Holds(start, end, "(") &&
			!f.Holds(0, start, name) && !f.Holds(end, len(f.Tokens), name)
		if !f.At(start).Is("import", "from") && !isUnused {
			return true
		}
	}
	return false
}
