package check

import (
	"pxx/frontend/c/sem"
	"pxx/ir"
)

// To gcc a bit-field that is wider than an int has an integer type of its own width, in which arithmetic wraps.
// The result of such arithmetic keeps the field as its Member.

// bitFieldOf gives the bit-field whose type a value has, or nil.
func bitFieldOf(e *sem.Expr) *sem.Member {
	for e.Op == sem.Comma {
		e = e.Y
	}
	if e.Op == sem.Assign || e.Op == sem.Modify || e.Op == sem.PostModify || e.Op == sem.Old {
		e = e.X
	}
	if e.IsBitField() || e.Op == sem.Operate {
		return e.Member
	}
	return nil
}

// wideField gives the bit-field in whose type an operation on these operands is done, or nil.
func (c *Checker) wideField(operands ...*sem.Expr) (widest *sem.Member) {
	for _, e := range operands {
		switch m := bitFieldOf(e); {
		case m == nil && (e.Type.IsFloat() || e.Type.Size() == 8), m != nil && m.Width == 64:
			return nil
		case m == nil || m.Width <= 32:
		case widest == nil || m.Width > widest.Width || m.Width == widest.Width && !m.Type.Signed:
			widest = m
		}
	}
	return widest
}

// wrapped reduces e to the type of a wide bit-field, if there is one. A signed one does not overflow in a right program.
func (c *Checker) wrapped(e *sem.Expr, field *sem.Member) *sem.Expr {
	if field == nil {
		return e
	}
	mask := int64(-1)
	if !field.Type.Signed {
		mask = 1<<field.Width - 1
	}
	e = c.operate(ir.And, e.Type.Plain, e.Pos, e, c.integer(e.Type.Plain, mask, e.Pos))
	if e.Op == sem.Operate {
		e.Member = field
	}
	return e
}
