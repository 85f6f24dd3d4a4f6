package lower

import (
	"pxx/frontend/pascal/sem"
	"pxx/frontend/pascal/token"
	"pxx/ir"
)

// Operators and conversions on scalars, with their checks of range and overflow.

// isUnsigned reports whether values of type t compare and divide without a sign. Narrow ones may do either.
func isUnsigned(t *sem.Type) bool { return t.Unsigned && t.Size >= 4 || t.IsAddress() }

// normalize restores the extension of a narrow value.
func (f *function) normalize(t *sem.Type, v ir.Value) ir.Value {
	if mem := f.scalarType(t); mem.IsNarrow() {
		return f.Extend(ir.I32, mem, v)
	}
	return v
}

// operands evaluates x and y. As in fpc, a plain variable on the left is read after a call on the right.
func (f *function) operands(x, y sem.Expr) (ir.Value, ir.Value) {
	if isVariableRead(x) && !sem.CallsNothing(y) {
		right := f.value(y)
		return f.value(x), right
	}
	left := f.value(x)
	return left, f.value(y)
}

func isVariableRead(e sem.Expr) bool {
	if widened, isConvert := e.(*sem.Convert); isConvert && !widened.Checked {
		e = widened.X
	}
	return staysInPlace(e)
}

// staysInPlace reports whether e is a variable that no call can move, as one might by changing an index or a pointer.
func staysInPlace(e sem.Expr) bool {
	switch e := e.(type) {
	case *sem.VarRef:
		return true
	case *sem.Cast:
		return staysInPlace(e.X)
	case *sem.Deref:
		return isOutOfReach(e.X)
	case *sem.FieldRef:
		return e.X.Type().Kind == sem.Class && isOutOfReach(e.X) || e.X.Type().Kind != sem.Class && staysInPlace(e.X)
	case *sem.Index:
		return !e.X.Type().IsAddress() && staysInPlace(e.X) && isOutOfReach(e.Index)
	}
	return false
}

// isOutOfReach reports whether e is a constant, or a local variable that only its own routine names.
func isOutOfReach(e sem.Expr) bool {
	switch e := e.(type) {
	case *sem.Const:
		return true
	case *sem.Convert:
		return isOutOfReach(e.X)
	case *sem.VarRef:
		return e.Var.Routine != nil && (!e.Var.Captured || !e.Var.Modified)
	}
	return false
}

func (f *function) unary(e *sem.Unary) ir.Value {
	if e.Op == token.Minus {
		return f.Unary(ir.FNeg, f.value(e.X))
	}
	return f.normalize(e.T, f.Unary(ir.Not, f.value(e.X)))
}

var integerOps = map[token.Kind][2]ir.Op{
	token.Plus: {ir.Add, ir.Add}, token.Minus: {ir.Sub, ir.Sub}, token.Star: {ir.Mul, ir.Mul},
	token.Div: {ir.DivS, ir.DivU}, token.Mod: {ir.RemS, ir.RemU},
	token.And: {ir.And, ir.And}, token.Or: {ir.Or, ir.Or}, token.Xor: {ir.Xor, ir.Xor},
	token.Shl: {ir.Shl, ir.Shl}, token.Shr: {ir.ShrU, ir.ShrU},
}

func (f *function) binary(e *sem.Binary) ir.Value {
	x, y := f.operands(e.X, e.Y)
	switch e.T.Kind {
	case sem.Set:
		return f.combineWords(e.Op, x, y)
	case sem.Real:
		op := [...]ir.Op{ir.FAdd, ir.FSub, ir.FMul, ir.FDiv}[e.Op-token.Plus]
		return f.observed(func() ir.Value { return f.Binary(op, x, y) })
	}
	op := integerOps[e.Op][0]
	if e.T.Unsigned {
		op = integerOps[e.Op][1]
	}
	if op.IsDivision() && !f.module.Layout.DivideTraps {
		f.require(f.CompareInt(ir.Ne, y, 0), "rtDivisionByZero")
	}
	result := f.Binary(op, x, y)
	if e.Checked {
		f.require(f.fits(op, e.T.Unsigned, x, y, result), "rtOverflowError")
	}
	if op >= ir.And && op <= ir.Xor {
		return result
	}
	return f.normalize(e.T, result)
}

// fits tests that result is the exact value of x op y.
func (f *function) fits(op ir.Op, unsigned bool, x, y, result ir.Value) ir.Value {
	switch {
	case op == ir.Mul && unsigned:
		return f.CompareInt(ir.Eq, f.Binary(ir.MulHighU, x, y), 0)
	case op == ir.Mul:
		return f.Compare(ir.Eq, f.Binary(ir.MulHighS, x, y), f.BinaryInt(ir.ShrS, result, f.TypeOf(x).Bits()-1))
	case op == ir.Add && unsigned:
		return f.Compare(ir.AboveEq, result, x)
	case unsigned:
		return f.Compare(ir.AboveEq, x, y)
	case op == ir.Sub:
		x, result = result, x
	}
	// A sum has overflowed if its sign differs from those of both terms.
	return f.CompareInt(ir.Ge, f.Binary(ir.And, f.Binary(ir.Xor, x, result), f.Binary(ir.Xor, y, result)), 0)
}

func (f *function) abs(x ir.Value) ir.Value {
	if f.TypeOf(x).IsFloat() {
		return f.Unary(ir.FAbs, x)
	}
	return f.Select(f.CompareInt(ir.Lt, x, 0), f.Unary(ir.Neg, x), x)
}

func (f *function) compare(e *sem.Compare) ir.Value {
	t := e.X.Type()
	if t.Kind == sem.Set {
		return f.compareSets(e)
	}
	cond := [...]ir.Cond{ir.Eq, ir.Ne, ir.Lt, ir.Le, ir.Gt, ir.Ge}[e.Op-token.Equal]
	if isUnsigned(t) {
		cond = cond.Unsigned()
	}
	x, y := f.operands(e.X, e.Y)
	return f.Compare(cond, x, y)
}

func (f *function) convert(e *sem.Convert) ir.Value {
	if e.T.Kind == sem.Set {
		return f.Load(f.scalarType(e.T), f.convertSet(e), 0)
	}
	from, to, x := e.X.Type(), f.scalarType(e.T), f.value(e.X)
	switch {
	case from.Kind == sem.Real && from.Size == e.T.Size:
		return x
	case from.Kind == sem.Real:
		return f.observed(func() ir.Value { return f.Convert(ir.FloatCast, to, x) })
	case to.IsFloat() && isUnsigned(from):
		return f.UnsignedToFloat(to, x)
	case to.IsFloat():
		return f.Convert(ir.IntToFloat, to, x)
	case e.Checked:
		f.require(f.inRange(x, from, e.T.Min(), e.T.Max()), "rtRangeError")
	}
	x = f.ResizeInt(to.Promoted(), x, !isUnsigned(from))
	if from.Size < e.T.Size && (from.Unsigned || !e.T.Unsigned) || f.scalarType(from) == to {
		return x
	}
	return f.normalize(e.T, x)
}

// inRange tests whether x, a value of an ordinal type, lies between two numbers.
func (f *function) inRange(x ir.Value, t *sem.Type, low, high sem.Number) ir.Value {
	// What the storage can hold counts, not what the type promises.
	least, most := t.StorageBounds()
	if low.Less(least) {
		low = least
	}
	if most.Less(high) {
		high = most
	}
	switch {
	case high.Less(low):
		return f.Zero(ir.I32)
	case low == least && high == most:
		return f.Int(ir.I32, 1)
	case low == high:
		return f.CompareInt(ir.Eq, x, low.Bits())
	}
	return f.CompareInt(ir.BelowEq, f.BinaryInt(ir.Add, x, -low.Bits()), high.Sub(low).Bits())
}

// checkClass gives an instance back if it is one of the class, or nil.
func (f *function) checkClass(instance ir.Value, class *sem.Type) ir.Value {
	return f.runtime("rtAs", instance, f.SymAddr(f.vmtSymbol(class)))
}

func (f *function) cast(e *sem.Cast) ir.Value {
	if e.Checked {
		return f.checkClass(f.value(e.X), e.T)
	}
	from, to := f.scalarType(e.X.Type()), f.scalarType(e.T)
	if from.Size() != to.Size() {
		return f.Load(to, f.address(e), 0)
	}
	switch x := f.value(e.X); {
	case from == to:
		return x
	case from.IsFloat() != to.IsFloat():
		return f.Convert(ir.BitCast, to, x)
	default:
		return f.normalize(e.T, x)
	}
}
