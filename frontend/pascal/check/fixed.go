package check

import (
	"pxx/frontend/pascal/sem"
	"pxx/frontend/pascal/token"
	"pxx/frontend/pascal/typing"
)

// Currency and Comp are counts of units. fpc computes with them on the x87, and rounds to a unit only at the end. So an
// expression that is made here has a second, unrounded form, which the next operation takes in its place.

// unrounded is that form.
type unrounded struct {
	// value makes it: in units for a Currency.
	value func() longReal
	// isWhole says that the expression itself is exact, unless it overflows.
	isWhole bool
	// currency is an Extended's value as a Currency, if that is known to be exact.
	currency sem.Expr
	// isOnlyBeside says that the expression counts as a Double, unless it meets one that is precise.
	isOnlyBeside bool
}

func (c *checker) remember(e sem.Expr, form unrounded) sem.Expr {
	if !isBad(e) {
		c.unrounded[e] = form
	}
	return e
}

// isPrecise reports whether a Double would drop some of the digits of e.
func (c *checker) isPrecise(e sem.Expr) bool {
	return e.Type().Kind == sem.Fixed || e.Type() == c.Extended && len(c.unrounded) > 0 && c.unrounded[e].value != nil && !c.unrounded[e].isOnlyBeside
}

func isCurrency(e sem.Expr) bool { return e.Type().Scale > 1 }

// spellsCurrency reports whether e is a real literal that has its exact count of units with it.
func spellsCurrency(e sem.Expr) bool {
	k, isConst := e.(*sem.Const)
	return isConst && k.T.Kind == sem.Real && k.Int != 0 && (k.Int < 0) == (k.Real < 0)
}

// isWhole reports whether e is an exact count of units, or an integer that an Int64 holds.
func (c *checker) isWhole(e sem.Expr) bool {
	if k, isConst := e.(*sem.Const); e.Type().Kind == sem.Integer {
		return c.Int64.Covers(e.Type()) || isConst && c.Int64.Holds(k.Number())
	}
	form, isKnown := c.unrounded[e]
	return e.Type().Kind == sem.Fixed && (!isKnown || form.isWhole)
}

// bitsOfWhole is such a number as an Int64.
func (c *checker) bitsOfWhole(e sem.Expr) sem.Expr {
	if e.Type().Kind == sem.Fixed {
		return retype(e, c.Int64)
	}
	return c.resize(e, c.Int64)
}

// ownLong is any number without rounding, a Currency in units.
func (c *checker) ownLong(e sem.Expr) longReal {
	if form, isKnown := c.unrounded[e]; isKnown {
		return form.value()
	}
	if e.Type().Kind == sem.Fixed {
		e = c.bitsOfWhole(e)
	}
	return c.longOfNumber(e)
}

// longValue is any number without rounding.
func (c *checker) longValue(e sem.Expr) longReal {
	if isCurrency(e) {
		return c.longOperation(token.Slash, c.ownLong(e), longOfInt(c.Currency.Scale))
	}
	return c.ownLong(e)
}

// longUnits is any number in the units of Currency. As in fpc, a real is scaled in its own precision.
func (c *checker) longUnits(e sem.Expr) longReal {
	switch {
	case isCurrency(e):
		return c.ownLong(e)
	case spellsCurrency(e):
		return longOfInt(e.(*sem.Const).Int)
	case c.isNarrowReal(e):
		return c.longOfNumber(c.scaledReal(e))
	}
	return c.longOperation(token.Star, c.ownLong(e), longOfInt(c.Currency.Scale))
}

func (c *checker) isNarrowReal(e sem.Expr) bool {
	return e.Type().Kind == sem.Real && c.unrounded[e].value == nil && !isLiteralNumber(e)
}

func (c *checker) scaledReal(e sem.Expr) sem.Expr {
	return c.realOperation(token.Star, e, typing.RealConst(e.Type(), float64(c.Currency.Scale)))
}

// fromLong makes an expression of a type whose unrounded form is x.
func (c *checker) fromLong(x longReal, t *sem.Type) sem.Expr {
	form := unrounded{value: func() longReal { return x }}
	switch {
	case t.Kind == sem.Fixed && x.constant != nil:
		form.isWhole = x.constant.IsInt()
		return c.remember(c.roundLong(x, t), form)
	case t.Kind == sem.Fixed:
		return c.remember(c.roundLong(x, t), form)
	case t == c.Extended:
		return c.remember(c.longToReal(x, t), form)
	}
	return c.longToReal(x, t)
}

// callInOrder calls a routine of the library for an operator, whose operands are evaluated from left to right.
func (c *checker) callInOrder(name string, args ...sem.Expr) sem.Expr {
	s := c.steps()
	if !sem.CallsNothing(args[0]) && !sem.CallsNothing(args[1]) {
		args[0] = s.keep(args[0])
	}
	return s.yield(c.callRuntime(name, args...))
}

// fixedOperation is arithmetic or a relation of which one operand is precise.
func (c *checker) fixedOperation(op token.Kind, x, y sem.Expr) sem.Expr {
	if isCurrency(x) || isCurrency(y) {
		return c.currencyOperation(op, x, y)
	}
	areWhole := c.isWhole(x) && c.isWhole(y)
	switch {
	case isRelation(op) && areWhole:
		return c.relation(op, c.bitsOfWhole(x), c.bitsOfWhole(y))
	case isRelation(op):
		return c.longRelation(op, c.ownLong(x), c.ownLong(y))
	}
	t, value := c.Comp, func() longReal { return c.longOperation(op, c.ownLong(x), c.ownLong(y)) }
	if x.Type().Kind == sem.Real || y.Type().Kind == sem.Real {
		t = c.Extended
	}
	if areWhole && op != token.Slash {
		return c.wholeOperation(op, x, y, t, value)
	}
	return c.fromLong(value(), t)
}

// wholeOperation adds, subtracts or multiplies counts of units.
func (c *checker) wholeOperation(op token.Kind, x, y sem.Expr, t *sem.Type, value func() longReal) sem.Expr {
	if isLiteralNumber(x) && isLiteralNumber(y) {
		return c.fromLong(value(), t)
	}
	e := c.callInOrder("rtFixed"+operationNames[op], c.bitsOfWhole(x), c.bitsOfWhole(y))
	return c.remember(cast(e, t), unrounded{value: value, isWhole: true})
}

func isLiteralNumber(e sem.Expr) bool {
	_, isConst := e.(*sem.Const)
	return isConst
}

func (c *checker) currencyOperation(op token.Kind, x, y sem.Expr) sem.Expr {
	if op == token.Star || op == token.Slash {
		return c.currencyProduct(op, x, y)
	}
	x, y = c.asAddend(x), c.asAddend(y)
	if isBad(x, y) {
		return c.bad
	}
	areWhole := isCurrency(x) && isCurrency(y) && c.isWhole(x) && c.isWhole(y)
	value := func() longReal { return c.longOperation(op, c.longUnits(x), c.longUnits(y)) }
	switch {
	case isRelation(op) && areWhole:
		return c.relation(op, c.bitsOfWhole(x), c.bitsOfWhole(y))
	case isRelation(op):
		return c.longRelation(op, c.longUnits(x), c.longUnits(y))
	case areWhole:
		return c.wholeOperation(op, x, y, c.Currency, value)
	}
	return c.fromLong(value(), c.Currency)
}

// asAddend makes a Currency of what surely fits one. As in fpc, that rounds a constant.
func (c *checker) asAddend(e sem.Expr) sem.Expr {
	const largest = 9e14
	k, isConst := e.(*sem.Const)
	fits := e.Type().Kind == sem.Integer && e.Type().Size < 8 || c.unrounded[e].currency != nil
	if isConst && e.Type().Kind == sem.Real && !c.isPrecise(e) {
		fits = spellsCurrency(e) || k.Real > -largest && k.Real < largest
	}
	if fits {
		return c.toFixed(e, c.Currency)
	}
	return e
}

// currencyProduct multiplies or divides. The steps of the unrounded form are fpc's, since they decide how a half is rounded.
func (c *checker) currencyProduct(op token.Kind, x, y sem.Expr) sem.Expr {
	if op == token.Star && !isCurrency(x) && (sem.CallsNothing(x) || sem.CallsNothing(y)) {
		x, y = y, x
	}
	if op == token.Star && isCurrency(x) && c.isWhole(x) && !isCurrency(y) && c.isWhole(y) {
		return c.wholeOperation(op, x, y, c.Currency, func() longReal { return c.longOperation(op, c.ownLong(x), c.ownLong(y)) })
	}
	value := func() longReal {
		if op == token.Star && y.Type().Kind == sem.Integer && isLiteralNumber(y) {
			return c.longOperation(op, c.longUnits(x), c.ownLong(y))
		}
		inverse := token.Star + token.Slash - op
		return c.longOperation(inverse, c.longOperation(op, c.longUnits(x), c.longUnits(y)), longOfInt(c.Currency.Scale))
	}
	divisor := y
	if spellsCurrency(y) {
		divisor = typing.OrdinalConst(c.Currency, y.(*sem.Const).Int)
	}
	if !isCurrency(x) || !c.isWhole(x) || !c.isWhole(divisor) || isLiteralNumber(x) && isLiteralNumber(y) {
		return c.fromLong(value(), c.Currency)
	}
	// One operation alone is computed exactly.
	args := []sem.Expr{c.bitsOfWhole(x), c.bitsOfWhole(divisor)}
	if op == token.Slash {
		args = append(args, c.SmallConst(max(divisor.Type().Scale, 1)))
	}
	return c.remember(cast(c.callInOrder("rtCurrency"+operationNames[op], args...), c.Currency), unrounded{value: value})
}

// toFixed converts any number, and rounds it for good.
func (c *checker) toFixed(e sem.Expr, to *sem.Type) sem.Expr {
	from, isConst := e.Type(), isLiteralNumber(e)
	switch exact := c.unrounded[e].currency; {
	case from.Scale == to.Scale:
		return retype(e, to)
	case exact != nil && to.Scale > 1:
		return retype(exact, to)
	case to.Scale == 1 && c.isWhole(e) && !isCurrency(e):
		return retype(c.bitsOfWhole(e), to)
	case to.Scale == 1:
		return c.roundLong(c.longValue(e), to)
	case c.isWhole(e) && !isConst:
		return c.callRuntimeFor(to, "rtFixedMultiply", c.bitsOfWhole(e), c.SmallConst(to.Scale))
	case c.isNarrowReal(e):
		return c.callRuntimeFor(to, "rtFixedOfReal", c.scaledReal(e))
	}
	return c.roundLong(c.longUnits(e), to)
}

// fixedToReal keeps all the digits of an Extended for the next operation.
func (c *checker) fixedToReal(e sem.Expr, to *sem.Type) sem.Expr {
	if !c.isWhole(e) || isLiteralNumber(e) {
		return c.fromLong(c.longValue(e), to)
	}
	form, real := unrounded{value: func() longReal { return c.longValue(e) }}, c.bitsOfWhole(e)
	if isCurrency(e) {
		form.currency, real = e, c.callRuntime("rtCurrencyToReal", real)
	}
	real = c.toReal(real, to)
	if to == c.Extended {
		c.remember(real, form)
	}
	return real
}

// negatedFixed is -e for a precise number.
func (c *checker) negatedFixed(e sem.Expr) sem.Expr {
	value := func() longReal { return c.longFunction("Negate", c.ownLong(e)) }
	if c.isWhole(e) {
		return c.wholeOperation(token.Minus, c.SmallConst(0), e, e.Type(), value)
	}
	return c.fromLong(value(), e.Type())
}

// preciseFunction is Abs, Int or Frac of a precise number, which is an Extended.
func (c *checker) preciseFunction(name string, e sem.Expr) sem.Expr {
	result := c.fromLong(c.longFunction(name, c.longValue(e)), c.Extended)
	if exact := c.unrounded[e].currency; exact != nil {
		e = exact
	}
	if !isCurrency(e) || !c.isWhole(e) || isLiteralNumber(e) {
		return result
	}
	units, scale, form := c.bitsOfWhole(e), typing.OrdinalConst(c.Int64, c.Currency.Scale), c.unrounded[result]
	switch name {
	case "Abs":
		units = c.builtin(sem.Abs, c.Int64, units)
	case "Int":
		units = c.wrapping(token.Star, c.wrapping(token.Div, units, scale), scale)
	default:
		units = c.wrapping(token.Mod, units, scale)
	}
	form.currency = cast(units, c.Currency)
	return c.remember(result, form)
}

// fractionOfLiteral lets the call Frac(k) equal the Frac of a Currency that has k's value.
func (c *checker) fractionOfLiteral(call, k sem.Expr) sem.Expr {
	return c.remember(call, unrounded{value: func() longReal { return c.longFunction("Frac", c.longOfNumber(k)) }, isOnlyBeside: true})
}

// preciseToInteger is Trunc or Round.
func (c *checker) preciseToInteger(name string, e sem.Expr) sem.Expr {
	switch {
	case c.isWhole(e) && !isCurrency(e):
		return c.bitsOfWhole(e)
	case c.isWhole(e) && name == "Trunc":
		return c.wrapping(token.Div, c.bitsOfWhole(e), typing.OrdinalConst(c.Int64, c.Currency.Scale))
	case c.isWhole(e) && !isLiteralNumber(e):
		return c.callRuntime("rtCurrencyMultiply", c.bitsOfWhole(e), c.SmallConst(1))
	case name == "Trunc":
		return c.roundLong(c.longFunction("Int", c.longValue(e)), c.Int64)
	}
	return c.roundLong(c.longValue(e), c.Int64)
}
