package jupyter

import (
	"errors"
	"os/exec"

	"example.com/gridlab/scripts/gridlab/internal/cache"
)

// A Status describes one of the things that the cache should hold.
type Status struct {
	Detail string
	Err    error // nil if it is whole; see [cache.Part.Check]
}

func statusOf(detail string, part cache.Part, err error) Status {
	if err == nil {
		err = part.Check()
	}
	return Status{detail, err}
}

// ToolsStatus describes what [PrepareTools] installs, and installs nothing.
func ToolsStatus() Status {
	part, err := pythonPart()
	return statusOf("JupyterLab "+jupyterLabVersion+", nbconvert "+nbconvertVersion+", Jupytext "+jupytextVersion, part, err)
}

// KernelStatus describes the kernel that [Prepare] builds for the course at root.
func KernelStatus(root string, golang Toolchain) Status {
	goMod, err := readGoMod(root)
	if err != nil {
		return Status{Err: err}
	}
	part, err := kernelPart(goMod, golang)
	return statusOf("GoNB "+required(goMod, gonbModule)+" and goimports", part, err)
}

// ErrGoplsOff is the status of gopls when the user has asked for none.
var ErrGoplsOff = errors.New("turned off by GRIDLAB_GOPLS=off")

// GoplsStatus describes the gopls that kernels would use.
func GoplsStatus(golang Toolchain) Status {
	if path, err := exec.LookPath("gopls"); err == nil {
		return Status{Detail: "your own, " + path}
	}
	part, err := goplsPart(golang)
	if err == nil && part.Dir == "" {
		err = ErrGoplsOff
	}
	return statusOf(goplsVersion, part, err)
}
