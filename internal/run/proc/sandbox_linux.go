package proc

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"slices"

	"github.com/landlock-lsm/go-landlock/landlock"
	ll "github.com/landlock-lsm/go-landlock/landlock/syscall"
	"golang.org/x/sys/unix"
)

func mechanism() string {
	version, _ := ll.LandlockGetABIVersion()
	if version < 3 { // before that, any file can be truncated
		return ""
	}
	refused := "files"
	for _, gain := range []struct {
		version int
		what    string
	}{{4, "TCP"}, {6, "signals"}, {9, "Unix sockets"}, {10, "UDP"}} {
		if version >= gain.version {
			refused += ", " + gain.what
		}
	}
	return fmt.Sprintf("Landlock %d, for %s", version, refused)
}

// ruleset returns a descriptor that holds the rules for the program at path.
func (s *Sandbox) ruleset(path string) (fd int, flags uint32, err error) {
	// No links and no pipes: gridlab reads and writes in the folder too, and must not be led out of it.
	const read = ll.AccessFSExecute | ll.AccessFSReadFile | ll.AccessFSReadDir
	const write = read | ll.AccessFSWriteFile | ll.AccessFSTruncate | ll.AccessFSRefer |
		ll.AccessFSMakeReg | ll.AccessFSMakeDir | ll.AccessFSRemoveFile | ll.AccessFSRemoveDir
	rules := []landlock.Rule{
		landlock.PathAccess(write, s.Dir),
		landlock.PathAccess(write, s.Writes...).IgnoreIfMissing(),
		landlock.RWFiles("/dev/null"),
	}
	system := []string{
		"/usr", "/bin", "/lib", "/lib64", "/etc", "/proc", "/sys", "/nix/store", "/snap",
		"/dev/zero", "/dev/random", "/dev/urandom",
	}
	for _, name := range slices.Concat(system, libraryPath(), Installation(path), s.Reads) {
		info, err := os.Stat(name)
		switch {
		case err != nil:
		case info.IsDir():
			rules = append(rules, landlock.RODirs(name).IgnoreIfMissing())
		default:
			rules = append(rules, landlock.ROFiles(name).IgnoreIfMissing())
		}
	}
	return landlock.V11.BestEffort().NewRulesetFD(rules...)
}

// start starts cmd from a thread that has confined itself, and that ends at
// once. A child inherits its thread's rights, so no launcher has to run first.
func (s *Sandbox) start(cmd *exec.Cmd) error {
	fd, flags, err := s.ruleset(cmd.Path)
	if err != nil {
		return err
	}
	defer unix.Close(fd)
	return onSpareThread(func() error {
		// Root keeps only its way past the owners of files. Its other powers lead out of the sandbox.
		header, powers := unix.CapUserHeader{Version: unix.LINUX_CAPABILITY_VERSION_3}, [2]unix.CapUserData{}
		err := unix.Capget(&header, &powers[0])
		kept := powers[0].Effective & (1 << unix.CAP_DAC_OVERRIDE)
		powers = [2]unix.CapUserData{{Effective: kept, Permitted: kept}}
		err = errors.Join(err, unix.Capset(&header, &powers[0]),
			unix.Prctl(unix.PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0), ll.LandlockRestrictSelf(fd, flags))
		if err != nil {
			return fmt.Errorf("cannot confine it: %w", err)
		}
		return cmd.Start()
	})
}

// onSpareThread calls f on a thread that ends when f returns.
func onSpareThread(f func() error) error {
	done := make(chan error)
	go func() {
		runtime.LockOSThread()
		if unix.Gettid() != os.Getpid() {
			done <- f()
			return
		}
		defer runtime.UnlockOSThread() // the first thread never ends, so it is held while another is found
		done <- onSpareThread(f)
	}()
	return <-done
}
