package typing

import (
	"pxx/frontend/pascal/sem"
	"pxx/frontend/pascal/token"
)

// The types in which operators compute.

// OperationType is the type in which fpc computes x op y.
func (u *Universe) OperationType(op token.Kind, x, y sem.Expr) *sem.Type {
	a, b := u.IntegerLike(x.Type()), u.IntegerLike(y.Type())
	either := func(t *sem.Type) bool { return a == t || b == t }
	switch op {
	case token.Shl, token.Shr:
		return u.Integer(max(a.Size, 4), a.Unsigned)
	case token.Div, token.Mod:
		for _, t := range [...]*sem.Type{u.QWord, u.NativeUInt} {
			if either(t) && a.Size <= t.Size && b.Size <= t.Size && isNonNegative(x) && isNonNegative(y) {
				return t
			}
		}
		if either(u.QWord) {
			return u.Int64
		}
	case token.And:
		for _, t := range [...]*sem.Type{u.QWord, u.Int64, u.LongWord} {
			if either(t) {
				return t
			}
		}
		return u.CoveringInteger(a, b)
	case token.Or, token.Xor:
		if a.Unsigned == b.Unsigned {
			return u.Integer(max(a.Size, b.Size), a.Unsigned)
		}
	}
	switch {
	case either(u.Int64):
		return u.Int64
	case either(u.QWord):
		return u.QWord
	case either(u.NativeUInt) && (op == token.Minus || !isNonNegative(x) || !isNonNegative(y)):
		return u.Int64
	case either(u.NativeUInt) || a.Unsigned && b.Unsigned && op != token.Minus && op != token.Div && op != token.Mod:
		return u.NativeUInt
	}
	return u.NativeInt
}
