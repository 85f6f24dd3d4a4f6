package typing

import (
	"math"

	"pxx/frontend/pascal/sem"
	"pxx/frontend/pascal/token"
)

// Constants, and the operations on them that need no diagnostics.

// OrdinalConst is the constant of an ordinal or address type that has these bits.
func OrdinalConst(t *sem.Type, bits int64) *sem.Const {
	return &sem.Const{Typed: sem.Typed{T: t}, Int: bits}
}

// NumberConst is an integer constant of the smallest type that holds it.
func (u *Universe) NumberConst(n sem.Number) *sem.Const {
	return OrdinalConst(u.SmallestInteger(n, n), n.Bits())
}

// SmallConst is NumberConst for an int64.
func (u *Universe) SmallConst(n int64) *sem.Const { return u.NumberConst(sem.NumberOf(n)) }

// NativeConst is a constant of the size of a pointer.
func (u *Universe) NativeConst(n int64) *sem.Const { return OrdinalConst(u.NativeInt, n) }

// BooleanConst is True or False.
func (u *Universe) BooleanConst(holds bool) *sem.Const {
	if holds {
		return OrdinalConst(u.Boolean, 1)
	}
	return OrdinalConst(u.Boolean, 0)
}

// RealConst rounds x to the type.
func RealConst(t *sem.Type, x float64) *sem.Const {
	if t.Size == 4 {
		x = float64(float32(x))
	}
	return &sem.Const{Typed: sem.Typed{T: t}, Real: x}
}

// TextConst takes text that is in the encoding of t already.
func TextConst(t *sem.Type, text string) *sem.Const {
	return &sem.Const{Typed: sem.Typed{T: t}, Text: text}
}

// IsLiteral reports whether e is a constant string or character.
func IsLiteral(e sem.Expr) bool {
	_, isConst := e.(*sem.Const)
	return isConst && (e.Type().IsString() || e.Type().Kind == sem.Char)
}

// IsExactSingle reports whether e is a real constant that a Single holds, which fpc then takes it for.
func IsExactSingle(e sem.Expr) bool {
	k, isConst := e.(*sem.Const)
	return isConst && k.T.Kind == sem.Real && math.Abs(k.Real) <= math.MaxFloat32 && float64(float32(k.Real)) == k.Real
}

func isNonNegative(e sem.Expr) bool {
	k, isConst := e.(*sem.Const)
	return e.Type().Unsigned || isConst && k.Int >= 0
}

// RelationHolds applies a relation to the sign of a difference.
func RelationHolds(op token.Kind, order int) bool {
	return [...]bool{order == 0, order != 0, order < 0, order <= 0, order > 0, order >= 0}[op-token.Equal]
}

// CompareNumbers gives -1, 0 or 1.
func CompareNumbers(a, b sem.Number) int { return rankIf(a.Less(b), -1, rankIf(b.Less(a), 1, 0)) }

// FoldIntegers computes exactly. The divisor of Div and Mod is not 0.
func FoldIntegers(op token.Kind, a, b sem.Number) sem.Number {
	x, y := a.Bits(), b.Bits()
	var bits int64
	switch op {
	case token.Plus:
		return a.Add(b)
	case token.Minus:
		return a.Sub(b)
	case token.Star:
		return a.Mul(b)
	case token.Div:
		quotient, _ := a.DivMod(b)
		return quotient
	case token.Mod:
		_, remainder := a.DivMod(b)
		return remainder
	case token.And:
		bits = x & y
	case token.Or:
		bits = x | y
	case token.Xor:
		bits = x ^ y
	case token.Shl:
		bits = x << (y & 63)
	case token.Shr:
		bits = int64(uint64(x) >> (y & 63))
	}
	return sem.NumberOf(bits)
}

// CompareTexts orders two constants of one width by their code units.
func CompareTexts(p, q *sem.Const) int {
	for i := range min(TextLength(p), TextLength(q)) {
		if difference := CharAt(p, i) - CharAt(q, i); difference != 0 {
			return int(difference)
		}
	}
	return len(p.Text) - len(q.Text)
}

// CombineSets computes +, -, * or ><.
func CombineSets(op token.Kind, p, q *sem.SetBits) *sem.SetBits {
	var result sem.SetBits
	for i := range result {
		switch op {
		case token.Plus:
			result[i] = p[i] | q[i]
		case token.Minus:
			result[i] = p[i] &^ q[i]
		case token.Star:
			result[i] = p[i] & q[i]
		default:
			result[i] = p[i] ^ q[i]
		}
	}
	return &result
}

// RelateSets computes =, <>, <= or >=.
func RelateSets(op token.Kind, p, q *sem.SetBits) bool {
	switch op {
	case token.LessEqual:
		return *CombineSets(token.Star, p, q) == *p
	case token.GreaterEqual:
		return *CombineSets(token.Star, p, q) == *q
	}
	return (*p == *q) == (op == token.Equal)
}
