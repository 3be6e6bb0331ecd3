package notebook

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"example.com/gridlab/internal/dev/testenv"
	"example.com/gridlab/internal/lab"
)

// countingJupyter is the real Jupyter, and counts the kernels that it starts.
type countingJupyter struct {
	Jupyter
	kernels atomic.Int32
}

func (j *countingJupyter) Command(ctx context.Context, program string, args ...string) *exec.Cmd {
	if program == "python" {
		j.kernels.Add(1)
	}
	return j.Jupyter.Command(ctx, program, args...)
}

func realJupyter(t *testing.T) *countingJupyter {
	t.Helper()
	testenv.Slow(t)
	env, err := lab.Prepare(t.Context(), testenv.Root(t), t.Output())
	if err != nil {
		t.Fatal(err)
	}
	return &countingJupyter{Jupyter: env}
}

func read(t *testing.T, path ...string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func write(t *testing.T, root, name, text string) {
	t.Helper()
	path := filepath.Join(root, name)
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, []byte(text), 0o666)); err != nil {
		t.Fatal(err)
	}
}

func wantError(t *testing.T, err error, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if err == nil || !strings.Contains(err.Error(), part) {
			t.Errorf("want an error with %q, got: %v", part, err)
		}
	}
}

const (
	tinySource = "notebooks/src/01-tiny.md"
	tinyEn     = "notebooks/en/01-tiny.ipynb"
)

func TestBuildOnTheRealKernel(t *testing.T) {
	j := realJupyter(t)
	root, cache := filepath.Join(t.TempDir(), "내 강의, 1"), t.TempDir()
	for _, name := range []string{"go.mod", "go.sum"} {
		write(t, root, name, read(t, testenv.Root(t), name))
	}
	write(t, root, "gridlib/name.go", "package gridlib\n\nconst Name = \"gridlib\"\n")
	source := read(t, "testdata/01-tiny.md")
	write(t, root, tinySource, source)
	build := func(b *Build, wantKernels int32) error {
		t.Helper()
		b.Root, b.Jupyter, b.Cache, b.Progress, b.Chapters = root, j, cache, t.Output(), []string{"01-tiny"}
		b.Images = func() (map[string][]byte, error) { return map[string][]byte{"a.svg": []byte("<svg/>")}, nil }
		j.kernels.Store(0)
		err := b.Run(t.Context())
		if got := j.kernels.Load(); got != wantKernels {
			t.Errorf("started %d kernels, want %d", got, wantKernels)
		}
		return err
	}
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}

	wantError(t, build(&Build{Check: true}, 0), tinyEn+" is missing", "images/a.svg is out of date", lockPath)
	must(build(&Build{}, 2))
	english, korean := read(t, root, tinyEn), read(t, root, "notebooks/ko/01-tiny.ipynb")
	for text, parts := range map[string][]string{
		english: {"# Tiny", `"now gridlib 1`, "// mend me\\n", "<summary>Solution</summary>", `2 * x }\n",
    "\n",
    "%%\n",
    "verdict(double(2) == 4)`, "gl-rejected", `"pygments_lexer": "go"`},
		korean: {"# 작은 장", `"지금 gridlib 1`, "// 고치세요", "<summary>풀이</summary>"},
	} {
		for _, part := range parts {
			if !strings.Contains(text, part) {
				t.Errorf("no %q in\n%s", part, text)
			}
		}
	}
	if nb, _ := Decode([]byte(english)); len(nb.Cells) != 5 || strings.Contains(english, "triple") || strings.Contains(english, "작은") || strings.Contains(english, "go1.") {
		t.Errorf("the English notebook holds a proof, Korean or the Go version:\n%s", english)
	}

	t.Log("Jupyter's own writer lays the file out the same way.")
	rewritten, err := Call(t.Context(), j, root, []byte(english), "python", "-c",
		"import sys, nbformat; nb = nbformat.read(sys.stdin, 4); nbformat.validate(nb); nbformat.write(nb, sys.stdout)")
	if err != nil || string(rewritten) != english {
		t.Errorf("nbformat wrote (%v):\n%s", err, rewritten)
	}

	t.Log("A check passes in another folder, although the clock has moved.")
	moved := filepath.Join(t.TempDir(), "moved")
	must(os.Rename(root, moved))
	root = moved
	must(build(&Build{Check: true}, 2))

	t.Log("A quick check runs one edition, and still reads the other.")
	write(t, root, tinySource, strings.Replace(source, "# 작은 장", "# 짧은 장", 1))
	err = build(&Build{Check: true, Quick: true}, 1)
	if wantError(t, err, "ko/01-tiny.ipynb is out of date", "the text of cell 1"); strings.Contains(err.Error(), tinyEn) {
		t.Errorf("the English edition has not changed: %v", err)
	}
	write(t, root, tinySource, source)

	t.Log("Running and saving a notebook is no edit; typing in it is.")
	nb, _ := Decode([]byte(english))
	nb.Cells[3].Count, nb.Cells[3].Outputs = json.RawMessage("9"), []Output{}
	nb.Cells = append(nb.Cells, newCell(Code, "", nil))
	nb.Metadata["language_info"] = map[string]any{"name": "go", "version": "go1.99"}
	write(t, root, tinyEn, string(nb.Bytes()))
	must(build(&Build{}, 0))
	mine := strings.Replace(english, "return 0", "return x + x", 1)
	write(t, root, tinyEn, mine)
	wantError(t, build(&Build{}, 0), tinyEn+" was edited", "--force")
	if read(t, root, tinyEn) != mine {
		t.Error("the edit was lost")
	}
	must(build(&Build{Force: true}, 0))
	if read(t, root, tinyEn) != english {
		t.Error("the notebook was not restored")
	}

	t.Log("A check sees a stale output, and a one-sided change even after a build.")
	write(t, root, tinySource, strings.Replace(source, "A small", "A little", 1))
	must(build(&Build{}, 0))
	write(t, root, tinyEn, strings.Replace(read(t, root, tinyEn), `gl-rejected\">"`, `gl-accepted\">"`, 1))
	wantError(t, build(&Build{Check: true}, 2), "01-tiny.md:2: the English text changed and the Korean did not", "the output of cell 4")
	locked := read(t, root, lockPath)
	must(build(&Build{AcceptOneSided: true}, 0))
	if read(t, root, lockPath) == locked {
		t.Error("the change was not accepted")
	}

	t.Log("Timings change on request only.")
	if !strings.Contains(read(t, root, tinyEn), english[strings.Index(english, `"now gridlib`):][:34]) {
		t.Error("a build changed the timing")
	}
	must(build(&Build{Retime: true}, 2))
	if read(t, root, "notebooks/ko/01-tiny.ipynb") == korean {
		t.Error("--retime kept the timing")
	}

	t.Log("A change to gridlib runs the notebooks again.")
	write(t, root, "gridlib/name.go", "package gridlib\n")
	wantError(t, build(&Build{}, 2), "01-tiny.md:32: en, cell ([2]", "01-tiny.md:32: ko", "undefined: gridlib.Name")
}

func TestJupyterStartsWithoutAGrammarOfIRIs(t *testing.T) {
	loaded, err := Call(t.Context(), realJupyter(t), "", nil, "python", "-c", "import sys, nbclient; print(*sys.modules)")
	if err != nil || !strings.Contains(string(loaded), " jsonschema ") || strings.Contains(string(loaded), " lark ") {
		t.Errorf("want jsonschema without its parser, lark; got (%v):\n%s", err, loaded)
	}
}

// GoNB reports success for most of these.
func TestFaultsOnTheRealKernel(t *testing.T) {
	j, dir := realJupyter(t), t.TempDir()
	cases := []struct {
		code, want string
		fails      bool
	}{
		{"%noautoget\n!true", "", false},
		{"!false", "exit status 1", true},
		{"%nosuchmagic", "unknown", true},
		{"!echo oops >&2", "wrote to stderr", false},
		{"!echo hello\n%version", "both prints and displays", false},
		{"!pwd", "a path of this machine", false},
		{"%%\nvar a []int\n_ = a[3]", "index out of range [3]", true},
		{"%%\nnoSuchName()", "undefined: noSuchName", true},
	}
	var cells []Cell
	for _, c := range cases {
		cells = append(cells, newCell(Code, c.code, nil))
	}
	ran, err := Execute(t.Context(), j, newNotebook(cells), dir, CellLimit)
	if err != nil {
		t.Fatal(err)
	}
	for i, c := range cases {
		fault := outputFault(ran.Cells[i], machinePaths(dir))
		if !strings.Contains(fault, c.want) || (fault == "") != (c.want == "") || strings.Contains(fault, "gonb-err") || (ran.Cells[i].Failure() != "") != c.fails {
			t.Errorf("%q: want %q, got %q", c.code, c.want, fault)
		}
	}
	wantError(t, ran.Failure(), "cell 2 ([2]: !false) failed")

	ran, err = Execute(t.Context(), j, newNotebook([]Cell{newCell(Code, "!exec sleep 600", nil)}), dir, 5*time.Second)
	if err != nil {
		t.Fatal(err)
	}
	wantError(t, ran.Failure(), "ran too long")
}

func TestBuildReportsEveryBadChapter(t *testing.T) {
	j, root := realJupyter(t), t.TempDir()
	title := "<!-- #region tags=[\"en\"] -->\n# A\n<!-- #endregion -->\n\n<!-- #region tags=[\"ko\"] -->\n# 가\n<!-- #endregion -->\n\n"
	write(t, root, "notebooks/src/01-a.md", title+"<!-- #region tags=[\"en\"] -->\nAlone.\n<!-- #endregion -->\n\nStray.\n")
	write(t, root, "notebooks/src/02-b.md", title+"```go tags=[\"exercise\"]\n%%\n```\n\n```go tags=[\"timeing\"]\nvar a int\n```\n\n```go\nvar s = `a ‖ b`\n```\n")
	write(t, root, "notebooks/src/03-c.md", strings.Replace(title, "# A", "# A"+strings.Repeat(" long", maxNotebookSize/5), 1))
	gone := (&chapter{name: "04-gone"}).edition("en").notebook().Bytes()
	write(t, root, "notebooks/en/04-gone.ipynb", string(gone))
	write(t, root, "notebooks/en/04-gone-Copy1.ipynb", string(gone))
	b := Build{Root: root, Jupyter: j, Progress: io.Discard, Chapters: []string{"01-a", "02-b", "03-c"}}
	err := b.Run(t.Context())
	wantError(t, err, "01-a.md:10: this English cell lacks its Korean twin", "01-a.md:13: prose must stand between",
		"02-b.md:10: the next code cell after an exercise", `02-b.md:14: unknown tag "timeing"`, "02-b.md:18: ‖ must stand once",
		"en/03-c.ipynb would take 1000 kB", "04-gone.ipynb has no source")
	if strings.Contains(err.Error(), "Copy1") {
		t.Errorf("a reader's copy was called a leftover: %v", err)
	}
}
