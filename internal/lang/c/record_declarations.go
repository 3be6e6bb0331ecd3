package c

import (
	"fmt"
	"slices"
	"strings"

	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/internal/lang/tokens"
)

var (
	qualifiers = strings.Fields("const constexpr static extern inline register volatile mutable typename typedef " +
		"struct class union enum friend virtual explicit thread_local restrict __restrict __restrict__")
	builtins = strings.Fields("void bool _Bool char short int long signed unsigned float double auto __int128")
)

// variable is what a declarator says.
type variable struct {
	name      string
	base      string // the name of its type, if that is one word
	shape     string // 'a' for each array and 'p' for each pointer, from the outside in
	reference bool
	parameter bool
	set       bool // it has a value from the start
	slot      int  // as probes.h has it
}

// declaration is a type with its declarators.
type declaration struct {
	variables []variable
	values    [][2]int // the tokens of each initializer
	end       int
}

// skipType returns the index after the type at i and the type's name, or i if no type is there.
func (r *rewriter) skipType(i int) (end int, name string) {
	for end = i; ; {
		t := r.At(end)
		switch {
		case t.Is(qualifiers...):
			end++
		case t.Is(builtins...):
			end, name = end+1, t.Text
		case name != "":
			return end, name
		case t.Is("decltype", "typeof", "__typeof__"):
			end, name = r.Next(end+1), t.Text
		case t.Is("::"):
			end++
		case t.Kind == tokens.Name:
			end, name = r.skipAngles(end+1), t.Text
			if r.At(end).Is("::") {
				name = ""
			}
		default:
			return i, ""
		}
	}
}

// skipAngles returns the index after the template arguments at i, or i if there are none.
func (r *rewriter) skipAngles(i int) int {
	depth := 0
	for end := i; r.At(i).Is("<") && r.At(end).Match >= end && end < len(r.Tokens); end = r.Next(end) {
		t := r.At(end)
		switch {
		case t.Is("<"):
			depth++
		case t.Is(">", ">>"):
			depth -= len(t.Text)
		case t.Is(";", "{", "||", "?"):
			return i
		}
		if depth <= 0 {
			return end + 1
		}
	}
	return i
}

// declarator reads one such as *a[3] or (*a)[3], and returns the index after it. Without a name, there is none.
func (r *rewriter) declarator(i int, base string) (v variable, end int) {
	pointers := ""
	for ; r.At(i).Is("*", "**", "&", "&&") || r.At(i).Is(qualifiers...); i++ {
		pointers += strings.Repeat("p", strings.Count(r.At(i).Text, "*"))
		v.reference = v.reference || r.At(i).Is("&", "&&")
	}
	switch {
	case r.At(i).Kind == tokens.Name:
		v.name = r.At(i).Text
	case r.At(i).Is("(") && r.At(i+1).Is("*", "**", "&") && r.At(r.Next(i)).Is("["):
		v, _ = r.declarator(i+1, "")
	default:
		return v, i
	}
	for end = r.Next(i); r.At(end).Is("["); end = r.Next(end) {
		v.shape += "a"
	}
	v.base, v.shape = base, v.shape+pointers
	alias, isAlias := r.aliases[base]
	if isAlias {
		v.base, v.shape = alias.base, v.shape+alias.shape
	}
	return v, end
}

// declaration reads the one at i, as far as its semicolon or the colon of a loop. It may declare nothing.
func (r *rewriter) declaration(i int) (d declaration) {
	start, base := r.skipType(i)
	if base == "" {
		return d
	}
	if r.At(start).Is("{") && r.hasWord(i, start, "struct", "class", "union", "enum") {
		start = r.Next(start)
	}
	list := r.Find(start, "[", ";")
	if base == "auto" && r.At(list).Is("[") && r.At(list-1).Is("auto", "&", "&&") { // a structured binding
		for n := list + 1; n < r.At(list).Match; n += 2 {
			d.variables = append(d.variables, variable{name: r.At(n).Text, set: true})
		}
		d.end = r.Find(list, ";", ":")
		d.values = [][2]int{{r.Next(list), d.end}}
		return d
	}
	for d.end = start; ; d.end++ {
		v, end := r.declarator(d.end, base)
		if v.name == "" || !r.At(end).Is("=", "(", "{", ",", ";", ":") {
			return declaration{}
		}
		for d.end = end; !r.At(end).Is(":") && r.At(d.end).Match >= d.end && !r.At(d.end).Is(",", ";", ""); {
			d.end = r.skipOperand(d.end)
		}
		v.set = d.end > end || r.At(end).Is(":") || r.hasWord(i, start, "static")
		if !r.At(end).Is("(") || !r.isParameters(end) {
			d.variables, d.values = append(d.variables, v), append(d.values, [2]int{end, d.end})
		}
		if !r.At(d.end).Is(",") {
			return d
		}
	}
}

// skipOperand is [tokens.File.Next], but also passes over template arguments, whose commas part nothing.
func (r *rewriter) skipOperand(i int) int {
	if r.At(i).Kind == tokens.Name && r.find(r.At(i).Text).name == "" {
		return r.skipAngles(i + 1)
	}
	return r.Next(i)
}

// isParameters tells the parenthesis of int f(int n) from that of vector<int> v(n).
func (r *rewriter) isParameters(open int) bool {
	end, base := r.skipType(open + 1)
	isType := base != "" && r.find(base).name == "" && !r.At(end).Is("(", "{")
	return r.At(open+1).Is(")") || isType && (r.At(end).Kind == tokens.Name || r.At(end).Is("*", "**", "&", "[") ||
		slices.Contains(builtins, base) || r.At(end-1).Is(">", ">>") || r.fields[base] != nil || r.aliases[base].name != "")
}

func (r *rewriter) hasWord(from, to int, words ...string) bool {
	return slices.ContainsFunc(r.Tokens[from:min(to, len(r.Tokens))], func(t tokens.Token) bool { return t.Is(words...) })
}

// parameters returns those in the parenthesis at open, if it is one.
func (r *rewriter) parameters(open int) (list []variable) {
	for i := open + 1; r.At(open).Is("(") && i < r.At(open).Match; i++ {
		start, base := r.skipType(i)
		v, end := r.declarator(start, base)
		if !v.reference && strings.HasPrefix(v.shape, "a") {
			v.shape = "p" + v.shape[1:]
		}
		if v.name != "" && base != "" {
			v.set, v.parameter = true, true
			list = append(list, v)
		}
		i = r.Find(end, ",")
	}
	return list
}

// find returns the variable that a name stands for, if it is known.
func (r *rewriter) find(name string) variable {
	for _, list := range [][]variable{r.locals, r.globals} {
		for _, v := range slices.Backward(list) {
			if v.name == name {
				return v
			}
		}
	}
	return variable{}
}

// watch brings variables into scope, and returns the probes that show them. A struct is shown by its fields.
func (r *rewriter) watch(at int, variables []variable, global bool) (probes string) {
	if r.isPlain(at) {
		return ""
	}
	for _, v := range variables {
		fields := r.fields[v.base]
		if fields != nil && (v.shape == "" || v.shape == "p" && v.parameter) && !strings.ContainsAny(v.name, ".>") {
			for _, field := range fields {
				field.name, field.set = v.name+map[string]string{"": ".", "p": "->"}[v.shape]+field.name, v.set
				probes += r.watch(at, []variable{field}, global)
			}
			continue
		}
		if len(v.shape) > 3 || v.base == "void" || v.base == "FILE" || v.name == "argv" {
			continue
		}
		if global {
			v.slot, v.set = -len(r.globals)-1, true
			r.globals = append(r.globals, v)
		} else {
			v.slot = len(r.locals) + 1
			r.locals = append(r.locals, v)
		}
		level := func(n int) string { return v.name + strings.Repeat("[0]", min(n, len(v.shape))) }
		probes += fmt.Sprintf("GL_WATCH(%d, %s, !%d, %q, __typeof__(%s), __typeof__(%s), %s); ",
			v.slot, v.name, problem.Bit(v.set), v.shape, level(1), level(2), level(3))
	}
	return probes
}

// members rewrites what lies outside functions: a file, a namespace, or the body of a class.
func (r *rewriter) members(from, to int, class string) {
	var methods [][2]int
	for i := from; i < to; {
		start := i
		if r.At(i).Is("template") {
			start = r.skipAngles(i + 1)
		}
		open, end := r.head(start)
		switch {
		case r.At(i).Is("public", "private", "protected"):
			end = i + 2
		case r.At(i).Is("namespace", "extern") && r.At(r.Find(i, "{", ";", "=", "(")).Is("{"):
			open = r.Find(i, "{")
			r.members(open+1, r.At(open).Match, "")
			end = r.Next(open)
		case open > 0 && class != "":
			methods = append(methods, [2]int{start, open}) // they know the fields that follow them
		case open > 0:
			r.function(start, open, "")
		case class != "" || start == i:
			r.member(start, end, class)
		default:
			r.class(start)
		}
		i = end
	}
	for _, method := range methods {
		r.function(method[0], method[1], class)
	}
}

// head returns the brace that opens the function at i, or 0 if it is no function, and the index after it.
func (r *rewriter) head(i int) (open, end int) {
	parameters, arrow := false, false
	for end = i; end < len(r.Tokens) && r.At(end).Match >= end && !r.At(end).Is(";"); end = r.Next(end) {
		t := r.At(end)
		switch {
		case t.Is("=") && !r.At(end-1).Is("operator"):
			return 0, r.Find(end, ";") + 1
		case t.Is("{") && parameters && (arrow || r.At(end-1).Is(")", "]", "}", "const", "noexcept", "override", "final")):
			return end, r.Next(end)
		}
		parameters, arrow = parameters || t.Is("("), arrow || t.Is("->")
	}
	return 0, end + 1
}

// class rewrites the body of the class that is defined at i, if one is.
func (r *rewriter) class(i int) {
	open := r.Find(i, "{", ";", "=", "(")
	keyword := r.Find(i, "struct", "class", "{", ";")
	if !r.At(open).Is("{") || keyword >= open || r.hasWord(i, open, "enum") {
		return
	}
	name := r.At(keyword + 1).Text
	if keyword+1 == open {
		name = r.At(r.Next(open)).Text // of its typedef
	}
	r.fields[name] = nil
	r.members(open+1, r.At(open).Match, name)
	if r.cpp && r.fields[name] != nil && !r.isPlain(r.At(open).Match) && keyword+1 < open {
		parts := ""
		for _, field := range r.fields[name] {
			parts += "gl_types::part(" + field.name + "); "
		}
		r.before(r.At(open).Match, " public: void gl_parts() const { "+parts+"} ")
	}
}

// member takes note of a declaration outside functions.
func (r *rewriter) member(i, end int, class string) {
	r.class(i)
	d := r.declaration(i)
	switch {
	case r.At(i).Is("typedef"):
		for _, v := range d.variables {
			r.aliases[v.name] = v
		}
	case r.hasWord(i, r.Find(i, "=", "{", ";"), "extern", "using", "friend") || d.variables == nil || !r.At(d.end).Is(";"):
	case class != "" && !r.hasWord(i, r.Find(i, "=", "{", ";"), "static"):
		r.fields[class] = append(r.fields[class], d.variables...)
	case class == "" && r.isReaders(i):
		r.after(end-1, fmt.Sprintf(" GL_GLOBAL(gl_%d, %s) ", i, r.watch(end-1, d.variables, true)))
	}
}
