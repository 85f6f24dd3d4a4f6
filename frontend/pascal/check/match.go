package check

import (
	"pxx/frontend/pascal/dialect"
	"pxx/frontend/pascal/sem"
)

// conversion is a way to turn a value into one of another type.
type conversion uint8

const (
	impossible conversion = iota
	relabel               // the representation stays
	toOrdinal
	toReal
	toFixed
	toString
	toChar
	toChars
	toPChar
	toFirstElement
	toSet
	toOpenArray
	toDynArray
	toInterface
	toID // of an interface type
	toClosure
	toNilPair
	toVariant
	fromVariant
	fromList
	fromRoutine
	fromValue // of an operand that is still pending, or of a procedural variable that is called
	byOperator
)

// Ranks order conversions for the choice among overloads.
const (
	exact = iota
	equal
	mild        // the next four are worse by one step each
	asUntyped   = mild + 5
	viaOperator = asUntyped + 1
	beyondFPC   = viaOperator + 1 // harmless, but no conversion that fpc would count
)

// match is how, and how well, a value converts.
type match struct {
	how         conversion
	rank        int
	distance    float64
	changesSign bool
	routine     *sem.Routine
}

func ranked(how conversion, rank int) match { return match{how: how, rank: rank} }

func matchIf(possible bool, how conversion, rank int) match {
	if !possible {
		return match{}
	}
	return ranked(how, rank)
}

func (c *checker) matchParam(e sem.Expr, param *sem.Param) match {
	from, to := e.Type(), param.Type
	switch {
	case to.Kind == sem.Untyped:
		_, isList := e.(*listOperand)
		return ranked(relabel, rankIf(isList, equal, asUntyped))
	case param.IsUniversal && from.Size == to.Size:
		return ranked(relabel, mild)
	case to.Origin == c.currency && to.Kind == sem.Fixed && to == c.systemType("onlycurrency"):
		if from.Root() != c.currency {
			return match{}
		}
		return ranked(c.match(e, to).how, exact)
	case !param.Writes():
		return c.match(e, to)
	case from == c.pendingType:
		set, isRoutine := e.(*routineOperand)
		if isRoutine && c.resultNamed(set) != nil {
			return c.matchParam(c.ref(c.resultNamed(set)), param)
		}
		return match{}
	case from == to:
		return ranked(relabel, exact)
	case from.Kind == sem.Real && equivalent(from, to) && c.precision(from) != c.precision(to):
		// A Double serves for an Extended only here.
		return ranked(relabel, viaOperator)
	case equivalent(from, to) || to.Is(sem.OpenString) && from.Kind == sem.ShortString:
		return ranked(relabel, equal)
	case to.Kind == sem.OpenArray:
		isWhole := from.IsArray() && from.ElemWidth == 0 && equivalent(from.Elem, to.Elem)
		return matchIf(isWhole || equivalent(from, to.Elem), toOpenArray, rankIf(isWhole, mild, mild+2))
	}
	return matchIf(c.standsFor(from, to) && (to.Kind != sem.LongString || c.takesAnyCodePage(param)), relabel, rankIf(to == c.untypedFile, mild+1, mild))
}

// takesAnyCodePage reports whether a var parameter is one of the library's, which may not mind that of a string.
func (c *checker) takesAnyCodePage(param *sem.Param) bool {
	return c.unit.Bundled || param.Name != nil && c.log.Files.At(param.Name.Pos()).Bundled
}

// standsFor lists the other types of variable that a var parameter accepts.
func (c *checker) standsFor(from, to *sem.Type) bool {
	if from.Kind != to.Kind {
		return false
	}
	switch to.Kind {
	case sem.Integer:
		return from.Size == to.Size && (c.has(dialect.Turbo) || to.Covers(from) && c.storageOf(from) == c.storageOf(to))
	case sem.Pointer:
		return to.Elem == c.untyped || from.Elem == c.untyped || from.Elem.Kind == sem.Object && from.Elem.Descends(to.Elem)
	case sem.ShortString:
		return !c.has(dialect.StrictVarStrings)
	case sem.LongString:
		return from.Elem == to.Elem
	case sem.Object:
		return from.Descends(to)
	case sem.File:
		return (to == c.untypedFile || to == c.typedFile && from != c.untypedFile) && !from.Is(sem.TextFile)
	}
	return false
}

// match finds the implicit conversion of e to a type.
func (c *checker) match(e sem.Expr, to *sem.Type) match {
	m := c.matchBuiltin(e, to)
	if m.how != impossible && m.rank != exact && isText(e.Type()) {
		return c.rankText(m, e, to)
	}
	if m.how != impossible || e.Type() == c.pendingType || c.inConversion {
		return m
	}
	if r := c.conversionOperator(implicitOperator, e, to); r != nil {
		return match{how: byOperator, rank: viaOperator, routine: r}
	}
	return m
}

func (c *checker) matchBuiltin(e sem.Expr, to *sem.Type) match {
	e = c.fourCharCode(e, to)
	from := e.Type()
	k, isConst := e.(*sem.Const)
	switch {
	case from == c.pendingType:
		return c.matchPending(e, to)
	case isConst && from.IsString() && to.Kind != sem.Variant:
		return c.matchLiteral(k, to)
	case from == c.extended && to == from && isExactSingle(e):
		return c.matchReal(e, to)
	case from == to && to.Kind != sem.OpenArray || from.Kind == sem.Invalid || to.Kind == sem.Invalid:
		return ranked(relabel, exact)
	case from.Kind == sem.Untyped:
		return match{}
	}
	m := c.matchTypes(e, from, to)
	switch {
	case m.how != impossible && (from.Sig == nil || to.Sig != nil || !c.callsItself(from)):
		return m
	case c.callsItself(from):
		m = c.matchValue(&sem.Deref{Typed: typed(from.Sig.Result)}, to)
		m.rank = max(m.rank, mild)
	case from.Kind == sem.Variant && c.variantReader(to) != "":
		return ranked(fromVariant, c.rankFromVariant(from, to))
	}
	return m
}

// matchValue is match for an operand that first becomes the value e.
func (c *checker) matchValue(e sem.Expr, to *sem.Type) match {
	m := c.match(e, to)
	if m.how != impossible {
		m.how = fromValue
	}
	return m
}

func (c *checker) matchTypes(e sem.Expr, from, to *sem.Type) match {
	switch to.Kind {
	case sem.Integer:
		if from.Kind == sem.Integer {
			return c.matchIntegers(from, to)
		}
	case sem.Boolean:
		return matchIf(from.Kind == sem.Boolean, toOrdinal, rankIf(equivalent(from, to), equal, rankIf(from.Is(sem.CBoolean) && !to.Is(sem.CBoolean), mild+1, mild)))
	case sem.Enum:
		return matchIf(sameOrdinalFamily(from, to), toOrdinal, rankIf(from.Size == to.Size, equal, mild))
	case sem.Char:
		return matchIf(from.Kind == sem.Char, toChar, mild)
	case sem.Real, sem.Fixed:
		return c.matchReal(e, to)
	case sem.ShortString, sem.LongString:
		return matchIf(isText(from), toString, mild)
	case sem.Pointer:
		return c.matchPointer(e, to)
	case sem.Set:
		isEmpty := from == c.emptySet
		return matchIf(from.Kind == sem.Set && (isEmpty || sameOrdinalFamily(from.Elem, to.Elem)), toSet, rankIf(equivalent(from, to), equal, mild))
	case sem.Array, sem.DynArray, sem.OpenArray:
		return c.matchArray(e, to)
	case sem.Proc:
		return c.matchProc(from, to)
	case sem.Variant:
		if from.Kind == sem.Variant {
			return ranked(relabel, equal)
		}
		isDirect := from.Kind == sem.Enum || from.Kind == sem.DynArray || from.Kind == sem.Interface
		return matchIf(c.fitsVariant(from), toVariant, rankIf(isDirect, mild, viaOperator))
	case sem.ClassRef:
		if from.Kind == sem.ClassRef {
			return matchAncestor(from.Elem, to.Elem)
		}
		return matchIf(from == c.nilType || from == c.pointer, relabel, c.rankAsInstance(from))
	case sem.Record, sem.File:
		if from.Kind == sem.Interface && from.GUID != nil && to.Struct == c.systemType("tguid").Struct {
			return ranked(toID, asUntyped)
		}
		return matchIf(equivalent(from, to), relabel, equal)
	case sem.Object, sem.Class, sem.Interface:
		return c.matchInstance(from, to)
	}
	return match{}
}

func rankIf(cond bool, yes, no int) int {
	if cond {
		return yes
	}
	return no
}

// matchIntegers prefers the narrowest type that holds every value. Those that do not are all alike, even for a constant.
func (c *checker) matchIntegers(from, to *sem.Type) match {
	switch {
	case equivalent(from, to):
		return ranked(relabel, equal)
	case !to.Covers(from):
		return ranked(toOrdinal, rankIf(c.storageOf(from) == c.storageOf(to), mild, mild+2))
	}
	distance := to.Max().Sub(from.Max()).Float() + from.Min().Sub(to.Min()).Float()
	return match{how: toOrdinal, rank: equal, distance: distance, changesSign: from.Unsigned != to.Unsigned}
}

// precision orders the real types.
func (c *checker) precision(t *sem.Type) int {
	for ; t.Kind == sem.Real && t.Size == 8; t = t.Origin {
		if t == c.extended {
			return 2
		} else if t.Origin == nil {
			return 1
		}
	}
	return rankIf(t.Kind == sem.Fixed, 4, 0)
}

// lossPenalty is the distance of each step to a less precise real.
const lossPenalty = 16

func (c *checker) matchReal(e sem.Expr, to *sem.Type) match {
	from, how := e.Type(), toReal
	if to.Kind == sem.Fixed {
		how = toFixed
	}
	if from == c.extended && isExactSingle(e) {
		from = [...]*sem.Type{c.single, c.double}[rankIf(c.has(dialect.DoubleConstants), 1, 0)]
	}
	const single, extended = 0, 2
	have, want := c.precision(from), c.precision(to)
	switch {
	case from.Kind == sem.Integer:
		return ranked(how, rankIf(want == single, mild+2, mild+3))
	case !from.IsNumber():
		return match{}
	case from == to:
		return ranked(how, exact)
	case from.Kind == sem.Real && to.Kind == sem.Real:
		return match{how: how, rank: equal, distance: float64(max(want-have, lossPenalty*(have-want)))}
	case from.Scale == to.Scale:
		return ranked(how, equal)
	case from.Scale > 1 && want < extended:
		return ranked(how, rankIf(want == single, mild+2, mild+1))
	}
	return ranked(how, rankIf(have == extended || want == single, mild+1, mild))
}

func (c *checker) matchPointer(e sem.Expr, to *sem.Type) match {
	from := e.Type()
	_, isConst := e.(*sem.Const)
	switch {
	case from == c.nilType && to == c.pointer:
		return ranked(relabel, exact)
	case from.Kind == sem.Pointer && equivalent(from, to):
		return ranked(relabel, equal)
	case from.Kind == sem.Pointer && (from.Elem == c.untyped || to.Elem == c.untyped):
		return ranked(relabel, rankIf(to.IsWide(), mild+1, mild))
	case from.Kind == sem.Pointer && from.Elem.Kind == sem.Array && from.Elem.ElemWidth == 0 && equivalent(from.Elem.Elem, to.Elem):
		return ranked(relabel, mild+1)
	case from.Kind == sem.Pointer && from.Elem.Struct != nil && to.Elem.Struct != nil:
		return matchAncestor(from.Elem, to.Elem)
	case from.Kind == sem.Char && isConst && to.Elem.Kind == sem.Char:
		return ranked(toPChar, mild)
	case from.Kind == sem.Integer && isConst && e.(*sem.Const).Int == 0 && c.has(dialect.Delphi):
		return ranked(relabel, mild+4)
	case from.HoldsChars(sem.Array) && from.Low == 0 || from.HoldsChars(sem.OpenArray):
		return matchIf(equivalent(from.Elem, to.Elem) || to.Elem == c.untyped, toFirstElement, mild+1)
	}
	if (from.Kind == sem.Array && from.Low == 0 && from.ElemWidth == 0 || from.Kind == sem.OpenArray) && equivalent(from.Elem, to.Elem) {
		return ranked(toFirstElement, mild)
	}
	isInstance := from.Kind == sem.Class || from.Kind == sem.ClassRef || from.Kind == sem.Interface ||
		from.Kind == sem.DynArray && (!c.has(dialect.FPC) || c.unit.Bundled)
	return matchIf(to.Elem == c.untyped && (isInstance || from.Kind == sem.Proc && from.IsAddress()), relabel, rankIf(from.Kind == sem.DynArray, equal, mild+1))
}

func (c *checker) matchArray(e sem.Expr, to *sem.Type) match {
	from := e.Type()
	sameElements := from.IsArray() && from.ElemWidth == to.ElemWidth && equivalent(from.Elem, to.Elem)
	switch {
	case to.Kind == sem.OpenArray && from.IsArray() && areByteStrings(from.Elem, to.Elem) && !sameElements:
		return ranked(toOpenArray, mild+1)
	case to.Kind == sem.OpenArray && sameElements:
		return ranked(toOpenArray, rankIf(from.Kind == sem.DynArray, mild+1, equal))
	case to.Kind == sem.OpenArray && c.isElement(e, to.Elem):
		return ranked(toOpenArray, mild+2)
	case to.Kind == sem.OpenArray:
		return matchIf(equivalent(from, to.Elem) || from.Kind == sem.ShortString && to.Elem == c.char || c.isElementConstant(e, to), toOpenArray, beyondFPC)
	case equivalent(from, to):
		return ranked(relabel, equal)
	case to.Kind == sem.DynArray && sameElements:
		return matchIf(from.Kind != sem.OpenArray || c.unit.Bundled, toDynArray, rankIf(c.has(dialect.Delphi), beyondFPC, mild+1))
	case to.Kind == sem.DynArray:
		return matchIf(from == c.nilType || from == c.pointer, relabel, mild)
	case sameElements && from.Kind == sem.Array:
		return matchIf(from.Size == to.Size && c.unit.Bundled, relabel, mild)
	}
	return matchIf(to.Elem.Kind == sem.Char && isText(from), toChars, mild+2)
}

// areByteStrings reports whether two types of string differ at most in their code pages.
func areByteStrings(a, b *sem.Type) bool {
	return a.Kind == sem.LongString && b.Kind == sem.LongString && a.Elem == b.Elem
}

// isElement reports whether e alone makes an open array of elem.
func (c *checker) isElement(e sem.Expr, elem *sem.Type) bool {
	from := e.Type()
	if areByteStrings(from, elem) {
		return from.CodePage == elem.CodePage || from.CodePage == dialect.NoCodePage
	}
	return equivalent(from, elem) && (from.Kind != sem.Real || c.precision(from) == c.precision(elem)) && (from.Kind != sem.Variant || from == elem)
}

func (c *checker) isElementConstant(e sem.Expr, array *sem.Type) bool {
	k, isConst := e.(*sem.Const)
	return isConst && k.T.Kind == sem.Integer && array.Elem.Kind == sem.Integer
}

func (c *checker) matchProc(from, to *sem.Type) match {
	switch {
	case from == c.nilType && !to.IsAddress():
		return ranked(toNilPair, mild)
	case from == c.nilType || from == c.pointer && to.IsAddress() && c.has(dialect.ClassicProcVars):
		return ranked(relabel, mild)
	case from.Kind != sem.Proc || !callableAs(from.Sig, to.Sig):
		return match{}
	}
	return matchIf(from.Traits == to.Traits, relabel, equal)
}

func matchAncestor(from, to *sem.Type) match {
	if from.Kind == sem.Invalid || to.Kind == sem.Invalid {
		return ranked(relabel, equal)
	}
	distance := from.Distance(to)
	if distance < 0 && hasGaps(from) {
		return ranked(relabel, mild)
	}
	if distance <= 0 {
		return matchIf(distance == 0, relabel, equal)
	}
	return match{how: relabel, rank: mild, distance: float64(distance)}
}

// rankAsInstance is the rank of nil or a Pointer that stands for an instance or a class.
func (c *checker) rankAsInstance(from *sem.Type) int {
	switch {
	case c.has(dialect.Delphi):
		return mild + 1
	case from == c.nilType:
		return mild
	}
	return beyondFPC
}

func (c *checker) matchInstance(from, to *sem.Type) match {
	switch {
	case from == c.nilType || from == c.pointer && (to.Kind == sem.Class || to.Kind == sem.Interface && (to.Corba || c.has(dialect.Delphi))):
		return matchIf(to.Kind != sem.Object, relabel, c.rankAsInstance(from))
	case to.IsClosure() && from.Sig != nil && callableAs(from.Sig, to.Sig):
		if from.IsClosure() {
			return ranked(relabel, equal)
		}
		return matchIf(!from.Is(sem.Nested), toClosure, mild)
	case from.Kind == sem.Class && to.Kind == sem.Interface:
		return matchIf(listsInterface(from, to) || (from.Unit.Bundled || c.unit.Bundled) && from.Implementation(to) != nil || from.HasGaps, toInterface, mild+1)
	case from.Kind == to.Kind:
		return matchAncestor(from, to)
	}
	return match{}
}

func (c *checker) matchPending(e sem.Expr, to *sem.Type) match {
	switch e := e.(type) {
	case *listOperand:
		return c.matchList(e, to)
	case *typeOperand:
		if t := e.denoted; t.Kind == sem.Interface {
			return matchIf(t.Corba && to.IsString() || !t.Corba && to.Struct != nil && to.Struct == c.systemType("tguid").Struct, toID, mild)
		} else if t.Kind == sem.Class {
			return c.matchValue(c.classValue(t), to)
		}
	case *routineOperand:
		if r := c.suitingRoutine(e, to); r != nil {
			return match{how: fromRoutine, rank: rankIf(to.IsClosure(), mild, equal), routine: r}
		}
		if e.addressTaken && to.Kind == sem.Pointer && to.Elem == c.untyped {
			return match{how: fromRoutine, rank: mild, routine: e.addressed()}
		}
		if e.addressTaken || c.bestOverload(e.routines, nil) != nil {
			return c.matchValue(c.plainValue(e, e.pos), to)
		}
	}
	return match{}
}
