package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"time"

	"example.com/gridlab/scripts/gridlab/internal/course"
	"example.com/gridlab/scripts/gridlab/internal/jupyter"
)

func init() { sections["cells"] = benchCells }

// Each cell has a number to fill in, so that no two runs build the same program.
const (
	bareCell    = "%%%%\nfmt.Println(%d)"
	heatmapCell = "%%%%\nshow.Count([][]int{{0, 0, 0, 1}, {0, 0, 1, 0}, {0, 0, 1, 0}, {0, 1, 1, %d}}, 2)"
	playerCell  = `%%%%
show.Steps(func(t *trace.Recorder) {
	a, next := t.Grid("a", gridlib.Sequence(4, 7).ToRows()), t.Blank("next", 4, 7)
	t.Let("run", %d)
	for i := range 28 { // with the start and the end, 30 frames
		next.Set(i/7, i%%7, a.At(i/7, (i+1)%%7))
	}
})`
)

// benchCells compares the course's cells with a bare cell on a default GoNB kernel.
func benchCells(b *bench) error {
	root, err := os.Getwd()
	if err != nil {
		return err
	}
	env, err := jupyter.Prepare(b.ctx, root, os.Stderr)
	if err != nil {
		return err
	}
	setup := course.SetupCell + "\nimport \"example.com/gridlab/gridlib/trace\""
	stock := []string{"GOFLAGS=", "CGO_ENABLED=", "GOGC="}
	var best [3]result
	for i, c := range []struct {
		setup, cell string
		environ     []string
	}{{"", bareCell, stock}, {setup, heatmapCell, nil}, {setup, playerCell, nil}} {
		cells := []string{c.setup}
		for range b.runs + 1 { // the first one warms the kernel
			cells = append(cells, fmt.Sprintf(c.cell, 1+rand.IntN(1e9)))
		}
		times, err := b.timeCells(env, cells, c.environ)
		if err != nil {
			return err
		}
		best[i].time = slices.Min(times[2:])
	}
	table("a warm cell", "time", "against the bare cell")
	row("`fmt.Println`, on a default GoNB kernel", best[0].ms(), best[0].ratio(best[0]))
	row("a heatmap with its histogram", best[1].ms(), best[1].ratio(best[0]))
	row("a 30-frame player", best[2].ms(), best[2].ratio(best[0]))
	return nil
}

// timeCells runs cells on a new kernel, and returns how long it was busy with each.
func (b *bench) timeCells(env *jupyter.Env, cells, environ []string) ([]time.Duration, error) {
	type object = map[string]any
	var list []object
	for i, source := range cells {
		list = append(list, object{"id": fmt.Sprint("cell-", i), "cell_type": "code", "source": source,
			"metadata": object{}, "outputs": []any{}, "execution_count": nil})
	}
	notebook, err := json.Marshal(object{"nbformat": 4, "nbformat_minor": 5, "cells": list, "metadata": object{}})
	if err != nil {
		return nil, err
	}
	var log bytes.Buffer
	cmd := env.Command(b.ctx, "jupyter", "nbconvert", "--stdin", "--stdout", "--to=notebook", "--execute",
		"--ExecutePreprocessor.kernel_name=gonb", "--ExecutePreprocessor.timeout=300")
	cmd.Env, cmd.Stdin, cmd.Stderr = append(cmd.Env, environ...), bytes.NewReader(notebook), &log
	out, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("nbconvert: %w\n%s", err, &log)
	}
	var executed struct {
		Cells []struct {
			Metadata struct{ Execution map[string]time.Time }
		}
	}
	if err := json.Unmarshal(out, &executed); err != nil {
		return nil, err
	}
	var times []time.Duration
	for _, cell := range executed.Cells {
		times = append(times, cell.Metadata.Execution["iopub.status.idle"].Sub(cell.Metadata.Execution["iopub.status.busy"]))
	}
	return times, nil
}
