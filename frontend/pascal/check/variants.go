package check

import (
	"slices"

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

// variantPreference orders the overloads that a Variant could go to, as fpc does.
func (c *checker) variantPreference(to *sem.Type) float64 {
	order := [...]*sem.Type{
		c.byteType, c.word, c.integer(1, false), c.integer(2, false), c.longInt, c.longWord, c.single, c.double, c.currency, c.extended,
		c.boolean, c.unicodeString, c.wideString, c.ansiString, c.shortString, c.char, c.wideChar, c.int64, c.qword,
	}
	for t, distance := to, 0.0; t != nil; t, distance = t.Origin, 0.5 {
		if i := slices.Index(order[:], t); i >= 0 {
			return float64(i) + distance
		}
	}
	return float64(len(order))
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

var variantOperations = map[token.Kind]string{
	token.Plus: "Add", token.Minus: "Subtract", token.Star: "Multiply", token.Slash: "Divide", token.Div: "IntDivide",
	token.Mod: "Modulus", token.Power: "Power", token.Shl: "ShiftLeft", token.Shr: "ShiftRight", token.And: "And",
	token.Or: "Or", token.Xor: "Xor", token.Equal: "Equal", token.NotEqual: "NotEqual", token.Less: "Less",
	token.LessEqual: "LessEqual", token.Greater: "Greater", token.GreaterEqual: "GreaterEqual",
}

// variantOperation gives nil if an operand cannot be a Variant.
func (c *checker) variantOperation(op token.Kind, x, y sem.Expr) sem.Expr {
	name := variantOperations[op]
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
