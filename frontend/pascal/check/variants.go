package check

import (
	"pxx/frontend/pascal/sem"
	"pxx/frontend/pascal/token"
	"pxx/frontend/pascal/typing"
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
	list := &listOperand{Typed: typed(c.Pending), pos: pos}
	for _, index := range indices {
		list.items = append(list.items, listItem{argument: index})
	}
	return &variantElement{typed(c.Pending), array, list}
}

func (c *checker) toVariant(e sem.Expr) sem.Expr {
	t := e.Type()
	switch t.Kind {
	case sem.Variant:
		return e
	case sem.Integer, sem.Enum:
		return c.callRuntime("rtVarFromInt", c.resize(e, c.Int64), typing.OrdinalConst(c.Word, t.VariantCode()))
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
		t = c.UnicodeString
	} else if typing.IsText(t) {
		t = c.LongStringOf(t)
	}
	return c.callRuntime("rtVarFrom"+c.variantReader(t), e)
}

// variantReader is how the library's names speak of a type that a Variant converts to, or "".
func (c *checker) variantReader(t *sem.Type) string {
	switch t.Kind {
	case sem.Integer, sem.Enum:
		return [...]string{"Int", "Int", "Int", "Cardinal", "Int64", "QWord"}[t.Size/4*2+int64(either(t.Unsigned, 1, 0))]
	case sem.Boolean:
		return "Boolean"
	case sem.Char:
		return [...]string{"Char", "WideChar"}[t.Size-1]
	case sem.Real:
		return [...]string{"Single", "Double", "Date"}[either(c.IsDate(t), 2, int(t.Size/8))]
	case sem.Fixed:
		return [...]string{"Double", "Currency"}[either(t.Scale > 1, 1, 0)]
	case sem.ShortString, sem.LongString:
		return stringKind(c.LongStringOf(t))
	case sem.Interface:
		if t.Parent == nil && !t.Corba || t == c.systemType("idispatch") {
			return "Interface"
		}
	case sem.DynArray:
		if c.rules().FitsVariant(t) {
			return "Array"
		}
	}
	return ""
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
		if name == "" || e.Type().Kind != sem.Variant && !c.rules().FitsVariant(e.Type()) {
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
