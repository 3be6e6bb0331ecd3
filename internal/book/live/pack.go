package live

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"example.com/gridlab/internal/book/live/compose"
	"example.com/gridlab/internal/files/atomicfile"
	"example.com/gridlab/internal/files/cache"
	"example.com/gridlab/internal/run/proc"
)

const (
	rareGroup  = "std-rare"
	packFormat = "1"
	// A pack starts a new script at this size, gzipped. In base64, with one more
	// archive, that stays under the 25 MB that static hosts allow a file.
	fullScript = 14 << 20
)

// pack is one script of the toolchain: files, gzipped together, in base64.
type pack struct {
	Script string            `json:"script"`
	Size   int               `json:"size"`
	Rare   bool              `json:"rare"`
	Files  map[string][2]int `json:"files"` // the offset and the size of each

	Gzipped []byte `json:"gzipped,omitzero"` // only in the cache
}

// member is a file on its way into a pack.
type member struct{ name, path string }

// addProgram builds a command for the browser, unless the cache has it for these pins.
func (b *builder) addProgram(ctx context.Context, tools *index, command, title string, pins ...string) error {
	name := path.Base(command)
	return b.addPacks(ctx, tools, name, pins, func() ([]member, error) {
		program := filepath.Join(b.scratch, name+".wasm")
		return []member{{name + ".wasm", program}}, proc.Step(b.Progress, title, func() error {
			_, err := b.goTool(ctx, "build", "-o", program, command)
			return err
		})
	})
}

// addArchives packs compiled packages. Their build IDs tell whether the cache has them.
func (b *builder) addArchives(ctx context.Context, tools *index, name string, packages []goPackage) error {
	slices.SortFunc(packages, func(a, b goPackage) int { return strings.Compare(a.ImportPath, b.ImportPath) })
	var members []member
	var pins []string
	for _, p := range packages {
		members = append(members, member{compose.ArchiveName(p.ImportPath), p.Export})
		pins = append(pins, p.ImportPath, p.BuildID)
	}
	return b.addPacks(ctx, tools, name, pins, func() ([]member, error) { return members, nil })
}

// addPacks puts the packs of some files into the kit and into the index.
func (b *builder) addPacks(ctx context.Context, tools *index, name string, pins []string,
	gather func() ([]member, error)) error {
	part := cache.NewPart(filepath.Join("live", name), append(pins, packFormat)...)
	stored := filepath.Join(part.Dir, "packs.json")
	err := part.Ensure(ctx, b.Progress, func() error {
		members, err := gather()
		if err != nil {
			return err
		}
		packs, err := squeeze(members)
		if err != nil {
			return err
		}
		data, err := json.Marshal(packs)
		return cmp.Or(err, atomicfile.WriteAll(stored, data))
	})
	if err != nil {
		return err
	}
	b.parts = append(b.parts, part)
	var packs []pack
	data, err := os.ReadFile(stored)
	if err := cmp.Or(err, json.Unmarshal(data, &packs)); err != nil {
		return errors.Join(fmt.Errorf("%s was damaged: %w\nThe next export builds it again", stored, err), part.Remove())
	}
	for _, p := range packs {
		script := loadable(p.Gzipped)
		tools.Packs = append(tools.Packs,
			pack{Script: b.kit.add(name, script), Size: len(script), Rare: name == rareGroup, Files: p.Files})
	}
	return nil
}

// squeeze gzips files into as many packs as they need.
func squeeze(members []member) (packs []pack, err error) {
	for len(members) > 0 {
		var gzipped bytes.Buffer
		zipper := gzip.NewWriter(&gzipped)
		p, offset := pack{Files: map[string][2]int{}}, 0
		for ; len(members) > 0 && gzipped.Len() < fullScript; members = members[1:] {
			data, err := os.ReadFile(members[0].path)
			if err != nil {
				return nil, err
			}
			_, _ = zipper.Write(data) // a buffer takes all
			p.Files[members[0].name], offset = [2]int{offset, len(data)}, offset+len(data)
		}
		if err := zipper.Close(); err != nil {
			return nil, err
		}
		p.Gzipped = gzipped.Bytes()
		packs = append(packs, p)
	}
	return packs, nil
}
