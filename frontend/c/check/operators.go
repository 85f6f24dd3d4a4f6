package check

import (
	"math"
	"math/bits"

	"pxx/frontend/c/sem"
	"pxx/frontend/c/token"
	"pxx/frontend/source"
	"pxx/ir"
)

// operate applies an instruction to x, and to y if that is not nil.
func (c *Checker) operate(code ir.Op, t *sem.Type, pos source.Pos, x, y *sem.Expr) *sem.Expr {
	second := y
	if y == nil {
		second = x
	}
	if x.Op == sem.Const && second.Op == sem.Const {
		if t.IsFloat() {
			return c.float(t, foldFloat(code, x.Float(), second.Float()), pos)
		}
		width := t.Mem().Promoted()
		if n, ok := ir.Evaluate(&ir.Inst{Op: code, Type: width}, width, width.Wrap(x.Int), width.Wrap(second.Int)); ok {
			return c.integer(t, n, pos)
		}
	}
	e := c.node(sem.Operate, t, pos, x, y)
	e.Code = code
	return e
}

const (
	signBit  = 1 << 63
	quietNaN = 0x7FF8 << 48
)

// foldFloat differs from the IR's folding in that nothing traps: 1.0/0 is a constant in C.
func foldFloat(code ir.Op, x, y float64) (result float64) {
	switch code {
	case ir.FNeg:
		return math.Float64frombits(math.Float64bits(x) ^ signBit)
	case ir.FAbs:
		return math.Abs(x)
	case ir.FAdd:
		result = x + y
	case ir.FSub:
		result = x - y
	case ir.FMul:
		result = x * y
	default:
		result = x / y
	}
	if math.IsNaN(result) {
		return math.Float64frombits(quietNaN) // the host's own NaN may have either sign
	}
	return result
}

// Unary checks +x, -x, ~x and !x.
func (c *Checker) Unary(op token.Kind, x *sem.Expr, pos source.Pos) *sem.Expr {
	if op == token.Not {
		return c.Binary(token.Equal, c.Condition(x), c.Truth(false, pos), pos)
	}
	x = c.promote(c.Value(x))
	switch {
	case isBad(x):
		return x
	case op == token.Plus && x.Type.IsArithmetic():
		return c.rvalue(x)
	case op == token.Minus && x.Type.IsFloat():
		return c.operate(ir.FNeg, x.Type.Plain, pos, x, nil)
	case op == token.Minus && x.Type.IsInteger():
		return c.wrapped(c.operate(ir.Neg, x.Type.Plain, pos, x, nil), c.wideField(x))
	case x.Type.IsInteger():
		return c.wrapped(c.operate(ir.Not, x.Type.Plain, pos, x, nil), c.wideField(x))
	}
	return c.fail(pos, "cannot apply %s to %s", op.Quoted(), x.Type.String())
}

// Binary checks x op y.
func (c *Checker) Binary(op token.Kind, x, y *sem.Expr, pos source.Pos) *sem.Expr {
	if op == token.AndAnd || op == token.OrOr {
		return c.logical(op, c.Condition(x), c.Condition(y), pos)
	}
	x, y = c.Value(x), c.Value(y)
	a, b := x.Type, y.Type
	switch {
	case isBad(x) || isBad(y):
		return c.bad(pos)
	case (op == token.ShiftLeft || op == token.ShiftRight) && a.IsInteger() && b.IsInteger():
		x = c.promote(x)
		return c.wrapped(c.operate(op.IntOp(x.Type.Signed), x.Type.Plain, pos, x, c.convert(y, c.Int)), c.wideField(x))
	case a.IsArithmetic() && b.IsArithmetic():
		t, field := c.Common(c.promotedType(x), c.promotedType(y)), c.wideField(x, y)
		if field != nil {
			t = c.Promoted(field.Type)
		}
		x, y = c.wrapped(c.convert(x, t), field), c.wrapped(c.convert(y, t), field)
		if op.IsComparison() {
			return c.compare(op.Cond(t.Signed), x, y, pos)
		} else if t.IsInteger() {
			return c.wrapped(c.operate(op.IntOp(t.Signed), t, pos, x, y), field)
		} else if op.FloatOp() != ir.Invalid {
			return c.operate(op.FloatOp(), t, pos, x, y)
		}
	case a.IsFloat() || b.IsFloat() || !a.IsScalar() || !b.IsScalar():
	case op.IsComparison():
		return c.comparePointers(op, x, y, pos)
	case (op == token.Plus || op == token.Minus) && b.IsInteger():
		return c.advance(op, x, y, pos)
	case op == token.Plus && a.IsInteger():
		return c.advance(op, y, x, pos)
	case op == token.Minus && a.Kind == sem.Pointer && sem.Similar(a.Elem, b.Elem):
		return c.distance(x, y, pos)
	}
	return c.fail(pos, "cannot apply %s to %s and %s", op.Quoted(), a.String(), b.String())
}

func (c *Checker) compare(cond ir.Cond, x, y *sem.Expr, pos source.Pos) *sem.Expr {
	switch {
	case x.Op != sem.Const || y.Op != sem.Const:
		e := c.node(sem.Compare, c.Int, pos, x, y)
		e.Cond = cond
		return e
	case !x.Type.IsFloat():
		return c.Truth(cond.Holds(x.Int, y.Int), pos)
	case x.Float() < y.Float():
		return c.Truth(cond.Holds(0, 1), pos)
	case x.Float() > y.Float():
		return c.Truth(cond.Holds(1, 0), pos)
	case x.Float() == y.Float():
		return c.Truth(cond.Holds(0, 0), pos)
	}
	return c.Truth(cond == ir.Ne, pos)
}

func (c *Checker) comparePointers(op token.Kind, x, y *sem.Expr, pos source.Pos) *sem.Expr {
	t := x.Type
	if t.Kind != sem.Pointer {
		t = y.Type
	}
	if isNull(y) && c.isNeverNull(x) {
		return c.Truth(op.Cond(false).Holds(1, 0), pos)
	}
	if !isNull(x) && !isNull(y) && (x.Type.Kind != y.Type.Kind || !pointsAlike(x.Type, y.Type)) {
		c.log.Warnf(pos, "comparing %s with %s needs a cast", x.Type.String(), y.Type.String())
	}
	return c.compare(op.Cond(false), c.convert(x, t), c.convert(y, t), pos)
}

// stride is the size of what a pointer points to, as a ptrdiff_t.
func (c *Checker) stride(pointer *sem.Expr, pos source.Pos) *sem.Expr {
	return c.convert(c.SizeOf(pointer.Type.Elem, pos), c.PtrdiffT)
}

func (c *Checker) advance(op token.Kind, pointer, count *sem.Expr, pos source.Pos) *sem.Expr {
	bytes := c.convert(count, c.PtrdiffT)
	if stride := c.stride(pointer, pos); stride.Op != sem.Const || stride.Int != 1 {
		bytes = c.operate(ir.Mul, c.PtrdiffT, pos, bytes, stride)
	}
	return c.operate(op.IntOp(true), pointer.Type.Plain, pos, pointer, bytes)
}

func (c *Checker) distance(x, y *sem.Expr, pos source.Pos) *sem.Expr {
	bytes, stride := c.operate(ir.Sub, c.PtrdiffT, pos, x, y), c.stride(x, pos)
	if base, offset, ok := bytes.StaticValue(c.PtrdiffT.Size()); ok && base == nil {
		bytes = c.integer(c.PtrdiffT, offset, pos)
	}
	if stride.Op == sem.Const && stride.Int > 0 {
		return c.divideExactly(bytes, stride.Int)
	}
	return c.operate(ir.DivS, c.PtrdiffT, pos, bytes, stride)
}

// divideExactly divides a multiple of n: it shifts out the twos, and multiplies by the inverse of the rest.
func (c *Checker) divideExactly(x *sem.Expr, n int64) *sem.Expr {
	twos := bits.TrailingZeros64(uint64(n))
	odd := n >> twos
	inverse := odd // right in 3 bits, and each of Newton's steps doubles that
	for range 5 {
		inverse *= 2 - odd*inverse
	}
	x = c.operate(ir.ShrS, x.Type, x.Pos, x, c.integer(c.Int, int64(twos), x.Pos))
	return c.operate(ir.Mul, x.Type, x.Pos, x, c.integer(x.Type, inverse, x.Pos))
}

func (c *Checker) logical(op token.Kind, x, y *sem.Expr, pos source.Pos) *sem.Expr {
	switch {
	case isBad(x) || isBad(y):
		return c.bad(pos)
	case x.Op == sem.Const && x.IsTrue() == (op == token.OrOr):
		return c.Truth(x.IsTrue(), pos)
	case x.Op == sem.Const && y.Op == sem.Const:
		return c.Truth(y.IsTrue(), pos)
	case op == token.AndAnd:
		return c.node(sem.AndAlso, c.Int, pos, x, y)
	}
	return c.node(sem.OrElse, c.Int, pos, x, y)
}

// once lets a value be used several times. Its first use must come before the others on every path.
func (c *Checker) once(e *sem.Expr) *sem.Expr {
	e = c.Value(e)
	if e.Op == sem.Const || isBad(e) {
		return e
	}
	if e.IsBitField() {
		e = c.promote(e)
	}
	return c.node(sem.Once, e.Type.Plain, e.Pos, e, nil)
}

// Conditional checks cond ? x : y. Without x, the condition stands for it.
func (c *Checker) Conditional(cond, x, y *sem.Expr, pos source.Pos) *sem.Expr {
	if x == nil {
		cond = c.once(cond)
		x = cond
	}
	cond, x, y = c.Condition(cond), c.Value(x), c.Value(y)
	if isBad(cond) || isBad(x) || isBad(y) {
		return c.bad(pos)
	}
	t := c.conditionalType(x, y, pos)
	if t == nil {
		return c.fail(pos, "the branches of '?' have the types %s and %s", x.Type.String(), y.Type.String())
	}
	x, y = c.convert(x, t), c.convert(y, t)
	if cond.Op == sem.Const && cond.IsTrue() {
		return c.rvalue(x)
	} else if cond.Op == sem.Const {
		return c.rvalue(y)
	}
	e := c.node(sem.Choose, t.Plain, pos, cond, x)
	e.Z = y
	return e
}

func (c *Checker) conditionalType(x, y *sem.Expr, pos source.Pos) *sem.Type {
	if y.Type.Kind == sem.Pointer && (x.Type.Kind != sem.Pointer || isNull(x)) {
		x, y = y, x
	}
	switch a, b := x.Type, y.Type; {
	case a.IsArithmetic() && b.IsArithmetic():
		return c.Common(c.promotedType(x), c.promotedType(y))
	case a.Kind == sem.Void || b.Kind == sem.Void:
		return c.Basic[sem.Void]
	case a.IsRecord() && sem.Similar(a, b), a.Kind == sem.Pointer && isNull(y):
		return a
	case a.Kind == sem.Pointer && b.IsInteger():
		c.log.Warnf(pos, "the branches of '?' mix a pointer and an integer")
		return a
	case a.Kind == sem.Pointer && b.Kind == sem.Pointer:
		elem := c.Basic[sem.Void]
		if sem.Similar(a.Elem, b.Elem) {
			elem = composite(a.Elem, b.Elem)
		} else if !pointsAlike(a, b) {
			c.log.Warnf(pos, "the branches of '?' have the types %s and %s", a.String(), b.String())
		}
		return c.PointerTo(elem.Qualified(a.Elem.Qualifiers | b.Elem.Qualifiers))
	}
	return nil
}

// Comma checks x, y.
func (c *Checker) Comma(x, y *sem.Expr) *sem.Expr {
	y = c.Value(y)
	return c.node(sem.Comma, y.Type.Plain, y.Pos, c.Value(x), y)
}

// modifiable reports whether x may be assigned to, and says why not.
func (c *Checker) modifiable(x *sem.Expr, pos source.Pos) bool {
	switch t := x.Type; {
	case t.Kind == sem.Array:
		c.log.Errorf(pos, "cannot assign to an array")
	case isBad(c.Value(x)):
	case !x.IsLvalue() || !t.IsComplete():
		c.log.Errorf(pos, "cannot assign to this expression: it is not an lvalue")
	case t.Is(sem.ConstQualified) || t.IsRecord() && t.Record.HasConst:
		c.log.Errorf(pos, "cannot assign to a read-only location of type %s", t.String())
	default:
		return true
	}
	return false
}

// Assign checks x = y.
func (c *Checker) Assign(x, y *sem.Expr, pos source.Pos) *sem.Expr {
	if !c.modifiable(x, pos) {
		return c.bad(pos)
	}
	return c.node(sem.Assign, x.Type.Plain, pos, x, c.assignable(y, x.Type))
}

// Modify checks x op= y.
func (c *Checker) Modify(op token.Kind, x, y *sem.Expr, pos source.Pos) *sem.Expr {
	y = c.once(y)
	return c.update(x, y, pos, func(old *sem.Expr) *sem.Expr { return c.Binary(op, old, y, pos) })
}

// update stores in x what compute makes of its old value. The operand is evaluated before that is read.
func (c *Checker) update(x, operand *sem.Expr, pos source.Pos, compute func(old *sem.Expr) *sem.Expr) *sem.Expr {
	if !c.modifiable(x, pos) {
		return c.bad(pos)
	}
	if t := x.Type; t.Is(sem.Atomic) && (!t.IsScalar() || t.Size() > 8 || x.IsBitField()) {
		return c.Unsupported(pos, "an atomic change of "+t.Plain.String())
	}
	old := c.node(sem.Old, x.Type.Plain, pos, x, nil)
	e := c.node(sem.Modify, x.Type.Plain, pos, x, c.assignable(compute(old), x.Type))
	e.Z, e.Args = operand, []*sem.Expr{old}
	return e
}

// Step checks ++ and --.
func (c *Checker) Step(op token.Kind, x *sem.Expr, postfix bool, pos source.Pos) *sem.Expr {
	operator := token.Plus
	if op == token.Decrement {
		operator = token.Minus
	}
	e := c.Modify(operator, x, c.integer(c.Int, 1, pos), pos)
	if postfix && e.Op == sem.Modify {
		e.Op = sem.PostModify
	}
	return e
}
