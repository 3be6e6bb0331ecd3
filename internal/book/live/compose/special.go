package compose

import (
	"cmp"
	"fmt"
	"strings"
)

// plainGo returns the cell as Go, line for line, and notes what its special
// commands ask for. As in GoNB, one is any line that starts with % or !.
func (p *parsed) plainGo() string {
	lines := strings.Split(strings.ReplaceAll(p.Source, "\r\n", "\n"), "\n")
	for i := 0; i < len(lines); i++ {
		command := strings.TrimPrefix(lines[i], "//gonb:")
		if strings.HasPrefix(command, "package ") {
			lines[i] = ""
		}
		if len(command) < 2 || command[0] != '%' && command[0] != '!' {
			continue
		}
		first := i
		for strings.HasSuffix(command, `\`) && i+1 < len(lines) {
			i++
			command, lines[i] = command[:len(command)-1]+" "+lines[i], ""
		}
		lines[first] = p.special(command, first+1)
		if p.machine != "" && strings.HasPrefix(command, "%%") {
			return "" // the rest is a script, or the text of a file
		}
	}
	if p.marked {
		lines = append(lines, "}")
	}
	return strings.Join(lines, "\n")
}

// special carries out one command, and returns the Go that stands for it.
func (p *parsed) special(command string, line int) (code string) {
	if command[0] == '!' {
		if !p.Setup {
			p.machine = cmp.Or(p.machine, command)
		}
		return ""
	}
	name, rest, _ := strings.Cut(strings.Join(strings.Fields(command[1:]), " "), " ")
	switch args := strings.Fields(rest); name {
	case "%", "main":
		if p.marked {
			p.errors += fmt.Sprintf("%s:%d:1: a cell has only one %%%%\n", p.file, line)
			return ""
		}
		p.marked, p.args = true, append(p.args, args...)
		return "func main() {"
	case "exec":
		function, others, _ := strings.Cut(rest, " ")
		p.args = strings.Fields(others)
		return "func main() { " + function + "() }"
	case "args":
		p.args = args
	case "env":
		if i := strings.IndexAny(rest, " ="); i > 0 {
			p.env = append(p.env, rest[:i]+"="+strings.Trim(rest[i+1:], `"`))
		}
	case "rm", "remove":
		p.forgets = append(p.forgets, args...)
	case "reset":
		p.resets = rest == "" // "%reset go.mod" keeps the declarations
	case "", "autoget", "noautoget", "goflags", "goworkfix", "track", "untrack":
	case "%writefile", "%script", "%bash", "%sh", "%gx", "test", "wasm", "widgets", "widgets_hb", "cd",
		"help", "version", "ls", "list", "with_inputs", "with_password", "capture":
		if !p.Setup {
			p.machine = cmp.Or(p.machine, "%"+name)
		}
	default:
		p.errors += fmt.Sprintf("%s:%d:1: unknown special command %%%s\n", p.file, line, name)
	}
	return ""
}
