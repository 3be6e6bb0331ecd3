package lab

import (
	"errors"
	"os/exec"
)

// Each of these describes a thing that the cache should hold, and installs
// nothing. The error is nil if it is whole; see [cache.Part.Check].

// ToolsStatus describes what [PrepareTools] installs.
func ToolsStatus() (string, error) {
	return "JupyterLab " + jupyterLabVersion + ", nbconvert " + nbconvertVersion + ", Jupytext " + jupytextVersion,
		pythonPart().Check()
}

// KernelStatus describes the kernel that [Prepare] builds.
func KernelStatus(golang Toolchain) (string, error) {
	return "GoNB " + golang.modules[gonbModule] + " and goimports", kernelPart(golang).Check()
}

// ErrGoplsOff is the status of gopls when the user has asked for none.
var ErrGoplsOff = errors.New("turned off by GRIDLAB_GOPLS=off")

// GoplsStatus describes the gopls that kernels would use.
func GoplsStatus(golang Toolchain) (string, error) {
	if path, err := exec.LookPath("gopls"); err == nil {
		return "your own, " + path, nil
	}
	if part := goplsPart(golang); part.Dir != "" {
		return goplsVersion, part.Check()
	}
	return "", ErrGoplsOff
}
