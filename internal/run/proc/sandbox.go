package proc

import (
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
)

// Sandbox is all that a command may touch, beyond reading the system. It has no network.
// Only its environment holds unless the system [Confines].
type Sandbox struct {
	Dir    string   // its own folder, which is also its home and its temporary folder
	Reads  []string // files and folders; a missing one is passed over
	Writes []string // folders besides its own
	Env    []string // added to a few fixed variables
}

// Confines reports whether this system can hold a command to its [Sandbox].
func Confines() bool { return Confinement() != "" }

// Confinement describes the system's mechanism. It is empty if there is none, or if GRIDLAB_CONFINE is "off".
func Confinement() string {
	if os.Getenv("GRIDLAB_CONFINE") == "off" {
		return ""
	}
	return mechanism()
}

// environment returns the variables of the program at path.
func (s *Sandbox) environment(path string) []string {
	env := []string{"HOME=" + s.Dir, "TMPDIR=" + s.Dir, "LANG=C.UTF-8"}
	var needed []string // to find the system's own libraries and tools
	switch runtime.GOOS {
	case "windows":
		env, needed = append(env, "TMP="+s.Dir, "TEMP="+s.Dir), []string{"PATH", "PATHEXT", "COMSPEC"}
	case "darwin":
		needed = []string{"PATH", "DEVELOPER_DIR", "SDKROOT"}
	default:
		env = append(env, "PATH="+filepath.Dir(path)+":/usr/local/bin:/usr/bin:/bin")
		if folders := libraryPath(); folders != nil {
			env = append(env, "LD_LIBRARY_PATH="+strings.Join(folders, ":"))
		}
	}
	for _, name := range needed {
		if value := os.Getenv(name); value != "" {
			env = append(env, name+"="+value)
		}
	}
	return append(env, s.Env...)
}

// libraryPath returns the folders of LD_LIBRARY_PATH that are plainly for libraries.
func libraryPath() (folders []string) {
	for _, dir := range filepath.SplitList(os.Getenv("LD_LIBRARY_PATH")) {
		if filepath.IsAbs(dir) && strings.HasPrefix(filepath.Base(dir), "lib") {
			folders = append(folders, dir)
		}
	}
	return folders
}

// Installation returns what was installed along with the program at path.
func Installation(path string) []string {
	path, err := filepath.EvalSymlinks(path)
	if err != nil {
		return nil
	}
	if filepath.Base(filepath.Dir(path)) != "bin" {
		return []string{path}
	}
	root := filepath.Dir(filepath.Dir(path))
	if brew, _, found := strings.Cut(root, "/Cellar/"); found { // Homebrew's packages use one another
		root = brew
	}
	if HoldsHome(root) || filepath.Base(root) == ".local" { // the user's own files lie there too
		return []string{path, root + "/lib", root + "/libexec", root + "/include"}
	}
	return []string{root}
}

// HoldsHome reports whether dir is the user's home folder, or lies above it.
func HoldsHome(dir string) bool {
	home, _ := os.UserHomeDir()
	linked, _ := filepath.EvalSymlinks(home)
	return dir == "/" || slices.ContainsFunc([]string{home, linked}, func(home string) bool {
		below, err := filepath.Rel(dir, home)
		return err == nil && filepath.IsLocal(below)
	})
}
