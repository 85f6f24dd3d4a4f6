package check

import (
	"math"

	"pxx/frontend/c/sem"
	"pxx/frontend/source"
)

// Value uses e as an operand: an array or a function becomes a pointer.
func (c *Checker) Value(e *sem.Expr) *sem.Expr {
	switch t := e.Type; {
	case t.Kind == sem.Array && e.Op == sem.Select && e.Member.Align < t.Align():
		return c.address(e, c.PointerTo(t.Elem.Aligned(e.Member.Align))) // it is in a packed struct
	case t.Kind == sem.Array:
		return c.address(e, c.PointerTo(t.Elem))
	case t.Kind == sem.Function:
		return c.address(e, c.PointerTo(t))
	case t.Kind == sem.Exotic:
		return c.Unsupported(e.Pos, "computing with "+t.Name)
	case t.IsRecord() && !t.Record.Complete:
		return c.fail(e.Pos, "a value cannot have the incomplete type %s", t.String())
	case c.staticInit && t.IsScalar() && e.IsLvalue():
		return c.knownValue(e)
	}
	return e
}

// knownValue gives the initial value of a constant variable, which gcc allows in the initializers of others.
func (c *Checker) knownValue(e *sem.Expr) *sem.Expr {
	o, offset, ok := e.StaticAddress(c.SizeT.Size())
	if e.Op == sem.Var {
		o, ok = e.Object, true
	}
	if !ok || o == nil || e.IsBitField() || e.Type.Is(sem.Volatile) {
		return e
	}
	if o.IsString && e.Type.Size() == 1 && offset >= 0 && offset < int64(len(o.Text)) {
		return c.integer(e.Type.Plain, int64(o.Text[offset]), e.Pos)
	}
	for i := len(o.Inits) - 1; i >= 0 && o.Type.Is(sem.ConstQualified); i-- {
		if init := o.Inits[i]; init.Offset == offset && init.Value != nil && sem.Similar(init.Type, e.Type) {
			return init.Value
		}
	}
	return e
}

// address gives the address of e the pointer type t.
func (c *Checker) address(e *sem.Expr, t *sem.Type) *sem.Expr {
	if e.Op == sem.Deref {
		return c.rvalue(c.convert(e.X, t))
	}
	if base, offset, ok := e.StaticAddress(t.Size()); ok && base == nil {
		return c.integer(t, offset, e.Pos)
	}
	if e.Op == sem.Var {
		e.Object.IsAddressed = true
	}
	return c.node(sem.AddressOf, t, e.Pos, e, nil)
}

// rvalue hides that e designates an object.
func (c *Checker) rvalue(e *sem.Expr) *sem.Expr {
	if e.IsLvalue() || e.Op == sem.Select {
		return c.node(sem.Convert, e.Type.Plain, e.Pos, e, nil)
	}
	return e
}

func (c *Checker) integer(t *sem.Type, n int64, pos source.Pos) *sem.Expr {
	e := c.node(sem.Const, t, pos, nil, nil)
	e.Int = t.Wrap(n)
	return e
}

func (c *Checker) float(t *sem.Type, x float64, pos source.Pos) *sem.Expr {
	e := c.node(sem.Const, t, pos, nil, nil)
	if t.Kind == sem.Float && !math.IsNaN(x) {
		x = float64(float32(x))
	}
	e.Int = int64(math.Float64bits(x))
	return e
}

// Truth is the int 1 or 0.
func (c *Checker) Truth(holds bool, pos source.Pos) *sem.Expr {
	if holds {
		return c.integer(c.Int, 1, pos)
	}
	return c.integer(c.Int, 0, pos)
}

// convert changes the type of a value. The conversion must be a possible one.
func (c *Checker) convert(e *sem.Expr, t *sem.Type) *sem.Expr {
	t = t.Plain
	switch {
	case e.Type.Plain == t || isBad(e):
		return e
	case e.Op == sem.Const && t.IsScalar():
		return c.convertConstant(e, t)
	case t.Kind == sem.Bool && c.isNeverNull(e):
		return c.integer(t, 1, e.Pos)
	}
	return c.node(sem.Convert, t, e.Pos, e, nil)
}

func (c *Checker) isNeverNull(e *sem.Expr) bool {
	if !c.staticInit || e.Type.Kind != sem.Pointer {
		return false
	}
	base, _, ok := e.StaticValue(e.Type.Size())
	return ok && base != nil && !base.Has(sem.Weak)
}

func (c *Checker) convertConstant(e *sem.Expr, t *sem.Type) *sem.Expr {
	switch from := e.Type; {
	case t.Kind == sem.Bool:
		return c.integer(t, c.Truth(e.IsTrue(), e.Pos).Int, e.Pos)
	case from.IsFloat() && t.IsFloat():
		return c.float(t, e.Float(), e.Pos)
	case from.IsFloat():
		return c.integer(t, saturate(e.Float(), t), e.Pos)
	case t.Kind == sem.Float && from.Signed:
		return c.float(t, float64(float32(e.Int)), e.Pos)
	case t.Kind == sem.Float:
		return c.float(t, float64(float32(uint64(e.Int))), e.Pos)
	case t.IsFloat() && from.Signed:
		return c.float(t, float64(e.Int), e.Pos)
	case t.IsFloat():
		return c.float(t, float64(uint64(e.Int)), e.Pos)
	}
	return c.integer(t, e.Int, e.Pos)
}

// greatest is the greatest value of an integer type.
func greatest(t *sem.Type) uint64 {
	if t.Signed {
		return 1<<(8*t.Size()-1) - 1
	}
	return ^uint64(0) >> (64 - 8*t.Size())
}

// saturate truncates x. Out of range it gives the nearest bound, as gcc does with constants.
func saturate(x float64, t *sem.Type) int64 {
	most, least := greatest(t), int64(0)
	if t.Signed {
		least = ^int64(most)
	}
	switch {
	case math.IsNaN(x):
		return 0
	case x <= float64(least):
		return least
	case x >= float64(most):
		return int64(most)
	case x >= 1<<63:
		return int64(x-1<<63) + math.MinInt64
	}
	return int64(x)
}

// promotedType is the type of a value after the integer promotions, which go by a bit-field's width.
func (c *Checker) promotedType(e *sem.Expr) *sem.Type {
	if field := bitFieldOf(e); field != nil && field.Width <= 32 {
		return c.Integer(4, field.Width < 32 || field.Type.Signed)
	}
	return c.Promoted(e.Type)
}

func (c *Checker) promote(e *sem.Expr) *sem.Expr { return c.convert(e, c.promotedType(e)) }

// Cast checks (t) e.
func (c *Checker) Cast(t *sem.Type, e *sem.Expr, pos source.Pos) *sem.Expr {
	e = c.Value(e)
	switch from := e.Type; {
	case isBad(e) || t.Kind == sem.Bad:
		return c.bad(pos)
	case t.Kind == sem.Exotic:
		return c.Unsupported(pos, "computing with "+t.Name)
	case t.Kind == sem.Void || t.IsRecord() && sem.Similar(t, from),
		t.IsArithmetic() && from.IsArithmetic(), t.IsScalar() && from.IsScalar() && !t.IsFloat() && !from.IsFloat():
		if e.Op == sem.Const || e.Type.Plain != t.Plain {
			return c.convert(e, t)
		}
		return c.node(sem.Convert, t.Plain, pos, e, nil)
	case t.Kind == sem.Union:
		for _, m := range t.Record.Members {
			if m.Width == 0 && sem.Similar(m.Type, from) {
				literal := c.node(sem.Literal, t, pos, nil, nil)
				literal.Object = &sem.Object{Type: t, Initialized: true, Inits: []sem.Init{{Type: m.Type, Value: e}}}
				return literal
			}
		}
	}
	return c.fail(pos, "cannot cast %s to %s", e.Type.String(), t.String())
}

func isNull(e *sem.Expr) bool {
	t := e.Type
	return e.Op == sem.Const && e.Int == 0 &&
		(t.IsInteger() || t.Kind == sem.Pointer && t.Elem.Kind == sem.Void && t.Elem.Qualifiers == 0)
}

// assignable converts e as if it were assigned to a t. What gcc only warns of is a warning here too.
func (c *Checker) assignable(e *sem.Expr, t *sem.Type) *sem.Expr {
	e = c.Value(e)
	switch from := e.Type; {
	case isBad(e) || t.Kind == sem.Bad:
		return c.bad(e.Pos)
	case t.Kind == sem.Exotic:
		return c.Unsupported(e.Pos, "computing with "+t.Name)
	case t.IsArithmetic() && from.IsArithmetic(), t.Kind == sem.Bool && from.Kind == sem.Pointer:
	case t.IsRecord() && sem.Similar(t, from), t.Kind == sem.Pointer && isNull(e):
	case t.Kind == sem.Pointer && from.Kind == sem.Pointer:
		if !pointsAlike(t, from) {
			c.log.Warnf(e.Pos, "converting %s to the incompatible pointer type %s", from.String(), t.String())
		} else if from.Elem.Qualifiers&^t.Elem.Qualifiers != 0 && t.Elem.Kind != sem.Function {
			c.log.Warnf(e.Pos, "converting %s to %s discards a qualifier", from.String(), t.String())
		}
	case t.Kind == sem.Pointer && from.IsInteger(), t.IsInteger() && from.Kind == sem.Pointer:
		c.log.Warnf(e.Pos, "converting %s to %s needs a cast", from.String(), t.String())
	default:
		return c.fail(e.Pos, "cannot convert %s to %s", from.String(), t.String())
	}
	return c.convert(e, t)
}

// pointsAlike reports whether two pointer types mix without a warning. Qualifiers and signs do not count.
func pointsAlike(a, b *sem.Type) bool {
	p, q := a.Elem, b.Elem
	for p.Kind == sem.Array && q.Kind == sem.Array && p.Len == q.Len {
		p, q = p.Elem, q.Elem
	}
	return p.Kind == sem.Void || q.Kind == sem.Void || sem.Similar(p, q) ||
		p.IsInteger() && q.IsInteger() && max(p.Kind, sem.SChar)/2 == max(q.Kind, sem.SChar)/2
}

// Condition checks a value that is compared with zero.
func (c *Checker) Condition(e *sem.Expr) *sem.Expr {
	e = c.Value(e)
	if !e.Type.IsScalar() && !isBad(e) {
		return c.fail(e.Pos, "a condition must be a number or a pointer, not %s", e.Type.String())
	}
	if c.isNeverNull(e) {
		return c.Truth(true, e.Pos)
	}
	return e
}

// Constant gives the value of an integer constant expression. If e is none, it reports that and gives 1.
func (c *Checker) Constant(e *sem.Expr) int64 {
	if e.Op == sem.Const && e.Type.IsInteger() {
		return e.Int
	}
	if !isBad(e) {
		c.log.Errorf(e.Pos, "expected an integer constant")
	}
	return 1
}
