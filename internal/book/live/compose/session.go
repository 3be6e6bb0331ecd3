package compose

import (
	"fmt"
	"hash/crc32"
	"maps"
	"regexp"
	"slices"
	"strings"
)

// A Session keeps a real kernel to what its notebook says. GoNB remembers every
// declaration that it has ever compiled, and compiles them all into every cell.
//
// So before a cell runs, the kernel forgets what no cell declares any longer.
// It also forgets what might fail through no fault of that cell: a declaration
// that names something which has changed, and the variables of a cell that
// failed. Those are given back with the first cell that needs them.
type Session struct {
	cells  []sessionCell   // the last to have compiled comes last
	held   map[string]held // by GoNB's key
	blanks int             // how many variables named _ have been given a name

	running   sessionCell
	ifCompile map[string]held // what the kernel holds once the running cell has compiled
}

type sessionCell struct{ id, source string }

// held is a declaration that the kernel has.
type held struct {
	origin string // its cell and its text
	basis  string // the text of all that it stood on when it last ran well
	runs   bool   // before main, where it may panic
}

// Forget drops the cells for which gone is true.
func (s *Session) Forget(gone func(id string) bool) {
	s.cells = slices.DeleteFunc(s.cells, func(c sessionCell) bool { return gone(c.id) })
}

// Begin returns the keys that the kernel must %rm, and the code that it must then run for the cell.
func (s *Session) Begin(id, source string) (forget []string, code string) {
	s.Forget(func(other string) bool { return other == id })
	s.running = sessionCell{id, s.nameBlanks(source)}
	var now scope
	var own *parsed
	for _, c := range append(slices.Clip(s.cells), s.running) {
		own = parse("/cell.go", Cell{Source: c.source})
		own.file = c.id
		now.add(own)
	}

	var kept []string
	var missing strings.Builder
	s.ifCompile = map[string]held{}
	for _, d := range s.program(&now, own) {
		keys := d.kernelKeys()
		for _, key := range keys {
			s.ifCompile[key] = held{d.origin(), now.basis(d), d.acts || d.keyword == "var"}
		}
		switch {
		case d.cell == own:
		case s.holds(d):
			kept = append(kept, keys...)
		default:
			fmt.Fprintf(&missing, "\n%s\n", d.kernelCode())
		}
	}
	for _, key := range slices.Sorted(maps.Keys(s.held)) {
		if !slices.Contains(kept, key) {
			forget = append(forget, key)
			delete(s.held, key)
		}
	}
	if own.marked && missing.Len() > 0 { // GoNB closes the function that %% has opened
		return forget, s.running.source + "\n}\n" + missing.String() + "func _() {"
	}
	return forget, s.running.source + missing.String()
}

// End notes how the cell of the last Begin has fared.
func (s *Session) End(compiled, failed bool) {
	if !compiled {
		return
	}
	for key, h := range s.ifCompile {
		if failed && h.runs && h != s.held[key] {
			s.ifCompile[key] = held{origin: h.origin}
		}
	}
	s.cells, s.held = append(s.cells, s.running), s.ifCompile
}

// program returns what the cell needs, and all that the kernel may safely keep.
func (s *Session) program(now *scope, own *parsed) []*declaration {
	needed := now.closure(now.declaredBy(own))
	roots := slices.Clone(needed)
	for _, d := range now.declarations {
		all, keys := now.closure([]*declaration{d}), d.kernelKeys()
		lacks := func(d *declaration) bool { return d.cell != own && !s.holds(d) }
		sound := len(keys) > 0 && s.held[keys[0]].basis == now.basis(d) && !slices.ContainsFunc(all, lacks)
		// Nothing names an init function, but the variables that it fills need it.
		fills := d.acts && d.keyword == "" && slices.ContainsFunc(all, func(other *declaration) bool {
			return other.keyword == "var" && slices.Contains(needed, other)
		})
		if sound || fills {
			roots = append(roots, d)
		}
	}
	return now.closure(roots)
}

func (s *Session) holds(d *declaration) bool {
	return !slices.ContainsFunc(d.kernelKeys(), func(key string) bool { return s.held[key].origin != d.origin() })
}

// nameBlanks names each variable _ that starts a declaration. GoNB keeps those under keys that nobody knows.
func (s *Session) nameBlanks(source string) string {
	lines := strings.Split(source, "\n")
	for _, d := range slices.Backward(parse("/cell.go", Cell{Source: source}).declarations) {
		if d.keyword == "var" && d.is("_") {
			s.blanks++
			line, after := &lines[d.position.Line-1], d.position.Column
			*line = fmt.Sprint((*line)[:after], s.blanks, (*line)[after:])
		}
	}
	return strings.Join(lines, "\n")
}

func (s *scope) basis(d *declaration) string {
	var texts []string
	for _, d := range s.closure([]*declaration{d}) {
		texts = append(texts, d.text)
	}
	slices.Sort(texts)
	return strings.Join(texts, "\n")
}

func (d *declaration) origin() string { return d.cell.file + " " + d.text }

// genericReceiver finds the receiver of a generic type's method, and its star.
var genericReceiver = regexp.MustCompile(`^func\s*\([^*)\[]*(\*?)\s*([^)]*\])\s*\)`)

// kernelKeys returns the keys under which GoNB keeps the declaration.
func (d *declaration) kernelKeys() (keys []string) {
	receiver := d.receiver
	if match := genericReceiver.FindStringSubmatch(d.text); match != nil && match[1] == "*" {
		receiver = match[2]
	} else if match != nil {
		receiver = "unknown"
	}
	for _, n := range d.names {
		switch _, method, isMethod := strings.Cut(n.key, "."); {
		case isMethod:
			keys = append(keys, receiver+"~"+method)
		case n.replaced:
			keys = append(keys, d.spare(n))
		case n.key != "main":
			keys = append(keys, n.key)
		}
	}
	return keys
}

// spare returns what stands for a name that a later cell has taken over.
func (d *declaration) spare(n name) string {
	return fmt.Sprintf("_%s_%x", n.key, crc32.ChecksumIEEE([]byte(d.origin())))
}

// kernelCode returns the declaration as a cell would have it.
func (d *declaration) kernelCode() string {
	text := d.text
	for _, n := range slices.Backward(d.names) {
		if n.replaced {
			text = text[:n.offset] + d.spare(n) + text[n.offset+len(n.key):]
		}
	}
	return strings.TrimSpace(d.keyword + " " + text)
}
