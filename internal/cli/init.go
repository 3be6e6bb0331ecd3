package cli

import (
	"fmt"
	"os"

	"example.com/gridlab/internal/course"
	"example.com/gridlab/internal/run/proc"
)

type initCmd struct {
	Dir   string `arg:"" help:"The course's folder."`
	Force bool   `help:"Go ahead even if the course is, or may be, from a newer gridlab. Your changes are still kept."`
}

func (c *initCmd) Run(*globals) error {
	ctx := proc.Interruptible()
	report, err := course.Init(ctx, c.Dir, version(), c.Force)
	if err != nil {
		return interrupted(ctx, err)
	}
	report.Print(os.Stdout)
	fmt.Printf("Open it with: gridlab lab %s\n", proc.Quote(report.Root))
	return nil
}
