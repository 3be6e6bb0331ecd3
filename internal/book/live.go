package book

import (
	"context"
	"fmt"

	"example.com/gridlab/internal/book/live"
)

// kit returns what makes the book's cells run, or nil if that is not asked for.
func (x *Exporter) kit(ctx context.Context, machine live.Machine, sources []*source) (*live.Kit, error) {
	if !x.Live {
		return nil, nil
	}
	var chapters []live.Chapter
	for _, s := range sources {
		chapters = append(chapters, live.Chapter{Name: s.name(), Lang: s.lang, Notebook: s.Notebook})
	}
	kit, err := live.Build(ctx, machine, chapters)
	if err != nil {
		const advice = "Mend that and export again, or add --read-only for a book whose cells do not run"
		return nil, fmt.Errorf("%w\n%s", err, advice)
	}
	return kit, nil
}
