package e2e

import "syscall"

const cacheInHome = "Library/Caches"

func notRoot() *syscall.SysProcAttr { return nil }
