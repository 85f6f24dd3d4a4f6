package gopas

import (
	"go/ast"
	"go/token"
	"go/types"
)

// iteratorLoop is a range statement over a function. Its body becomes a closure on the stack. To leave for somewhere
// outside, the body notes a number in the closure and returns false; the owner then goes there.
type iteratorLoop struct {
	*closure
	statement *ast.RangeStmt
	exitField string
	exits     []func()
}

func (l *iteratorLoop) holds(pos token.Pos) bool {
	return l.statement.Body.Pos() <= pos && pos < l.statement.Body.End()
}

func (r *routine) rangeOverFunction(s *ast.RangeStmt, iterator value) {
	sig := iterator.typ.Underlying().(*types.Signature)
	loop := &iteratorLoop{closure: r.newClosure("loop"), statement: s}
	loop.allocate(false)
	code := []ast.Node{s.Body}
	for _, e := range []ast.Expr{s.Key, s.Value} {
		if e != nil {
			code = append(code, e)
		}
	}
	loop.share(r.freeVariables(s, code...))
	loop.exitField = loop.field("exit", "Int32")
	r.set(loop.place+loop.exitField, "0")

	body := loop.body
	body.source, body.loop, body.result, body.frame.types = s.Pos(), loop, boolType, r.frame.types
	var values []value
	for param := range sig.Params().At(0).Type().Underlying().(*types.Signature).Params().Variables() {
		values = append(values, body.parameter("item", param.Type()))
	}
	body.assignIteration(s, values...)
	body.statement(s.Body)
	body.set("Result", "True")

	r.discard(callee{name: r.codeType(sig), indirect: true}.call([]string{iterator.code, loop.finish()}))
	for i, exit := range loop.exits {
		r.block("if "+loop.place+loop.exitField+" = "+integer(int64(i+1))+" then", exit)
	}
}

// exitLoop ends the loop, after which its owner runs the code that resume emits.
func (r *routine) exitLoop(resume func()) {
	r.loop.exits = append(r.loop.exits, resume)
	r.set(r.loop.inside+"^"+r.loop.exitField, integer(int64(len(r.loop.exits))))
	r.emit("Exit(False);")
}

func (r *routine) branchFromLoop(s *ast.BranchStmt, target ast.Node) {
	if target == r.loop.statement {
		r.emit("Exit(%s);", boolean(s.Tok == token.CONTINUE))
	} else {
		r.exitLoop(func() { r.loop.owner.branch(s) })
	}
}

func (r *routine) returnFromLoop(values []value) {
	var stored []value
	for _, v := range values {
		field := r.loop.field("returned", r.typeName(v.typ))
		r.set(r.loop.inside+"^"+field, v.code)
		stored = append(stored, value{r.loop.place + field, v.typ})
	}
	r.exitLoop(func() { r.loop.owner.leave(stored) })
}
