package command

import (
	"bytes"
	"fmt"
	"image/gif"
	"image/png"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"example.com/gridlab/gridlib/judge"
	"example.com/gridlab/internal/dev/testenv"
)

func runDraw(t *testing.T, gridlab, input string, args ...string) (status int, stderr string) {
	t.Helper()
	var messages bytes.Buffer
	cmd := exec.Command(gridlab, append([]string{"draw"}, args...)...)
	cmd.Stdin, cmd.Stderr = strings.NewReader(input), &messages
	if err := cmd.Run(); cmd.ProcessState == nil {
		t.Fatal(err)
	}
	return cmd.ProcessState.ExitCode(), messages.String()
}

func randomInput(header string, n int, value func(*rand.Rand) int) string {
	random := rand.New(rand.NewPCG(1, 2))
	text := []byte(header + "\n")
	for range n {
		for range n {
			text = fmt.Append(text, value(random), " ")
		}
		text = append(text, '\n')
	}
	return string(text)
}

func TestDrawEveryFormat(t *testing.T) {
	testenv.Slow(t)
	gridlab := testenv.Gridlab(t)
	starts := map[string]string{".svg": "<svg", ".PNG": "\x89PNG", ".pdf": "%PDF", ".gif": "GIF89a", ".html": "<!doctype html>"}
	for name, input := range map[string]string{
		"rotate sample":  judge.Rotate.Samples()[1].Input,
		"rotate no ring": "1 3 -5\n1 2 -9223372036854775808\n",
		"rotate largest": randomInput("300 300 1000000000", 300, func(r *rand.Rand) int { return 1 + r.IntN(1e8) }),
		"flags sample":   "예제 입력 1\r\n" + judge.Flags.Samples()[0].Input,
		"flags one cell": "1 1\n0\n",
		"flags largest":  randomInput("1000 3", 1000, func(r *rand.Rand) int { return r.IntN(3) / 2 }),
	} {
		dir := t.TempDir()
		for _, ending := range []string{".svg", ".PNG", ".pdf", ".gif", ".html"} {
			out, start := filepath.Join(dir, "그림 1"+ending), starts[ending]
			if status, stderr := runDraw(t, gridlab, input, strings.Fields(name)[0], "-o", out, "--lang", "ko", "--title", "Two problems: 두 문제"); status != 0 {
				t.Fatalf("%s%s: exit %d: %s", name, ending, status, stderr)
			}
			data, err := os.ReadFile(out)
			if err != nil || !bytes.HasPrefix(data, []byte(start)) || len(data) >= 3e6 {
				t.Errorf("%s%s: %d bytes, starting %.10q: %v", name, ending, len(data), data, err)
			}
			if ending == ".pdf" {
				// Its page renders, and is as wide as the picture.
				page, err := exec.Command(testenv.Need(t, "pdftoppm"), "-png", "-r", "72", out).Output()
				size, _ := png.DecodeConfig(bytes.NewReader(page))
				svg, _ := os.ReadFile(filepath.Join(dir, "그림 1.svg"))
				if want := fmt.Sprintf(`width="%d" height="%d"`, size.Width, size.Height); err != nil || !bytes.Contains(svg, []byte(want)) {
					t.Errorf("%s: the PDF has %s, and the SVG %.80s: %v", name, want, svg, err)
				}
			}
			if name == "flags sample" && ending == ".gif" {
				// The start, the sample's six clouds, and the end.
				if animation, err := gif.DecodeAll(bytes.NewReader(data)); err != nil || len(animation.Image) != 8 {
					t.Errorf("the animation does not have 8 frames: %v", err)
				}
			}
		}
	}
}

func TestDrawFailsWithoutTouchingTheFile(t *testing.T) {
	gridlab, good := testenv.Gridlab(t), judge.Flags.Samples()[0].Input
	for _, c := range []struct {
		name, input, title string
		asInput            bool
		status             int
		message            string
	}{
		{name: "a.svg", input: "2 1\n0 0\n0 7\n", status: 1, message: "line 3"},
		{name: "a.png", input: good, title: "\U0010fffd", status: 1, message: "cannot draw"},
		{name: "a.pdf", input: good, title: "\U0010fffd", status: 1, message: "cannot draw"},
		{name: "a.gif", input: good, title: strings.Repeat("x", 10_000), status: 2, message: "10000 characters"},
		{name: "a.jpg", input: good, status: 2, message: ".svg, .png"},
		{name: "a.html", asInput: true, status: 2, message: "is the input"},
	} {
		out := filepath.Join(t.TempDir(), c.name)
		if err := os.WriteFile(out, []byte(good), 0o644); err != nil {
			t.Fatal(err)
		}
		args := []string{"flags", "--lang", "en", "-o", out, "--title", c.title}
		if c.asInput {
			args = append(args, out)
		}
		status, stderr := runDraw(t, gridlab, c.input, args...)
		if kept, _ := os.ReadFile(out); status != c.status || !strings.Contains(stderr, c.message) || string(kept) != good {
			t.Errorf("%s: exit %d, %q; the file holds %.20q", c.name, status, stderr, kept)
		}
	}
}

func TestKoreanReachesEveryFormatThatDrawsItsOwnLetters(t *testing.T) {
	gridlab, input := testenv.Gridlab(t), judge.Flags.Samples()[0].Input
	for _, ending := range []string{".png", ".gif", ".pdf"} {
		look := func(lang, title string) string {
			out := filepath.Join(t.TempDir(), "a"+ending)
			if status, stderr := runDraw(t, gridlab, input, "flags", "-o", out, "--lang", lang, "--title", title); status != 0 || stderr != "" {
				t.Fatalf("%s: exit %d: %s", ending, status, stderr)
			}
			data, err := os.ReadFile(out)
			if ending == ".pdf" { // the file holds its date
				data, err = exec.Command(testenv.Need(t, "pdftoppm"), "-r", "72", out).Output()
			}
			if err != nil {
				t.Fatal(err)
			}
			return string(data)
		}
		korean := look("ko", "구름")
		if korean == look("en", "구름") || korean == look("ko", "깃발") || korean != look("ko", "\u1100\u116e\u1105\u1173\u11b7") {
			t.Errorf("%s ignores the language or the title, or draws the title differently when it comes letter by letter", ending)
		}
	}
}
