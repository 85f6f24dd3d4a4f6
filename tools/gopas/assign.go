package gopas

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
)

// detach copies values that are assigned together, so that one store cannot change the next value.
func (r *routine) detach(values []value) []value {
	if len(values) < 2 {
		return values
	}
	copies := slices.Clone(values)
	for i, v := range values {
		if _, isLiteral := literal(v.code); !isLiteral && !isNil(v) {
			copies[i] = r.save(v)
		}
	}
	return copies
}

func isName(e ast.Expr) bool {
	_, isName := ast.Unparen(e).(*ast.Ident)
	return isName
}

func (r *routine) assignment(s *ast.AssignStmt) {
	if s.Tok != token.ASSIGN && s.Tok != token.DEFINE {
		r.order(nil, s.Lhs[0], s.Rhs[0])
		r.update(s.Lhs[0], s.Tok-token.ADD_ASSIGN+token.ADD, r.expr(s.Rhs[0]))
		return
	}
	r.assignExprs(s.Lhs, s.Rhs)
}

func (r *routine) assignExprs(lhs, rhs []ast.Expr) {
	var values []value
	if len(lhs) == 1 && isName(lhs[0]) {
		values = r.evaluate(rhs...)
	} else {
		r.order(nil, slices.Concat(lhs, rhs)...)
		values = r.operands(rhs)
	}
	if len(rhs) > 1 {
		values = r.detach(values)
	}
	r.assign(lhs, values)
}

// assign stores values that no store can change. It finds all the places first, as Go does.
func (r *routine) assign(lhs []ast.Expr, values []value) {
	var stores []func(value)
	for _, e := range lhs {
		stores = append(stores, r.destination(ast.Unparen(e), len(lhs) > 1))
	}
	for i, store := range stores {
		store(values[i])
	}
}

// destination gives the way to store into an expression. If it is pinned, other stores do not move it.
func (r *routine) destination(e ast.Expr, pinned bool) func(value) {
	name, _ := e.(*ast.Ident)
	if name != nil && name.Name == "_" {
		return func(v value) {
			if _, isLiteral := literal(v.code); !isLiteral && !isNil(v) {
				r.simple(v) // it may be a call, or fault
			}
		}
	}
	if v, isNew := r.info.Defs[name].(*types.Var); isNew {
		return func(x value) { r.initialize(v, x) }
	}
	if m, key, isEntry := r.mapEntry(e); isEntry {
		m = r.save(m)
		return func(v value) {
			v = r.save(r.convert(v, elemOf(m.typ)))
			r.set(r.entry(m, key).code, v.code)
		}
	}
	place := r.expr(e)
	if pinned && name == nil && !r.isFixed(e) {
		place = dereference(r.save(value{addressOf(place.code), types.NewPointer(place.typ)}))
	}
	return func(v value) { r.set(place.code, r.convert(v, place.typ).code) }
}

// isFixed reports whether a place is a field that is reached through no variable that can change.
func (r *routine) isFixed(e ast.Expr) bool {
	selector, isSelector := e.(*ast.SelectorExpr)
	if !isSelector || r.info.Selections[selector] == nil || len(r.info.Selections[selector].Index()) > 1 {
		return false
	}
	v := r.localAt(selector.X)
	return v != nil && (under[*types.Struct](v.Type()) || !r.escapes.about(v).changes)
}

func (r *routine) initialize(v *types.Var, x value) {
	x = r.convert(x, r.subst(v.Type()))
	r.set(r.declare(v), x.code)
}

// mapEntry gives the map and the address of the key, if the expression indexes a map.
func (r *routine) mapEntry(e ast.Expr) (m value, key string, isEntry bool) {
	index, isIndex := ast.Unparen(e).(*ast.IndexExpr)
	if !isIndex || !under[*types.Map](r.typeOf(index.X)) {
		return value{}, "", false
	}
	m = r.expr(index.X)
	return m, r.key(m, r.expr(index.Index)), true
}

// update translates "e op= operand".
func (r *routine) update(e ast.Expr, op token.Token, operand value) {
	var place value
	if m, key, isEntry := r.mapEntry(e); isEntry {
		operand = r.save(operand)
		place = r.entry(m, key)
	} else if place = r.expr(e); !isPath(place.code) {
		place = dereference(r.save(value{addressOf(place.code), types.NewPointer(place.typ)}))
	}
	r.set(place.code, r.binary(op, place, operand))
}

func (r *routine) declaration(decl *ast.GenDecl) {
	for _, spec := range decl.Specs {
		switch spec := spec.(type) {
		case *ast.TypeSpec:
			if len(r.bindings) > 0 && !spec.Assign.IsValid() {
				refuse(spec.Pos(), "a type declared in a generic function is outside the subset")
			}
		case *ast.ValueSpec:
			if decl.Tok == token.VAR {
				r.variables(spec)
			}
		}
	}
}

func (r *routine) variables(spec *ast.ValueSpec) {
	var names []ast.Expr
	var zeros []value
	for _, name := range spec.Names {
		names, zeros = append(names, name), append(zeros, value{"nil", types.Typ[types.UntypedNil]})
	}
	if len(spec.Values) > 0 {
		r.assignExprs(names, spec.Values)
	} else {
		r.assign(names, zeros)
	}
}
