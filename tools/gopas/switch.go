package gopas

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"
)

// arm is one clause of a switch. It has labels if the switch can be a case statement.
type arm struct {
	labels    []string
	test      func() string
	body      func()
	isDefault bool
}

func clauses(body *ast.BlockStmt) (list []*ast.CaseClause) {
	for _, clause := range body.List {
		list = append(list, clause.(*ast.CaseClause))
	}
	return list
}

func (r *routine) switchStatement(s *ast.SwitchStmt) {
	r.statement(s.Init)
	var tag value
	if s.Tag != nil {
		tag = r.save(r.evaluate(s.Tag)[0])
	}
	isCase, all := s.Tag != nil && is(tag.typ, types.IsInteger), clauses(s.Body)
	var arms []arm
	for i, clause := range all {
		a := arm{isDefault: clause.List == nil, body: func() { r.clauseBody(all[i:]) }}
		a.test = func() string { return r.matchesAny(tag, clause.List) }
		for _, e := range clause.List {
			if isCase = isCase && r.info.Types[e].Value != nil; isCase {
				a.labels = append(a.labels, r.expr(e).code)
			}
		}
		arms = append(arms, a)
	}
	r.choose(tag.code, arms, isCase)
}

// clauseBody emits the first clause, and copies of those that it falls through to.
func (r *routine) clauseBody(list []*ast.CaseClause) {
	for _, s := range list[0].Body {
		if branch, isBranch := s.(*ast.BranchStmt); !isBranch || branch.Tok != token.FALLTHROUGH {
			r.statement(s)
			continue
		}
		if contains(list[1], func(node ast.Node) bool { _, found := node.(*ast.LabeledStmt); return found }) {
			refuse(s.Pos(), "falling through to a clause with a label in it is outside the subset")
		}
		r.clauseBody(list[1:])
	}
}

// matchesAny evaluates a clause's expressions until one matches. A switch without a tag has one without a type.
func (r *routine) matchesAny(tag value, list []ast.Expr) string {
	matches := func(e ast.Expr) string {
		if tag.typ == nil {
			return r.evaluate(e)[0].code
		}
		r.order(nil, e)
		return r.equal(tag, r.expr(e), false)
	}
	test := matches(list[0])
	for _, e := range list[1:] {
		test = r.shortCircuit(test, token.LOR, func() string { return matches(e) })
	}
	return test
}

func (r *routine) typeSwitch(s *ast.TypeSwitchStmt) {
	r.statement(s.Init)
	var guard ast.Expr
	switch assign := s.Assign.(type) {
	case *ast.AssignStmt:
		guard = assign.Rhs[0]
	case *ast.ExprStmt:
		guard = assign.X
	}
	x := r.save(r.evaluate(ast.Unparen(guard).(*ast.TypeAssertExpr).X)[0]).code
	var arms []arm
	var seen []string
	isCase := true
	for _, clause := range clauses(s.Body) {
		a := arm{isDefault: clause.List == nil}
		var tests []string
		for _, e := range clause.List {
			label, test := r.typeCase(x, e)
			isCase = isCase && label != "" && !slices.Contains(seen, label) // type arguments can make two cases alike
			a.labels, tests, seen = append(a.labels, label), append(tests, test), append(seen, label)
		}
		a.test = func() string { return strings.Join(tests, " or ") }
		a.body = func() {
			if v, isBound := r.info.Implicits[clause].(*types.Var); isBound && len(r.escapes.uses[v]) > 0 {
				r.set(r.declare(v), r.unbox(x, r.subst(v.Type())))
			}
			r.statements(clause.Body)
		}
		arms = append(arms, a)
	}
	r.choose(x+".kind", arms, isCase)
}

// typeCase gives the test for one type of a clause, and its kind unless it is an interface.
func (r *routine) typeCase(x string, e ast.Expr) (label, test string) {
	if r.info.Types[e].IsNil() {
		return "0", "(" + x + ".kind = 0)"
	}
	typ := r.typeOf(e)
	if !types.IsInterface(typ) {
		label = r.kindOf(typ, false)
	}
	return label, r.holds(x, typ)
}

func (r *routine) choose(selector string, arms []arm, isCase bool) {
	var otherwise func()
	if i := slices.IndexFunc(arms, func(a arm) bool { return a.isDefault }); i >= 0 {
		otherwise = arms[i].body
		arms = slices.Delete(arms, i, i+1)
	}
	if !isCase || len(arms) == 0 {
		r.chain(arms, otherwise)
		return
	}
	r.emit("case %s of", selector)
	r.indented(func() {
		for _, a := range arms {
			r.block(strings.Join(a.labels, ", ")+":", a.body)
		}
		if otherwise != nil {
			r.block("else", otherwise)
		}
	})
	r.emit("end;")
}

// chain tests the arms in turn. It nests only where a test needs statements of its own.
func (r *routine) chain(arms []arm, otherwise func()) {
	if len(arms) == 0 {
		if otherwise != nil {
			otherwise()
		}
		return
	}
	r.block("if "+arms[0].test()+" then", arms[0].body)
	r.chainOn(arms[1:], otherwise)
}

func (r *routine) chainOn(arms []arm, otherwise func()) {
	for i, a := range arms {
		var test string
		if lines := r.aside(func() { test = a.test() }); len(lines) > 0 {
			r.otherwise("", func() {
				r.lines = append(r.lines, lines...)
				r.block("if "+test+" then", a.body)
				r.chainOn(arms[i+1:], otherwise)
			})
			return
		}
		r.otherwise("if "+test+" then", a.body)
	}
	if otherwise != nil {
		r.otherwise("", otherwise)
	}
}
