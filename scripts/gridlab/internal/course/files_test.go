package course

import (
	"maps"
	"slices"
	"testing"

	"example.com/gridlab"
)

func init() { Files = gridlab.Files }

func TestAFolderHoldsWhatWouldBeEmbedded(t *testing.T) {
	root, _ := Find(".")
	onDisk, err := readFiles(InFolder(root))
	if err != nil {
		t.Fatal(err)
	}
	embedded, err := readFiles(gridlab.Files)
	if err != nil {
		t.Fatal(err)
	}
	if got, want := slices.Sorted(maps.Keys(onDisk)), slices.Sorted(maps.Keys(embedded)); !slices.Equal(got, want) || len(want) < 100 {
		t.Errorf("the folder gives\n%q\nbut the command embeds\n%q", got, want)
	}
}
