package typing

import (
	"pxx/frontend/pascal/dialect"
	"pxx/frontend/pascal/sem"
)

// Which overload fpc prefers for a Variant.

// FitsVariant reports whether a Variant can hold a t.
func (r Rules) FitsVariant(t *sem.Type) bool {
	if t.Kind == sem.DynArray {
		t = t.Innermost()
		return t.Kind == sem.Variant || t.Kind != sem.DynArray && r.FitsVariant(t)
	}
	return t.IsOrdinal() || t.IsNumber() || IsText(t) || t.Kind == sem.Interface && !t.Corba
}

// RankFromVariant sets apart the types that fpc's System has no conversion to.
func (r Rules) RankFromVariant(from, to *sem.Type) int {
	isListed := to.Origin == nil || to == r.Extended || to == r.WideString || r.IsDate(to) || to.Kind == sem.Enum || to.Kind == sem.Integer && !r.isTypeCopy(to)
	switch {
	case to.Kind == sem.Boolean:
		isListed = to == r.Boolean || to.Is(sem.CBoolean) && (to.Size == 2 || to.Size == 4)
	case to.CodePage == dialect.UTF8:
		isListed = from == r.Variant
	}
	return rankIf(isListed, ViaOperator, BeyondFPC)
}

// The kinds of parameter for a Variant that is a call's only argument, from the best.
const (
	takesVariant = iota
	takesByte
	takesWord
	takesLongInt
	takesSingle
	takesDouble
	takesExtended
	takesBoolean // as good as any number
	takesWide
	takesAnsi
	takesShort
	takesOtherOrdinal
	takesOther
)

func (r Rules) variantTaker(t *sem.Type) int {
	switch t.Kind {
	case sem.Variant:
		return takesVariant
	case sem.Integer:
		return [...]int{takesByte, takesWord, takesLongInt, 0, takesOtherOrdinal}[t.Size/2]
	case sem.Real, sem.Fixed:
		return [...]int{takesSingle, takesDouble, takesExtended, 0, takesDouble}[r.Precision(t)]
	case sem.Boolean, sem.Untyped:
		return takesBoolean
	case sem.LongString:
		return rankIf(t.IsWide(), takesWide, takesAnsi)
	case sem.ShortString:
		return takesShort
	case sem.Char:
		return takesOtherOrdinal
	}
	return takesOther
}

// CompareForVariant orders two types of parameter for such an argument. It gives 0 if neither is better.
func (r Rules) CompareForVariant(from, a, b *sem.Type) int {
	p, q := r.variantTaker(a), r.variantTaker(b)
	if p > q {
		return -r.CompareForVariant(from, b, a)
	}
	losesSign := q <= takesLongInt && p >= takesByte && !r.StorageOf(a).Unsigned && r.StorageOf(b).Unsigned
	switch {
	case q == takesVariant:
		return rankIf(b == from, 1, 0) - rankIf(a == from, 1, 0)
	case p == takesVariant && from == r.Variant && a != from:
		// An OleVariant is only a conversion.
		return rankIf(q == takesOther || b.Kind == sem.Untyped, 1, 0)
	case p == q || losesSign || q == takesBoolean && p != takesVariant:
		return 0
	}
	return -1
}
