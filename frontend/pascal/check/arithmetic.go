package check

import (
	"cmp"
	"math"

	"pxx/frontend/pascal/dialect"
	"pxx/frontend/pascal/sem"
	"pxx/frontend/pascal/token"
	"pxx/frontend/pascal/typing"
	"pxx/frontend/source"
)

// The built-in operators on numbers and Booleans. Constant operands are folded at once.

func isRelation(op token.Kind) bool { return op >= token.Equal && op <= token.GreaterEqual }

// operationNames is how the library's routines speak of operators.
var operationNames = map[token.Kind]string{
	token.Plus: "Add", token.Minus: "Subtract", token.Star: "Multiply", token.Slash: "Divide", token.Div: "IntDivide",
	token.Mod: "Modulus", token.Power: "Power", token.Shl: "ShiftLeft", token.Shr: "ShiftRight", token.And: "And",
	token.Or: "Or", token.Xor: "Xor", token.Equal: "Equal", token.NotEqual: "NotEqual", token.Less: "Less",
	token.LessEqual: "LessEqual", token.Greater: "Greater", token.GreaterEqual: "GreaterEqual",
}

// relation compares two scalars of one type.
func (c *checker) relation(op token.Kind, x, y sem.Expr) sem.Expr {
	p, isConstX := x.(*sem.Const)
	q, isConstY := y.(*sem.Const)
	switch {
	case !isConstX || !isConstY || !hasKnownOrder(p) || !hasKnownOrder(q):
		return &sem.Compare{Typed: typed(c.Boolean), Op: op, X: x, Y: y}
	case p.T.Kind == sem.Real:
		return c.BooleanConst(typing.RelationHolds(op, cmp.Compare(p.Real, q.Real)))
	}
	return c.BooleanConst(typing.RelationHolds(op, typing.CompareNumbers(p.Number(), q.Number())))
}

// hasKnownOrder is false for the address of a text, and for a NaN.
func hasKnownOrder(k *sem.Const) bool { return k.Text == "" && !math.IsNaN(k.Real) }

// wrapping is unchecked arithmetic on two integers of one type.
func (c *checker) wrapping(op token.Kind, x, y sem.Expr) sem.Expr {
	p, isConstX := x.(*sem.Const)
	if q, isConstY := y.(*sem.Const); isConstX && isConstY {
		return typing.OrdinalConst(p.T, p.T.Wrap(typing.FoldIntegers(op, p.Number(), q.Number()).Bits()))
	}
	return &sem.Binary{Typed: typed(x.Type()), Op: op, X: x, Y: y}
}

// integerOperation applies an operator to two integers, or gives nil if it has no meaning for them.
func (c *checker) integerOperation(op token.Kind, x, y sem.Expr, pos source.Pos) sem.Expr {
	isArithmetic := op == token.Plus || op == token.Minus || op == token.Star
	isDivision, isShift := op == token.Div || op == token.Mod, op == token.Shl || op == token.Shr
	if isRelation(op) {
		return c.compareIntegers(op, x, y)
	}
	isBitwise := op == token.And || op == token.Or || op == token.Xor
	if !isArithmetic && !isDivision && !isShift && !isBitwise {
		return nil
	}
	p, isConstX := x.(*sem.Const)
	q, isConstY := y.(*sem.Const)
	if isDivision && isConstY && q.Int == 0 {
		return c.errorf(pos, "division by zero")
	}
	if op == token.Mod && c.has(dialect.ISO) {
		return c.modulus(x, y, pos)
	}
	t := c.OperationType(op, x, y)
	if isConstX && isConstY {
		return c.foldedInteger(typing.FoldIntegers(op, p.Number(), q.Number()), t, isArithmetic || isDivision, pos)
	}
	if isShift {
		return &sem.Binary{Typed: typed(t), Op: op, X: c.resize(x, t), Y: c.resize(y, c.LongInt)}
	}
	checked := c.has(dialect.OverflowChecks) && isArithmetic
	return &sem.Binary{Typed: typed(t), Op: op, X: c.resize(x, t), Y: c.resize(y, t), Checked: checked}
}

// foldedInteger makes a constant of the result n, which at run time would have had type t.
func (c *checker) foldedInteger(n sem.Number, t *sem.Type, isExact bool, pos source.Pos) sem.Expr {
	switch {
	case isExact && !n.IsConstant():
		return c.errorf(pos, "this constant expression overflows")
	case !isExact && t == c.QWord:
		return typing.OrdinalConst(t, n.Bits())
	}
	return c.NumberConst(n)
}

func (c *checker) compareIntegers(op token.Kind, x, y sem.Expr) sem.Expr {
	a, b := c.IntegerLike(x.Type()), c.IntegerLike(y.Type())
	p, isConstX := x.(*sem.Const)
	q, isConstY := y.(*sem.Const)
	t := c.CoveringInteger(a, b)
	switch {
	case isConstX && isConstY:
		return c.BooleanConst(typing.RelationHolds(op, typing.CompareNumbers(p.Number(), q.Number())))
	case isConstY && a.Holds(q.Number()):
		t = a
	case isConstX && b.Holds(p.Number()):
		t = b
	case isConstY && a.Size == 8:
		return c.withEffectsOf(x, c.BooleanConst(typing.RelationHolds(op, typing.CompareNumbers(a.Min(), q.Number()))))
	case isConstX && b.Size == 8:
		return c.withEffectsOf(y, c.BooleanConst(typing.RelationHolds(op, typing.CompareNumbers(p.Number(), b.Min()))))
	case (a == c.QWord || b == c.QWord) && a != c.Int64 && b != c.Int64:
		t = c.QWord
	}
	return c.relation(op, c.resize(x, t), c.resize(y, t))
}

// withEffectsOf evaluates e for its effects alone, and gives result.
func (c *checker) withEffectsOf(e, result sem.Expr) sem.Expr {
	s := c.steps()
	if !sem.IsSimple(e) {
		s.do(e)
	}
	return s.yield(result)
}

// realOperation is arithmetic on two reals of one type.
func (c *checker) realOperation(op token.Kind, x, y sem.Expr) sem.Expr {
	p, isConstX := x.(*sem.Const)
	q, isConstY := y.(*sem.Const)
	switch {
	case !isConstX || !isConstY:
		return &sem.Binary{Typed: typed(x.Type()), Op: op, X: x, Y: y}
	case op == token.Plus:
		return typing.RealConst(p.T, p.Real+q.Real)
	case op == token.Minus:
		return typing.RealConst(p.T, p.Real-q.Real)
	case op == token.Star:
		return typing.RealConst(p.T, p.Real*q.Real)
	}
	return typing.RealConst(p.T, p.Real/q.Real)
}

// realType is the type in which two numbers are combined as reals. A constant
// that a Single holds exactly does not widen the other operand.
func (c *checker) realType(x, y sem.Expr) *sem.Type {
	a, b := x.Type(), y.Type()
	switch {
	case a.Kind != sem.Real && b.Kind != sem.Real:
		return c.Double
	case b.Kind != sem.Real || a.Kind == sem.Real && typing.IsExactSingle(y) && !c.has(dialect.DoubleConstants):
		return a
	case a.Kind != sem.Real || typing.IsExactSingle(x) && !c.has(dialect.DoubleConstants) || c.rules().Precision(b) > c.rules().Precision(a):
		return b
	}
	return a
}

// numberOperation handles reals and Currency, or gives nil.
func (c *checker) numberOperation(op token.Kind, x, y sem.Expr, pos source.Pos) sem.Expr {
	if !isRelation(op) && (op < token.Plus || op > token.Slash) {
		return nil
	}
	if c.isPrecise(x) || c.isPrecise(y) {
		return c.fixedOperation(op, x, y)
	}
	t := c.realType(x, y)
	x, y = c.toReal(x, t), c.toReal(y, t)
	if isRelation(op) {
		return c.relation(op, x, y)
	}
	if k, isConst := y.(*sem.Const); isConst && op == token.Slash && k.Real == 0 && c.has(dialect.RangeChecks|dialect.OverflowChecks) {
		_, isConst = x.(*sem.Const)
		if isConst {
			return c.errorf(pos, "division by zero")
		}
	}
	return c.realOperation(op, x, y)
}

// booleanOperation gives nil if op has no meaning for Booleans.
func (c *checker) booleanOperation(op token.Kind, x, y sem.Expr, pos source.Pos) sem.Expr {
	x, y = c.convert(x, c.Boolean, pos), c.convert(y, c.Boolean, pos)
	p, isConstX := x.(*sem.Const)
	q, isConstY := y.(*sem.Const)
	switch {
	case isConstY && q.Int == 1 && (op == token.Equal || op == token.NotEqual || op == token.Xor):
		// As in fpc, whatever is not False counts as True here.
		return c.relation([...]token.Kind{token.NotEqual, token.Equal}[either(op == token.Equal, 0, 1)], x, c.BooleanConst(false))
	case isRelation(op):
		return c.relation(op, x, y)
	case op != token.And && op != token.Or && op != token.Xor:
		return nil
	case op == token.Xor || c.has(dialect.FullBooleans) || isConstX && isConstY:
		return c.wrapping(op, x, y)
	case isConstX && (p.Int != 0) == (op == token.Or):
		return x
	case isConstX:
		return y
	}
	return &sem.Logical{Typed: typed(c.Boolean), Op: op, X: x, Y: y}
}

// builtinUnary gives nil if op has no meaning for x.
func (c *checker) builtinUnary(op token.Kind, x sem.Expr, pos source.Pos) sem.Expr {
	t := x.Type()
	k, isConst := x.(*sem.Const)
	switch {
	case t.Kind == sem.Variant:
		return c.variantUnary(op, x)
	case op == token.Not && t.Kind == sem.Boolean:
		return c.toOrdinal(c.relation(token.Equal, x, typing.OrdinalConst(t, 0)), t, pos)
	case op == token.Not && t.Kind == sem.Integer && isConst:
		return c.foldedInteger(sem.NumberOf(^k.Int), t, false, pos)
	case op == token.Not && t.Kind == sem.Integer:
		return &sem.Unary{Typed: typed(c.IntegerLike(t)), Op: op, X: x}
	case op == token.Not || !t.IsNumber():
		return nil
	case op == token.Plus && t.Kind == sem.Integer && !isConst && c.NativeInt.Covers(t):
		return c.resize(x, c.NativeInt)
	case op == token.Plus:
		return x
	case c.isPrecise(x):
		return c.negatedFixed(x)
	case t.Kind == sem.Real && isConst:
		return &sem.Const{Typed: typed(t), Real: -k.Real, Int: -k.Int}
	case t.Kind == sem.Real:
		return &sem.Unary{Typed: typed(t), Op: op, X: x}
	case isConst && k.Number().Neg().IsConstant():
		return c.NumberConst(k.Number().Neg())
	}
	signed := c.NativeInt
	if !signed.Covers(t) {
		signed = c.Int64
	}
	if isConst {
		x = c.resize(x, signed)
	}
	return c.integerOperation(op, typing.OrdinalConst(signed, 0), c.toOrdinal(x, signed, pos), pos)
}
