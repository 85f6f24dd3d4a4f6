package check

import (
	"pxx/frontend/pascal/dialect"
	"pxx/frontend/pascal/sem"
	"pxx/frontend/pascal/token"
	"pxx/frontend/pascal/typing"
	"pxx/frontend/source"
)

// Implicit conversions, carried out. match.go finds which one applies.

// convert turns an operand into a value of type to, as an assignment would.
func (c *checker) convert(e sem.Expr, to *sem.Type, pos source.Pos) sem.Expr {
	if e.Type() == to && to.Kind != sem.OpenArray {
		return e
	}
	e = c.settle(e, pos)
	if isBad(e) || to.Kind == sem.Invalid {
		return c.bad
	}
	m := c.match(e, to)
	if m.How == typing.Impossible {
		return c.mismatch(e, to, pos)
	}
	return c.apply(m, c.fourCharCode(e, to), to, pos)
}

func (c *checker) mismatch(e sem.Expr, to *sem.Type, pos source.Pos) sem.Expr {
	switch operand := e.(type) {
	case *routineOperand:
		if r := operand.routines[0]; to.Sig != nil && (operand.addressTaken || !c.has(dialect.FPC)) {
			return c.errorf(pos, "expected %s, found %s", c.ProcOf(to.Sig, to.Traits), c.ProcOf(r.Sig, procTraits(r)))
		} else if to.Sig != nil {
			return c.errorf(pos, "expected %s; to take the address of '%s', write '@' before it", to, r.Name.Text)
		}
	case *listOperand:
		if to.IsArray() || to.Kind == sem.Set {
			return c.convertList(operand, to)
		}
	}
	e = c.plainValue(e, pos)
	if isBad(e) {
		return e
	}
	if e.Type() == c.Untyped {
		return c.exprErrorf(pos, "expected %s, found something without a type or a value", to)
	}
	c.exprErrorf(pos, "expected %s, found %s", to, e.Type())
	c.cure(c.conversionCure(e, to, pos))
	return c.bad
}

func (c *checker) apply(m typing.Match, e sem.Expr, to *sem.Type, pos source.Pos) sem.Expr {
	switch m.How {
	case typing.ToOrdinal:
		return c.toOrdinal(e, to, pos)
	case typing.ToReal:
		return c.toReal(e, to)
	case typing.ToFixed:
		return c.toFixed(e, to)
	case typing.ToString:
		return c.toString(e, to)
	case typing.ToChar:
		return c.toChar(e, to, pos)
	case typing.ToChars:
		return c.toChars(e, to)
	case typing.ToPChar:
		return c.literalPointer(e.(*sem.Const), to)
	case typing.ToFirstElement:
		return cast(c.addressOf(e), to)
	case typing.ToSet:
		return c.toSet(e, to, pos)
	case typing.ToOpenArray:
		return c.toOpenArray(e, to)
	case typing.ToDynArray:
		return c.toDynArray(e, to)
	case typing.ToInterface:
		return c.toInterface(e, to)
	case typing.ToID:
		if name, isType := e.(*typeOperand); isType {
			return c.interfaceIDValue(name.denoted, to, pos)
		}
		return c.interfaceIDValue(e.Type(), to, pos)
	case typing.ToClosure:
		return c.wrapInClosure(e, to)
	case typing.ToNilPair:
		return &sem.Compose{Typed: typed(to)}
	case typing.ToVariant:
		if e.Type().Kind == sem.Integer && e.Type().Size < 8 && to == c.systemType("olevariant") {
			e = c.resize(e, c.LongInt)
		} else if typing.IsText(e.Type()) && to == c.systemType("olevariant") {
			e = c.toString(e, c.UnicodeString)
		}
		return cast(c.toVariant(e), to)
	case typing.FromVariant:
		return c.fromVariant(e, to, pos)
	case typing.FromList:
		return c.convertList(e.(*listOperand), to)
	case typing.FromRoutine:
		return c.routineValue(e.(*routineOperand), m.Routine, to)
	case typing.FromValue:
		if e.Type() == c.Pending {
			return c.convert(c.plainValue(e, pos), to, pos)
		}
		return c.convert(c.value(e, pos), to, pos)
	case typing.ByOperator:
		return c.convert(c.callOperator(m.Routine, pos, e), to, pos)
	}
	return retype(e, to)
}

func (c *checker) interfaceIDValue(t, to *sem.Type, pos source.Pos) sem.Expr {
	if t.Corba {
		return c.toString(typing.TextConst(c.AnsiString, t.IDText), to)
	}
	if t.GUID == nil {
		return c.errorf(pos, "interface '%s' has no GUID", t)
	}
	return c.guidValue(t.GUID)
}

// toOrdinal converts within a family of ordinals, with a range check if those are on.
func (c *checker) toOrdinal(e sem.Expr, to *sem.Type, pos source.Pos) sem.Expr {
	from := e.Type()
	if to.Kind == sem.Boolean && (from.Is(sem.CBoolean) || to.Is(sem.CBoolean)) {
		return c.toBoolean(e, to)
	}
	if k, isConst := e.(*sem.Const); isConst {
		if !to.Holds(k.Number()) {
			c.outOfRange(k, to, pos)
		}
	} else if c.has(dialect.RangeChecks) && !to.Covers(from) {
		return &sem.Convert{Typed: typed(to), X: e, Checked: true}
	}
	return c.resize(e, to)
}

const outsideRange = "%s is outside the range %s..%s"

// outOfRange is an error where fpc makes it one, and otherwise a warning.
func (c *checker) outOfRange(k *sem.Const, to *sem.Type, pos source.Pos) {
	value, low, high := k.T.OrdinalText(k.Int), to.OrdinalText(to.Low), to.OrdinalText(to.High)
	changesSign := to.Kind == sem.Integer && to.Size >= 4 && (c.Integer(to.Size, true).Holds(k.Number()) || c.Integer(to.Size, false).Holds(k.Number()))
	switch {
	case c.has(dialect.RangeChecks) || to.Kind == sem.Enum || c.has(dialect.Delphi) && !changesSign:
		c.errorf(pos, outsideRange, value, low, high)
	default:
		c.warn(dialect.OutOfRange, pos, outsideRange, value, low, high)
	}
}

// resize converts between any two ordinal types, keeping the low bits.
func (c *checker) resize(e sem.Expr, to *sem.Type) sem.Expr {
	if k, isConst := e.(*sem.Const); isConst && k.T != to && !isBad(k) {
		return typing.OrdinalConst(to, to.Wrap(k.Int))
	}
	if e.Type() == to || isBad(e) {
		return e
	}
	return &sem.Convert{Typed: typed(to), X: e}
}

// toBoolean is true for any ordinal but 0.
func (c *checker) toBoolean(e sem.Expr, to *sem.Type) sem.Expr {
	bits := c.resize(e, c.IntegerLike(e.Type()))
	truth := c.relation(token.NotEqual, bits, typing.OrdinalConst(bits.Type(), 0))
	if to.Is(sem.CBoolean) {
		signed := c.IntegerLike(to)
		truth = c.wrapping(token.Minus, typing.OrdinalConst(signed, 0), c.resize(truth, signed))
	}
	return c.resize(truth, to)
}

func (c *checker) toReal(e sem.Expr, to *sem.Type) sem.Expr {
	from := e.Type()
	k, isConst := e.(*sem.Const)
	switch {
	case from.Kind == sem.Fixed:
		return c.fixedToReal(e, to)
	case isConst && from.Kind == sem.Real:
		return typing.RealConst(to, k.Real)
	case isConst:
		return typing.RealConst(to, k.Number().Float())
	case from == to:
		return e
	}
	return &sem.Convert{Typed: typed(to), X: e}
}
