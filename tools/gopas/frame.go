package gopas

import (
	"fmt"
	"go/ast"
	"go/types"
	"slices"
)

// frame is how a Go function gives its results and runs its deferred calls.
type frame struct {
	types   []types.Type
	results []value // variables, if the results have names or there are deferred calls
	stored  bool    // a return must go through those variables, since something may look at them afterwards
	defers  string
	leave   label
}

func (r *routine) functionBody(sig *types.Signature, body *ast.BlockStmt) {
	if sig.Recv() != nil {
		r.receive(sig.Recv())
	}
	for param := range sig.Params().Variables() {
		r.receive(param)
	}
	r.returns(resultType(sig))
	defers := contains(body, func(node ast.Node) bool { _, found := node.(*ast.DeferStmt); return found })
	r.frame.stored = defers
	for v := range sig.Results().Variables() {
		typ := r.subst(v.Type())
		if r.frame.types = append(r.frame.types, typ); v.Name() != "" || defers {
			r.frame.results = append(r.frame.results, value{r.declare(v), typ})
			r.frame.stored = r.frame.stored || r.escapes.about(v).onHeap
			r.set(r.places[v], r.zero(typ))
		}
	}
	if !defers {
		r.statements(body.List)
		return
	}
	r.frame.defers, r.frame.leave.base = r.local("deferred", "GoFrame"), "leave"
	r.set(r.frame.defers, "Default(GoFrame)")
	r.emit("try")
	r.indented(func() {
		r.statements(body.List)
		r.land(&r.frame.leave)
	})
	r.emit("except")
	r.emit("  GoCatch(%s);", r.frame.defers)
	r.emit("end;")
	r.emit("GoRunDeferred(%s);", r.frame.defers)
	r.setResult(r.frame.results)
}

// contains reports whether a node of this function, and not of a literal in it, passes the test.
func contains(root ast.Node, test func(ast.Node) bool) (found bool) {
	ast.Inspect(root, func(node ast.Node) bool {
		_, isLiteral := node.(*ast.FuncLit)
		found = found || node != nil && test(node)
		return !found && !isLiteral
	})
	return found
}

func (r *routine) receive(v *types.Var) {
	param := r.parameter(v.Name(), r.subst(v.Type()))
	if r.places[v] = param.code; r.escapes.about(v).onHeap {
		r.set(r.declare(v), param.code)
	}
}

func (r *routine) returnStatement(s *ast.ReturnStmt) {
	values := r.evaluate(s.Results...)
	for i, v := range values {
		values[i] = r.convert(v, r.frame.types[i])
	}
	r.leave(values)
}

// leave returns from the Go function. Without values, it returns the named results.
func (r *routine) leave(values []value) {
	if r.loop != nil {
		r.returnFromLoop(values)
		return
	}
	if len(values) > 0 && r.frame.stored {
		values = r.detach(values)
		for i, v := range values {
			r.set(r.frame.results[i].code, v.code)
		}
	}
	if len(values) == 0 || r.frame.stored {
		values = r.frame.results
	}
	switch {
	case r.frame.defers != "":
		r.jumpTo(&r.frame.leave)
	case len(values) == 1:
		r.emit("Exit(%s);", values[0].code)
	default:
		r.setResult(values)
		r.emit("Exit;")
	}
}

func (r *routine) setResult(values []value) {
	for i, v := range values {
		if len(values) == 1 {
			r.set("Result", v.code)
		} else {
			r.set(fmt.Sprintf("Result.r%d", i), v.code)
		}
	}
}

// deferStatement evaluates the function and its arguments now, into a closure that makes the call.
func (r *routine) deferStatement(s *ast.DeferStmt) {
	if r.loop != nil {
		refuse(s.Pos(), "defer in a loop over a function is outside the subset")
	}
	r.order(s.Call, s.Call)
	var closure string
	if builtin := r.builtinOf(s.Call); builtin != nil {
		closure = r.thunk("deferred", r.operands(s.Call.Args), func(body *routine, args []value) {
			for i, arg := range s.Call.Args {
				body.hoisted[arg] = args[i]
			}
			body.discard(body.builtin(builtin.Name(), s.Call))
		})
	} else if _, isLiteral := s.Call.Fun.(*ast.FuncLit); isLiteral && r.info.TypeOf(s.Call.Fun).String() == "func()" {
		closure = r.expr(s.Call.Fun).code
	} else {
		callee := r.callee(s.Call.Fun)
		operands := slices.Concat(callee.operands, r.arguments(s.Call))
		closure = r.thunk("deferred", operands, func(body *routine, args []value) {
			body.emit("%s;", callee.call(codes(args)))
		})
	}
	r.emit("GoDefer(%s, %s);", r.frame.defers, closure)
}
