package check

import (
	"encoding/binary"

	"pxx/frontend/pascal/dialect"
	"pxx/frontend/pascal/sem"
	"pxx/frontend/pascal/typing"
	"pxx/frontend/source"
)

// Explicit casts, which convert a value or read its bits as another type.

// typeCast is T(X).
func (c *checker) typeCast(e sem.Expr, to *sem.Type, pos source.Pos) sem.Expr {
	e = c.fourCharCode(e, to)
	if e.Type() == c.Pending {
		if m := c.match(e, to); m.How != typing.Impossible && m.How != typing.FromValue {
			return c.apply(m, e, to, pos)
		}
		if list, isList := e.(*listOperand); isList && to.Kind == sem.Record {
			if r := c.conversionOperator(explicitOperator, list, to); r != nil {
				return c.callOperator(r, pos, list)
			}
		}
		if set, isRoutine := e.(*routineOperand); isRoutine && to.Sig != nil && c.has(dialect.ClassicProcVars) && !c.isFunctionCall(set) {
			return c.routineValue(set, set.routines[0], to)
		}
		e = c.plainValue(e, pos)
	} else if to.Kind != sem.Proc && to.Kind != sem.Record && to.Kind != sem.Interface {
		e = c.value(e, pos)
	}
	if k, _ := e.(*sem.Const); typing.IsLiteral(e) && to.IsString() && typing.CanEncode(k, to) {
		if to.CodePage == dialect.DefaultCodePage && k.T.OwnCodePage() != 0 && dialect.UpperHalf(c.switches.CodePage) != nil {
			k = typing.TextAs(k, c.UnicodeString)
			k.Page = c.switches.CodePage
		}
		k = typing.TextAs(k, to)
		k.IsCast = true
		return k
	}
	from := e.Type()
	if isBad(e) || from == to {
		return e
	}
	if from.Kind == sem.Record || to.Kind == sem.Record {
		if r := c.conversionOperator(explicitOperator, e, to); r != nil {
			return c.convert(c.callOperator(r, pos, e), to, pos)
		}
	}
	if from.Kind == sem.Class && to.Kind == sem.Class && c.has(dialect.ObjectChecks) && !from.Descends(to) && !isStatic(e) {
		c.requireRelated(from, to, pos)
		return &sem.Cast{Typed: typed(to), X: e, Checked: true}
	}
	if result := c.castScalar(e, to); result != nil {
		return result
	}
	if to.Kind == sem.ShortString && to.High < c.ShortString.High && typing.IsText(from) && (from.Kind != sem.ShortString || from.High > to.High) {
		s, cut := c.steps(), c.temp(to)
		s.set(cut, c.toString(e, to))
		return s.yield(cut)
	}
	if m := c.match(e, to); m.How != typing.Impossible && m.How != typing.ToOpenArray {
		return c.apply(m, e, to, pos)
	}
	switch {
	case from.Kind == sem.Interface && !from.Corba && to.Kind == sem.Class && !c.has(dialect.FPC):
		return c.interfaceToClass(e, to)
	case from == c.Untyped && sem.IsVariable(e), from.Kind == sem.OpenArray && !to.IsAddress():
		return cast(e, to)
	case from.Size == to.Size && from != c.Untyped && to.Kind != sem.Helper && (from.Kind != sem.Class || to.Kind != sem.Interface):
		return c.reinterpret(e, to)
	case from == c.Extended && to.Size == c.Single.Size && typing.IsExactSingle(e):
		return c.reinterpret(c.toReal(e, c.Single), to)
	case from.Kind == sem.Object && to.Descends(from):
		return cast(e, to)
	}
	return c.errorf(pos, "a value of type %s cannot be cast to %s", from, to)
}

// isFunctionCall reports whether the name of a routine alone can give a value.
func (c *checker) isFunctionCall(set *routineOperand) bool {
	r := c.bestOverload(set.routines, nil)
	return r != nil && r.Sig.Result != nil
}

// castScalar handles the casts among ordinals and addresses, or gives nil.
func (c *checker) castScalar(e sem.Expr, to *sem.Type) sem.Expr {
	from := e.Type()
	k, isConst := e.(*sem.Const)
	switch {
	case from.IsString() && isConst && to.Kind == sem.Pointer:
		return c.literalPointer(k, to)
	case from.IsString() && isConst && to.Kind == sem.Integer && int64(len(k.Text)) == to.Size:
		return typing.OrdinalConst(to, to.Wrap(int64(binary.LittleEndian.Uint64([]byte(k.Text+"\x00\x00\x00\x00\x00\x00\x00")))))
	case from.IsString() && isConst:
		return nil
	case from.Kind == sem.LongString && to.HoldsChars(sem.Pointer):
		if from.Elem.Size != to.Elem.Size {
			e = c.toString(e, c.LongStringOf(to.Elem))
		}
		return c.builtin(sem.CharsOf, to, e)
	case from.Kind == sem.Char && to.Kind == sem.Char && (to.Size > from.Size || !isConst && to.Size < from.Size):
		return c.toChar(e, to, c.pos)
	case from.Kind == sem.Char && c.staysText(e, to):
		return nil
	case from.Kind == sem.Boolean && to.Kind == sem.Boolean:
		return c.toBoolean(e, to)
	case from.Size != to.Size && (from.Kind == sem.Class || to.Kind == sem.Class) && !isConst && !c.has(dialect.Delphi):
		return nil
	case from.Size != to.Size && (from.IsCounted() && from.Kind != sem.Interface || to.Kind == sem.LongString) && !c.unit.Bundled:
		return nil
	case from.IsOrdinal() && to.IsOrdinal() && (isConst || from.Size != to.Size):
		return c.resize(e, to)
	case from.IsOrdinal() && to.IsAddress() && from.Size != to.Size:
		return retype(c.resize(e, c.NativeInt), to)
	case from.IsAddress() && to.IsOrdinal() && from.Size != to.Size:
		return c.resize(retype(e, c.NativeUInt), to)
	case from.Size == to.Size && c.keepsBits(from, to):
		return c.reinterpret(e, to)
	}
	return nil
}

// staysText reports whether the cast of a character is not one of its code.
func (c *checker) staysText(char sem.Expr, to *sem.Type) bool {
	if k, isConst := char.(*sem.Const); isConst {
		return to.IsString() || to.HoldsChars(sem.Pointer) || to.Kind == sem.Char && k.Int > 0xFF
	}
	return to.IsString() || to.Kind == sem.Pointer && c.has(dialect.FPC)
}

// keepsBits reports whether a cast between scalars of one size converts nothing.
func (c *checker) keepsBits(from, to *sem.Type) bool {
	return from.IsOrdinal() && to.IsOrdinal() || from.Kind == sem.Integer && to.Kind == sem.Real && !c.has(dialect.FPC)
}

// reinterpret reads the bytes of e as another type of their size.
func (c *checker) reinterpret(e sem.Expr, to *sem.Type) sem.Expr {
	k, isConst := e.(*sem.Const)
	switch {
	case !isConst || k.Text != "":
	case (k.T.IsOrdinal() || k.T.IsAddress()) && (to.IsOrdinal() || to.IsAddress()):
		return typing.OrdinalConst(to, to.Wrap(k.Int))
	case k.T.Kind == sem.Set && k.T.SetBase == 0 && to.IsOrdinal():
		return typing.OrdinalConst(to, to.Wrap(int64(k.Set[0])))
	case k.T.IsOrdinal() && to.Kind == sem.Set && to.SetBase == 0:
		return &sem.Const{Typed: typed(to), Set: &sem.SetBits{uint64(c.Integer(to.Size, true).Wrap(k.Int))}}
	}
	return cast(e, to)
}

// interfaceToClass is the object behind an interface, or nil if that is of another class.
func (c *checker) interfaceToClass(e sem.Expr, to *sem.Type) sem.Expr {
	s := c.steps()
	object := s.keep(c.callRuntimeFor(to, "rtInterfaceToObject", e))
	return s.yield(&sem.Choice{Typed: typed(to), Cond: c.callRuntime("rtIs", object, c.classValue(to)), X: object, Y: typing.OrdinalConst(to, 0)})
}

func (c *checker) requireRelated(a, b *sem.Type, pos source.Pos) {
	if !a.Descends(b) && !b.Descends(a) && !typing.HasGaps(a) && !typing.HasGaps(b) {
		c.errorf(pos, "the classes %s and %s are not related", a, b)
	}
}
