package notebook

import "testing"

func TestBookText(t *testing.T) {
	const lab, book = "<!-- lab -->\nPress ▶.\n<!-- /lab -->", "<!-- book\nPress Run.\n\nIt costs $1.\n-->"
	for source, want := range map[string]string{
		"Before.\n\n" + lab + "\n" + book + "\n\nAfter.": "Before.\n\nPress Run.\n\nIt costs $1.\n\nAfter.",
		lab + "\nBetween.\n" + lab:                       "Between.\n",
		"<!-- a reader's own note\n-->":                  "<!-- a reader's own note\n-->",
	} {
		if got := newCell(Markdown, source, nil).BookText(); got != want {
			t.Errorf("%q became %q, want %q", source, got, want)
		}
		if got := newCell(Code, source, nil).BookText(); got != source {
			t.Errorf("the code %q became %q", source, got)
		}
	}
}

func TestAPassageThatIsLeftOpenIsAFault(t *testing.T) {
	for _, source := range []string{"<!-- lab -->\nText.", "Text.\n<!-- /lab -->", "<!-- book Text. -->"} {
		c := &chapter{cells: []sourceCell{{newCell(Markdown, "# Title\n\n"+source, []any{"en"}), 1}}}
		if c.validate() == nil {
			t.Errorf("%q is accepted", source)
		}
	}
}

func TestAFoldNamesItsProblem(t *testing.T) {
	for name, want := range map[string]string{
		"rotate-walk/main.py":     ` data-problem="rotate"`,
		"bug-dust-order/main.py":  ` data-problem="dust"`,
		"extra-border/main.py":    "",
		"mine/with-a-hyphen.java": "",
	} {
		if got := problemAttribute(name); got != want {
			t.Errorf("%s: got %q, want %q", name, got, want)
		}
	}
}
