package live

import (
	"bytes"
	"context"
	"embed"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"example.com/gridlab/internal/files/atomicfile"
	"example.com/gridlab/internal/files/cache"
	"example.com/gridlab/internal/lab"
	"example.com/gridlab/internal/run/proc"
)

//go:embed web/*.json web/*.ts web/page web/run
var web embed.FS

// scripts are the book's own scripts, each bundled with the packages that it imports.
type scripts struct {
	book, worker, frame, judge []byte

	dir      string // holds them, and the probe
	packages string // the folder with package-lock.json and node_modules
}

// bundle installs the packages that web/package-lock.json pins, and bundles the scripts.
// Once both are in the cache, it needs no Node.js.
func (b *builder) bundle(ctx context.Context) (*scripts, error) {
	packages := cache.NewPart(filepath.Join("live", "editor"), asset("web/package-lock.json"))
	bundles := cache.NewPart(filepath.Join("live", "scripts"), cache.Contents(web, "web"))
	if err := packages.Ensure(ctx, b.Progress, func() error { return b.install(ctx, packages.Dir) }); err != nil {
		return nil, err
	}
	err := bundles.Ensure(ctx, b.Progress, func() error {
		node, _, err := lab.FindNode(ctx, b.Progress)
		if err := errors.Join(err, os.CopyFS(b.scratch, web)); err != nil {
			return err
		}
		cmd := proc.Command(ctx, node, filepath.Join(packages.Dir, "node_modules", "esbuild", "bin", "esbuild"),
			"page/book.js", "page/frame.js", "run/worker.js", "run/probe.js", "run/judge.js", "run/python.js",
			"--entry-names=[name]", "--outdir="+bundles.Dir,
			"--bundle", "--minify", "--charset=utf8", "--loader:.css=text", "--loader:.py=text", "--log-level=warning",
			// Pyodide takes these only under Node.js, and looks for its files beside its own address.
			"--external:node:*", "--external:ws", `--define:import.meta.url="https://pyodide.invalid/"`)
		cmd.Dir = filepath.Join(b.scratch, "web")
		cmd.Env = append(os.Environ(), "NODE_PATH="+filepath.Join(packages.Dir, "node_modules"))
		_, err = proc.Output(ctx, cmd)
		return err
	})
	if err != nil {
		return nil, err
	}
	s := &scripts{dir: bundles.Dir, packages: packages.Dir}
	bundled := map[string]*[]byte{"book.js": &s.book, "worker.js": &s.worker, "frame.js": &s.frame, "judge.js": &s.judge}
	for name, content := range bundled {
		if *content, err = os.ReadFile(filepath.Join(s.dir, name)); err != nil {
			return nil, err
		}
	}
	return s, nil
}

// packPython puts Pyodide into the kit, with the script of its Worker.
func (b *builder) packPython(ctx context.Context, s *scripts) (pack, error) {
	members := []member{{"python.js", filepath.Join(s.dir, "python.js")}}
	for _, name := range []string{"pyodide.asm.wasm", "python_stdlib.zip"} {
		members = append(members, member{name, filepath.Join(s.packages, "node_modules", "pyodide", name)})
	}
	var packed index
	err := b.addPacks(ctx, &packed, "python", []string{s.dir}, func() ([]member, error) { return members, nil })
	if err != nil {
		return pack{}, err
	}
	return packed.Packs[0], nil
}

func asset(name string) string {
	data, err := web.ReadFile(name)
	if err != nil {
		panic(err)
	}
	return string(data)
}

func (b *builder) install(ctx context.Context, dir string) error {
	node, npm, err := lab.FindNode(ctx, b.Progress)
	for _, name := range []string{"package.json", "package-lock.json"} {
		err = errors.Join(err, atomicfile.WriteAll(filepath.Join(dir, name), []byte(asset("web/"+name))))
	}
	if err != nil {
		return err
	}
	return proc.Step(b.Progress, "Installing the book's editor with npm", func() error {
		cmd := proc.Command(ctx, npm, "ci", "--ignore-scripts", "--include=optional", "--no-audit", "--no-fund",
			"--no-update-notifier", "--fetch-retries=1", "--loglevel=error")
		cmd.Dir = dir
		cmd.Env = append(os.Environ(), "PATH="+filepath.Dir(node)+string(os.PathListSeparator)+os.Getenv("PATH"))
		if _, err := proc.Output(ctx, cmd); err != nil {
			return fmt.Errorf("%w\nThe editor is installed once, and for that npm must reach its registry", err)
		}
		return nil
	})
}

// probe checks a toolchain that has not been checked before: under Node.js, it
// must compile, link and run a cell that draws. One that fails leaves the cache.
func (b *builder) probe(ctx context.Context, s *scripts, tools *index) error {
	return cache.NewPart(filepath.Join("live", "checked"), b.kit.toolchain).Ensure(ctx, b.Progress, func() error {
		node, _, err := lab.FindNode(ctx, b.Progress)
		if err != nil {
			return err
		}
		input := bytes.NewBuffer(b.kit.Files[Folder+"/"+b.kit.toolchain])
		for _, p := range tools.Packs {
			input.Write(b.kit.Files[Folder+"/"+p.Script])
		}
		return proc.Step(b.Progress, "Checking the browser's toolchain", func() error {
			cmd := proc.Command(ctx, node, filepath.Join(s.dir, "probe.js"))
			cmd.Stdin = input
			out, err := proc.Output(ctx, cmd)
			if err == nil && !strings.Contains(string(out), "6 × 7 = 42") {
				err = fmt.Errorf("a cell that should show 42 gave this: %.500s", out)
			}
			if err == nil || ctx.Err() != nil {
				return err
			}
			for _, part := range b.parts {
				err = errors.Join(err, part.Remove())
			}
			return fmt.Errorf("the toolchain from %s does not work: %w\nThe next export builds it again", b.golang.GOVERSION,
				err)
		})
	})
}
