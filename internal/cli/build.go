package cli

import (
	"errors"
	"os"
	"path/filepath"

	"example.com/gridlab/internal/course"
	"example.com/gridlab/internal/draw/images"
	"example.com/gridlab/internal/files/cache"
	"example.com/gridlab/internal/lab"
	"example.com/gridlab/internal/notebook"
	"example.com/gridlab/internal/run/proc"
)

type buildCmd struct {
	Chapters       []string `arg:"" optional:"" name:"chapter" help:"How the chapters' names start, such as 03. The default is every chapter."`
	Check          bool     `xor:"force,retime,accept" help:"Run every notebook, write nothing, and fail if anything is out of date."`
	Quick          bool     `help:"With --check, run each chapter in English only, and compare just the text of the Korean."`
	Force          bool     `xor:"force" help:"Overwrite notebooks that were edited after they were generated."`
	Retime         bool     `xor:"retime" help:"Measure the cells tagged \"timing\" again."`
	AcceptOneSided bool     `xor:"accept" help:"Accept prose that changed in one language only."`
}

func (c *buildCmd) Run(*globals) error {
	if c.Quick && !c.Check {
		return usageError{errors.New("--quick goes with --check")}
	}
	root, ok := course.Find(".")
	if !ok {
		return errors.New("build works inside a checkout of gridlab, and this folder is not in one")
	}
	chapters, err := notebook.Chapters(root)
	if err != nil {
		return err
	}
	if chapters, err = notebook.Select(chapters, c.Chapters); err != nil {
		return usageError{err}
	}
	ctx := proc.Interruptible()
	env, err := lab.Prepare(ctx, root, os.Stderr)
	if err != nil {
		return err
	}
	cacheDir, err := cache.Dir()
	if err != nil {
		return err
	}
	build := notebook.Build{
		Root: root, Jupyter: env, Cache: filepath.Join(cacheDir, "runs"), Images: images.All, Progress: os.Stderr,
		Chapters: chapters, Check: c.Check, Quick: c.Quick, Force: c.Force, Retime: c.Retime,
		AcceptOneSided: c.AcceptOneSided,
	}
	return build.Run(ctx)
}
