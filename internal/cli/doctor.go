package cli

import (
	"os"

	"example.com/gridlab/internal/lab/doctor"
	"example.com/gridlab/internal/run/proc"
)

type doctorCmd struct {
	Dir string `arg:"" optional:"" default:"." type:"existingdir" help:"The course's folder. The default is the course you are in, or else the built-in one."`
	Fix bool   `help:"Install what the cache lacks, and repair what is damaged there."`
}

func (c *doctorCmd) Run(*globals) error {
	ctx := proc.Interruptible()
	exam := doctor.Exam{Dir: c.Dir, Version: version(), Fix: c.Fix, Out: os.Stdout, Progress: os.Stderr}
	if !exam.Run(ctx) {
		return interrupted(ctx, errReported)
	}
	return nil
}
