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
	"example.com/gridlab/internal/diagnose"
	"example.com/gridlab/internal/explain"
	"example.com/gridlab/internal/tape"
)

// A grid with a side longer than mostDrawn is shown as a table of one part.
const mostDrawn, excerptSize = 20, 6

type panelView struct {
	Panel
	Picture *explain.Picture
	Table   [][]gridlib.Pos // the cells of the part that is shown
	Part    string
	Large   bool
	Zoom    float64 // of a picture that has to share the screen, or 0
}

// reportView is the data of the "verdict" template.
type reportView struct {
	Report
	Class, Sign, PasteTitle string
	Colour                  template.CSS
	Views                   []panelView
	Findings                []findingView
	Player                  template.HTML
	Listing                 []CodeLine // in place of a player
}

type findingView struct {
	Finding
	Best   bool
	Views  []panelView
	Reveal string
}

// HTML draws the report. In a notebook, its chapter is a link.
func (r Report) HTML(inNotebook bool) template.HTML {
	l := r.lang
	if inNotebook && r.Link == "" {
		r.Link = r.Chapter + ".ipynb"
	}
	if at := slices.IndexFunc(r.Findings, func(f Finding) bool { return f.Panels != nil }); at >= 0 {
		// Its grids join the counterexample, so that the player stays on the first screen.
		r.Panels, r.Notes, r.Findings = slices.Concat(r.withoutAids(), r.Findings[at].Panels), nil, slices.Clone(r.Findings)
		r.Findings[at].Panels = nil
	}
	view := reportView{Report: r, Views: panelViews(l, r.Panels, r.Findings != nil),
		PasteTitle: l.Say("The input, to paste", "붙여 넣을 입력")}
	switch {
	case r.Doubtful:
		view.Class, view.Sign, view.Colour = "gl-doubtful", "△", "#e0a020"
	case r.Kind == problem.Accepted:
		view.Class, view.Sign, view.Colour = "gl-accepted", "✓", "#1a9e6e"
	case r.Kind == problem.NotAttempted:
		view.Class, view.Sign, view.Colour = "gl-your-turn", "✎", "#4a90d9"
	default:
		view.Class, view.Sign, view.Colour = "gl-rejected", "✗", "#e04545"
	}
	view.Findings = r.findingViews()
	switch {
	case r.tape != nil:
		view.Player = explain.Trace(l, r.tape, standing(r.tape, r.found))
	case len(r.lines()) > 0:
		view.Listing = listing(r.source, r.lines(), 8)
	case r.Kind != problem.Accepted:
		view.Listing = listing(r.source, []int{0}, 400)
	}
	return render("verdict", view)
}

// Steps returns what follows the verdict on a function: the findings, and a folded player of its failing run.
func Steps(l words.Lang, t *tape.Tape, findings []diagnose.Finding) template.HTML {
	r := Report{lang: l}
	r.add(findings, "")
	return render("findings", r.findingViews()) + explain.FailureTrace(l, t, standing(t, findings))
}

func (r Report) withoutAids() []Panel {
	return slices.DeleteFunc(slices.Clone(r.Panels), func(p Panel) bool { return p.isAid })
}

func (r Report) findingViews() (views []findingView) {
	best := diagnose.Best(r.found)
	for i, f := range r.Findings {
		views = append(views, findingView{f, &r.found[i] == best, panelViews(r.lang, f.Panels, true),
			r.lang.Say("Show the change (try to find it yourself first)", "고친 내용 보기(먼저 직접 찾아보세요)")})
	}
	return views
}

// standing returns the options of a player that stands where the best finding was made.
func standing(t *tape.Tape, findings []diagnose.Finding) (options explain.Options) {
	for _, line := range diagnose.Lines(findings) {
		options.Lines = append(options.Lines, line.Line)
	}
	if best := diagnose.Best(findings); best != nil {
		options.Step = best.At.Step
		if best.At.Cell >= 0 {
			options.Cells = []int{best.At.Cell}
		}
	} else if !t.Finished() {
		options.Step = len(t.Steps) - 1
	}
	return options
}

func panelViews(l words.Lang, panels []Panel, compact bool) (views []panelView) {
	room, needed := 760.0, 0.0 // in pixels, for one row beside the findings
	for _, p := range panels {
		if p.Cells == nil {
			room -= 90
		} else {
			room, needed = room-10, needed+26+43*float64(p.width())
		}
	}
	for _, p := range panels {
		view := newPanelView(l, p)
		if side := max(p.Size()); compact && side > 3 {
			view.Zoom = max(min(1.15-0.085*float64(side), room/needed), 0.55)
		}
		views = append(views, view)
	}
	return views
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
