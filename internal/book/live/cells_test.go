package live_test

import (
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/gridlab/internal/dev/testenv"
	"example.com/gridlab/internal/notebook"
)

func TestEveryCellGivesWhatTheKernelStored(t *testing.T) {
	// With the Korean chapter, these have figures, samples, traces, failed checks, compiler errors and a gonum plot.
	few := regexp.MustCompile(`primer|your-own-grid`)
	english := slices.DeleteFunc(chapters(t, "en"), func(c chapter) bool { return !testenv.Exhaustive() && !few.MatchString(c.page) })
	korean, _ := firstExercise(t, "ko")
	for _, c := range append(english, korean) {
		t.Run(path.Dir(c.page)+"-"+path.Base(c.page), func(t *testing.T) {
			t.Parallel()
			inChromium(t).workThrough(c)
		})
	}
}

func TestAChapterInFirefox(t *testing.T) {
	t.Parallel()
	r := inFirefox(t)
	c, first := firstExercise(t, "en")
	r.workThrough(c)
	r.contains(r.run(first.box, endlessRotate).Text, "N = 2, M = 2")

	// From disk, Firefox gives each page a storage of its own.
	r.open("ko/" + path.Base(c.page))
	r.expect(endlessRotate, "Reader.source(%s)", first.box)
	r.open("index.html")
	r.expect("true", `document.querySelector(".live-dot.live-solved") !== null`)
	if complaints := r.firefox.Complaints(t); len(complaints) > 0 {
		t.Errorf("Firefox complains: %q", complaints)
	}
}

// workThrough runs every cell, last first, and then every solution in its exercise's place.
func (r reader) workThrough(c chapter) {
	r.open(c.page)
	for i := len(c.Cells) - 1; i >= 0; i-- {
		cell := c.Cells[i]
		if cell.Type != notebook.Code || strings.TrimSpace(string(cell.Source)) == "" {
			continue
		}
		if fault := r.compare(cell, r.press(box(i), "run")); fault != "" {
			r.Errorf("cell %d: %s\n%s", i+1, fault, cell.Source)
		}
	}
	for _, e := range c.exercises() {
		if got := r.run(e.box, e.solution); !got.Accepted {
			r.Errorf("a solution does not pass: %.800s\n%s", got.Text, e.solution)
		}
	}
}

var (
	needsMachine = regexp.MustCompile(`comes from a real machine|실제 컴퓨터에서 실행한 결과`)
	placeOfFault = regexp.MustCompile(`line \d|\d번째 줄`)
)

// compare says how a run departs from what the cell stores.
func (r reader) compare(cell notebook.Cell, got shown) string {
	var html, stdout string
	for _, out := range cell.Outputs {
		html += notebook.Joined(out.Data["text/html"])
		if out.Stream == "stdout" {
			stdout += string(*out.Text)
		}
	}
	switch {
	case needsMachine.MatchString(got.Text):
		r.Logf("needs a real machine: %.60q", cell.Source)
		if !got.Stored && len(cell.Outputs) > 0 {
			return "it needs a machine, and has lost its stored output"
		}
	case cell.Tagged("raises-exception"):
		if got.Failure == "" || !placeOfFault.MatchString(got.Failure) && !strings.Contains(cell.Failure(), "exit status 1") {
			return "it should fail at a line, and shows: " + got.Text
		}
	case got.Failure != "":
		return "it failed: " + got.Failure
	case cell.Tagged("exercise") && got.Accepted:
		return "the starter passes"
	case cell.Tagged("timing"):
		if (html == "") != (len(got.HTML) == 0) || (stdout == "") != (got.Stdout == "") {
			return "it shows another kind of output: " + got.Text
		}
	case got.Stdout != stdout:
		return "it prints " + difference(got.Stdout, stdout)
	case strings.Join(got.HTML, "") != html:
		return "it displays " + difference(strings.Join(got.HTML, ""), html)
	}
	return ""
}

// difference quotes two texts from just before they part.
func difference(got, want string) string {
	i := 0
	for i < min(len(got), len(want)) && got[i] == want[i] {
		i++
	}
	around := func(text string) string { return text[max(0, i-80):min(len(text), i+160)] }
	return "\n\t" + around(got) + "\nand the kernel stored\n\t" + around(want)
}
