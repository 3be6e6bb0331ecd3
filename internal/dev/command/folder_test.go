package command

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"example.com/gridlab/internal/dev/testenv"
)

// A leader starts from the example, outside any course, and spoils it in the usual ways.
func TestAProblemIsAFolder(t *testing.T) {
	testenv.Slow(t)
	testenv.Need(t, "python3")
	testenv.Need(t, "gcc")
	gridlab, dir := testenv.Gridlab(t), t.TempDir()
	expect := func(args string, status int, want string) {
		t.Helper()
		cmd := exec.Command(gridlab, append(strings.Fields(args), "--lang", "en")...)
		cmd.Dir, cmd.Stdin = dir, strings.NewReader("\uFEFF1 3\r\n#.#\r\n")
		out, _ := cmd.CombinedOutput()
		if cmd.ProcessState.ExitCode() != status || !strings.Contains(string(out), want) {
			t.Errorf("%s: status %d, and\n%s\nwant %d and %q", args, cmd.ProcessState.ExitCode(), out, status, want)
		}
	}
	read := func(name string) string {
		data, _ := os.ReadFile(filepath.Join(dir, name))
		return string(data)
	}
	write := func(name, text string) {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	expect("init --problem islands", 0, "gridlab check ./islands")
	expect("init --problem islands", 1, "not empty")
	expect("solve islands", 2, "write ./islands")
	expect("solve ./islands", 0, "2\n")
	expect("draw ./islands -o map.svg", 0, "")
	if svg := read("map.svg"); strings.Count(svg, ">#<") != 2 || !strings.Contains(svg, "The answer is: 2") {
		t.Errorf("the drawing is\n%s", svg)
	}

	solution := read("islands/solution.py")
	write("main.py", strings.Replace(solution, ", (r, c + 1):", ":", 1))
	expect("check ./islands main.py --json --search-time 0", 1, `"input":"1 2\n##\n"`)
	// A line that prints some inputs' answer is no debugging print, though here it prints one too many.
	write("other.py", strings.Replace(solution, "print(islands)", "if islands: print(islands)\n    print(0)", 1))
	expect("check ./islands other.py --search-time 0", 1, "printed the first value too many")
	write("islands/solution.py", read("main.py"))
	expect("check ./islands main.py", 1, "solution.py fails the sample samples/1.in")

	write("islands/solution.py", solution)
	if err := os.Remove(filepath.Join(dir, "islands/generate.py")); err != nil {
		t.Fatal(err)
	}
	write("islands/generate.c", "int main(void) { return }\n")
	expect("check ./islands main.py", 1, "generate.c does not compile")
}
