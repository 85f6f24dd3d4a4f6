package check

import (
	"math"
	"strings"

	"pxx/frontend/pascal/dialect"
	"pxx/frontend/pascal/sem"
	"pxx/frontend/pascal/token"
	"pxx/frontend/pascal/typing"
)

// The intrinsics on ordinals and reals.

// argOr is argument i, where a Variant is read as a t.
func (c *intrinsicCall) argOr(i int, t *sem.Type) sem.Expr {
	e := c.arg(i)
	if e.Type().Kind == sem.Variant {
		return c.convert(e, t, c.args[i].Pos())
	}
	return e
}

func (c *intrinsicCall) ord() sem.Expr {
	e := c.arg(0)
	if e.Type().Kind == sem.Pointer && c.has(dialect.Mac) {
		return retype(e, c.NativeUInt)
	}
	if !e.Type().IsOrdinal() {
		return c.refuse(0, e, "an ordinal")
	}
	if k, isConst := e.(*sem.Const); isConst && k.T.Kind == sem.Enum && !c.LongInt.Holds(k.Number()) {
		return c.NumberConst(k.Number())
	}
	if e.Type().Kind == sem.Enum {
		return c.resize(e, c.LongInt)
	}
	return retype(e, c.IntegerLike(e.Type()))
}

func (c *intrinsicCall) chr() sem.Expr {
	code := c.argAs(0, c.Int64)
	if c.has(dialect.RangeChecks) && !isBad(code) {
		code = c.toOrdinal(code, c.Byte, c.args[0].Pos())
	}
	return c.resize(code, c.Char)
}

func (c *intrinsicCall) odd() sem.Expr {
	e := c.argOr(0, c.Int64)
	if e.Type().Kind != sem.Integer {
		return c.refuse(0, e, "an integer")
	}
	return c.resize(c.wrapping(token.And, c.resize(e, c.Byte), typing.OrdinalConst(c.Byte, 1)), c.Boolean)
}

// offset moves an ordinal by an integer, with the checks that are on.
func (c *intrinsicCall) offset(e sem.Expr, op token.Kind, by sem.Expr) sem.Expr {
	t := e.Type()
	storage := c.IntegerLike(t)
	k, isConst := e.(*sem.Const)
	if !isConst && !c.has(dialect.RangeChecks|dialect.OverflowChecks) {
		wide := c.Integer(max(t.Size, 4), t.Unsigned)
		return c.resize(c.wrapping(op, c.resize(e, wide), c.resize(by, wide)), t)
	}
	sum := c.integerOperation(op, c.resize(e, storage), by, c.pos)
	if moved, isFolded := sum.(*sem.Const); isFolded && !isBad(moved) && !t.Holds(moved.Number()) {
		if k.T.Kind == sem.Integer {
			return moved
		}
		c.outOfRange(moved, t, c.pos)
	} else if !isFolded && c.has(dialect.RangeChecks) {
		return &sem.Convert{Typed: typed(t), X: sum, Checked: true}
	}
	return c.resize(sum, t)
}

// direction is Plus for Succ and Inc, and Minus for Pred and Dec.
func (c *intrinsicCall) direction() token.Kind {
	if c.name == "Succ" || c.name == "Inc" {
		return token.Plus
	}
	return token.Minus
}

func (c *intrinsicCall) neighbour() sem.Expr {
	switch e := c.arg(0); {
	case e.Type().Kind == sem.Pointer:
		return c.advance(e, c.direction(), c.SmallConst(1))
	case !e.Type().IsOrdinal() || e.Type().Is(sem.Sparse) && !c.has(dialect.Delphi):
		return c.refuse(0, e, "an ordinal without gaps")
	default:
		return c.offset(e, c.direction(), c.SmallConst(1))
	}
}

func (c *intrinsicCall) step() sem.Expr {
	s, by := c.steps(), sem.Expr(c.SmallConst(1))
	target := s.once(c.updated(c.args[0]))
	if len(c.args) == 2 {
		by = c.argOr(1, c.Int64)
		if by.Type().Kind != sem.Integer && (!by.Type().IsOrdinal() || !typing.SameOrdinalFamily(by.Type(), target.Type())) && !isBad(target) {
			return c.refuse(1, by, "an integer")
		}
		by = c.resize(by, c.IntegerLike(by.Type()))
	}
	switch t := target.Type(); {
	case t.IsOrdinal():
		s.set(target, c.offset(target, c.direction(), by))
	case t.Kind == sem.Pointer:
		s.set(target, c.advance(target, c.direction(), by))
	case t.Kind == sem.Variant || t.Kind == sem.Fixed:
		s.set(target, c.convert(c.binary(c.direction(), target, by, c.pos), t, c.pos))
	default:
		moved := c.overloaded(strings.ToLower(c.name), c.pos, target)
		if moved == nil || len(c.args) == 2 {
			return c.refuse(0, target, "an ordinal or a pointer")
		}
		s.set(target, c.convert(moved, t, c.pos))
	}
	return s.yield(nil)
}

// halves gives an integer unsigned, and the number of bits in half of it.
func (c *intrinsicCall) halves(e sem.Expr) (unsigned sem.Expr, bits int64) {
	if e.Type().Kind != sem.Integer {
		return c.refuse(0, e, "an integer"), 0
	}
	size := e.Type().Size
	if size == 1 && (c.name == "Swap" || !e.Type().Unsigned) {
		size = 2
	}
	return c.resize(e, c.Integer(size, true)), 4 * size
}

func (c *intrinsicCall) half() sem.Expr {
	e, bits := c.halves(c.argOr(0, c.LongInt))
	if isBad(e) {
		return e
	}
	if c.name == "Hi" {
		e = c.integerOperation(token.Shr, e, c.SmallConst(bits), c.pos)
	}
	t := c.Integer(max(bits/8, 1), true)
	return c.wrapping(token.And, c.resize(e, t), typing.OrdinalConst(t, 1<<bits-1))
}

func (c *intrinsicCall) swap() sem.Expr {
	whole := c.argOr(0, c.LongInt)
	e, bits := c.halves(whole)
	if isBad(e) {
		return e
	}
	s, t := c.steps(), e.Type()
	e = s.keep(e)
	shifted := func(op token.Kind) sem.Expr { return c.resize(c.integerOperation(op, e, c.SmallConst(bits), c.pos), t) }
	return s.yield(c.resize(c.wrapping(token.Or, shifted(token.Shl), shifted(token.Shr)), c.Integer(t.Size, whole.Type().Unsigned)))
}

// signedNumber is the first argument, with a narrow integer widened as Abs and Sqr want it.
func (c *intrinsicCall) signedNumber() sem.Expr {
	e := c.argOr(0, c.Extended)
	switch t := e.Type(); {
	case !t.IsNumber():
		return c.refuse(0, e, "a number")
	case t.Kind == sem.Integer && c.LongInt.Covers(t):
		return c.resize(e, c.LongInt)
	case t.Kind == sem.Integer && t.Unsigned && c.name == "Sqr":
		return c.resize(e, c.QWord)
	case t.Kind == sem.Integer && c.Int64.Covers(t):
		return c.resize(e, c.Int64)
	}
	return e
}

func (c *intrinsicCall) abs() sem.Expr {
	e := c.signedNumber()
	switch k, isConst := e.(*sem.Const); {
	case c.isPrecise(e):
		return c.preciseFunction("Abs", e)
	case isConst && k.T.Kind == sem.Real:
		return &sem.Const{Typed: k.Typed, Real: math.Abs(k.Real), Int: max(k.Int, -k.Int)}
	case isConst && k.Number().IsNegative() && k.T.Holds(k.Number().Neg()):
		return typing.OrdinalConst(k.T, -k.Int)
	case isConst && k.Number().IsNegative():
		return c.builtinUnary(token.Minus, k, c.pos)
	case isConst || e.Type().Unsigned:
		return e
	}
	return c.builtin(sem.Abs, e.Type(), e)
}

func (c *intrinsicCall) square() sem.Expr {
	s, e := c.steps(), c.signedNumber()
	if isBad(e) {
		return e
	}
	if c.isPrecise(e) {
		x := c.longValue(e)
		if x.constant == nil {
			x.e = s.keep(x.e)
		}
		x = c.longOperation(token.Star, x, x)
		if x.constant == nil {
			x.e = s.yield(x.e)
		}
		return c.fromLong(x, c.Extended)
	}
	e = s.keep(e)
	product := c.binary(token.Star, e, e, c.pos)
	if _, isConst := product.(*sem.Const); !isConst && e.Type().Kind == sem.Integer {
		product = c.toOrdinal(product, e.Type(), c.pos)
	}
	return s.yield(product)
}

// asReal converts the first argument to a real, which stays a Single if it is one.
func (c *intrinsicCall) asReal(e sem.Expr) sem.Expr {
	if e.Type().Kind == sem.Real {
		return e
	}
	return c.convert(e, c.Extended, c.args[0].Pos())
}

func (c *intrinsicCall) squareRoot() sem.Expr {
	e := c.asReal(c.arg(0))
	if k, isConst := e.(*sem.Const); isBad(e) {
		return e
	} else if isConst && (k.Real >= 0 || c.flow == nil || !c.flow.inBody) {
		return typing.RealConst(k.T, math.Sqrt(k.Real))
	}
	return c.builtin(sem.Sqrt, e.Type(), e)
}

func (c *intrinsicCall) toInteger() sem.Expr {
	e := c.arg(0)
	// A Double would drop some of the digits of these.
	switch t := e.Type(); {
	case t.Kind == sem.Integer && t.Size == c.Int64.Size:
		return retype(e, c.Int64)
	case c.isPrecise(e):
		return c.preciseToInteger(c.name, e)
	}
	e = c.asReal(e)
	op, round := sem.Trunc, math.Trunc
	if c.name == "Round" {
		op, round = sem.Round, math.RoundToEven
	}
	switch k, isConst := e.(*sem.Const); {
	case isBad(e):
		return e
	case !isConst:
		return c.builtin(op, c.Int64, e)
	case k.Real >= -(1<<63) && k.Real < 1<<63:
		return typing.OrdinalConst(c.Int64, int64(round(k.Real)))
	}
	return c.errorf(c.args[0].Pos(), "this constant is too large for Int64")
}

func (c *intrinsicCall) pi() sem.Expr { return typing.RealConst(c.Extended, math.Pi) }

func (c *intrinsicCall) changeSet() sem.Expr {
	s := c.steps()
	set := s.once(c.updated(c.args[0]))
	t := set.Type()
	if t.Kind != sem.Set {
		return c.refuse(0, set, "a set")
	}
	op, member := token.Plus, c.argAs(1, t.Elem)
	if c.name == "Exclude" {
		op = token.Minus
	}
	list := &listOperand{items: []listItem{{argument: argument{e: member, pos: c.args[1].Pos()}}}, pos: c.pos}
	s.set(set, &sem.Binary{Typed: typed(t), Op: op, X: set, Y: c.buildSet(list, t)})
	return s.yield(nil)
}
