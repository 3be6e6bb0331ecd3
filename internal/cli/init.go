package cli

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"example.com/gridlab/gridlib/words"
	"example.com/gridlab/internal/course"
	"example.com/gridlab/internal/problems/folder"
	"example.com/gridlab/internal/problems/open"
	"example.com/gridlab/internal/run/proc"
)

type initCmd struct {
	Dir     string `arg:"" help:"The course's folder, or with --problem the problem's."`
	Problem bool   `xor:"kind" help:"Write an example of a problem that is a folder, to edit into your own."`
	Force   bool   `xor:"kind" help:"Go ahead even if the course may be from a newer gridlab. Your changes are kept."`
}

func (c *initCmd) Run(g *globals) error {
	if c.Problem {
		return c.writeProblem(g.Lang)
	}
	ctx := proc.Interruptible()
	report, err := course.Init(ctx, c.Dir, version(), c.Force)
	if err != nil {
		return interrupted(ctx, err)
	}
	report.Print(os.Stdout)
	fmt.Printf("Open it with: gridlab lab %s\n", proc.Quote(report.Root))
	return nil
}

// writeProblem writes the example into a folder that is new or empty.
func (c *initCmd) writeProblem(l words.Lang) error {
	if entries, _ := os.ReadDir(c.Dir); len(entries) > 0 {
		return errors.New(l.Say("%s is not empty, so it was left alone; name a new folder",
			"%s 폴더가 비어 있지 않아 그대로 두었습니다. 새 폴더 이름을 적어 주세요", c.Dir))
	}
	if err := os.CopyFS(c.Dir, folder.Example()); err != nil {
		return err
	}
	word := c.Dir
	if !open.IsFolder(word) {
		word = "./" + word
	}
	fmt.Println(l.Say(
		"Wrote a problem that counts islands. Replace solution.py, generate.py, samples and README.md with your own.\n"+
			"Try it with: gridlab check %s %s",
		"섬의 개수를 세는 예시 문제를 만들었습니다. solution.py, generate.py, samples, README.md를 내 문제에 맞게 바꾸세요.\n"+
			"이렇게 실행해 보세요: gridlab check %s %s",
		proc.Quote(word), proc.Quote(filepath.Join(c.Dir, "solution.py"))))
	return nil
}
