package show

import (
	"os"
	"time"

	"github.com/janpfeifer/gonb/gonbui"
	"golang.org/x/sys/unix"
)

// awaitStdout gives the kernel time to pass on what the cell has printed, so
// that a figure does not overtake the text before it.
func awaitStdout() {
	for range 1000 {
		if unread, err := unix.IoctlGetInt(int(os.Stdout.Fd()), unix.TIOCINQ); err != nil || unread == 0 {
			break
		}
		time.Sleep(time.Millisecond)
	}
	// The kernel has read the text, but may not have published it yet.
	time.Sleep(time.Millisecond)
	gonbui.Sync()
}
