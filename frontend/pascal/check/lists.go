package check

import (
	"math"

	"pxx/frontend/pascal/ast"
	"pxx/frontend/pascal/dialect"
	"pxx/frontend/pascal/sem"
	"pxx/frontend/pascal/token"
	"pxx/frontend/pascal/typing"
	"pxx/frontend/source"
)

// Brackets, which make a set or an array, and the conversions between arrays.

// matchList ranks a list by its worst element.
func (c *checker) matchList(list *listOperand, to *sem.Type) typing.Match {
	switch {
	case to.Is(sem.OfConst):
		return typing.Ranked(typing.FromList, typing.Equal)
	case to.Kind == sem.Record:
		return c.matchListToRecord(list, to)
	case to.Kind != sem.Set && to.Kind != sem.DynArray && to.Kind != sem.OpenArray:
		return typing.Match{}
	}
	worst := either(len(list.items) == 0 && to.Kind == sem.Set, typing.Mild, typing.Equal)
	for _, item := range list.items {
		elem := c.match(item.e, to.Elem)
		if elem.How == typing.Impossible || item.high != nil && to.Kind != sem.Set {
			return typing.Match{}
		}
		if to.Kind == sem.Set && to.Elem.Kind == sem.Integer {
			elem = typing.Ranked(elem.How, either(isLiteralOrdinal(item.e), typing.Mild, typing.Equal))
		}
		worst = max(worst, elem.Rank, either(elem.Distance != 0, typing.Mild, typing.Equal))
	}
	if to.Kind == sem.Set {
		return typing.Ranked(typing.FromList, worst)
	}
	steps := either(to.Kind == sem.OpenArray, 1, 2)
	return typing.Ranked(typing.FromList, max(worst, min(worst+steps, typing.AsUntyped)))
}

func (c *checker) matchListToRecord(list *listOperand, to *sem.Type) typing.Match {
	if !c.inConversion {
		if r := c.conversionOperator(implicitOperator, list, to); r != nil {
			return typing.Match{How: typing.ByOperator, Rank: typing.ViaOperator, Routine: r}
		}
	}
	if c.isSetLike(list) {
		return c.matchValue(c.defaultList(list), to)
	}
	return typing.Match{}
}

func (c *checker) convertList(list *listOperand, to *sem.Type) sem.Expr {
	if to.Kind == sem.Set {
		return c.buildSet(list, to)
	}
	if to.Kind == sem.Array {
		return c.errorf(list.pos, "a list makes a set, or an open or dynamic array, but not %s", to)
	}
	array := &sem.Compose{Typed: typed(c.ArrayOfLength(to.Elem, len(list.items)))}
	for i, item := range list.items {
		var e sem.Expr
		switch {
		case item.high != nil:
			e = c.errorf(item.pos, "a range can stand only in a set")
		case to.Is(sem.OfConst):
			e = c.varRec(c.value(item.e, item.pos), item.pos)
		default:
			e = c.convert(item.e, to.Elem, item.pos)
		}
		if isBad(e) {
			return e
		}
		array.Parts = append(array.Parts, sem.Part{Offset: int64(i) * to.Elem.Size, Value: e})
	}
	switch {
	case to.Kind == sem.OpenArray:
		return c.toOpenArray(array, to)
	case len(list.items) == 0:
		return typing.OrdinalConst(to, 0)
	}
	return c.toDynArray(array, to)
}

// arrayConstructor is TArray.Create, which takes the elements.
func (c *checker) arrayConstructor(t *sem.Type) sem.Expr {
	build := func(call *intrinsicCall) sem.Expr {
		return call.convert(call.list(&ast.Brackets{At: ast.At{Position: call.pos}, Elems: call.args}), t, call.pos)
	}
	return &intrinsicOperand{typed(c.Pending), &intrinsic{intrinsicEntry: intrinsicEntry{"Create", 0, math.MaxInt32, build}}, nil}
}

// resolveItems gives the elements of a list their plain meanings.
func (c *checker) resolveItems(list *listOperand) {
	for i, item := range list.items {
		list.items[i].e = c.value(item.e, item.pos)
	}
}

func (c *checker) isSetLike(list *listOperand) bool {
	return len(list.items) == 0 || list.items[0].e.Type() != c.Pending && list.items[0].e.Type().IsOrdinal()
}

// defaultList is what brackets are where no type is wanted: a set, if they can be one.
func (c *checker) defaultList(list *listOperand) sem.Expr {
	if len(list.items) == 0 {
		return &sem.Const{Typed: typed(c.EmptySet), Set: &sem.SetBits{}}
	}
	c.resolveItems(list)
	switch elem := list.items[0].e.Type(); {
	case elem.Kind == sem.Invalid:
		return c.bad
	case elem.IsOrdinal():
		return c.buildSet(list, c.widestSetOf(elem))
	default:
		return c.convertList(list, c.AddressType(sem.DynArray, elem))
	}
}

func (c *checker) toOpenArray(e sem.Expr, to *sem.Type) sem.Expr {
	from := e.Type()
	if slice, isSlice := e.(*sem.Slice); isSlice {
		return slice
	}
	switch k, isConst := e.(*sem.Const); {
	case isConst && from.IsString() && to.Elem.Kind == sem.Char:
		e = c.toChars(k, c.ArrayOfLength(to.Elem, int(typing.TextLength(c.toString(k, c.LongStringOf(to.Elem)).(*sem.Const)))))
	case from.Kind == sem.ShortString && to.Elem.Kind == sem.Char:
		s := c.steps()
		e = s.once(e)
		return &sem.Slice{Typed: typed(to), X: s.yield(e), Low: c.NativeConst(1), High: c.lengthOf(e)}
	case !from.IsArray() || !typing.Equivalent(from.Elem, to.Elem) && !typing.AreByteStrings(from.Elem, to.Elem):
		e = cast(c.convert(e, to.Elem, c.pos), c.ArrayOfLength(to.Elem, 1))
	}
	return &sem.Slice{Typed: typed(to), X: e}
}

// toDynArray copies a static or an open array.
func (c *checker) toDynArray(e sem.Expr, to *sem.Type) sem.Expr {
	s := c.steps()
	if e.Type().Kind == sem.OpenArray {
		e = s.once(e)
	}
	return s.yield(c.callRuntimeFor(to, "rtArrayFrom", c.addressOf(e), c.lengthOf(e), c.elementsOf(to)))
}

// elementsOf describes the elements of an array to the library.
func (c *checker) elementsOf(array *sem.Type) sem.Expr { return c.table(sem.ElementOf, array.Elem) }

// varRec wraps a value for an array of const.
func (c *checker) varRec(e sem.Expr, pos source.Pos) sem.Expr {
	tag, byAddress := c.varRecTag(e.Type())
	if isBad(e) {
		return e
	} else if tag == "" {
		return c.errorf(pos, "a value of type %s cannot stand in an array of const", e.Type())
	}
	switch tag {
	case "vtinteger":
		e = c.resize(e, c.LongInt)
	case "vtboolean":
		e = c.convert(e, c.Boolean, pos)
	case "vtextended":
		e = c.toReal(e, c.Extended)
	}
	if byAddress {
		e = c.builtin(sem.Aligned, c.Pointer, e)
	}
	code := c.system.symbols.Lookup(tag).(*sem.Constant).Value
	parts := []sem.Part{{Value: c.NativeConst(code.Int)}, {Offset: c.Pointer.Size, Value: e}}
	return &sem.Compose{Typed: typed(c.systemType("tvarrec")), Parts: parts}
}

// varRecTag names the constant that tags a type, and says whether the value is passed by address.
func (c *checker) varRecTag(t *sem.Type) (tag string, byAddress bool) {
	switch t.Kind {
	case sem.Integer, sem.Enum:
		return either(t.Size < 8, "vtinteger", either(t.Unsigned, "vtqword", "vtint64")), t.Size == 8
	case sem.Boolean:
		return "vtboolean", false
	case sem.Char:
		return either(t.IsWide(), "vtwidechar", "vtchar"), false
	case sem.Real, sem.Fixed:
		return either(t.Scale > 1, "vtcurrency", "vtextended"), true
	case sem.ShortString:
		return "vtstring", true
	case sem.LongString:
		return either(t.IsWide(), "vtunicodestring", "vtansistring"), false
	case sem.Array:
		return either(t.Elem.Kind == sem.Char, either(t.IsWide(), "vtpwidechar", "vtpchar"), ""), true
	case sem.Pointer:
		return either(t.Elem.Kind == sem.Char, either(t.IsWide(), "vtpwidechar", "vtpchar"), "vtpointer"), false
	case sem.Proc:
		return either(t.IsAddress(), "vtpointer", ""), false
	case sem.Class:
		return "vtobject", false
	case sem.ClassRef:
		return "vtclass", false
	case sem.Interface:
		return "vtinterface", false
	}
	return either(t.Kind == sem.Variant, "vtvariant", ""), true
}

// joinArrays is + on dynamic arrays, or nil if it does not apply.
func (c *checker) joinArrays(op token.Kind, x, y sem.Expr, pos source.Pos) sem.Expr {
	t := x.Type()
	if t.Kind != sem.DynArray {
		t = y.Type()
	}
	if op != token.Plus || t.Kind != sem.DynArray || !c.has(dialect.ArrayOperators) {
		return nil
	}
	return c.concatArrays(t, x, y, pos)
}

func (c *checker) concatArrays(t *sem.Type, x, y sem.Expr, pos source.Pos) sem.Expr {
	x, y = c.convert(x, t, pos), c.convert(y, t, pos)
	if isBad(x, y) {
		return c.bad
	}
	return c.callRuntimeFor(t, "rtArrayConcat", x, y, c.elementsOf(t))
}
