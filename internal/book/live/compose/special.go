package compose

import (
	"cmp"
	"fmt"
	"regexp"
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
	parts := append(splitCommand(command[1:]), "")
	name, args := parts[0], parts[1:max(len(parts)-1, 1)]
	switch name {
	case "%", "main":
		if p.marked {
			p.errors += fmt.Sprintf("%s:%d:1: a cell has only one %%%%\n", p.file, line)
			return ""
		}
		p.marked, p.args = true, args
		return "func main() {"
	case "exec":
		if len(args) == 0 {
			p.errors += fmt.Sprintf("%s:%d:1: %%exec needs the name of a function\n", p.file, line)
			return ""
		}
		p.args = args[1:]
		return "func main() { flag.Parse(); " + args[0] + "() }"
	case "args":
		p.args = args
	case "env":
		p.env = append(p.env, strings.Join(args, "="))
	case "rm", "remove":
		p.forgets = append(p.forgets, args...)
	case "reset":
		p.resets = len(args) == 0 // "%reset go.mod" keeps the declarations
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

var (
	quoted     = regexp.MustCompile(`"(?:\\.|[^"\\])*"?`)
	argument   = regexp.MustCompile(`(?:` + quoted.String() + `|[^\s"])+`)
	quotedPart = regexp.MustCompile(`\\.|"`)
)

// splitCommand splits a special command as GoNB does: double quotes join
// words, and only between them does a backslash escape.
func splitCommand(command string) []string {
	unescape := func(part string) string {
		return cmp.Or(map[string]string{`\n`: "\n", `\t`: "\t"}[part], part[1:])
	}
	parts := argument.FindAllString(command, -1)
	for i, part := range parts {
		parts[i] = quoted.ReplaceAllStringFunc(part, func(text string) string {
			return quotedPart.ReplaceAllStringFunc(text, unescape)
		})
	}
	return parts
}
