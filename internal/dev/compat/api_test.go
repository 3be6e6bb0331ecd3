package compat

import (
	"go/types"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/exp/apidiff"
	"golang.org/x/tools/go/packages"
	"golang.org/x/tools/txtar"

	"example.com/gridlab/internal/dev/testenv"
)

const module = "example.com/gridlab/"

func TestReleasedAPIRemains(t *testing.T) {
	if *store != "" {
		storeSnapshot(t, *store)
	}
	snapshots, _ := filepath.Glob("testdata/*.txtar")
	if len(snapshots) == 0 {
		t.Fatal("testdata has no release")
	}
	for _, name := range snapshots {
		snapshot, err := txtar.ParseFile(name)
		if err != nil {
			t.Fatal(err)
		}
		today := load(t, testenv.Root(t), append(outsideImports(t, snapshot), "./gridlib/...")...)
		for _, change := range breaks(restore(t, snapshot, today), today) {
			t.Errorf("since %s: %s", name, change)
		}
	}
}

// load returns the packages that match the patterns, by path.
func load(t *testing.T, dir string, patterns ...string) map[string]*types.Package {
	t.Helper()
	loaded, err := packages.Load(&packages.Config{Dir: dir, Mode: packages.NeedName | packages.NeedTypes}, patterns...)
	if err != nil || packages.PrintErrors(loaded) > 0 {
		t.Fatalf("cannot load %s: %v", patterns, err)
	}
	all := map[string]*types.Package{}
	for _, pkg := range loaded {
		all[pkg.PkgPath] = pkg.Types
	}
	return all
}

// breaks lists the changes that could stop a program from compiling.
func breaks(released, today map[string]*types.Package) (changes []string) {
	for _, change := range apidiff.Changes(merged(released), merged(today)).Changes {
		if !change.Compatible {
			changes = append(changes, change.Message)
		}
	}
	return changes
}

// merged moves the declarations of the module's packages into one package,
// under names such as Film@internal/explain.
//
// apidiff follows an alias, and compares the fields and methods behind it, only
// within a package. It takes a type that has moved to another one for a break.
func merged(packages map[string]*types.Package) *types.Package {
	all := types.NewPackage("api", "api")
	for path, pkg := range packages {
		folder, ours := strings.CutPrefix(path, module)
		if !ours {
			continue
		}
		for _, name := range pkg.Scope().Names() {
			object := pkg.Scope().Lookup(name)
			if name += "@" + folder; strings.Contains(path, "/internal/") {
				name = "_" + name // no promise covers it, unless an exported name leads to it
			}
			switch object := object.(type) {
			case *types.TypeName: // changed in place, because the type points to it
				*object = *types.NewTypeName(0, all, name, object.Type())
				all.Scope().Insert(object)
			case *types.Func:
				all.Scope().Insert(types.NewFunc(0, all, name, object.Signature()))
			case *types.Const:
				all.Scope().Insert(types.NewConst(0, all, name, object.Type(), object.Val()))
			case *types.Var:
				all.Scope().Insert(types.NewVar(0, all, name, object.Type()))
			}
		}
	}
	return all
}

func TestWhatCountsAsABreak(t *testing.T) {
	const (
		film    = "type Film struct{ Len int }\nfunc (Film) Thin(int)\n"
		player  = "-- show --\npackage show\nimport \"" + module + "explain\"\nfunc Play(explain.Film)\n"
		before  = player + "-- explain --\npackage explain\n" + film
		aliased = player + "-- explain --\npackage explain\nimport \"" + module + "film\"\ntype Film = film.Film\n-- film --\npackage film\n"
	)
	for _, c := range []struct{ after, want string }{
		{before + "func New() Film\n", ""},
		{aliased + film, ""},
		{aliased + strings.Replace(film, "Len", "Length", 1), "Len: removed"},
		{aliased + strings.Replace(film, "Thin(int)", "Thin(int, int)", 1), "Thin: changed"},
		{aliased + "type Film struct{ Len int }\n", "Thin: removed"},
		{strings.Replace(before, "explain.Film)", "*explain.Film)", 1), "Play@show: changed"},
		{strings.TrimPrefix(before, player), "Play@show: removed"},
	} {
		got := breaks(restore(t, txtar.Parse([]byte(before)), nil), restore(t, txtar.Parse([]byte(c.after)), nil))
		if found := slices.ContainsFunc(got, func(change string) bool { return strings.Contains(change, c.want) }); found != (c.want != "") {
			t.Errorf("got %q, want %q, for\n%s", got, c.want, c.after)
		}
	}
}
