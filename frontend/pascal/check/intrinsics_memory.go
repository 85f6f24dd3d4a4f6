package check

import (
	"pxx/frontend/pascal/ast"
	"pxx/frontend/pascal/dialect"
	"pxx/frontend/pascal/sem"
	"pxx/frontend/pascal/token"
	"pxx/frontend/pascal/typing"
)

// The intrinsics for pointers, strings and dynamic arrays.

func (c *intrinsicCall) assigned() sem.Expr {
	e := c.plainValue(c.argument(c.args[0]).e, c.pos)
	if t := e.Type(); t.Kind != sem.Proc && (!t.IsAddress() || t.Kind == sem.LongString) {
		return c.refuse(0, e, "a pointer, a reference or a procedural value")
	}
	return c.isAssigned(e)
}

func (c *intrinsicCall) addr() sem.Expr {
	e := c.convert(c.address(&ast.Unary{At: ast.At{Position: c.pos}, X: c.args[0]}), c.Pointer, c.pos)
	if c.name == "Ofs" {
		return retype(e, c.NativeUInt)
	}
	return e
}

// unaligned reads a place through its bytes, which promise no alignment.
func (c *intrinsicCall) unaligned() sem.Expr {
	e := c.expr(c.args[0])
	switch e.(type) {
	case *sem.Deref, *sem.FieldRef, *sem.Index:
		if t := e.Type(); t.Align > 1 && !t.IsManaged() {
			return cast(cast(e, c.ArrayOfLength(c.Byte, int(t.Size))), t)
		}
	}
	return e
}

func (c *intrinsicCall) aligned() sem.Expr { return c.expr(c.args[0]) }
func (c *intrinsicCall) frame() sem.Expr   { return c.builtin(sem.FrameOf, c.Pointer, nil) }

// allocate is New(P), and New(T) as a function.
func (c *intrinsicCall) allocate() sem.Expr {
	s := c.steps()
	var target, result sem.Expr
	first := c.operand(c.args[0])
	if name, isType := first.(*typeOperand); isType {
		target = c.temp(name.denoted)
		result = target
	} else {
		target = s.once(c.asVariable(first, c.args[0].Pos()))
	}
	t := target.Type()
	if t.Kind == sem.Class && c.has(dialect.Mac) {
		s.set(target, c.objectMethod(c.denote(t), "create"))
		return s.yield(result)
	}
	if t.Kind != sem.Pointer || t.Elem == c.Untyped && c.has(dialect.FPC) {
		return c.refuse(0, target, "a typed pointer")
	}
	s.set(target, c.callRuntimeFor(t, "rtAllocate", c.NativeConst(t.Elem.Size)))
	made := c.deref(target, c.pos)
	if c.has(dialect.ISO) {
		s.do(c.builtin(sem.StartObject, c.Untyped, made))
		s.add(c.chooseVariants(made))
	} else if len(c.args) > 1 {
		s.do(c.builtin(sem.StartObject, c.Untyped, made))
		failure := c.steps()
		failure.release(target)
		failure.set(target, typing.OrdinalConst(t, 0))
		succeeded := c.temp(c.Boolean)
		s.set(succeeded, c.BooleanConst(false))
		construct := c.store(succeeded, c.objectCall(made, token.Constructor))
		s.add(&sem.TryFinally{At: c.at(), Body: construct, Finally: &sem.If{At: c.at(), Cond: succeeded, Else: failure.block()}})
	} else if t.Elem.IsManaged() {
		s.do(c.builtin(sem.InitializeVar, c.Untyped, made))
	}
	return s.yield(result)
}

// release finalizes and frees what a pointer points to.
func (s *steps) release(pointer sem.Expr) {
	if pointer.Type().Elem.IsManaged() {
		s.add(&sem.If{At: s.at(), Cond: s.isAssigned(pointer), Then: s.eval(s.builtin(sem.FinalizeVar, s.Untyped, s.deref(pointer, s.pos)))})
	}
	s.do(s.callRuntime("rtFree", pointer))
}

// objectCall is the second argument of New or Dispose: a call of a constructor or a destructor.
func (c *intrinsicCall) objectCall(object sem.Expr, kind token.Kind) sem.Expr {
	x, args := c.args[1], []ast.Expr(nil)
	if call, isCall := x.(*ast.Call); isCall {
		x, args = call.X, call.Args
	}
	if id, isName := x.(*ast.Ident); isName && object.Type().Kind == sem.Object && len(c.args) == 2 {
		if set, isRoutine := c.selectMember(object, object.Type(), id.Key, id.Pos()).(*routineOperand); isRoutine && set.routines[0].Kind == kind {
			// Like a call from inside the object, this one does not set it up again.
			set.isBare = true
			return c.callRoutine(set, c.callArguments(args))
		}
	}
	if typing.HasGaps(object.Type()) {
		return c.bad
	}
	return c.errorf(x.Pos(), "expected a %s of %s", kind.String(), object.Type())
}

func (c *intrinsicCall) dispose() sem.Expr {
	s, pointer := c.steps(), c.arg(0)
	if pointer.Type().Kind == sem.Class && c.has(dialect.Mac) {
		return c.objectMethod(pointer, "free")
	}
	if t := pointer.Type(); t.Kind != sem.Pointer || t.Elem == c.Untyped && c.has(dialect.FPC) {
		return c.refuse(0, pointer, "a typed pointer")
	}
	pointer = s.keep(pointer)
	if c.has(dialect.ISO) {
		c.chooseVariants(c.deref(pointer, c.pos))
	} else if len(c.args) > 1 {
		s.add(&sem.If{At: c.at(), Cond: c.isAssigned(pointer), Then: c.eval(c.objectCall(c.deref(pointer, c.pos), token.Destructor))})
	}
	s.release(pointer)
	return s.yield(nil)
}

// lifetime is Initialize or Finalize.
func (c *intrinsicCall) lifetime() sem.Expr {
	target := c.variable(c.args[0])
	switch {
	case len(c.args) == 2 && !isBad(target):
		return c.callRuntime("rt"+c.name+"Items", c.addressOf(target), c.table(sem.ElementOf, target.Type()), c.argAs(1, c.NativeInt))
	case target.Type().Kind == sem.OpenArray:
		return c.callRuntime("rt"+c.name+"Items", c.addressOf(target), c.elementsOf(target.Type()), c.lengthOf(target))
	case c.name == "Initialize":
		return c.builtin(sem.InitializeVar, c.Untyped, target)
	}
	return c.builtin(sem.FinalizeVar, c.Untyped, target)
}

const stringOrArray = "a string or a dynamic array"

func (c *intrinsicCall) setLength() sem.Expr {
	target := c.variable(c.args[0])
	t := target.Type()
	switch {
	case t.IsString() && len(c.args) == 2:
		return c.callString("rt"+stringKind(t)+"SetLength", t, target, c.argAs(1, c.NativeInt))
	case t.Kind != sem.DynArray:
		return c.refuse(0, target, "a dynamic array, or a string and one length")
	case len(c.args) == 2:
		return c.callRuntime("rtArraySetLength", target, c.elementsOf(t), c.argAs(1, c.NativeInt))
	}
	lengths := &listOperand{Typed: typed(c.Pending), pos: c.pos}
	for i, level := 1, t; i < len(c.args); i, level = i+1, level.Elem {
		if level.Kind != sem.DynArray {
			return c.errorf(c.args[i].Pos(), "%s has only %d dimensions", t, i-1)
		}
		lengths.items = append(lengths.items, listItem{argument: c.argument(c.args[i])})
	}
	return c.callRuntime("rtArraySetLengths", target, c.elementsOf(t), lengths)
}

// asString converts text that is no string to the natural kind of string.
func (c *checker) asString(e sem.Expr) sem.Expr {
	if e.Type().Kind == sem.Variant {
		return c.convert(e, c.AnsiString, c.pos)
	}
	if typing.IsText(e.Type()) && !e.Type().IsString() {
		return c.toString(e, c.LongStringOf(e.Type()))
	}
	return e
}

func (c *intrinsicCall) copyPart() sem.Expr {
	source := c.arg(0)
	if source.Type().Kind != sem.OpenArray || source.Type().Elem.Kind == sem.Char {
		source = c.asString(source)
	} else {
		source = c.toDynArray(source, c.AddressType(sem.DynArray, source.Type().Elem))
	}
	t, from, count := source.Type(), sem.Expr(c.NativeConst(0)), sem.Expr(c.NativeConst(c.NativeInt.High))
	if len(c.args) > 1 {
		from = c.argAs(1, c.NativeInt)
	}
	if len(c.args) > 2 {
		count = c.argAs(2, c.NativeInt)
	}
	switch {
	case t.Kind == sem.DynArray:
		return c.callRuntimeFor(t, "rtArrayCopy", source, c.elementsOf(t), from, count)
	case !t.IsString():
		return c.refuse(0, source, stringOrArray)
	case len(c.args) == 1:
		return c.errorf(c.pos, "Copy of a string needs a start")
	}
	return c.callString("rt"+stringKind(t)+"Copy", t, source, from, count)
}

func (c *intrinsicCall) concat() sem.Expr {
	c.limitList(len(c.args), c.pos, "arguments of Concat")
	args := c.arguments(c.args)
	var array *sem.Type
	for _, arg := range args {
		if arg.e.Type().Kind == sem.DynArray {
			array = arg.e.Type()
		} else if list, isList := arg.e.(*listOperand); isList && array == nil && len(list.items) > 0 {
			array = c.AddressType(sem.DynArray, c.naturalType(c.value(list.items[0].e, list.pos)))
		}
	}
	result := args[0].e
	if array != nil {
		result = c.convert(result, array, c.pos)
	}
	for _, arg := range args[1:] {
		if array != nil {
			result = c.concatArrays(array, result, arg.e, arg.pos)
		} else {
			result = c.binary(token.Plus, result, arg.e, arg.pos)
		}
	}
	result = c.value(result, c.pos)
	if array == nil && !typing.IsText(result.Type()) {
		return c.refuse(0, result, stringOrArray)
	}
	return result
}

func (c *intrinsicCall) insertPart() sem.Expr {
	part, target, at := c.argument(c.args[0]), c.variable(c.args[1]), c.argAs(2, c.NativeInt)
	t := target.Type()
	if t.IsString() {
		return c.callString("rt"+stringKind(t)+"Insert", t, c.convert(part.e, c.widestOf(t), part.pos), target, at)
	}
	if t.Kind != sem.DynArray {
		return c.refuse(1, target, stringOrArray)
	}
	s, count := c.steps(), sem.Expr(c.NativeConst(1))
	var first sem.Expr
	if _, isList := part.e.(*listOperand); isList && t.Elem.Kind != sem.Set || c.match(part.e, t.Elem).How == typing.Impossible {
		items := s.keep(c.convert(part.e, t, part.pos))
		first, count = items, c.lengthOf(items)
	} else {
		// A copy, since the element may lie in the array that is about to move.
		first = c.addressOf(s.keep(c.convert(part.e, t.Elem, part.pos)))
	}
	s.do(c.callRuntime("rtArrayInsert", target, c.elementsOf(t), first, count, at))
	s.clearTemps()
	return s.yield(nil)
}

// widestOf is ShortString for any short string, and otherwise t.
func (c *checker) widestOf(t *sem.Type) *sem.Type {
	if t.Kind == sem.ShortString {
		return c.ShortString
	}
	return t
}

func (c *intrinsicCall) deletePart() sem.Expr {
	target, from, count := c.variable(c.args[0]), c.argAs(1, c.NativeInt), c.argAs(2, c.NativeInt)
	switch t := target.Type(); {
	case t.IsString():
		return c.callString("rt"+stringKind(t)+"Delete", t, target, from, count)
	case t.Kind == sem.DynArray:
		return c.callRuntime("rtArrayDelete", target, c.elementsOf(t), from, count)
	}
	return c.refuse(0, target, stringOrArray)
}

func (c *intrinsicCall) slice() sem.Expr {
	array, count := c.arg(0), c.argAs(1, c.NativeInt)
	t := array.Type()
	if !t.IsArray() || t.ElemWidth != 0 || isBad(count) {
		return c.refuse(0, array, "an array")
	}
	high := c.wrapping(token.Plus, count, c.NativeConst(t.Low-1))
	return &sem.Slice{Typed: typed(c.openArrayOf(t.Elem)), X: array, Low: c.NativeConst(t.Low), High: high}
}
