package gopas

import (
	"go/ast"
	"go/token"
	"go/types"
	"strings"
)

// loopParts emit what a loop has beside its body. Each may be nil.
type loopParts struct {
	condition   func() string
	enter, step func()
}

func (r *routine) loopStatement(s ast.Stmt, body *ast.BlockStmt, parts loopParts) {
	t := &target{statement: s, isLoop: true, hasStep: parts.step != nil}
	head, test := "True", ""
	var prelude []string
	if parts.condition != nil {
		if prelude = r.aside(func() { test = parts.condition() }); len(prelude) == 0 {
			head = test
		}
	}
	r.breakable(t, func() {
		r.block("while "+head+" do", func() {
			if r.lines = append(r.lines, prelude...); len(prelude) > 0 {
				r.emit("if not %s then Break;", test)
			}
			if parts.enter != nil {
				parts.enter()
			}
			r.statement(body)
			r.land(&t.next)
			if parts.step != nil {
				parts.step()
			}
		})
	})
}

func (r *routine) forStatement(s *ast.ForStmt) {
	r.statement(s.Init)
	var parts loopParts
	if s.Cond != nil {
		parts.condition = func() string { return r.evaluate(s.Cond)[0].code }
	}
	if s.Init != nil || s.Post != nil {
		parts.step = func() {
			r.renew(s.Init)
			r.statement(s.Post)
		}
	}
	r.loopStatement(s, s.Body, parts)
}

// renew gives the next iteration its own copies of the loop's variables, where that can be seen.
func (r *routine) renew(init ast.Stmt) {
	if assign, isAssign := init.(*ast.AssignStmt); isAssign && assign.Tok == token.DEFINE {
		for _, name := range assign.Lhs {
			if v, isNew := r.info.Defs[name.(*ast.Ident)].(*types.Var); isNew && r.escapes.about(v).onHeap {
				old := r.save(value{r.places[v], r.subst(v.Type())})
				r.set(strings.TrimSuffix(r.places[v], "^"), r.allocate(old.typ))
				r.set(r.places[v], old.code)
			}
		}
	}
}

func isUsed(e ast.Expr) bool { return e != nil && types.ExprString(e) != "_" }

// assignIteration gives a range statement's variables their values.
func (r *routine) assignIteration(s *ast.RangeStmt, values ...value) {
	var lhs []ast.Expr
	var used []value
	for i, e := range []ast.Expr{s.Key, s.Value} {
		if isUsed(e) {
			lhs, used = append(lhs, e), append(used, values[i])
		}
	}
	if s.Tok == token.ASSIGN {
		r.order(nil, lhs...)
		used = r.detach(used)
	}
	r.assign(lhs, used)
}

func (r *routine) rangeStatement(s *ast.RangeStmt) {
	switch x := r.evaluate(s.X)[0]; {
	case under[*types.Signature](x.typ):
		r.rangeOverFunction(s, r.save(x))
	case under[*types.Map](x.typ):
		r.rangeOverMap(s, x)
	case under[*types.Chan](x.typ):
		refuse(s.Pos(), "channels are outside the subset")
	case is(x.typ, types.IsString):
		r.rangeOverString(s, r.save(x))
	case is(x.typ, types.IsInteger):
		r.count(s, r.save(x), func(i value) { r.assignIteration(s, i) })
	case under[*types.Array](x.typ) && !isUsed(s.Value) && isPath(x.code):
		r.count(s, value{length("len", x), intType}, func(i value) { r.assignIteration(s, i) })
	default:
		if x = r.save(x); under[*types.Pointer](x.typ) {
			x = dereference(x)
		}
		r.count(s, value{length("len", x), intType}, func(i value) {
			r.assignIteration(s, i, value{r.uncheckedElement(x, i.code), elemOf(x.typ)})
		})
	}
}

func (r *routine) count(s *ast.RangeStmt, limit value, enter func(i value)) {
	i := r.save(value{"0", limit.typ})
	r.loopStatement(s, s.Body, loopParts{
		condition: func() string { return compare(token.LSS, i, limit) },
		enter:     func() { enter(i) },
		step:      func() { r.set(i.code, r.wrap(i.typ, i.code+" + 1")) },
	})
}

func (r *routine) rangeOverString(s *ast.RangeStmt, text value) {
	next := r.save(value{"0", intType})
	r.loopStatement(s, s.Body, loopParts{
		condition: func() string { return "(" + next.code + " < " + text.code + ".len)" },
		enter: func() {
			i := r.save(next)
			r.assignIteration(s, i, r.save(value{call(r.runtime("NextRune"), text.code, "@"+next.code), runeType}))
		},
	})
}
