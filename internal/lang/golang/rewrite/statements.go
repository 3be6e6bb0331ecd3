package rewrite

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"

	"example.com/gridlab/internal/lang/golang/probe"
	"example.com/gridlab/internal/tape"
)

// body rewrites the statements of one function. Literals inside it have their own turn.
type body struct {
	*rewriter
	fn    *function
	index int
	outer []types.Object
	loops int
	quiet bool
}

func (r *rewriter) function(fn *function) {
	b := &body{rewriter: r, fn: fn, index: len(r.table.Funcs), outer: r.outerVariables(fn)}
	r.table.Funcs = append(r.table.Funcs, probe.Func{
		Name: fn.name, From: r.file.Offset(fn.Pos()), To: r.file.Offset(fn.End()), Body: r.file.Offset(fn.body.Lbrace),
		Quiet: r.facts.onlyReads(fn),
	})
	scope := r.info.Scopes[fn.signature]
	r.insert(fn.body.Lbrace+1,
		" var %[1]s *%[2]s.Frame; if %[2]s.On() { %[1]s = %[2]s.Enter(%[3]s); defer %[1]s.Leave() }; ",
		frameName, probeName, b.step(tape.Call, fn.Pos(), scope, fn.body.Lbrace))
	b.list(fn.body.List, scope)
}

// site adds a site on the line of pos, and returns its number.
func (b *body) site(s probe.Site, pos token.Pos) int {
	s.Func, s.Line, s.Loops, s.Quiet = b.index, b.line(pos), b.loops, b.quiet
	b.table.Sites = append(b.table.Sites, s)
	return len(b.table.Sites) - 1
}

// step adds a site that shows the variables which are visible at a place, and
// returns the arguments of its probe. The parts are the code that the step runs.
func (b *body) step(kind tape.Kind, line token.Pos, scope *types.Scope, at token.Pos, parts ...ast.Node) string {
	names, arguments := b.visible(scope, at)
	site := probe.Site{Kind: kind, Names: names}
	for _, part := range parts {
		if part != nil {
			site.Opaque = site.Opaque || b.hidesWrite(part)
			site.Appends = site.Appends || contains(part, func(n ast.Node) bool { return b.facts.isBuiltin(n, "append") })
		}
	}
	return fmt.Sprint(b.site(site, line), arguments)
}

// did returns the statement that ends a step. The name nil is avoided, since a file may declare it anew.
func did(arguments string) string {
	return fmt.Sprintf(" if %[1]s != %[2]s.Off { %[1]s.Did(%[3]s) }; ", frameName, probeName, arguments)
}

func (b *body) at(kind tape.Kind, pos token.Pos) string {
	return fmt.Sprintf("%s.At(%d)", frameName, b.site(probe.Site{Kind: kind}, pos))
}

func (b *body) list(list []ast.Stmt, scope *types.Scope) {
	for i, s := range list {
		b.statement(s, scope, i == len(list)-1)
	}
}

func (b *body) block(block *ast.BlockStmt) { b.list(block.List, b.info.Scopes[block]) }

// statement puts probes round s. None may follow a statement that ends its
// function, or the compiler would miss a return.
func (b *body) statement(s ast.Stmt, scope *types.Scope, last bool) {
	start := s.Pos()
	for labelled, ok := s.(*ast.LabeledStmt); ok; labelled, ok = s.(*ast.LabeledStmt) {
		s = labelled.Stmt
	}
	switch s.(type) {
	case *ast.EmptyStmt:
		return
	case *ast.ForStmt, *ast.RangeStmt, *ast.SwitchStmt, *ast.TypeSwitchStmt, *ast.SelectStmt:
		b.insert(start, "%s; ", b.at(tape.Statement, s.Pos())) // a label must stay on its loop
	case *ast.ReturnStmt:
		b.insert(s.Pos(), "%s; ", b.at(tape.Return, s.Pos()))
		b.table.Sites[len(b.table.Sites)-1].Opaque = b.hidesWrite(s)
	case *ast.BranchStmt:
		b.insert(s.Pos(), "%s", did(b.step(tape.Statement, s.Pos(), scope, s.Pos())))
	default:
		b.insert(s.Pos(), "%s; ", b.at(tape.Statement, s.Pos()))
	}
	switch s := s.(type) {
	case *ast.BlockStmt:
		b.block(s)
	case *ast.IfStmt:
		b.choice(s)
	case *ast.ForStmt, *ast.RangeStmt:
		b.loop(s, scope, last)
	case *ast.SwitchStmt:
		b.indexes(s.Init, s.Tag)
		b.clauses(s.Body, s.Init, s.Tag)
	case *ast.TypeSwitchStmt:
		b.indexes(s.Init, s.Assign)
		b.clauses(s.Body, s.Init, s.Assign)
	case *ast.SelectStmt:
		b.clauses(s.Body)
	case *ast.ReturnStmt, *ast.BranchStmt:
		b.indexes(s)
	default:
		b.indexes(s)
		if call, ok := s.(*ast.ExprStmt); !ok || !b.facts.isBuiltin(ast.Unparen(call.X), "panic") {
			b.insert(s.End(), ";%s", ended(did(b.step(tape.Statement, s.Pos(), scope, s.End(), s))))
		}
	}
}

// ended drops the semicolon of a statement that is put where the source has one.
func ended(statement string) string { return statement[:len(statement)-len("; ")] }

func (b *body) choice(s *ast.IfStmt) {
	b.indexes(s.Init)
	scope := b.info.Scopes[s]
	b.condition(s.Cond, b.step(tape.Holds, s.Cond.Pos(), scope, s.Body.Lbrace, s.Init, s.Cond),
		b.step(tape.Fails, s.Cond.Pos(), scope, s.Body.Lbrace, s.Init, s.Cond))
	b.block(s.Body)
	switch other := s.Else.(type) {
	case *ast.IfStmt:
		b.choice(other)
	case *ast.BlockStmt:
		b.block(other)
	}
}

// condition has cond end one of two steps, and keep its value.
func (b *body) condition(cond ast.Expr, holds, fails string) {
	b.insert(cond.Pos(), " %s && %s.Bool(", b.at(tape.Statement, cond.Pos()), probeName)
	b.indexes(cond)
	b.insert(cond.End(), ") && (%[1]s == %[2]s.Off || %[1]s.Did(%[3]s)) || %[1]s != %[2]s.Off && !%[1]s.Did(%[4]s)",
		frameName, probeName, holds, fails)
}

func (b *body) loop(s ast.Stmt, outer *types.Scope, last bool) {
	end, wasQuiet, scope := tape.LoopEnd, b.quiet, b.info.Scopes[s]
	if b.facts.onlySetsUp(s) {
		end, b.quiet = tape.Setup, true
	}
	var block *ast.BlockStmt
	needsEnd := true
	switch s := s.(type) {
	case *ast.ForStmt:
		block = s.Body
		b.indexes(s.Init)
		if s.Cond == nil {
			b.loops++
			b.insert(block.Lbrace+1, "%s", did(b.step(tape.Round, s.Pos(), scope, block.Lbrace, s.Init, s.Post)))
			needsEnd = !last
		} else {
			fails := b.step(tape.LoopEnd, s.Pos(), scope, block.Lbrace, s.Init, s.Cond, s.Post)
			b.loops++
			b.condition(s.Cond, b.step(tape.Round, s.Pos(), scope, block.Lbrace, s.Init, s.Cond, s.Post), fails)
			needsEnd = end == tape.Setup
		}
		b.indexes(s.Post)
	case *ast.RangeStmt:
		block = s.Body
		read := b.rangeRead(s)
		b.loops++
		b.insert(block.Lbrace+1, "%s%s", read, did(b.step(tape.Round, s.Pos(), b.info.Scopes[block], block.Lbrace, s.X)))
	}
	b.block(block)
	b.loops, b.quiet = b.loops-1, wasQuiet
	if needsEnd {
		b.insert(s.End(), ";%s", ended(did(b.step(end, s.Pos(), outer, s.End()))))
	}
}

// clauses makes a step of entering each case of a switch or a select.
func (b *body) clauses(block *ast.BlockStmt, head ...ast.Node) {
	for _, clause := range block.List {
		var colon token.Pos
		var list []ast.Stmt
		switch clause := clause.(type) {
		case *ast.CaseClause:
			colon, list = clause.Colon, clause.Body
			for _, e := range clause.List {
				b.indexes(e)
			}
		case *ast.CommClause:
			colon, list = clause.Colon, clause.Body
		}
		scope := b.info.Scopes[clause]
		b.insert(colon+1, "%s", did(b.step(tape.Statement, clause.Pos(), scope, colon, head...)))
		b.list(list, scope)
	}
}
