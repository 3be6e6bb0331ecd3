package main

import (
	"fmt"
	"os"

	"github.com/alecthomas/kong"

	"example.com/gridlab/scripts/gridlab/internal/course"
	"example.com/gridlab/scripts/gridlab/internal/proc"
)

func init() {
	commands = append(commands, kong.DynamicCommand("init", "Write a copy of the course, or restore and update one. Your changes are kept.", "", &initCmd{}))
}

type initCmd struct {
	Dir string `arg:"" help:"The course's folder."`
}

func (c *initCmd) Run(*globals) error {
	ctx, stop := proc.Interruptible()
	defer stop()
	report, err := course.Init(ctx, c.Dir, version())
	if err != nil {
		return interrupted(ctx, err)
	}
	report.Print(os.Stdout)
	fmt.Printf("Open it with: gridlab lab %s\n", proc.Quote(report.Root))
	return nil
}
