package check

import (
	"pxx/frontend/pascal/ast"
	"pxx/frontend/pascal/scan"
	"pxx/frontend/pascal/sem"
	"pxx/frontend/pascal/token"
	"pxx/frontend/pascal/typing"
	"pxx/frontend/source"
)

// What {$if} asks about the code before it.

// here gives a checker for the place that the parser has reached, or nil before the module's heading.
func (u *unit) here() *checker {
	if u.parser == nil || u.top.switches == nil {
		return nil
	}
	u.catchUp(false)
	c := u.top
	// The routines around that place are checked once they are complete. This is a rehearsal of their declarations.
	c.log.Muted++
	for _, open := range u.parser.Open {
		c.routine, c.flow, c.section = &sem.Routine{Declared: c.declared(c.ident("routine")), Sig: c.signature(&open.Heading)}, &flow{}, &section{}
		c.openScope()
		c.declareParams(c.routine)
		for _, d := range open.Decls {
			if _, isRoutine := d.(*ast.Routine); !isRoutine {
				c.declare(d)
			}
		}
	}
	c.log.Muted--
	return &c
}

// IsDeclared answers {$if declared(Name)}, and the same about a generic with so many parameters.
func (u *unit) IsDeclared(name *token.Name, arity int) bool {
	c, key := u.here(), name.Key
	if c == nil {
		return false
	}
	if arity > 0 {
		key = genericKey(key, arity)
	}
	symbol, _ := c.lookup(key)
	return symbol != nil
}

// Evaluate gives {$if} a constant, or the size or a bound of a type.
func (u *unit) Evaluate(function string, name *token.Name, pos source.Pos) (scan.Value, bool) {
	c := u.here()
	if c == nil {
		return scan.Value{}, false
	}
	if symbol, _ := c.lookup(name.Key); symbol == nil && name.Key != "string" {
		return scan.Value{}, false
	}
	at := ast.At{Position: pos}
	var x ast.Expr = &ast.Ident{At: at, Name: name}
	if name.Key == "string" {
		x = &ast.StringType{At: at, Switches: u.scanner.Switches()}
	}
	if function != "" {
		x = &ast.Call{At: at, X: &ast.Ident{At: at, Name: token.NewName(function)}, Args: []ast.Expr{x}}
	}
	k, isConst := c.operand(x).(*sem.Const)
	switch {
	case !isConst:
		return scan.Value{}, false
	case k.T == c.QWord:
		return scan.UnsignedValue(uint64(k.Int)), true
	case k.T.Kind == sem.Real:
		return scan.RealValue(k.Real), true
	case k.T.Kind == sem.Boolean:
		return scan.Value{Kind: scan.Boolean, Int: k.Int & 1}, true
	case k.T.Kind == sem.Char || k.T.IsString():
		return scan.Value{Kind: scan.String, Text: typing.NarrowText(k)}, true
	}
	return scan.Value{Int: k.Int}, true
}
