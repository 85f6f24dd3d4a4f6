package check

import (
	"pxx/frontend/pascal/dialect"
	"pxx/frontend/pascal/sem"
	"pxx/frontend/pascal/token"
	"pxx/frontend/source"
)

// Each operation on a Variant is a call of unit Variants. Its lifetime is lowering's affair.

// variantElement is V[Indices], which may yet be read or written.
type variantElement struct {
	sem.Typed
	array   sem.Expr
	indices *listOperand
}

func (c *checker) variantElement(array sem.Expr, indices []argument, pos source.Pos) sem.Expr {
	list := &listOperand{Typed: typed(c.pendingType), pos: pos}
	for _, index := range indices {
		list.items = append(list.items, listItem{argument: index})
	}
	return &variantElement{typed(c.pendingType), array, list}
}

func (c *checker) fitsVariant(t *sem.Type) bool {
	if t.Kind == sem.DynArray {
		t = t.Innermost()
		return t.Kind == sem.Variant || t.Kind != sem.DynArray && c.fitsVariant(t)
	}
	return t.IsOrdinal() || t.IsNumber() || isText(t) || t.Kind == sem.Interface && !t.Corba
}

func (c *checker) isDate(t *sem.Type) bool {
	for date := c.systemType("tdatetime"); t != nil; t = t.Origin {
		if t == date {
			return true
		}
	}
	return false
}

func (c *checker) toVariant(e sem.Expr) sem.Expr {
	t := e.Type()
	switch t.Kind {
	case sem.Variant:
		return e
	case sem.Integer, sem.Enum:
		return c.callRuntime("rtVarFromInt", c.resize(e, c.int64), ordinal(c.word, t.VariantCode()))
	case sem.Interface:
		return c.callRuntime("rtVarFromInterface", e)
	case sem.DynArray:
		return c.callRuntime("rtVarFromArray", e, c.table(sem.TypeInfoOf, t))
	case sem.Real:
		if t.Size == 4 {
			// As in fpc, a Single is widened.
			return c.callRuntime("rtVarFromDouble", e)
		}
	}
	if t.Kind == sem.LongString && t.OwnCodePage() != 0 {
		t = c.unicodeString
	} else if isText(t) {
		t = c.longStringOf(t)
	}
	return c.callRuntime("rtVarFrom"+c.variantReader(t), e)
}

// variantReader is how the library's names speak of a type that a Variant converts to, or "".
func (c *checker) variantReader(t *sem.Type) string {
	switch t.Kind {
	case sem.Integer, sem.Enum:
		return [...]string{"Int", "Int", "Int", "Cardinal", "Int64", "QWord"}[t.Size/4*2+int64(rankIf(t.Unsigned, 1, 0))]
	case sem.Boolean:
		return "Boolean"
	case sem.Char:
		return [...]string{"Char", "WideChar"}[t.Size-1]
	case sem.Real:
		return [...]string{"Single", "Double", "Date"}[rankIf(c.isDate(t), 2, int(t.Size/8))]
	case sem.Fixed:
		return [...]string{"Double", "Currency"}[rankIf(t.Scale > 1, 1, 0)]
	case sem.ShortString, sem.LongString:
		return stringKind(c.longStringOf(t))
	case sem.Interface:
		if t.Parent == nil && !t.Corba || t == c.systemType("idispatch") {
			return "Interface"
		}
	case sem.DynArray:
		if c.fitsVariant(t) {
			return "Array"
		}
	}
	return ""
}

// rankFromVariant sets apart the types that fpc's System has no conversion to.
func (c *checker) rankFromVariant(from, to *sem.Type) int {
	isListed := to.Origin == nil || to == c.extended || to == c.wideString || c.isDate(to) || to.Kind == sem.Enum || to.Kind == sem.Integer && !c.isTypeCopy(to)
	switch {
	case to.Kind == sem.Boolean:
		isListed = to == c.boolean || to.Is(sem.CBoolean) && (to.Size == 2 || to.Size == 4)
	case to.CodePage == dialect.UTF8:
		isListed = from == c.variant
	}
	return rankIf(isListed, viaOperator, beyondFPC)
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

func (c *checker) variantTaker(t *sem.Type) int {
	switch t.Kind {
	case sem.Variant:
		return takesVariant
	case sem.Integer:
		return [...]int{takesByte, takesWord, takesLongInt, 0, takesOtherOrdinal}[t.Size/2]
	case sem.Real, sem.Fixed:
		return [...]int{takesSingle, takesDouble, takesExtended, 0, takesDouble}[c.precision(t)]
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

// compareForVariant orders two types of parameter for such an argument. It gives 0 if neither is better.
func (c *checker) compareForVariant(from, a, b *sem.Type) int {
	p, q := c.variantTaker(a), c.variantTaker(b)
	if p > q {
		return -c.compareForVariant(from, b, a)
	}
	losesSign := q <= takesLongInt && p >= takesByte && !c.storageOf(a).Unsigned && c.storageOf(b).Unsigned
	switch {
	case q == takesVariant:
		return rankIf(b == from, 1, 0) - rankIf(a == from, 1, 0)
	case p == takesVariant && from == c.variant && a != from:
		// An OleVariant is only a conversion.
		return rankIf(q == takesOther || b.Kind == sem.Untyped, 1, 0)
	case p == q || losesSign || q == takesBoolean && p != takesVariant:
		return 0
	}
	return -1
}

func (c *checker) fromVariant(e sem.Expr, to *sem.Type, pos source.Pos) sem.Expr {
	name := "rtVarTo" + c.variantReader(to)
	switch to.Kind {
	case sem.DynArray:
		return c.callRuntimeFor(to, name, e, c.table(sem.TypeInfoOf, to))
	case sem.Interface:
		return c.callRuntimeFor(to, name, e)
	case sem.Integer, sem.Enum:
		return c.resize(c.callRuntime(name, e), to)
	}
	return c.convert(c.callRuntime(name, e), to, pos)
}

// variantOperation gives nil if an operand cannot be a Variant.
func (c *checker) variantOperation(op token.Kind, x, y sem.Expr) sem.Expr {
	name := operationNames[op]
	for _, e := range [...]sem.Expr{x, y} {
		if name == "" || e.Type().Kind != sem.Variant && !c.fitsVariant(e.Type()) {
			return nil
		}
	}
	return c.callRuntime("rtVar"+name, c.toVariant(x), c.toVariant(y))
}

func (c *checker) variantUnary(op token.Kind, x sem.Expr) sem.Expr {
	switch op {
	case token.Minus:
		return c.callRuntime("rtVarNegate", x)
	case token.Not:
		return c.callRuntime("rtVarNot", x)
	}
	return x
}
