package gopas

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"slices"
)

// target is a statement that break, and perhaps continue, can refer to.
type target struct {
	statement ast.Stmt
	isLoop    bool
	hasStep   bool // so Pascal's Continue would skip something
	next, end label
}

func (r *routine) statements(list []ast.Stmt) {
	for _, s := range list {
		r.statement(s)
	}
}

func (r *routine) statement(s ast.Stmt) {
	if s != nil && r.isOurs(s.Pos()) {
		r.origin = s.Pos()
	}
	switch s := s.(type) {
	case nil, *ast.EmptyStmt:
	case *ast.BlockStmt:
		r.statements(s.List)
	case *ast.DeclStmt:
		r.declaration(s.Decl.(*ast.GenDecl))
	case *ast.AssignStmt:
		r.assignment(s)
	case *ast.IncDecStmt:
		r.order(nil, s.X)
		op, typ := map[token.Token]token.Token{token.INC: token.ADD, token.DEC: token.SUB}[s.Tok], r.typeOf(s.X)
		r.update(s.X, op, value{r.constant(constant.MakeInt64(1), typ), typ})
	case *ast.ExprStmt:
		r.order(ast.Unparen(s.X), s.X)
		r.discard(r.expr(s.X).code)
	case *ast.IfStmt:
		r.ifStatement(s)
	case *ast.ForStmt:
		r.forStatement(s)
	case *ast.RangeStmt:
		r.rangeStatement(s)
	case *ast.SwitchStmt:
		r.breakable(&target{statement: s}, func() { r.switchStatement(s) })
	case *ast.TypeSwitchStmt:
		r.breakable(&target{statement: s}, func() { r.typeSwitch(s) })
	case *ast.LabeledStmt:
		r.labeled(s)
	case *ast.BranchStmt:
		r.branch(s)
	case *ast.ReturnStmt:
		r.returnStatement(s)
	case *ast.DeferStmt:
		r.deferStatement(s)
	default:
		refuse(s.Pos(), "goroutines and channels are outside the subset: use host.For")
	}
}

func (r *routine) ifStatement(s *ast.IfStmt) {
	r.statement(s.Init)
	r.block("if "+r.evaluate(s.Cond)[0].code+" then", func() { r.statement(s.Body) })
	if s.Else != nil {
		r.otherwise("", func() { r.statement(s.Else) })
	}
}

func (r *routine) breakable(t *target, body func()) {
	t.next.base, t.end.base = "next", "done"
	r.targets = append(r.targets, t)
	body()
	r.targets = r.targets[:len(r.targets)-1]
	r.land(&t.end)
}

func (r *routine) gotoLabel(name types.Object) *label {
	if r.gotos[name] == nil {
		r.gotos[name] = &label{base: name.Name()}
	}
	return r.gotos[name]
}

func (r *routine) labeled(s *ast.LabeledStmt) {
	name := r.info.Defs[s.Label]
	r.emit("%s: ;", r.labelName(r.gotoLabel(name)))
	r.statement(s.Stmt)
}

// branchTarget gives the statement that a break or continue refers to.
func (r *routine) branchTarget(s *ast.BranchStmt) ast.Node {
	for node := r.escapes.parents[s]; ; node = r.escapes.parents[node] {
		switch node := node.(type) {
		case *ast.LabeledStmt:
			if s.Label != nil && node.Label.Name == s.Label.Name {
				return node.Stmt
			}
		case *ast.ForStmt, *ast.RangeStmt:
			if s.Label == nil {
				return node
			}
		case *ast.SwitchStmt, *ast.TypeSwitchStmt:
			if s.Label == nil && s.Tok == token.BREAK {
				return node
			}
		}
	}
}

func (r *routine) branch(s *ast.BranchStmt) {
	if s.Tok == token.GOTO {
		if name := r.info.Uses[s.Label]; r.loop != nil && !r.loop.holds(name.Pos()) {
			r.branchFromLoop(s, nil)
		} else {
			r.jumpTo(r.gotoLabel(name))
		}
		return
	}
	statement := r.branchTarget(s)
	i := slices.IndexFunc(r.targets, func(t *target) bool { return t.statement == statement })
	if i < 0 {
		r.branchFromLoop(s, statement)
		return
	}
	t := r.targets[i]
	isInnermost := t.isLoop && !slices.ContainsFunc(r.targets[i+1:], func(t *target) bool { return t.isLoop })
	switch {
	case s.Tok == token.BREAK && isInnermost:
		r.emit("Break;")
	case s.Tok == token.BREAK:
		r.jumpTo(&t.end)
	case isInnermost && !t.hasStep:
		r.emit("Continue;")
	default:
		r.jumpTo(&t.next)
	}
}
