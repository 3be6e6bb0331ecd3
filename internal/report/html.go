package report

import (
	"embed"
	"html/template"
	"maps"
	"slices"
	"strings"
	"sync"

	"example.com/gridlab/gridlib"
	"example.com/gridlab/gridlib/gridplot"
	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/gridlib/words"
	"example.com/gridlab/internal/explain"
	"example.com/gridlab/internal/search"
)

// A grid with a side longer than mostDrawn is shown as a table of one part.
const mostDrawn, excerptSize = 20, 6

type panelView struct {
	Panel
	Picture *explain.Picture
	Table   [][]gridlib.Pos // the cells of the part that is shown
	Part    string
	Large   bool
}

// HTML draws the report. In a notebook, its chapter is a link.
func (r Report) HTML(inNotebook bool) template.HTML {
	var panels []panelView
	for _, p := range r.Panels {
		panels = append(panels, newPanelView(r.lang, p))
	}
	if inNotebook && r.Link == "" {
		r.Link = r.Chapter + ".ipynb"
	}
	return render("verdict", map[string]any{
		"Report": r, "Panels": panels,
		"Accepted": r.Kind == problem.Accepted, "YourTurn": r.Kind == problem.NotAttempted,
	})
}

// VerdictPage returns a whole page about the check of a command.
func VerdictPage(l words.Lang, command string, v search.Verdict) []byte {
	parts := []template.HTML{explain.Text(explain.Excerpt(command, 4, 400)), Verdict(l, v).HTML(false)}
	if v.Kind != problem.Accepted {
		parts = append(parts, render("verdict-input", map[string]any{
			"Title": l.Say("The input, to paste", "붙여 넣을 입력"), "Text": v.Case.String(), "Open": v.Case.Grid.Rows() <= mostDrawn,
		}))
	}
	return explain.Page(l, "gridlab check "+v.Case.Problem.Name, parts...)
}

func newPanelView(l words.Lang, p Panel) panelView {
	view := panelView{Panel: p}
	switch {
	case p.Cells == nil:
		view.Large = len(p.Text) <= 8 && !strings.ContainsAny(p.Text, "\n=(")
	case max(len(p.Cells), p.width()) <= mostDrawn:
		drawn := explain.PictureOf(l, p.Title+".", p.figure())
		view.Picture = &drawn
	default:
		from, to := p.Window(excerptSize)
		view.Part = l.Say("part of %d×%d", "%d×%d의 일부", len(p.Cells), p.width())
		part := gridlib.New[gridlib.Pos](to.Row-from.Row, to.Col-from.Col)
		for at := range part.All() {
			part.Set(at, from.Add(at))
		}
		view.Table = part.ToRows()
	}
	return view
}

func (p Panel) figure() gridplot.Grid {
	values := gridlib.New[int](len(p.Cells), p.width())
	for i, row := range p.rows {
		copy(values.Row(i), row)
	}
	g := explain.GridFigure(values, p.picture)
	look := g.Look
	g.Look = func(at gridlib.Pos) gridplot.Look {
		cell := look(at)
		if p.Cell(at) == "" {
			return gridplot.Look{}
		}
		if p.rows == nil {
			cell.Text, cell.Faint = p.Cell(at), len(p.strong) > 0 && !p.strong[at]
		}
		return cell
	}
	inOrder := func(cells map[gridlib.Pos]bool) []gridlib.Pos {
		return slices.SortedFunc(maps.Keys(cells), func(a, b gridlib.Pos) int { return (a.Row-b.Row)*g.Cols + a.Col - b.Col })
	}
	if p.arrowTo != nil && *p.arrowTo != p.Focus {
		g = g.Path(p.Focus, *p.arrowTo)
	}
	return g.Mark(gridplot.Focus, inOrder(p.Marked)...).Mark(gridplot.Wrong, inOrder(p.Wrong)...)
}

//go:embed *.html
var markup embed.FS

var templates = sync.OnceValue(func() *template.Template { return template.Must(template.ParseFS(markup, "*.html")) })

func render(name string, data any) template.HTML { return explain.Render(templates(), name, data) }
