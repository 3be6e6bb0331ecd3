package c

import (
	"fmt"
	"slices"
	"strings"

	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/internal/lang/tokens"
)

// rewriter puts probes into a source whose macros are expanded. It reads tokens and knows no types:
// the probes' macros leave those to the compiler, which also names the lines on which a guess was wrong.
type rewriter struct {
	*tokens.File
	cpp      bool
	lines    []int        // the reader's number for each line of the text
	lastLine int          // of the reader's
	plain    map[int]bool // the lines that get steps and no other probes; 0 stands for all
	edits    []tokens.Edit

	aliases map[string]variable   // by the name of a typedef
	fields  map[string][]variable // by the name of a struct
	globals []variable
	locals  []variable // those in scope, by slot
	loops   int
}

func (r *rewriter) line(i int) int       { return r.lines[r.At(i).Line] }
func (r *rewriter) isReaders(i int) bool { return r.line(i) <= r.lastLine }
func (r *rewriter) isPlain(i int) bool   { return r.plain[0] || r.plain[r.line(i)] }

func (r *rewriter) before(i int, text string) { r.edits = append(r.edits, r.Before(i, text)) }

func (r *rewriter) after(i int, text string) {
	r.edits = append(r.edits, tokens.Edit{Start: r.At(i).End, End: r.At(i).End, Text: text})
}

func (r *rewriter) remove(i int) { r.edits = append(r.edits, r.Replace(i, i+1, "")) }

// begin returns the probe that comes before the code in some tokens.
func (r *rewriter) begin(at, from, to int) string {
	return fmt.Sprintf("gl_begin(%d, %d, %d)", r.line(at), len(r.locals), problem.Bit(r.takesInput(from, to)))
}

func (r *rewriter) takesInput(from, to int) bool {
	return r.hasWord(from, to, "cin", "stdin", "scanf", "scanf_s", "fscanf", "getchar", "getchar_unlocked", "gets")
}

// step returns the probe that comes after a line.
func (r *rewriter) step(at int, kind string) string {
	return fmt.Sprintf(" gl_step(%d, %d, %d, %q); ", r.line(at), len(r.locals), r.loops, kind)
}

// function rewrites the one whose head starts at a token and whose body opens at another.
func (r *rewriter) function(start, open int, class string) {
	list := r.Find(start, "(")
	name := r.At(list - 1).Text
	operator := r.Find(start, "operator", "(")
	if operator < list {
		name = "operator"
		list = r.Find(operator+2, "(")
	}
	if r.At(list - 2).Is("::") {
		class = r.At(list - 3).Text
	}
	if !r.isReaders(start) || r.At(open+1).Is("}") || r.hasWord(start, list, "constexpr", "consteval", "~") {
		return
	}
	var fields []variable
	if !r.hasWord(start, list, "static", "friend") {
		fields = r.fields[class]
	}
	r.call(name, list, open, fields)
}

// call rewrites the body of a function or a lambda, which sees some variables besides its parameters.
func (r *rewriter) call(name string, list, open int, others []variable) {
	locals, loops := r.locals, r.loops
	r.locals, r.loops = nil, 0
	parameters := r.parameters(list)
	var variables []variable
	for _, v := range others {
		if !slices.ContainsFunc(parameters, func(p variable) bool { return p.name == v.name }) {
			v.set = true
			variables = append(variables, v)
		}
	}
	probes := r.watch(open, append(variables, parameters...), false)
	r.after(open, fmt.Sprintf(" GL_CALL(%q); %s%s", name, probes, r.step(list, "call")))
	r.statements(open)
	r.before(r.At(open).Match, " "+r.begin(r.At(open).Match, open, open)+"; gl_returning(0, 0); ")
	r.locals, r.loops = locals, loops
}

func (r *rewriter) statements(open int) {
	for i := open + 1; i < r.At(open).Match; {
		i = r.statement(i)
	}
}

// body rewrites the statement that an if or a loop rules, in braces and after some probes.
func (r *rewriter) body(i int, probes string) (end int) {
	defer r.restore(len(r.locals))
	r.after(i-1, " { "+probes)
	end = r.statement(i)
	r.after(end-1, " }")
	return end
}

// restore ends the scope of all but the first variables.
func (r *rewriter) restore(count int) { r.locals = r.locals[:count] }

// statement rewrites the one at i, and returns the index after it.
func (r *rewriter) statement(i int) (end int) {
	t := r.At(i)
	end = r.Find(i, ";") + 1
	switch {
	case t.Is("{"):
		defer r.restore(len(r.locals))
		r.statements(i)
		return r.Next(i)
	case t.Is("case", "default") || t.Kind == tokens.Name && r.At(i+1).Is(":"):
		return r.statement(r.Find(i, ":") + 1)
	case t.Is("if", "switch"):
		return r.branch(i)
	case t.Is("do") && r.At(i+1).Is("{") && r.At(end-3).Is("0") && r.At(end-4).Is("("): // a macro's, and no loop
		r.statement(i + 1)
	case t.Is("for", "while", "do"):
		return r.loop(i)
	case t.Is("try") && r.cpp:
		for end = r.statement(i + 1); r.At(end).Is("catch"); {
			r.after(r.Next(end+1), " gl_caught(); ")
			end = r.statement(r.Next(end + 1))
		}
	case t.Is("break", "continue", "goto"):
		r.before(i, r.step(i, ""))
	case t.Is("return"):
		r.before(i, fmt.Sprintf("%s; gl_returning(%d, %d); ", r.begin(i, i, end), r.line(i), r.loops))
		r.expression(i+1, end-1)
	case t.Is("typedef"):
		r.member(i, end, "")
	case t.Is("}"): // after a label
		return i
	case t.Is(";", "using", "extern", "static_assert"):
	default:
		r.before(i, r.begin(i, i, end)+"; ")
		r.after(end-1, " "+r.simple(i, end-1)+r.step(i, ""))
	}
	return end
}

// simple rewrites a declaration or an expression, and returns the probes for the variables that it makes.
func (r *rewriter) simple(from, to int) (probes string) {
	d := r.declaration(from)
	if d.variables == nil {
		if !r.hasWord(from, from+1, "struct", "class", "enum", "union") {
			r.expression(from, to)
		}
		return ""
	}
	if r.At(from).Is("register") {
		r.remove(from)
	}
	for n, value := range d.values {
		if !r.hasWord(from, value[0], "static", "constexpr") && !d.variables[n].reference {
			r.expression(value[0], value[1])
		}
	}
	return r.watch(to, d.variables, false)
}

func (r *rewriter) branch(i int) (end int) {
	open := r.Find(i, "(")
	r.before(i, r.begin(i, open, r.Next(open))+"; ")
	if open == i+1 { // or it is decided by the compiler
		r.expression(open+1, r.At(open).Match)
	}
	if r.At(i).Is("switch") {
		r.before(i, r.step(i, ""))
		return r.body(r.Next(open), "")
	}
	end = r.body(r.Next(open), r.step(i, "true"))
	if r.At(end).Is("else") {
		return r.body(end+1, r.step(i, "false"))
	}
	r.after(end-1, " else { "+r.step(i, "false")+"}")
	return end
}

func (r *rewriter) loop(i int) (end int) {
	outer := len(r.locals)
	open, probes := i+1, ""
	first, start, head := r.Find(open+1, ";"), r.Next(open), i
	switch {
	case r.At(i).Is("do"):
		start, head = i+1, r.StatementEnd(i+1) // its rounds and its end are both on the line of its test
	case r.At(i).Is("while"):
		r.before(i, r.begin(i, open, r.Next(open))+"; ")
		r.expression(open+1, r.At(open).Match)
	case r.At(first).Is(";"):
		second := r.Find(first+1, ";")
		r.before(i, r.begin(i, open, second)+"; ")
		probes = r.simple(open+1, first)
		r.expression(first+1, second)
		r.after(second, r.begin(i, first, r.Next(open))+strings.Repeat(", ", problem.Bit(!r.At(second+1).Is(")"))))
		r.expression(second+1, r.At(open).Match)
	default:
		r.before(i, r.begin(i, open, open)+"; ")
		probes = r.each(open)
	}
	r.loops++
	end = r.body(start, probes+r.step(head, "round"))
	r.loops--
	r.restore(outer)
	if r.At(i).Is("do") {
		i, open = end, end+1
		r.after(open, r.begin(i, open, r.Next(open))+", ")
		r.expression(open+1, r.At(open).Match)
		end = r.Next(open) + 1
	}
	r.after(end-1, r.step(i, "done"))
	return end
}

// each rewrites the head of a range-based for, and returns the probes that start its body.
func (r *rewriter) each(open int) (probes string) {
	d := r.declaration(open + 1)
	if d.variables == nil || !r.At(d.end).Is(":") || r.isPlain(open) {
		return ""
	}
	if !d.variables[0].reference && !r.hasWord(open, d.end, "&", "&&") { // the copy is a read
		for i := open + 1; i < d.end; i++ {
			probes += r.At(i).Text + " "
			r.remove(i)
		}
		r.before(d.end, "auto &&gl_item ")
		probes += "= GL_CELL(0, 0, 0, GL_WHOLE, gl_item); "
	}
	r.expression(d.end+1, r.At(open).Match)
	return probes + r.watch(open, d.variables, false)
}
