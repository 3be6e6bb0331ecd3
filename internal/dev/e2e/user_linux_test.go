package e2e

import (
	"os"
	"os/exec"
	"sync"
	"syscall"
)

const cacheInHome = ".cache"

// notRoot makes root's child an ordinary user, in a user namespace. It has no
// privileges and obeys file permissions, but it owns root's build caches.
// It is nil if there is no need, or if the system has no such namespaces.
var notRoot = sync.OnceValue(func() *syscall.SysProcAttr {
	probe := exec.Command("true")
	probe.SysProcAttr = &syscall.SysProcAttr{
		Cloneflags:  syscall.CLONE_NEWUSER,
		UidMappings: []syscall.SysProcIDMap{{ContainerID: 1000, HostID: 0, Size: 1}},
		GidMappings: []syscall.SysProcIDMap{{ContainerID: 1000, HostID: os.Getegid(), Size: 1}},
	}
	if os.Geteuid() != 0 || probe.Run() != nil {
		return nil
	}
	return probe.SysProcAttr
})
