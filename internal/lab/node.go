package lab

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"example.com/gridlab/internal/files/cache"
	"example.com/gridlab/internal/run/proc"
)

const (
	nodeVersion = "22" // what is installed
	oldestNode  = 20   // what is accepted from PATH
)

// FindNode returns the paths of node and npm: the user's own if they are new
// enough, and otherwise those that it installs from conda-forge into the cache.
func FindNode(ctx context.Context, progress io.Writer) (node, npm string, err error) {
	if node, npm, ok := ownNode(ctx); ok {
		return node, npm, nil
	}
	part := cache.NewPart("node", nodeVersion, runtime.GOOS, runtime.GOARCH)
	err = part.Ensure(ctx, progress, func() error {
		found, _ := Installers() // with none, the advice below is the better one
		i := slices.IndexFunc(found, func(path string) bool {
			return strings.HasSuffix(path, "mamba") || strings.HasSuffix(path, "conda")
		})
		if i < 0 {
			return errors.New("found neither Node.js nor a conda installer to fetch it with")
		}
		return proc.Step(progress, "Installing Node.js "+nodeVersion+" with "+filepath.Base(found[i]), func() error {
			return runEach(ctx, part, condaCreate(found[i], part.Dir, "nodejs="+nodeVersion))
		})
	})
	if err != nil {
		return "", "", fmt.Errorf("%w\nInstall Node.js %d or newer with its npm (https://nodejs.org), or micromamba",
			err, oldestNode)
	}
	return filepath.Join(part.Dir, "bin", "node"), filepath.Join(part.Dir, "bin", "npm"), nil
}

func ownNode(ctx context.Context) (node, npm string, ok bool) {
	node, nodeErr := exec.LookPath("node")
	npm, npmErr := exec.LookPath("npm")
	if nodeErr != nil || npmErr != nil {
		return "", "", false
	}
	var major int
	out, _ := proc.Command(ctx, node, "--version").Output() // one that fails names no version
	_, _ = fmt.Sscanf(string(out), "v%d", &major)
	return node, npm, major >= oldestNode
}
