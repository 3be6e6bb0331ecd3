package c

import (
	"fmt"
	"slices"
	"strings"

	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/internal/lang/tokens"
)

// chain is an operand with what follows it, such as a[i].front().x.
type chain struct {
	end     int
	cell    int      // the index after its last part that names a cell, or 0
	indexes []int    // the brackets of the indexes that directly follow its variable
	v       variable // the one that it starts with, if that is known
	direct  bool     // its cell is that variable with those indexes
}

func (r *rewriter) chain(i int) (c chain) {
	c.end = r.Next(i)
	c.v = r.find(r.At(i).Text)
	field := r.find(strings.TrimPrefix(r.At(i).Text+r.At(c.end).Text+r.At(c.end+1).Text, "this->"))
	if r.At(c.end).Is(".", "->") && field.name != "" {
		c.v, c.end = field, c.end+2
	}
	for direct := true; ; {
		t, member := r.At(c.end), r.At(c.end+1)
		isCall := t.Is(".", "->") && r.At(c.end+2).Is("(")
		switch {
		case t.Is("[") && !member.Is("]"), isCall && member.Is("at"):
			open := c.end + 2*problem.Bit(isCall)
			direct = direct && !r.At(open+1).Is("{")
			if direct {
				c.indexes = append(c.indexes, open)
			}
			c.end = r.Next(open)
			c.cell, c.direct = c.end, direct
		case isCall && member.Is("front", "back", "top"):
			c.end = r.Next(c.end + 2)
			c.cell, c.direct, direct = c.end, false, false
		case t.Is("(", "["):
			c.end, direct = r.Next(c.end), false
		case t.Is(".", "->", "::"):
			c.end, direct = c.end+2, false
		default:
			return c
		}
	}
}

// endsOperand reports whether a binary operator may follow token i.
func (r *rewriter) endsOperand(i int) bool {
	return r.EndsOperand(i) || r.At(i).Is("++", "--") && r.EndsOperand(i-1)
}

// expression puts probes round the cells that some tokens name, and into their lambdas.
func (r *rewriter) expression(from, to int) {
	for i := from; i < to; {
		t := r.At(i)
		prefix := i == from || !r.endsOperand(i-1)
		switch {
		case t.Is("[") && prefix && r.cpp && r.At(r.Next(i)).Is("(", "{"):
			i = r.lambda(i)
		case t.Is("sizeof", "decltype", "alignof", "typeof", "__typeof__"):
			i = r.chain(i + 1 + problem.Bit(r.At(i+1).Is("*", "**"))).end
		case t.Is("new") && r.cpp:
			i, _ = r.skipType(i + 1)
			for r.At(i).Is("*", "**", "[") {
				i = r.Next(i)
			}
		case t.Is(builtins...) || r.isPlain(i):
			i++
		case t.Is("*", "**") && prefix && (r.At(i+1).Kind == tokens.Name || r.At(i+1).Is("(")):
			end := r.chain(i + 1).end
			end += problem.Bit(r.At(end).Is("++", "--"))
			r.cell(i, chain{cell: end, end: end}, func() { r.expression(i+1, end) })
			i = end
		case (t.Kind == tokens.Name || t.Is("this") || t.Is("(") && prefix) && (i == from || !r.At(i-1).Is(".", "->")):
			i = r.operand(i, to)
		default:
			i++
		}
	}
}

// operand rewrites the chain at i, and returns the index after it.
func (r *rewriter) operand(i, to int) int {
	c := r.chain(i)
	if c.end > to {
		return i + 1
	}
	inside := func() {
		for n := i; n < c.end; n = r.Next(n) {
			if !r.At(n).Is("(", "[") {
				r.library(n)
				continue
			}
			level := slices.Index(c.indexes, n)
			probed := level >= 0 && c.v.name != "" && r.mode(i, c) != ""
			if probed {
				r.after(n, fmt.Sprintf("GL_INDEX(%d, %d, %d, %s, ", i, c.v.slot, level, r.mode(i, c)))
			}
			r.expression(n+1, r.At(n).Match)
			if probed {
				r.before(r.At(n).Match, ")")
			}
		}
	}
	isName := c.end == i+1 && c.v.name != "" && c.v.shape == ""
	isRow := c.direct && len(c.indexes) < strings.Count(c.v.shape, "a")
	isReceiver := r.At(c.cell).Is(".", "->") && r.At(c.cell+2).Is("(")
	switch {
	case isName && (c.v.reference && !r.At(i-1).Is("return") || r.isCopied(i, c.end)) && r.cpp:
		c.cell = c.end
	case c.cell == 0 || isRow || isReceiver:
		inside()
		return c.end
	}
	r.cell(i, c, inside)
	return c.end
}

// library makes a call of the C library tell the recorder what it does.
func (r *rewriter) library(i int) {
	switch {
	case !r.At(i+1).Is("(") || r.At(i-1).Is(".", "->", "::") || r.find(r.At(i).Text).name != "":
	case r.At(i).Is("malloc", "calloc", "realloc", "free", "memcpy"):
		r.before(i, "gl_")
	case r.At(i).Is("exit"):
		r.before(i, "exit(gl_")
		r.after(r.At(i+1).Match, ")")
	}
}

// isCopied reports whether some tokens are all that is assigned or added to a list.
func (r *rewriter) isCopied(from, to int) bool {
	isArgument := r.At(from-1).Is("(") && r.At(from-2).Is("push_back", "emplace_back", "push") && r.At(to).Is(")")
	return r.At(from-1).Is("=") && r.At(to).Is(";", ",") || isArgument
}

// mode returns what is done with the chain at i, or "" if only its address is taken.
func (r *rewriter) mode(i int, c chain) string {
	before, after := r.At(i-1), r.At(c.end)
	open := r.At(i).Parent
	function := r.At(open - 1)
	isArgument := r.At(open).Is("(") && (i-1 == open || before.Is(",")) && after.Is(",", ")")
	isAddress := before.Is("&") && !r.endsOperand(i-2)
	switch {
	case isAddress && function.Is("scanf", "scanf_s", "fscanf", "sscanf"):
		return "GL_WRITE"
	case isAddress || before.Is("&") && r.At(i-3).Is("*"): // as in (int *)&a[0]
		return ""
	case before.Is("*", "**") && !r.endsOperand(i-2):
		return "GL_READ"
	case after.Is("="), before.Is(">>") && r.takesInput(r.StatementStart(i), i):
		return "GL_WRITE"
	case before.Is("++", "--"), after.Is("++", "--", "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=", "<<=", ">>="):
		return "GL_UPDATE"
	case isArgument && function.Is("swap"):
		return "GL_UPDATE"
	case r.isCopied(i, c.end) || before.Is("<<"):
		return "GL_WHOLE"
	}
	return "GL_READ"
}

// cell puts a probe round the cell that the chain at i names. Inside rewrites the chain's parts.
func (r *rewriter) cell(i int, c chain, inside func()) {
	mode := r.mode(i, c)
	if mode == "" {
		inside()
		return
	}
	r.before(i, fmt.Sprintf("GL_CELL(%d, %d, %d, %s, ", i, c.v.slot*problem.Bit(c.direct), len(c.indexes), mode))
	inside()
	r.after(c.cell-1, ")")
}

// lambda rewrites the one at i, and returns the index after it.
func (r *rewriter) lambda(i int) int {
	open := r.Find(i, "{", ";")
	if !r.At(open).Is("{") {
		return i + 1
	}
	var captured []variable
	for _, v := range r.locals {
		name, _, _ := strings.Cut(strings.ReplaceAll(v.name, "->", "."), ".")
		byDefault := r.At(i+1).Is("&", "=") && r.At(i+2).Is(",", "]")
		if r.hasWord(open, r.Next(open), name) && (byDefault || r.hasWord(i, r.Next(i), name)) {
			captured = append(captured, v)
		}
	}
	name := "lambda"
	if r.At(i-1).Is("=") && r.At(i-2).Kind == tokens.Name {
		name = r.At(i - 2).Text
	}
	r.call(name, r.Next(i), open, captured)
	return r.Next(open)
}
