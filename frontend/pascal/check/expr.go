package check

import (
	"pxx/frontend/pascal/ast"
	"pxx/frontend/pascal/dialect"
	"pxx/frontend/pascal/sem"
	"pxx/frontend/pascal/token"
	"pxx/frontend/pascal/typing"
	"pxx/frontend/source"
)

// Operands that need no operator: literals, lists, addresses, and what a caret or an index selects.

// operand checks an expression, and leaves open what its place decides.
func (c *checker) operand(x ast.Expr) sem.Expr {
	switch x := x.(type) {
	case *ast.Ident:
		return c.name(x, x.Key)
	case *ast.Literal:
		return c.literal(x)
	case *ast.Member:
		return c.member(x, x.Name.Key)
	case *ast.Index:
		return c.index(x)
	case *ast.Call:
		return c.call(x)
	case *ast.Deref:
		e := c.operand(x.X)
		if name, isType := e.(*typeOperand); isType && c.sizing && name.denoted.Kind == sem.Pointer {
			return c.denote(name.denoted.Elem)
		}
		return c.deref(c.value(e, x.X.Pos()), x.Pos())
	case *ast.Unary:
		if x.Op == token.At {
			return c.address(x)
		}
		return c.unary(x.Op, c.expr(x.X), x.Pos())
	case *ast.Binary:
		if x.Op == token.Is || x.Op == token.As {
			return c.typeTest(x)
		}
		if x.IsSymbol {
			return c.shortCircuit(x)
		}
		left := c.settle(c.operand(x.X), x.X.Pos())
		return c.binary(x.Op, left, c.settle(c.operand(x.Y), x.Y.Pos()), x.Pos())
	case *ast.Parens:
		if len(x.Elems) == 1 {
			return c.settle(c.operand(x.Elems[0]), x.Pos())
		}
	case *ast.Brackets:
		return c.list(x)
	case *ast.Inherited:
		return c.inherited(x, 0)
	case *ast.Specialize:
		return c.specialize(x)
	case *ast.Anonymous:
		return c.anonymous(x)
	case *ast.StringType, *ast.FileType:
		return c.denote(c.typeOf(x))
	case *checkedSyntax:
		return x.operand
	case *ast.Formatted:
		return c.errorf(x.Width.Pos(), "only Write and Str take a width")
	}
	return c.errorf(x.Pos(), "expected an expression")
}

func (c *checker) literal(x *ast.Literal) sem.Expr {
	switch x.Kind {
	case token.Integer:
		if x.Decimal {
			return c.NumberConst(c.QWord.Number(int64(x.Int)))
		}
		return c.SmallConst(int64(x.Int))
	case token.Real:
		return &sem.Const{Typed: typed(c.Extended), Real: x.Real, Int: x.Units}
	case token.Text:
		return c.stringLiteral(x.Literal)
	}
	return typing.OrdinalConst(c.Nil, 0)
}

func (c *checker) list(x *ast.Brackets) sem.Expr {
	list := &listOperand{Typed: typed(c.Pending), pos: x.Pos(), items: make([]listItem, len(x.Elems))}
	for i, elem := range x.Elems {
		if r, isRange := elem.(*ast.Range); isRange {
			list.items[i] = listItem{argument{e: c.expr(r.Low), pos: r.Pos()}, c.expr(r.High)}
		} else {
			list.items[i].argument = c.argument(elem)
		}
		if item := list.items[i]; isBad(item.e) || item.high != nil && isBad(item.high) {
			return c.bad
		}
	}
	return list
}

func (c *checker) deref(e sem.Expr, pos source.Pos) sem.Expr {
	switch {
	case isBad(e):
		return e
	case e.Type().Kind == sem.File && c.has(dialect.ISO):
		return c.bufferVariable(e, pos)
	case e.Type().Kind != sem.Pointer:
		return c.errorf(pos, "expected a pointer before '^', found %s", e.Type())
	}
	return &sem.Deref{Typed: typed(e.Type().Elem), X: e}
}

// address is @X.
func (c *checker) address(x *ast.Unary) sem.Expr {
	if inner, isDeref := x.X.(*ast.Deref); isDeref && c.has(dialect.ClassicProcVars) && c.namesRoutine(inner.X) {
		// Here @P^ is the code of P.
		return c.deref(c.convert(c.address(&ast.Unary{At: x.At, X: inner.X}), c.Pointer, x.Pos()), x.Pos())
	}
	if inner, isUnary := x.X.(*ast.Unary); isUnary && inner.Op == token.At && c.has(dialect.ClassicProcVars) {
		return c.addressOfVariable(c.plainValue(c.operand(inner.X), x.Pos()), x.Pos())
	}
	e := c.operand(x.X)
	if set, isRoutine := e.(*routineOperand); isRoutine {
		if set.routines[0].Has(ast.Local) {
			return c.errorf(x.Pos(), "a local routine has no address")
		}
		set.addressTaken = true
		return set
	}
	e = c.plainValue(e, x.Pos())
	if e.Type().Kind == sem.Proc && c.has(dialect.ClassicProcVars) {
		return c.codeOf(e)
	}
	return c.addressOfVariable(e, x.Pos())
}

// namesRoutine reports whether x is the name of a routine that gives no pointer.
func (c *checker) namesRoutine(x ast.Expr) bool {
	id, isName := x.(*ast.Ident)
	if !isName {
		return false
	}
	symbol, _ := c.lookup(id.Key)
	r, isRoutine := symbol.(*sem.Routine)
	return isRoutine && (r.Sig.Result == nil || r.Sig.Result.Kind != sem.Pointer)
}

// codeOf is the code address in a procedural value.
func (c *checker) codeOf(e sem.Expr) sem.Expr {
	if e.Type().IsAddress() {
		return cast(e, c.Pointer)
	}
	return &sem.FieldRef{Typed: typed(c.Pointer), X: e}
}

func (c *checker) addressOfVariable(e sem.Expr, pos source.Pos) sem.Expr {
	if place := c.charPlaces[e]; place != nil {
		e = place
	}
	if index, isIndex := e.(*sem.Index); isBad(e) {
		return e
	} else if !sem.IsVariable(e) && (!isIndex || !index.X.Type().IsString()) {
		return c.errorf(pos, "only a variable or a routine has an address")
	}
	if root := rootVariable(e); root != nil {
		root.Modified, root.Shared = true, true
		c.noteChange(root)
	}
	t := c.Pointer
	if c.has(dialect.TypedAddresses) {
		t = c.PointerTo(e.Type())
	}
	if base, offset := fixedPart(e); base != nil {
		return typing.OrdinalConst(t, base.Int+offset)
	}
	return &sem.AddrOf{Typed: typed(t), X: e}
}

// fixedPart matches a field of what a constant address points to, the old way to find an offset.
func fixedPart(e sem.Expr) (base *sem.Const, offset int64) {
	switch e := e.(type) {
	case *sem.Deref:
		if k, isConst := e.X.(*sem.Const); isConst && k.Text == "" {
			return k, 0
		}
	case *sem.Cast:
		return fixedPart(e.X)
	case *sem.FieldRef:
		if k, isConst := e.X.(*sem.Const); isConst {
			return k, e.Offset
		}
		if e.X.Type().Kind != sem.Class {
			base, offset = fixedPart(e.X)
			return base, offset + e.Offset
		}
	}
	return nil, 0
}

// index is X[A, B], which is X[A][B] unless a property or a Variant takes several at once.
func (c *checker) index(x *ast.Index) sem.Expr {
	e, args := c.operand(x.X), x.Args
	if len(args) == 0 {
		return c.errorf(x.Pos(), "expected an index")
	}
	for len(args) > 0 {
		p, isProperty := e.(*propertyOperand)
		if !isProperty || len(p.property.Params) == 0 || p.indices != nil {
			e = c.indexed(e, x.Pos())
			if isBad(e) {
				return e
			}
			p, isProperty = e.(*propertyOperand)
		}
		switch {
		case isProperty:
			n := min(len(args), len(p.property.Params))
			p.indices, args = c.arguments(args[:n]), args[n:]
		case e.Type().Kind == sem.Variant:
			return c.variantElement(e, c.arguments(args), x.Pos())
		default:
			e, args = c.element(e, args[0]), args[1:]
		}
	}
	return e
}

// indexed gives what brackets after e apply to: a value, or its default property.
func (c *checker) indexed(e sem.Expr, pos source.Pos) sem.Expr {
	var t *sem.Type
	if name, isType := e.(*typeOperand); isType {
		t = name.denoted
	} else {
		e = c.value(e, pos)
		t = e.Type()
	}
	if t.Kind == sem.Pointer && c.has(dialect.AutoDeref) && (t.Elem.IsArray() || !c.canIndex(t)) && t.Elem.Kind != sem.Untyped {
		e, t = c.deref(e, pos), t.Elem
	}
	if t.IsArray() || t.IsString() {
		return c.value(e, pos)
	}
	var property *sem.Property
	c.memberTables(t, func(owner *sem.Type) bool {
		property = owner.Default
		return property != nil
	})
	if property != nil {
		return &propertyOperand{Typed: typed(c.Pending), property: property, receiver: e, pos: pos}
	}
	return c.value(e, pos)
}

func (c *checker) canIndex(pointer *sem.Type) bool {
	return pointer.Is(sem.PointerMath) || c.has(dialect.PointerMath) || pointer.Elem.Kind == sem.Char || pointer.Elem.Kind == sem.Untyped
}

func (c *checker) element(e sem.Expr, x ast.Expr) sem.Expr {
	t, pos := e.Type(), x.Pos()
	if r, isRange := x.(*ast.Range); isRange && (t.IsArray() || t.IsString() || t.Kind == sem.Pointer) {
		if t.ElemWidth != 0 {
			return c.errorf(pos, "a bit-packed array has no parts with an address")
		}
		low := c.indexValue(t, r.Low)
		return &sem.Slice{Typed: typed(c.openArrayOf(t.Elem)), X: e, Low: low, High: c.indexValue(t, r.High)}
	}
	if !t.IsArray() && !t.IsString() && (t.Kind != sem.Pointer || !c.canIndex(t)) {
		if t.Kind == sem.Invalid {
			return c.bad
		}
		return c.errorf(pos, "a value of type %s cannot be indexed", t)
	}
	index := c.indexValue(t, x)
	if isBad(index) {
		return index
	}
	if t.Kind == sem.Pointer {
		return c.deref(c.advance(e, token.Plus, index), pos)
	}
	if t.Kind == sem.LongString && c.has(dialect.ZeroBasedStrings) {
		index = c.binary(token.Plus, index, c.SmallConst(1), pos)
	}
	k, isConst := index.(*sem.Const)
	if text, _ := e.(*sem.Const); isConst && typing.IsLiteral(e) && k.Int >= 1 && k.Int <= typing.TextLength(text) {
		char := typing.OrdinalConst(t.Elem, typing.CharAt(text, k.Int-1))
		c.charPlaces[char] = c.elementAt(e, index, false)
		return char
	}
	if isConst && t.Kind == sem.Array && (k.Int < t.Low || k.Int > t.High) && !c.sizing {
		c.outOfRange(k, t.Index, pos)
	}
	if isConst && t.Kind == sem.ShortString && !t.IsOpen() && c.has(dialect.RangeChecks) && uint64(k.Int) > uint64(t.High) {
		c.outOfRange(k, c.rangeOf(c.Byte, sem.NumberOf(0), sem.NumberOf(t.High)), pos)
	}
	if isConst && k.Int == 0 && typing.IsLiteral(e) && !t.IsWide() && typing.TextLength(e.(*sem.Const)) <= c.ShortString.High {
		return typing.OrdinalConst(t.Elem, typing.TextLength(e.(*sem.Const)))
	}
	if isConst && t.Kind == sem.LongString && k.Int == 0 {
		return c.errorf(pos, "a long string has no character 0; use Length or SetLength")
	}
	return c.elementAt(e, index, c.has(dialect.RangeChecks) && !lacksBound(e))
}

// indexValue checks an index into a t, and widens it.
func (c *checker) indexValue(t *sem.Type, x ast.Expr) sem.Expr {
	e := c.value(c.argument(x).e, x.Pos())
	if t.Kind != sem.Array || t.Index.Kind == sem.Integer {
		if e.Type().Kind != sem.Integer {
			e = c.convert(e, c.NativeInt, x.Pos())
		}
	} else if !typing.SameOrdinalFamily(e.Type(), t.Index) {
		e = c.convert(e, t.Index, x.Pos())
	}
	if e.Type().Is(sem.CBoolean) {
		e = c.convert(e, c.Boolean, x.Pos())
	}
	if _, isConst := e.(*sem.Const); !isConst && c.has(dialect.RangeChecks) && t.Kind != sem.Pointer && !c.NativeInt.Covers(e.Type()) && e.Type().Kind == sem.Integer {
		return c.toOrdinal(e, c.NativeInt, x.Pos())
	}
	return c.resize(e, c.NativeInt)
}

// advance moves a pointer by a number of elements.
func (c *checker) advance(pointer sem.Expr, op token.Kind, count sem.Expr) sem.Expr {
	step := pointer.Type().Elem.Size
	if pointer.Type().Elem.Kind == sem.Untyped {
		step = 1
	}
	bytes := c.wrapping(token.Star, c.resize(count, c.NativeInt), c.NativeConst(step))
	if k, isConst := pointer.(*sem.Const); isConst && k.Text == "" {
		return retype(c.wrapping(op, retype(k, c.NativeInt), bytes), pointer.Type())
	}
	return cast(c.wrapping(op, cast(pointer, c.NativeInt), bytes), pointer.Type())
}
