package lang

import (
	"context"

	"example.com/gridlab/internal/tape"
)

// Recorder builds the workspace's file so that it can be recorded.
type Recorder func(ctx context.Context, w *Workspace) (Record, error)

// Record runs a program on an input. A crash or an endless loop is no error, but the ending of the tape.
type Record func(ctx context.Context, input string) (*tape.Tape, error)
