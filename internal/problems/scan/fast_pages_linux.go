package scan

import (
	"syscall"
	"unsafe"
)

// preferHugePages asks for cells to be backed by 2 MB pages. With 4 kB pages,
// each step down a column of a large matrix is a new page. It is only advice.
func preferHugePages(cells []int32) {
	const hugePage = 2 << 20
	if size := 4 * len(cells); size >= 2*hugePage {
		_ = syscall.Madvise(unsafe.Slice((*byte)(unsafe.Pointer(&cells[0])), size), syscall.MADV_HUGEPAGE)
	}
}
