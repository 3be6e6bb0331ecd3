package cli

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"example.com/gridlab/gridlib/words"
	"example.com/gridlab/internal/course"
	"example.com/gridlab/internal/files/atomicfile"
	"example.com/gridlab/internal/group"
	"example.com/gridlab/internal/report/terminal"
	"example.com/gridlab/internal/run/proc"
)

// exercises is "check exercises", which judges a group's saved notebooks.
func (c *checkCmd) exercises(l words.Lang) error {
	if ending := strings.ToLower(filepath.Ext(c.Report)); ending == ".png" || ending == ".svg" {
		return usageError{errors.New(l.Say("a group's --report is a page: name an .html file",
			"스터디의 --report는 웹 페이지입니다. .html 파일을 지정하세요"))}
	}
	here, _ := course.Find(".")
	root, err := course.Library(context.Background(), here, os.Stderr)
	if err != nil {
		return err
	}
	members, err := group.Gather(root, c.Program)
	if err != nil {
		return usageError{err}
	}
	if len(members.Answers) == 0 {
		fmt.Fprint(os.Stderr, members.Text(l))
		return usageError{errors.New(l.Say("no notebook there answers an exercise", "연습 문제를 푼 노트북이 없습니다"))}
	}
	if err := askUnconfined(l, members.Notebooks()); err != nil {
		return err
	}
	progress := terminal.NewProgress(os.Stderr, l)
	err = members.Judge(proc.Interruptible(), progress.File)
	progress.Clear()
	if err != nil {
		return err
	}
	if c.JSON {
		for _, answer := range members.Answers {
			err = cmp.Or(err, json.NewEncoder(os.Stdout).Encode(answer))
		}
		for _, line := range members.Skipped(l) {
			fmt.Fprintln(os.Stderr, line)
		}
	} else {
		_, err = fmt.Print(members.Text(l))
	}
	if err == nil && c.Report != "" {
		err = atomicfile.Write(c.Report, members.Page(l))
	}
	if err == nil && slices.ContainsFunc(members.Answers, (*group.Answer).Failed) {
		return errReported
	}
	return err
}
