package book

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"example.com/gridlab/internal/files/atomicfile"
)

// NamesPage reports whether out names an HTML file, and not a folder.
func NamesPage(out string) bool {
	if info, err := os.Stat(out); err == nil && info.IsDir() || strings.HasSuffix(out, "/") {
		return false
	}
	return slices.Contains([]string{".html", ".htm"}, strings.ToLower(filepath.Ext(out)))
}

// generatorTag is in the head of every page that holds one exported notebook.
const generatorTag = `<meta name="generator" content="gridlab notebook">`

// A page travels alone, so its last line says which notebook it shows, and
// what it held when it was written. The first release wrote no such line.
var signature = regexp.MustCompile(`<!-- notebook (\w+), page (\w+) -->\n`)

func sign(page []byte, s *source, target string) []byte {
	return fmt.Appendf(page, "<!-- notebook %s, page %s -->\n", s.seenFrom(target), shortDigest(page))
}

// seenFrom identifies the notebook by the way to it from its page. That holds
// when both are moved together, and gives away no path.
func (s *source) seenFrom(target string) string {
	way, _ := filepath.Rel(realDir(target), filepath.Join(realDir(s.path), filepath.Base(s.path)))
	return shortDigest([]byte(filepath.ToSlash(way)))
}

// realDir returns the folder of a file, as an absolute path with no links.
func realDir(file string) string {
	dir, _ := filepath.Abs(filepath.Dir(file))
	if resolved, err := filepath.EvalSymlinks(dir); err == nil {
		return resolved
	} else if dir != filepath.Dir(dir) { // it is yet to be made
		return filepath.Join(realDir(dir), filepath.Base(dir))
	}
	return dir
}

func shortDigest(data []byte) string { return fmt.Sprintf("%.8x", sha256.Sum256(data)) }

var errAnotherNotebook = errors.New("holds another notebook")

// mayReplace returns nil if target is free, or is the page of s as an export left it.
func (s *source) mayReplace(target string) error {
	old, err := os.ReadFile(target)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	var same bool
	switch signed := signature.FindSubmatch(old); {
	case !bytes.Contains(old, []byte(generatorTag)):
		return fmt.Errorf("%s exists and is not an earlier export of a notebook; move it, or choose another place with --out",
			target)
	case signed == nil:
		same = bytes.Contains(old, []byte(`<html lang="`+s.lang+`">`))
	case string(signed[1]) != s.seenFrom(target):
	case string(signed[2]) != shortDigest(bytes.TrimSuffix(old, signed[0])):
		return fmt.Errorf("%s was changed after it was exported; move it, or choose another place with --out", target)
	default:
		same = true
	}
	if !same {
		return fmt.Errorf("%s %w", target, errAnotherNotebook)
	}
	return atomicfile.Check(target)
}

// targetsOf names each source's HTML file, and checks that it may be written.
// Where a name is another notebook's, the page takes its folder's name too.
func (x *Exporter) targetsOf(sources []*source, out string) (targets []string, err error) {
	if NamesPage(out) {
		if len(sources) > 1 {
			return nil, fmt.Errorf("%s is one file, and there are %d notebooks; give --out a folder", out, len(sources))
		}
		if err = sources[0].mayReplace(out); errors.Is(err, errAnotherNotebook) {
			err = fmt.Errorf("%w; delete it, or choose another name", err)
		}
		return []string{out}, err
	}
	if info, err := os.Stat(out); err == nil && !info.IsDir() {
		return nil, fmt.Errorf("%s is a file; --out takes a folder, or a name that ends in .html", out)
	}
	for _, s := range sources {
		stem := filepath.Join(out, s.name())
		if out == "" {
			stem = filepath.Join(filepath.Dir(s.path), s.name())
		}
		target, longer := stem+".html", stem+"."+filepath.Base(realDir(s.path))+".html"
		if out != "" &&
			slices.ContainsFunc(sources, func(other *source) bool { return other != s && other.name() == s.name() }) {
			target = longer // such as a chapter's two editions
		}
		if err = s.mayReplace(target); errors.Is(err, errAnotherNotebook) && target != longer {
			x.report("%v, so %s becomes %s", err, s.path, longer)
			target, err = longer, s.mayReplace(longer)
		}
		switch {
		case errors.Is(err, errAnotherNotebook):
			return nil, fmt.Errorf("%w; delete it, or name the page with --out NAME.html", err)
		case err != nil:
			return nil, err
		case slices.Contains(targets, target):
			return nil, fmt.Errorf("two of the notebooks would both become %s; export them one at a time, with --out NAME.html",
				target)
		}
		targets = append(targets, target)
	}
	return targets, nil
}
