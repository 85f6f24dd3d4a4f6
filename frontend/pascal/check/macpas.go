package check

import (
	"encoding/binary"

	"pxx/frontend/pascal/ast"
	"pxx/frontend/pascal/dialect"
	"pxx/frontend/pascal/sem"
	"pxx/frontend/pascal/token"
	"pxx/frontend/pascal/typing"
)

// What only the dialect of the Macintosh has.

func (c *checker) predeclareMacPas() {
	for _, entry := range []intrinsicEntry{
		{"Leave", 0, 0, (*intrinsicCall).leaveLoop}, {"Cycle", 0, 0, (*intrinsicCall).leaveLoop}, {"Return", 0, 1, (*intrinsicCall).exit},
	} {
		c.insert(&intrinsic{Declared: c.declared(c.ident(entry.name)), intrinsicEntry: entry})
	}
}

// fourCharCode reads a string of four characters as a number where a t is wanted, or gives e.
func (c *checker) fourCharCode(e sem.Expr, t *sem.Type) sem.Expr {
	wantsCode := c.has(dialect.Mac) && t.Kind == sem.Integer && t.Size == 4
	if k, isConst := e.(*sem.Const); wantsCode && isConst && k.T == c.AnsiString && len(k.Text) == 4 {
		return typing.OrdinalConst(t, t.Wrap(int64(binary.BigEndian.Uint32([]byte(k.Text)))))
	}
	return e
}

// shortCircuit is & or |.
func (c *checker) shortCircuit(x *ast.Binary) sem.Expr {
	left := c.exprAs(x.X, c.Boolean)
	return &sem.Logical{Typed: typed(c.Boolean), Op: x.Op, X: left, Y: c.exprAs(x.Y, c.Boolean)}
}

// objectMethod calls one of TObject's, which New and Dispose do for an object.
func (c *intrinsicCall) objectMethod(receiver sem.Expr, key string) sem.Expr {
	return c.value(c.selectMember(receiver, c.systemType("tobject"), key, c.pos), c.pos)
}

// exitFrom is Exit with the name of this routine, of one around it, or of the program.
func (c *intrinsicCall) exitFrom() sem.Expr {
	name, isName := c.args[0].(*ast.Ident)
	for r := c.routine; isName && r != nil; r = r.Outer {
		if r == c.routine && (r.Name.Key == name.Key || r.Kind == token.Begin && c.unit.isProgram(name)) {
			return c.jump(c.steps(), sem.Exit)
		} else if r.Name.Key == name.Key {
			return c.jumpOut(r, nil)
		}
	}
	if isName && c.unit.isProgram(name) {
		return c.jumpOut(nil, nil)
	}
	return c.errorf(c.args[0].Pos(), "in this mode Exit takes the name of a routine that it stands in")
}

func (u *unit) isProgram(name *ast.Ident) bool {
	module := &u.parser.Module
	return !module.IsUnit && module.Name != nil && module.Name.Key == name.Key
}
