package show

import (
	"os"
	"syscall"
	"time"
	"unsafe"

	"github.com/janpfeifer/gonb/gonbui"
)

// awaitStdout gives the kernel time to pass on what the cell has printed, so
// that a figure does not overtake the text before it.
func awaitStdout() {
	for range 1000 {
		// x/sys/unix has a wrapper for this, but would slow the link of every cell.
		var unread int32
		_, _, err := syscall.Syscall(syscall.SYS_IOCTL, os.Stdout.Fd(), syscall.TIOCINQ, uintptr(unsafe.Pointer(&unread)))
		if err != 0 || unread == 0 {
			break
		}
		time.Sleep(time.Millisecond)
	}
	// The kernel has read the text, but may not have published it yet.
	time.Sleep(time.Millisecond)
	gonbui.Sync()
}
