package check

import (
	"math"
	"math/big"
	"strconv"

	"pxx/frontend/pascal/sem"
	"pxx/frontend/pascal/token"
	"pxx/frontend/pascal/typing"
)

// Arithmetic with the x87's 64 bits of precision, folded here or left to System's software reals.

// longReal is a number with 64 bits of precision: a constant, or else an expression of System's TLongReal.
type longReal struct {
	constant *big.Float
	e        sem.Expr
}

const longPrecision = 64

func newLong() *big.Float { return new(big.Float).SetPrec(longPrecision) }

func longOfInt(n int64) longReal { return longReal{constant: newLong().SetInt64(n)} }

// longOfNumber converts an integer or a real.
func (c *checker) longOfNumber(e sem.Expr) longReal {
	t := e.Type()
	k, isConst := e.(*sem.Const)
	switch {
	case t.Kind == sem.Integer && isConst:
		value, _ := newLong().SetString(k.Number().String())
		return longReal{constant: value}
	case t.Kind == sem.Integer && !c.Int64.Covers(t):
		return longReal{e: c.callRuntime("rtLongOfUInt", e)}
	case t.Kind == sem.Integer:
		return longReal{e: c.callRuntime("rtLongOfInt", e)}
	case !isConst || math.IsInf(k.Real, 0) || math.IsNaN(k.Real):
		return longReal{e: c.callRuntime("rtLongOfReal", e)}
	case spellsCurrency(e):
		return c.longOperation(token.Slash, longOfInt(k.Int), longOfInt(c.Currency.Scale))
	case t == c.Extended:
		// A literal means its decimal digits.
		value, _ := newLong().SetString(strconv.FormatFloat(k.Real, 'e', -1, 64))
		return longReal{constant: value}
	}
	return longReal{constant: newLong().SetFloat64(k.Real)}
}

func (c *checker) longExpr(x longReal) sem.Expr {
	if x.constant == nil {
		return x.e
	}
	mantissa := newLong()
	exponent := x.constant.MantExp(mantissa) - longPrecision
	bits, _ := mantissa.SetMantExp(mantissa.Abs(mantissa), longPrecision).Uint64()
	return c.callRuntime("rtLongReal", typing.OrdinalConst(c.QWord, int64(bits)), c.SmallConst(int64(exponent)), c.BooleanConst(x.constant.Signbit()))
}

// callLong calls a routine of the library that takes two, and evaluates them from left to right.
func (c *checker) callLong(name string, x, y longReal) sem.Expr {
	return c.callInOrder("rtLong"+name, c.longExpr(x), c.longExpr(y))
}

func (c *checker) longOperation(op token.Kind, x, y longReal) longReal {
	a, b := x.constant, y.constant
	switch {
	case a == nil || b == nil || op == token.Slash && b.Sign() == 0:
		return longReal{e: c.callLong(operationNames[op], x, y)}
	case op == token.Plus:
		return longReal{constant: newLong().Add(a, b)}
	case op == token.Minus:
		return longReal{constant: newLong().Sub(a, b)}
	case op == token.Star:
		return longReal{constant: newLong().Mul(a, b)}
	}
	return longReal{constant: newLong().Quo(a, b)}
}

func (c *checker) longRelation(op token.Kind, x, y longReal) sem.Expr {
	if x.constant != nil && y.constant != nil {
		return c.BooleanConst(typing.RelationHolds(op, x.constant.Cmp(y.constant)))
	}
	return c.relation(op, c.callLong("Order", x, y), typing.RealConst(c.Double, 0))
}

// longFunction applies Negate, Abs, Int or Frac.
func (c *checker) longFunction(name string, x longReal) longReal {
	if x.constant == nil {
		return longReal{e: c.callRuntime("rtLong"+name, x.e)}
	}
	switch name {
	case "Negate":
		return longReal{constant: newLong().Neg(x.constant)}
	case "Abs":
		return longReal{constant: newLong().Abs(x.constant)}
	case "Frac":
		return c.longOperation(token.Minus, x, c.longFunction("Int", x))
	}
	whole, _ := x.constant.Int(nil)
	return longReal{constant: newLong().SetInt(whole)}
}

// roundLong gives the nearest Int64, or a value of type t with those bits.
func (c *checker) roundLong(x longReal, t *sem.Type) sem.Expr {
	if x.constant == nil {
		return c.callRuntimeFor(t, "rtLongRound", x.e)
	}
	// With 2^63 added, the precision leaves no room for a fraction.
	size, shift := newLong().Abs(x.constant), newLong().SetUint64(1<<63)
	if size.Cmp(shift) < 0 {
		size.Sub(size.Add(size, shift), shift)
	}
	if x.constant.Signbit() {
		size.Neg(size)
	}
	if n, accuracy := size.Int64(); accuracy == big.Exact {
		return typing.OrdinalConst(t, n)
	}
	return c.errorf(c.pos, "this constant is too large for %s", t)
}

func (c *checker) longToReal(x longReal, t *sem.Type) sem.Expr {
	if x.constant == nil {
		return c.toReal(c.callRuntime("rtLongToReal", x.e), t)
	}
	value, _ := x.constant.Float64()
	return typing.RealConst(t, value)
}
