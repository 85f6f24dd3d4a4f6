package check

import (
	"pxx/frontend/pascal/ast"
	"pxx/frontend/pascal/sem"
	"pxx/frontend/pascal/typing"
)

// Variables and constants that are declared among statements.

// finalizeAfter ends the life of an inline variable with its block, unless a closure keeps it.
func (c *checker) finalizeAfter(v *sem.Variable, block sem.Stmt) sem.Stmt {
	if !v.Type.IsManaged() || v.Captured {
		return block
	}
	v.IsScoped = true
	return &sem.Scoped{At: c.at(), Var: v, Body: block}
}

func (c *checker) inlineVariables(d *ast.Var) (sem.Stmt, []*sem.Variable) {
	c.switches, c.pos, c.syntax = d.Switches, d.Pos(), d
	t, value := c.inferred(d.Type, d.Value)
	s := c.steps()
	var variables []*sem.Variable
	for _, name := range d.Names {
		variables = append(variables, c.local(name, t))
	}
	if value != nil && len(variables) > 1 {
		c.errorf(d.Names[1].Pos(), "only one variable at a time can be initialized")
	} else if value != nil {
		s.set(c.ref(variables[0]), value)
	}
	return s.block(), variables
}

// inferred gives the type and the value of an inline declaration, which may lack either.
func (c *checker) inferred(spelled, value ast.Expr) (*sem.Type, sem.Expr) {
	if spelled != nil && value == nil {
		return c.storableType(spelled), nil
	}
	if spelled != nil {
		t := c.storableType(spelled)
		return t, c.convert(c.argument(value).e, t, value.Pos())
	}
	e := c.argument(value).e
	if _, isClosure := e.(*sem.Closure); !isClosure {
		e = c.value(e, value.Pos())
	}
	t := c.naturalType(e)
	if t.Kind == sem.Untyped || t.Kind == sem.OpenArray || t == c.EmptySet {
		t = c.typeErrorf(value.Pos(), "the type of the variable does not follow from this")
	}
	return t, c.convert(e, t, value.Pos())
}

// naturalType is the type that a variable takes from its first value.
func (c *checker) naturalType(e sem.Expr) *sem.Type {
	k, isConst := e.(*sem.Const)
	switch t := e.Type(); {
	case t.Kind == sem.Integer && isConst && c.LongInt.Holds(k.Number()):
		return c.LongInt
	case typing.IsLiteral(e) && t == c.AnsiString:
		return c.DefaultString(c.switches)
	case t == c.Nil:
		return c.Pointer
	case c.shortLengths[e]:
		return c.NativeInt
	case t.Kind == sem.Integer && isOperation(e) && isWidened(e, c.LongInt):
		return c.LongInt
	default:
		return t
	}
}

// isWidened reports whether e is arithmetic on values of type t, which only fpc's rules make wider.
func isWidened(e sem.Expr, t *sem.Type) bool {
	switch e := e.(type) {
	case *sem.Const:
		return t.Holds(e.Number())
	case *sem.Convert:
		return e.X.Type().IsOrdinal() && t.Covers(e.X.Type())
	case *sem.Binary:
		return isWidened(e.X, t) && isWidened(e.Y, t)
	}
	return false
}

// inlineConstant may have a value that is known only at run time.
func (c *checker) inlineConstant(d *ast.Const) sem.Stmt {
	t, value := c.inferred(d.Type, d.Value)
	if k, isConst := value.(*sem.Const); isConst {
		c.insert(&sem.Constant{Declared: c.declared(d.Name), Value: k})
		return nil
	}
	v := c.local(d.Name, t)
	v.ReadOnly = true
	return c.store(c.ref(v), value)
}

func isOperation(e sem.Expr) bool {
	_, is := e.(*sem.Binary)
	return is
}
