package lang

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/internal/lang/tokens"
)

// Loop is a loop by its first and last lines.
type Loop struct{ Line, LastLine int }

// FindLoop returns the loop that the program does not leave on c.
//
// Each loop gets two marks: one before it, and one in its body. The helper
// lets the program run for a while, and then notes the marks that it passes
// for as long again. The loop to blame goes round in that time, but does not start.
func (w *Workspace) FindLoop(ctx context.Context, c problem.Case) (Loop, bool) {
	rig, err := w.NewRig(ctx)
	if err != nil || w.Unsafe() != "" {
		return Loop{}, false
	}
	defer rig.Close()
	f := w.File
	text := f.Text
	if !rig.harness.Marks {
		text = f.withMarks()
	}
	if rig.Load(ctx, text) != nil {
		return Loop{}, false
	}
	if _, err := rig.Run(ctx, watchLoops, c.String(), 5*time.Second); err != nil {
		return Loop{}, false
	}
	noted, _ := os.ReadFile(filepath.Join(rig.dir, "marks")) // it is missing if the program has ended
	marks := strings.Fields(string(noted))
	for i, at := range slices.Backward(f.Loops()) {
		if slices.Contains(marks, strconv.Itoa(2*i+1)) && !slices.Contains(marks, strconv.Itoa(2*i)) {
			return Loop{f.At(at).Line, f.At(f.StatementEnd(at) - 1).Line}, true
		}
	}
	return Loop{}, false
}

// watchLoops, in place of the number of a change, has a helper note the marks and drop the output.
const watchLoops = -1

// withMarks returns the source with mark 2i before its ith loop, and mark 2i+1 in that loop's body.
func (f File) withMarks() string {
	var edits []tokens.Edit
	for i, at := range f.Loops() {
		edits = append(edits, f.Language.Mark(f.File, at, 2*i)...)
	}
	return f.With(edits...)
}

// MarkWith returns a [Language.Mark] that puts a text, with %d for the mark, before the loop and before its body.
func MarkWith(format string) func(f *tokens.File, loop, mark int) []tokens.Edit {
	return func(f *tokens.File, loop, mark int) []tokens.Edit {
		body := f.Body(loop)
		for f.At(loop-1).Is(":") && f.At(loop-2).Kind == tokens.Name && f.StartsStatement(loop-2) {
			loop -= 2 // a label must stay on its loop
		}
		return []tokens.Edit{f.Before(loop, fmt.Sprintf(format, mark)), f.Before(body, fmt.Sprintf(format, mark+1))}
	}
}
