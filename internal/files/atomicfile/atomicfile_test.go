package atomicfile

import (
	"bufio"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
)

func TestWriteKeepsPermissions(t *testing.T) {
	dir := t.TempDir()
	file := filepath.Join(dir, "file")
	if err := errors.Join(Write(file, []byte("old")), os.Chmod(file, 0o600), Write(file, []byte("new"))); err != nil {
		t.Fatal(err)
	}
	if data, _ := os.ReadFile(file); string(data) != "new" {
		t.Errorf("the file holds %q", data)
	}
	if info, _ := os.Stat(file); info.Mode().Perm() != 0o600 {
		t.Errorf("the mode became %v", info.Mode())
	}
	if entries, _ := os.ReadDir(dir); len(entries) != 1 {
		t.Errorf("the folder holds %v", entries)
	}
}

func TestLinksAndReadOnlyFilesAreRefused(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := errors.Join(os.WriteFile("file", []byte("mine"), 0o666), os.WriteFile("locked", []byte("mine"), 0o444),
		os.Symlink("file", "link"), os.Symlink("nowhere", "dangling")); err != nil {
		t.Fatal(err)
	}
	for name, want := range map[string]string{"link": "link to file", "dangling": "link to nowhere", "locked": "read-only"} {
		before, _ := os.ReadFile(name)
		err := Write(name, []byte("new"))
		if after, _ := os.ReadFile(name); err == nil || !strings.Contains(err.Error(), want) || string(after) != string(before) {
			t.Errorf("%s: got %v, and it holds %q", name, err, after)
		}
	}
}

func TestADescriptorIsWrittenToEvenIfItIsAFile(t *testing.T) {
	f, err := os.Create(filepath.Join(t.TempDir(), "redirected"))
	if err != nil {
		t.Fatal(err)
	}
	defer f.Close()
	err = Write(fmt.Sprint("/dev/fd/", f.Fd()), []byte("new"))
	if data, _ := os.ReadFile(f.Name()); err != nil || string(data) != "new" {
		t.Errorf("got %v, and the file holds %q", err, data)
	}
}

func TestWhatAKilledProcessLeftIsSwept(t *testing.T) {
	if os.Getenv("KILL_ME") != "" {
		dir, _, _ := TempDir()
		fmt.Println(dir)
		_, _ = os.Stdin.Read(make([]byte, 1))
		return
	}
	t.Setenv("TMPDIR", t.TempDir())
	child := exec.Command(os.Args[0], "-test.run", t.Name())
	child.Env = append(os.Environ(), "KILL_ME=1")
	stdin, _ := child.StdinPipe()
	defer stdin.Close()
	stdout, _ := child.StdoutPipe()
	if err := child.Start(); err != nil {
		t.Fatal(err)
	}
	theirs, _ := bufio.NewReader(stdout).ReadString('\n')
	left := func() []string {
		_, remove, err := TempDir()
		if err != nil {
			t.Fatal(err)
		}
		remove()
		names, _ := fs.Glob(os.DirFS(os.TempDir()), "*")
		return names
	}
	if names := left(); len(names) != 1 || !strings.Contains(theirs, names[0]) {
		t.Errorf("while %s is in use, there is %q", theirs, names)
	}
	_ = child.Process.Kill()
	_ = child.Wait()
	if names := left(); names != nil {
		t.Errorf("after the kill, there is %q", names)
	}

	// Half a file, and a learner's own file with a like name.
	t.Chdir(os.TempDir())
	if err := errors.Join(os.WriteFile(tempName("."), []byte("half"), 0o666), os.WriteFile(".gridlab-mine.tmp", []byte("mine"), 0o666), Write("file", nil)); err != nil {
		t.Fatal(err)
	}
	if names, _ := filepath.Glob("*"); !slices.Equal(names, []string{".gridlab-mine.tmp", "file"}) {
		t.Errorf("after a write, there is %q", names)
	}
}

func TestWritersDoNotSweepEachOther(t *testing.T) {
	dir := t.TempDir()
	var writers sync.WaitGroup
	for range 8 {
		writers.Go(func() {
			for range 10 {
				if err := Write(filepath.Join(dir, "file"), make([]byte, 1000)); err != nil {
					t.Error(err)
				}
			}
		})
	}
	writers.Wait()
}

func TestErrorNamesTheFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "missing", "file")
	if err := Write(path, nil); !errors.Is(err, fs.ErrNotExist) || !strings.Contains(err.Error(), path) {
		t.Errorf("got %v", err)
	}
	if err := Write(t.TempDir(), nil); err == nil {
		t.Error("a folder was overwritten")
	}
}
