package compose

import "slices"

// scope holds what the cells so far have declared.
type scope struct {
	declarations []*declaration
	imports      []importUse
}

// add puts a cell's declarations in place of earlier ones of the same names.
func (s *scope) add(cell *parsed) {
	if cell.resets {
		*s = scope{}
	}
	gone := append([]string{"main"}, cell.forgets...)
	for _, d := range cell.declarations {
		for _, n := range d.names {
			gone = append(gone, n.key)
		}
	}
	s.declarations = slices.DeleteFunc(s.declarations, func(d *declaration) bool {
		left := false
		for i := range d.names {
			n := &d.names[i]
			n.replaced = n.replaced || n.key != "_" && slices.Contains(gone, n.key)
			left = left || !n.replaced
		}
		return !left
	})
	s.declarations = append(s.declarations, cell.declarations...)
	s.imports = append(s.imports, cell.imports...)
}

func (s *scope) declaredBy(cell *parsed) []*declaration {
	return slices.DeleteFunc(slices.Clone(s.declarations), func(d *declaration) bool { return d.cell != cell })
}

func (d *declaration) declares(key string) bool {
	return slices.ContainsFunc(d.names, func(n name) bool { return n.key == key && !n.replaced })
}

// closure returns the roots with all that they name, and the methods of each type among them.
func (s *scope) closure(roots []*declaration) []*declaration {
	var chosen []*declaration
	var choose func(d *declaration)
	choose = func(d *declaration) {
		if slices.Contains(chosen, d) {
			return
		}
		chosen = append(chosen, d)
		for _, other := range s.declarations {
			if d.declares(other.receiver) || slices.ContainsFunc(d.mentions, other.declares) {
				choose(other)
			}
		}
	}
	for _, d := range roots {
		choose(d)
	}
	return chosen
}
