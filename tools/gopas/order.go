package gopas

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
)

// Go leaves open when a statement reads a variable that one of its calls changes. Its compiler first makes the calls,
// from left to right, along with a few other operations, and reads all the remaining variables afterwards. We do the
// same: order moves those operations into temporaries, and what is left has no effects, so Pascal may evaluate it in
// any order.

// evaluate gives the values of a statement's expressions, for the next line to use once each.
func (r *routine) evaluate(list ...ast.Expr) []value {
	var last ast.Expr
	if len(list) == 1 && !under[*types.Tuple](r.info.TypeOf(list[0])) {
		last = outermost(list[0])
	}
	r.order(last, list...)
	return r.operands(list)
}

// outermost gives the operation that can stay in its place, because nothing is read beside it.
func outermost(e ast.Expr) ast.Expr {
	if not, isUnary := ast.Unparen(e).(*ast.UnaryExpr); isUnary && not.Op == token.NOT {
		return outermost(not.X)
	}
	return ast.Unparen(e)
}

// operands gives the values of expressions that are already ordered. One with several results is spread.
func (r *routine) operands(list []ast.Expr) (values []value) {
	for _, e := range list {
		v := r.expr(e)
		tuple, isTuple := v.typ.(*types.Tuple)
		if !isTuple {
			values = append(values, v)
			continue
		}
		v = r.simple(v)
		for i := range tuple.Len() {
			values = append(values, value{fmt.Sprintf("%s.r%d", v.code, i), types.Default(tuple.At(i).Type())})
		}
	}
	return values
}

// order evaluates the operations in some expressions whose moment is fixed, apart from the one to keep.
func (r *routine) order(keep ast.Expr, list ...ast.Expr) {
	var steps []ast.Expr
	lastEffect := token.NoPos
	for _, root := range list {
		var stack []ast.Node
		ast.Inspect(root, func(node ast.Node) bool {
			if node == nil {
				node, stack = stack[len(stack)-1], stack[:len(stack)-1]
			} else if r.hasOperands(node) {
				stack = append(stack, node)
				return true
			}
			if e, isExpr := node.(ast.Expr); isExpr {
				delete(r.hoisted, e) // from an earlier copy of this statement
				if r.hasEffect(e) {
					lastEffect = max(lastEffect, e.Pos())
				}
				steps = append(steps, e)
			}
			return false
		})
	}
	for _, e := range steps {
		if e != keep && (r.hasEffect(e) || e.End() <= lastEffect && r.isEager(e)) {
			r.hoisted[e] = r.save(r.expr(e))
		}
	}
}

// hasOperands reports whether all that is below a node is evaluated with it.
func (r *routine) hasOperands(node ast.Node) bool {
	e, isExpr := node.(ast.Expr)
	_, isLiteral := node.(*ast.FuncLit)
	return isExpr && !isLiteral && !isLogical(e) && r.info.Types[e].Value == nil && !r.info.Types[e].IsType()
}

func isLogical(e ast.Expr) bool {
	binary, isBinary := e.(*ast.BinaryExpr)
	return isBinary && (binary.Op == token.LAND || binary.Op == token.LOR)
}

func (r *routine) hasEffect(e ast.Expr) bool {
	return r.isEffect(e) || isLogical(e) && contains(e, r.isEffect)
}

// isEffect reports whether a node is a call that may change something.
func (l *loader) isEffect(node ast.Node) bool {
	e, isCall := node.(*ast.CallExpr)
	if !isCall || l.info.Types[e].Value != nil || l.info.Types[e.Fun].IsType() {
		return false
	}
	builtin := l.builtinOf(e)
	return builtin == nil || slices.Contains([]string{"append", "copy", "recover"}, builtin.Name())
}

// isEager reports whether Go's compiler evaluates an operation without effects in turn with the calls.
func (r *routine) isEager(e ast.Expr) bool {
	if r.info.Types[e].Value != nil {
		return false
	}
	switch e := e.(type) {
	case *ast.SliceExpr:
		return true
	case *ast.TypeAssertExpr:
		return !isWord(r.typeOf(e))
	case *ast.CallExpr:
		if r.builtinOf(e) != nil {
			return true
		}
		from, to := r.typeOf(e.Args[0]), r.typeOf(e)
		return is(from, types.IsString) && under[*types.Slice](to) || is(from, types.IsInteger) && is(to, types.IsString)
	}
	return isLogical(e)
}

// logical translates && and ||, whose sides each have an order of their own.
func (r *routine) logical(e *ast.BinaryExpr) string {
	return r.shortCircuit(r.evaluate(e.X)[0].code, e.Op, func() string { return r.evaluate(e.Y)[0].code })
}

func (r *routine) shortCircuit(left string, op token.Token, evaluateRight func() string) string {
	var right string
	lines := r.aside(func() { right = evaluateRight() })
	operator, test := " and ", "if %s then"
	if op == token.LOR {
		operator, test = " or ", "if not %s then"
	}
	if len(lines) == 0 {
		return "(" + left + operator + right + ")"
	}
	result := r.save(value{left, boolType}).code
	r.block(fmt.Sprintf(test, result), func() {
		r.lines = append(r.lines, lines...)
		r.set(result, right)
	})
	return result
}
