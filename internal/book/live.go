package book

import (
	"context"

	"example.com/gridlab/internal/book/live"
)

// kit returns what makes the book's cells run. If that is not asked for, or
// cannot be built, it returns nil, and the book is for reading only.
func (x *Exporter) kit(ctx context.Context, root string, sources []*source) (*live.Kit, error) {
	if !x.Live {
		return nil, nil
	}
	var chapters []live.Chapter
	for _, s := range sources {
		chapters = append(chapters, live.Chapter{Name: s.name(), Lang: s.lang, Notebook: s.Notebook})
	}
	kit, err := live.Build(ctx, live.Machine{Root: root, Jupyter: x.jupyter, Progress: x.Progress}, chapters)
	if err != nil && ctx.Err() == nil {
		x.report("warning: this book's cells cannot be edited or run: %v\nThen export again. With --read-only, an export does not try.", err)
	}
	return kit, context.Cause(ctx)
}
