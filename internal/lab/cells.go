package lab

import (
	"encoding/json"
	"errors"
	"io"
	"os"
	"os/exec"
	"regexp"
	"slices"

	"example.com/gridlab/gridlib/words"
	"example.com/gridlab/internal/book/live/compose"
	"example.com/gridlab/internal/lab/voice"
)

// A question is what server/gridlab_cells.py asks as it passes cells to a kernel.
type question struct {
	About  string // "begin", "end", "hint" or "save"
	Kernel string // another after each restart

	Cell, Source string
	Cells        []string // at a begin, those that were deleted; at a save, those that are left
	Error        string   // at an end, GoNB's, if the cell failed
	Output       string   // for a hint, what the cell has shown
}

type answer struct {
	Forget []string `json:"forget"`
	Code   string   `json:"code"`
	Hint   string   `json:"hint"`
}

// A notebookSession is what is known of one kernel.
type notebookSession struct {
	compose.Session
	lang words.Lang
}

var (
	setsLanguage = regexp.MustCompile(`func init\w*\(\) *{\s*show\.Language\("(en|ko)"\)`)
	ranAndFailed = regexp.MustCompile(`^(exit status \d+|signal: .*)$`)
)

func (s *notebookSession) answer(q question) (a answer) {
	switch q.About {
	case "begin":
		if match := setsLanguage.FindStringSubmatch(q.Source); match != nil {
			s.lang = words.Lang(match[1])
		}
		s.Forget(func(id string) bool { return slices.Contains(q.Cells, id) })
		a.Forget, a.Code = s.Begin(q.Cell, q.Source)
		a.Hint = compose.Hint(q.Source, "").In(s.lang)
	case "end":
		s.End(q.Error == "" || ranAndFailed.MatchString(q.Error), q.Error != "")
	case "hint":
		a.Hint = compose.Hint(q.Source, q.Output).In(s.lang)
	case "save":
		s.Forget(func(id string) bool { return !slices.Contains(q.Cells, id) })
	}
	return a
}

// answerAll answers a line of JSON with a line of JSON, until the questions end.
func answerAll(questions io.Reader, answers io.Writer) {
	sessions := map[string]*notebookSession{}
	for in, out := json.NewDecoder(questions), json.NewEncoder(answers); ; {
		var q question
		if in.Decode(&q) != nil {
			return
		}
		if sessions[q.Kernel] == nil {
			sessions[q.Kernel] = &notebookSession{lang: voice.Lang}
		}
		_ = out.Encode(sessions[q.Kernel].answer(q)) // with nobody to read it, the questions end too
	}
}

// startAnswering starts a server that asks on its file 3, and reads the answers from its file 4.
func startAnswering(server *exec.Cmd) error {
	questions, ask, askErr := os.Pipe()
	hear, answers, hearErr := os.Pipe()
	defer ask.Close()
	defer hear.Close()
	go func() {
		defer questions.Close()
		defer answers.Close()
		answerAll(questions, answers)
	}()
	if err := errors.Join(askErr, hearErr); err != nil {
		return err
	}
	server.ExtraFiles = []*os.File{ask, hear}
	return server.Start()
}
