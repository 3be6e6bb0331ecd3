package source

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
func (w *Workshop) FindLoop(ctx context.Context, c problem.Case) (Loop, bool) {
	rig, err := w.NewRig(ctx)
	if err != nil {
		return Loop{}, false
	}
	defer rig.Close()
	f := w.file
	text := f.Text
	if f.Language != tokens.Java { // whose rig marks every program, to be able to stop it
		text = withMarks(f.File)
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
func withMarks(f *tokens.File) string {
	var edits []tokens.Edit
	for i, at := range f.Loops() {
		body := f.Body(at)
		for f.Language != tokens.Python && f.At(at-1).Is(":") && f.At(at-2).Kind == tokens.Name && f.StartsStatement(at-2) {
			at -= 2 // a label must stay on its loop
		}
		if f.Language == tokens.Go || f.Language == tokens.Python && f.At(body).Is(";") {
			body++
		}
		for n, place := range []int{at, body} {
			format := "if (gridlab_mark(%d)) {} else "
			switch {
			case f.Language == tokens.Java:
				format = "if (gridlab_mark(%d)) throw new Error(); else "
			case f.Language == tokens.Python && f.At(place-1).Line != f.At(place).Line:
				format = "gridlab_mark(%d)\n" + f.Indent(place)
			case f.Language == tokens.Python || f.Language == tokens.Go:
				format = "gridlab_mark(%d); "
			}
			edits = append(edits, f.Before(place, fmt.Sprintf(format, 2*i+n)))
		}
	}
	return f.With(edits...)
}
