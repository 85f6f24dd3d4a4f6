package check

import (
	"pxx/frontend/pascal/ast"
	"pxx/frontend/pascal/dialect"
	"pxx/frontend/pascal/sem"
	"pxx/frontend/pascal/token"
	"pxx/frontend/pascal/typing"
)

// The values of typed constants, which must be known by link time.

// initializer checks the value of a typed constant or an initialized variable.
func (c *checker) initializer(x ast.Expr, t *sem.Type) sem.Expr {
	parens, isParens := x.(*ast.Parens)
	switch record, isRecord := x.(*ast.RecordValue); {
	case t.Kind == sem.Invalid:
		return c.bad
	case t.Size > maxInitialSize:
		return c.errorf(x.Pos(), "a variable with an initial value can take at most %d MiB", maxInitialSize>>20)
	case isRecord && (t.Kind == sem.Record || t.Kind == sem.Object):
		return c.recordInitializer(record, t)
	case isParens && len(parens.Elems) == 0 && (t.Kind == sem.Record || t.Kind == sem.Object):
		return c.recordInitializer(&ast.RecordValue{At: parens.At}, t)
	case isParens && t.IsArray() && (t.Elem.Kind != sem.Char || len(parens.Elems) != 1 || t.Count() == 1):
		return c.arrayInitializer(parens.Elems, t, x)
	}
	if brackets, isBrackets := x.(*ast.Brackets); isBrackets && t.Kind == sem.DynArray {
		return c.arrayInitializer(brackets.Elems, t, x)
	}
	e := c.settle(c.operand(x), x.Pos())
	if ref, isVariable := e.(*sem.VarRef); isVariable && ref.Var.IsResource {
		e = ref.Var.Initial
	}
	if offset, isCast := e.(*sem.Cast); isCast && t == c.Pointer && offset.X.Type() == t {
		// Ofs(X) may stand for @X.
		e = offset.X
	}
	if k, isConst := e.(*sem.Const); isConst && k.T.IsString() {
		if t.Struct != nil && t.Struct == c.systemType("tguid").Struct && parseGUID(k.Text) != nil {
			return c.guidValue(parseGUID(k.Text))
		}
		if t.HoldsChars(sem.Array) && int64(len(typing.TextFor(k, t))) > t.Size {
			return c.errorf(x.Pos(), "this string is longer than the array")
		}
	}
	e = c.convert(e, t, x.Pos())
	if !isStatic(e) {
		return c.errorf(x.Pos(), "expected a constant")
	}
	return e
}

func (c *checker) arrayInitializer(elems []ast.Expr, t *sem.Type, x ast.Expr) sem.Expr {
	if t.Kind == sem.Array && int64(len(elems)) != t.Count() {
		return c.errorf(x.Pos(), "expected %d elements, found %d", t.Count(), len(elems))
	}
	if len(elems) == 0 {
		return typing.OrdinalConst(t, 0)
	}
	array := &sem.Compose{Typed: typed(t), Parts: make([]sem.Part, 0, len(elems))}
	for i, elem := range elems {
		if value := c.initializer(elem, t.Elem); t.ElemWidth != 0 {
			c.packBits(array, int64(i)*t.ElemWidth, t.ElemWidth, value)
		} else {
			array.Parts = append(array.Parts, sem.Part{Offset: int64(i) * t.Elem.Size, Value: value})
		}
	}
	return array
}

func (c *checker) recordInitializer(x *ast.RecordValue, t *sem.Type) sem.Expr {
	record := &sem.Compose{Typed: typed(t)}
	end := int64(0)
	for i, name := range x.Names {
		var field *sem.Field
		t.AnyField(func(f *sem.Field) bool {
			if f.Name.Key == name.Key {
				field = f
			}
			return field != nil
		})
		if field == nil {
			return c.errorf(name.Pos(), "%s has no field '%s'", t, name.Text)
		}
		start := 8*field.Offset + field.Bit
		if start < end {
			return c.errorf(name.Pos(), "the fields must come in the order of their declaration")
		}
		if value := c.initializer(x.Values[i], field.Type); field.Width != 0 {
			end = start + field.Width
			c.packBits(record, start, field.Width, value)
		} else {
			end = start + 8*field.Type.Size
			record.Parts = append(record.Parts, sem.Part{Offset: field.Offset, Value: value})
		}
	}
	c.rejectSkippedField(x, t)
	if t.VMTOffset >= 0 {
		if c.has(dialect.FPC) {
			c.forbid(x.Pos(), "in this mode an object with a VMT cannot have an initial value")
		}
		record.Parts = append(record.Parts, sem.Part{Offset: t.VMTOffset, Value: c.table(sem.VMTOf, t)})
	}
	return record
}

// isStatic reports whether the linker can compute e.
func isStatic(e sem.Expr) bool {
	switch e := e.(type) {
	case *sem.Const:
		return true
	case *sem.Cast:
		return isStatic(e.X)
	case *sem.AddrOf:
		return hasStaticAddress(e.X)
	case *sem.Builtin:
		return e.Of != nil && e.X == nil
	case *sem.RoutineValue:
		return e.Routine.Outer == nil && !e.Virtual && (e.Self == nil || isStatic(e.Self))
	case *sem.Binary:
		_, isConst := e.Y.(*sem.Const)
		return (e.Op == token.Plus || e.Op == token.Minus) && e.T.Kind == sem.Integer && isConst && isStatic(e.X)
	case *sem.Compose:
		for _, part := range e.Parts {
			if !isStatic(part.Value) {
				return false
			}
		}
		return true
	}
	return false
}

func hasStaticAddress(e sem.Expr) bool {
	switch e := e.(type) {
	case *sem.VarRef:
		return e.Var.Routine == nil && !e.Var.PerThread
	case *sem.Deref:
		return isStatic(e.X)
	case *sem.Cast:
		return hasStaticAddress(e.X)
	case *sem.FieldRef:
		return e.X.Type().Kind != sem.Class && hasStaticAddress(e.X)
	case *sem.Index:
		_, isConst := e.Index.(*sem.Const)
		return isConst && !e.X.Type().IsAddress() && hasStaticAddress(e.X)
	}
	return false
}
