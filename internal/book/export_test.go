package book

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"example.com/gridlab/internal/dev/testenv"
	"example.com/gridlab/internal/notebook"
)

// export runs the real command in dir.
func export(t *testing.T, dir string, args ...string) (stdout, stderr string, status int) {
	t.Helper()
	testenv.Slow(t)
	var out, errs bytes.Buffer
	cmd := exec.Command(testenv.Gridlab(t), append([]string{"export", "--lang=en", "--read-only"}, args...)...)
	cmd.Dir, cmd.Stdout, cmd.Stderr = dir, &out, &errs
	if err := cmd.Run(); cmd.ProcessState == nil {
		t.Fatal(err)
	}
	return out.String(), errs.String(), cmd.ProcessState.ExitCode()
}

// codeNotebook returns a notebook of code cells, each with the stored output html.
func codeNotebook(html string, cells ...string) string {
	var list []any
	for _, code := range cells {
		list = append(list, map[string]any{"cell_type": "code", "source": code, "outputs": []any{
			map[string]any{"output_type": "display_data", "metadata": map[string]any{}, "data": map[string]any{"text/html": html}},
		}})
	}
	data, _ := json.Marshal(map[string]any{"nbformat": 4, "cells": list})
	return string(data)
}

func TestALearnersNotebook(t *testing.T) {
	web := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) { t.Errorf("the page asked for %s", r.URL) }))
	defer web.Close()
	const name, svg = `-내 풀이 <script> & "[1]"`, `<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>`
	dir, out := filepath.Join(t.TempDir(), "스터디 1, 2"), t.TempDir()
	write(t, filepath.Join(dir, name+".ipynb"), strings.ReplaceAll(read(t, "testdata/learner.ipynb"), "WEB", web.URL))
	write(t, filepath.Join(dir, "그림 1.svg"), svg)
	write(t, filepath.Join(dir, "../above.svg"), svg)
	write(t, filepath.Join(dir, "secret.txt"), "private")
	write(t, filepath.Join(dir, "asks.ipynb"), codeNotebook(fmt.Sprintf(
		`<p style="background:url(%[1]s/b.png)">x</p><script>window.asked = fetch("%[1]s/f").catch(() => "refused")</script>`, web.URL), "%%"))

	stdout, stderr, status := export(t, dir, "--out", out, "./"+name+".ipynb", "asks.ipynb")
	if status != 0 || stdout != filepath.Join(out, name+".html")+"\n"+filepath.Join(out, "asks.html")+"\n" {
		t.Fatalf("status %d\n%s%s", status, stdout, stderr)
	}
	for _, warning := range []string{"cell 2: left out " + web.URL + "/a.png", "no such attachment", "missing.png", "secret.txt: it is not a PNG", "cell 3: left out a <script>"} {
		if !strings.Contains(stderr, warning) {
			t.Errorf("no warning %q in\n%s", warning, stderr)
		}
	}

	b := newTab(t, fileURL(out))
	b.phone(t)
	b.open(t, url.PathEscape(name+".html"))
	for expression, want := range map[string]string{
		`[document.title, all("h1")[0].textContent, document.documentElement.lang]`: name + "," + name + ",ko",
		`all("main > .cell").length + all("main > .cell").at(-1).innerText`:         "6끝입니다.",
		`all("img").filter((i) => i.naturalWidth).map((i) => i.alt)`:                "attached,local,그림,그림",
		`all(".left-out").length`:                                                 "6",
		`all("main a[href]").map((a) => a.textContent)`:                           "포함되지 않음: remote,the web,back,포함되지 않음: <iframe>",
		`all("h2").map((h) => h.id)`:                                              "그림,그림-2",
		`all(".prose code")[0].textContent`:                                       "attachment:x",
		`[window.ranInProse, window.ranInOutput]`:                                 ",true",
		`all(".output pre").map((p) => p.textContent)`:                            "\n  <b>bold?</b> red\n,warning\n,<i>plain</i>,panic: <nil>,<u>raw</u>",
		`all(".ansi-red-fg, .output strong").length`:                              "2",
		`all(".magic").map((m) => m.textContent)`:                                 "!echo $HOME 'it,%noautoget,%%",
		`all(".highlight :is(.kd, .k)").map((k) => k.textContent)`:                "func,return,def,return",
		`all(".drawing pre, .drawing + .output").map((e) => e.checkVisibility())`: "false,true",
		scrollsSideways: "false",
	} {
		b.want(t, expression, want)
	}
	b.wantAccessible(t, axeSource(t))
	b.wantQuiet(t)

	// What a script or a style asks for, the page's policy refuses.
	b.open(t, "asks.html")
	b.want(t, "window.asked", "refused")
	if heard := strings.Join(b.heard(), "\n"); !strings.Contains(heard, "Content Security Policy") {
		t.Errorf("the tab did not hear of the refusal: %q", heard)
	}
}

func TestExecute(t *testing.T) {
	dir := t.TempDir() // outside any course
	setup := `!*rm -f go.work && go work init . "$GRIDLAB_COURSE"` + "\n%noautoget\nimport \"example.com/gridlab/gridlib\""
	good := codeNotebook("stale", setup, "%%\nlog.Print(\"only a note\")\nfmt.Println(gridlib.Rotate(gridlib.Sequence(2, 2), 1))")
	write(t, filepath.Join(dir, "a.ipynb"), good)
	if _, stderr, status := export(t, testenv.Root(t), "--execute", filepath.Join(dir, "a.ipynb")); status != 0 || !strings.Contains(stderr, "[1/1] Running") {
		t.Fatalf("status %d\n%s", status, stderr)
	}
	page := read(t, dir, "a.html")
	if !strings.Contains(page, "2 4\n1 3") || strings.Contains(page, "stale") || read(t, dir, "a.ipynb") != good {
		t.Error("the page lacks the fresh output, or the notebook changed")
	}

	write(t, filepath.Join(dir, "a.ipynb"), codeNotebook("", "%noautoget", "%%\nfmt.Println(noSuchName)"))
	_, stderr, status := export(t, testenv.Root(t), "--execute", filepath.Join(dir, "a.ipynb"))
	if status != 1 || !strings.Contains(stderr, "a.ipynb: cell 2 ([2]: fmt.Println(noSuchName)) failed") || !strings.Contains(stderr, "undefined: noSuchName") || !strings.Contains(stderr, "raises-exception") {
		t.Errorf("status %d\n%s", status, stderr)
	}
	if read(t, dir, "a.html") != page {
		t.Error("a failed export changed the earlier one")
	}
}

func TestBadInputIsRefusedBeforeAnySetUp(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "main.go", "package main")
	write(t, "a.ipynb", codeNotebook("", "%%"))
	write(t, "a.html", "my own page")
	for path, want := range map[string]string{"main.go": "main.go is not a Jupyter notebook", "none.ipynb": "no such file", ".": "is a folder", "a.ipynb": "a.html exists and is not an earlier export"} {
		_, err := (&Exporter{Lang: "en"}).Notebooks(t.Context(), []string{path}, "")
		wantError(t, err, want)
	}
	if entries, _ := os.ReadDir("."); len(entries) != 3 || read(t, "a.html") != "my own page" {
		t.Errorf("the folder changed: %v", entries)
	}
}

func TestAPageIsInTheLanguageOfItsProse(t *testing.T) {
	const mixed = "This is problem 16926 of Baekjoon, which is called 배열 돌리기 there, and I solved it with four loops."
	for _, c := range []struct{ prose, asked, want string }{
		{"My notes.", "ko", "en"},
		{"`a[i][j]` 대신 `a[j][i]`를 썼다.", "en", "ko"},
		{mixed, "en", "en"},
		{mixed, "ko", "ko"},
		{"", "ko", "ko"},
	} {
		nb := &notebook.Notebook{Cells: []notebook.Cell{{Type: notebook.Markdown, Source: notebook.Text(c.prose)}}}
		if got := languageOf(nb, c.asked); got != c.want {
			t.Errorf("%q with --lang %s: got %s", c.prose, c.asked, got)
		}
	}
}

func TestATitleStaysText(t *testing.T) {
	const title = `</title></script><b>`
	x, s := new(Exporter), &source{lang: "en", Notebook: markdownNotebook("# &lt;/title>&lt;/script>&lt;b>")}
	x.setCells(s)
	a, err := x.typeset(s, nil)
	if err != nil || a.Title != title {
		t.Fatalf("got %+v, %v", a, err)
	}
	if page, err := (&page{Kind: "notebook", Lang: "en", Title: a.Title, Article: a}).bytes(); err != nil || bytes.Contains(page, []byte("<b>")) {
		t.Errorf("the title became markup (%v)", err)
	}
}
