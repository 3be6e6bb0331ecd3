package book

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"example.com/gridlab/internal/course"
	"example.com/gridlab/internal/dev/testenv"
	"example.com/gridlab/internal/files/written"
	"example.com/gridlab/internal/problems/folder"
)

func TestOwnWorkIsLeftOut(t *testing.T) {
	const en, ko, source = "notebooks/en/01-grids.ipynb", "notebooks/ko/01-grids.ipynb", "notebooks/src/01-grids.md"
	root, scratch, own := t.TempDir(), t.TempDir(), fstest.MapFS{}
	for _, name := range []string{en, ko, source} {
		own[name] = &fstest.MapFile{Data: []byte(read(t, testenv.Root(t), name))}
		write(t, filepath.Join(root, name), string(own[name].Data))
	}
	course.Files = own
	var said strings.Builder
	x := &Exporter{Progress: &said}
	if got, _, err := x.withoutOwnWork(t.Context(), root, scratch, []string{"01-grids"}); got != root || err != nil || said.Len() > 0 {
		t.Fatalf("an untouched course gives %q, %v, and says %q", got, err, &said)
	}

	write(t, filepath.Join(root, en), strings.Replace(read(t, root, en), `"source": [`, `"source": ["myAnswer",`, 1))
	ran := `"outputs": [{"output_type": "stream", "name": "stderr", "text": "` + root + `/x.go"}]`
	write(t, filepath.Join(root, ko), strings.Replace(read(t, root, ko), `"outputs": []`, ran, 1))
	write(t, filepath.Join(root, "notebooks/src/99-scratch.md"), "# Mine")
	record := written.Record{Files: map[string][]written.Mark{source: {{}}}}
	if err := record.Write(filepath.Join(root, "course.lock")); err != nil {
		t.Fatal(err)
	}
	got, names, err := x.withoutOwnWork(t.Context(), root, scratch, []string{"01-grids", "99-scratch"})
	if err != nil {
		t.Fatal(err)
	}
	if len(names) != 1 || read(t, got, en) != string(own[en].Data) || read(t, got, ko) != string(own[ko].Data) {
		t.Errorf("the book has the chapters %q, or a changed notebook", names)
	}
	for _, want := range []string{en, ko, "99-scratch", "--my-changes"} {
		if !strings.Contains(said.String(), want) || !strings.Contains(read(t, root, en), "myAnswer") {
			t.Errorf("%q is not in %q, or the answer is gone", want, &said)
		}
	}
}

func TestAFolderBecomesAProblem(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "섬 세기")
	if err := os.CopyFS(dir, folder.Example()); err != nil {
		t.Fatal(err)
	}
	write(t, filepath.Join(dir, "README.md"), "# Islands\n\nCount **them**.<script>x()</script><img src=data:, onerror=x()>")
	x := &Exporter{Progress: t.Output(), Lang: "en", Problems: []string{dir}}
	all, err := x.readProblems()
	if err != nil {
		t.Fatal(err)
	}
	p := all[0]
	if html := string(p.Statement); p.Title != "Islands" || !strings.Contains(html, "<strong>them") || strings.Contains(html, "x()") {
		t.Errorf("%q has the statement %s", p.Title, html)
	}
	x.Problems = []string{dir, dir}
	_, err = x.readProblems()
	wantError(t, err, "another problem is called")
	if err := os.Rename(filepath.Join(dir, "solution.py"), filepath.Join(dir, "solution.cpp")); err != nil {
		t.Fatal(err)
	}
	_, err = x.readProblems()
	wantError(t, err, "only in Python")
}
