package check

import (
	"pxx/frontend/pascal/ast"
	"pxx/frontend/pascal/dialect"
	"pxx/frontend/pascal/sem"
	"pxx/frontend/pascal/token"
	"pxx/frontend/source"
)

// What some expressions mean depends on where they stand: a routine's name may
// be a call, an address or a result, and brackets a set or an array. Checking
// them gives one of these operands, which never reach the finished tree.
type (
	typeOperand struct {
		sem.Typed
		denoted *sem.Type
	}

	unitOperand struct {
		sem.Typed
		name *unitName
	}

	routineOperand struct {
		sem.Typed
		routines []*sem.Routine
		receiver sem.Expr // a value, a typeOperand, or nil
		pos      source.Pos
		// isBare: it is a name alone. isDirect: the call is not virtual, and neither makes nor frees an object.
		isBare, isDirect, addressTaken bool
		builtin                        *intrinsic // the one that they overload
		called                         sem.Expr   // the call without arguments, once that has been needed
	}

	genericOperand struct {
		sem.Typed
		generic  *generic
		receiver sem.Expr
	}

	propertyOperand struct {
		sem.Typed
		property *sem.Property
		receiver sem.Expr
		indices  []argument
		pos      source.Pos
	}

	intrinsicOperand struct {
		sem.Typed
		*intrinsic
		receiver sem.Expr
	}

	listOperand struct {
		sem.Typed
		items []listItem
		pos   source.Pos
	}
)

// argument is an operand with its place.
type argument struct {
	e          sem.Expr
	pos        source.Pos
	isProperty bool
}

// listItem is an element in brackets. High is set for a range.
type listItem struct {
	argument
	high sem.Expr
}

func (c *checker) denote(t *sem.Type) sem.Expr {
	if t.Kind == sem.Invalid {
		return c.bad
	}
	return &typeOperand{typed(c.Pending), t}
}

// expr checks an expression for its value.
func (c *checker) expr(x ast.Expr) sem.Expr { return c.value(c.operand(x), x.Pos()) }

// exprAs checks an expression that is assigned to a t.
func (c *checker) exprAs(x ast.Expr, t *sem.Type) sem.Expr {
	return c.convert(c.operand(x), t, x.Pos())
}

func (c *checker) condition(x ast.Expr) sem.Expr {
	e := c.expr(x)
	if e.Type().Kind == sem.Boolean {
		return e
	}
	return c.convert(e, c.Boolean, x.Pos())
}

// argument checks an operand as far as that can be done without knowing what is wanted.
func (c *checker) argument(x ast.Expr) argument {
	return argument{e: c.settle(c.operand(x), x.Pos()), pos: x.Pos()}
}

func (c *checker) arguments(list []ast.Expr) []argument {
	args := make([]argument, len(list))
	for i, x := range list {
		args[i] = c.argument(x)
	}
	return args
}

// settle resolves the operands whose meaning does not depend on the wanted type.
func (c *checker) settle(e sem.Expr, pos source.Pos) sem.Expr {
	if e.Type() != c.Pending {
		return e
	}
	switch e := e.(type) {
	case *propertyOperand:
		return c.readProperty(e)
	case *variantElement:
		return c.callRuntime("rtVarGet", e.array, e.indices)
	case *intrinsicOperand:
		return c.callIntrinsic(e, nil, pos)
	case *unitOperand:
		return c.errorf(pos, "'%s' is a unit, not a value", e.name.Name.Text)
	case *routineOperand:
		if result := c.resultNamed(e); result != nil && (c.has(dialect.FPC) || e.pos == firstName(c.syntax)) {
			return c.ref(result)
		}
	}
	return e
}

// firstName is the place of the name that a statement starts with. Only there, outside the modes fpc and
// objfpc, does a function's own name stand for its result; anywhere else it is a recursive call.
func firstName(x ast.Expr) source.Pos {
	switch x := x.(type) {
	case *ast.Ident:
		return x.Pos()
	case *ast.Assign:
		return firstName(x.Target)
	case *ast.CallStmt:
		return firstName(x.X)
	case *ast.Call:
		return firstName(x.X)
	case *ast.Member:
		return firstName(x.X)
	case *ast.Index:
		return firstName(x.X)
	case *ast.Deref:
		return firstName(x.X)
	}
	return source.NoPos
}

// resultNamed is the result of the enclosing function whose bare name e is, or nil.
func (c *checker) resultNamed(e *routineOperand) *sem.Variable {
	if !e.isBare || e.addressTaken {
		return nil
	}
	for r := c.routine; r != nil; r = r.Outer {
		if r.Result != nil && r.Kind != token.Constructor && r.Name.Key == e.routines[0].Name.Key && r.Owner == e.routines[0].Owner {
			return r.Result
		}
	}
	return nil
}

// value gives an operand the meaning that it has where nothing particular is wanted.
func (c *checker) value(e sem.Expr, pos source.Pos) sem.Expr {
	e = c.plainValue(e, pos)
	if c.callsItself(e.Type()) {
		return c.callValue(e, nil, pos)
	}
	return e
}

// callsItself reports whether a procedural value of type t, standing alone, is a call.
func (c *checker) callsItself(t *sem.Type) bool {
	return t.Sig != nil && t.Sig.Result != nil && c.has(dialect.ClassicProcVars) && requiredParams(t.Sig) == 0
}

// plainValue is value, but never calls a procedural variable.
func (c *checker) plainValue(e sem.Expr, pos source.Pos) sem.Expr {
	if e.Type() != c.Pending {
		return e
	}
	switch e := c.settle(e, pos).(type) {
	case *typeOperand:
		if e.denoted.Kind == sem.Class {
			return c.classValue(e.denoted)
		}
		return c.errorf(pos, "'%s' is a type, not a value", e.denoted)
	case *routineOperand:
		if e.addressTaken {
			return c.routineValue(e, e.addressed(), nil)
		}
		if e.called == nil {
			e.called = c.callRoutine(e, nil)
		}
		return e.called
	case *listOperand:
		return c.defaultList(e)
	case *spreadOperand:
		return c.errorf(pos, "VaSpread can stand only at the end of a variadic tail")
	default:
		return e
	}
}

// classValue is a class as a value.
func (c *checker) classValue(class *sem.Type) sem.Expr {
	return &sem.Builtin{Typed: typed(c.AddressType(sem.ClassRef, class)), Op: sem.VMTOf, Of: class}
}

// classOf is the class that a receiver is, or is an instance of.
func (c *checker) classOf(e sem.Expr) sem.Expr {
	if name, isType := e.(*typeOperand); isType {
		return c.classValue(name.denoted)
	}
	if e.Type().Kind == sem.ClassRef {
		return e
	}
	return &sem.FieldRef{Typed: typed(c.AddressType(sem.ClassRef, e.Type())), X: e}
}

// variable checks an expression that is about to be changed.
func (c *checker) variable(x ast.Expr) sem.Expr {
	return c.asVariable(c.operand(x), x.Pos())
}

func (c *checker) asVariable(e sem.Expr, pos source.Pos) sem.Expr {
	switch operand := e.(type) {
	case *propertyOperand:
		return c.errorf(pos, "'%s' is a property, but a variable is needed here", operand.property.Name.Text)
	case *routineOperand:
		if result := c.resultNamed(operand); result != nil {
			e = c.ref(result)
		}
	}
	return c.modify(c.plainValue(e, pos), pos)
}

// modify makes sure that e may be changed, and notes that it is.
func (c *checker) modify(e sem.Expr, pos source.Pos) sem.Expr {
	if part, isConvert := e.(*sem.Convert); isConvert && c.has(dialect.Turbo) && part.T.IsOrdinal() && part.T.Size < part.X.Type().Size {
		e = cast(part.X, part.T)
	}
	if packed, isPacked := e.(*sem.Bits); isPacked && isBad(c.modify(packed.X, pos)) {
		return c.bad
	} else if isPacked {
		return e
	}
	root := rootVariable(e)
	switch {
	case isBad(e):
	case !sem.IsVariable(e):
		return c.exprErrorf(pos, "expected a variable")
	case isPartOfProperty(e) && !c.unit.Bundled:
		return c.exprErrorf(pos, "a part of a property cannot be changed; assign to the property as a whole")
	case root != nil && root.ReadOnly:
		return c.errorf(pos, "'%s' is a constant, and cannot be changed", root.Name.Text)
	case root != nil && root.Counting && !c.has(dialect.Turbo):
		return c.errorf(pos, "'%s' is the variable of a for loop, and cannot be changed inside it", root.Name.Text)
	case root != nil:
		c.noteChange(root)
		inOwnRoutine := root.Routine == c.routine || root.Routine == nil && c.routine != nil && c.routine.Kind == token.Begin
		root.Modified, root.Shared = true, root.Shared || root.Counting || !inOwnRoutine
	}
	part := e
	for inner, isCast := part.(*sem.Cast); isCast; inner, isCast = part.(*sem.Cast) {
		part = inner.X
	}
	if index, isIndex := part.(*sem.Index); isIndex && index.X.Type().Kind == sem.LongString {
		index.Unique = true
	}
	return e
}

func isPartOfProperty(e sem.Expr) bool {
	switch e := e.(type) {
	case *sem.Cast:
		return e.OfProperty || isPartOfProperty(e.X)
	case *sem.FieldRef:
		return e.X.Type().Kind != sem.Class && isPartOfProperty(e.X)
	case *sem.Index:
		return e.X.Type().Kind != sem.DynArray && isPartOfProperty(e.X)
	}
	return false
}

// addressed is the overload that @ means without a type to go by: the first of the nearest class or unit.
func (set *routineOperand) addressed() *sem.Routine {
	chosen := set.routines[0]
	for _, r := range set.routines {
		if r.Owner == chosen.Owner && r.Unit == chosen.Unit {
			chosen = r
		}
	}
	return chosen
}
