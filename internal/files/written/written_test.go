package written

import (
	"errors"
	"strings"
	"testing"
	"testing/fstest"
)

const notebook = `{"cells": [{"cell_type": "markdown", "source": ["# a\n", "b"]}, {"cell_type": "code", "source": "c", "outputs": []}]}`

// The hashes are those that the first release stored for the notebook.
func TestStoredHashesKeepTheirValues(t *testing.T) {
	if got := MarkOf("a.ipynb", []byte(notebook)).Cells; got != "93c395edaf3620d4289730b70a89631bb37a23999e9c1478c6e94a31b7a2b08d" {
		t.Errorf("Cells is %s", got)
	}
	if got := Stamp([]byte(notebook)); got != "160855befe04" {
		t.Errorf("the stamp is %s", got)
	}
}

func TestMarksAndStampsAgreeOnWhatIsAnEdit(t *testing.T) {
	for _, c := range []struct {
		from, to string
		edit     bool
	}{
		{`"outputs": []`, `"outputs": [{}], "execution_count": 3`, false},
		{`}]}`, `}, {"cell_type": "code", "source": []}]}`, false},
		{`"c"`, `["c\n"], "attachments": {}`, false},
		{`"c"`, `"C"`, true},
		{`"code"`, `"raw"`, true},
		{`"b"]`, `"b"], "attachments": {"a.png": {"image/png": "AA=="}}`, true},
		{`}]}`, `}, {"cell_type": "markdown", "source": "", "attachments": {"a.png": {}}}]}`, true},
	} {
		before, after := []byte(notebook), []byte(strings.Replace(notebook, c.from, c.to, 1))
		unedited := MarkOf("a.ipynb", after).Unedited([]Mark{MarkOf("a.ipynb", before)})
		if sameStamp := Stamp(after) == Stamp(before); unedited == c.edit || sameStamp == c.edit {
			t.Errorf("with %s: unedited is %v, and the same stamp %v", c.to, unedited, sameStamp)
		}
	}
}

func TestThePlainListOfABookIsRead(t *testing.T) {
	page := MarkOf("", []byte("page"))
	list := fstest.MapFS{
		"good":    {Data: []byte(page.Bytes + "  en/a  b.html\r\n" + page.Bytes + "  index.html\n")},
		"outside": {Data: []byte(page.Bytes + "  ../index.html\n")},
	}
	if r, err := Read(list, "good"); err != nil || len(r.Files) != 2 || !page.Untouched(r.Files["en/a  b.html"]) {
		t.Errorf("got %v, %v", r, err)
	}
	if r, err := Read(list, "outside"); !errors.Is(err, ErrDamaged) || r.Files != nil {
		t.Errorf("got %v, %v", r, err)
	}
}
