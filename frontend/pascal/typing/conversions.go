package typing

import (
	"slices"

	"pxx/frontend/pascal/dialect"
	"pxx/frontend/pascal/sem"
)

// The conversions that the language itself has, between the types of values.

// Rules are those of one place in a program.
type Rules struct {
	*Universe
	Switches *dialect.Switches
	// InLibrary allows the bundled units some harmless conversions that fpc refuses.
	InLibrary bool
}

// MatchTypes finds the conversion of e, a value of type from, to another type.
func (r Rules) MatchTypes(e sem.Expr, from, to *sem.Type) Match {
	switch to.Kind {
	case sem.Integer:
		if from.Kind == sem.Integer {
			return r.matchIntegers(from, to)
		}
	case sem.Boolean:
		return MatchIf(from.Kind == sem.Boolean, ToOrdinal, rankIf(Equivalent(from, to), Equal, rankIf(from.Is(sem.CBoolean) && !to.Is(sem.CBoolean), Mild+1, Mild)))
	case sem.Enum:
		return MatchIf(SameOrdinalFamily(from, to), ToOrdinal, rankIf(from.Size == to.Size, Equal, Mild))
	case sem.Char:
		return MatchIf(from.Kind == sem.Char, ToChar, Mild)
	case sem.Real, sem.Fixed:
		return r.MatchReal(e, to)
	case sem.ShortString, sem.LongString:
		return MatchIf(IsText(from), ToString, Mild)
	case sem.Pointer:
		return r.matchPointer(e, to)
	case sem.Set:
		isEmpty := from == r.EmptySet
		return MatchIf(from.Kind == sem.Set && (isEmpty || SameOrdinalFamily(from.Elem, to.Elem)), ToSet, rankIf(Equivalent(from, to), Equal, Mild))
	case sem.Array, sem.DynArray, sem.OpenArray:
		return r.matchArray(e, to)
	case sem.Proc:
		return r.matchProc(from, to)
	case sem.Variant:
		if from.Kind == sem.Variant {
			return Ranked(Relabel, Equal)
		}
		isDirect := from.Kind == sem.Enum || from.Kind == sem.DynArray || from.Kind == sem.Interface
		return MatchIf(r.FitsVariant(from), ToVariant, rankIf(isDirect, Mild, ViaOperator))
	case sem.ClassRef:
		if from.Kind == sem.ClassRef {
			return matchAncestor(from.Elem, to.Elem)
		}
		return MatchIf(from == r.Nil || from == r.Pointer, Relabel, r.rankAsInstance(from))
	case sem.Record, sem.File:
		if from.Kind == sem.Interface && from.GUID != nil && to.Struct == r.SystemType("tguid").Struct {
			return Ranked(ToID, AsUntyped)
		}
		return MatchIf(Equivalent(from, to), Relabel, Equal)
	case sem.Object, sem.Class, sem.Interface:
		return r.matchInstance(from, to)
	}
	return Match{}
}

// StandsFor lists the other types of variable that a var parameter accepts.
func (r Rules) StandsFor(from, to *sem.Type) bool {
	if from.Kind != to.Kind {
		return false
	}
	switch to.Kind {
	case sem.Integer:
		return from.Size == to.Size && (r.Switches.Has(dialect.Turbo) || to.Covers(from) && r.StorageOf(from) == r.StorageOf(to))
	case sem.Pointer:
		return to.Elem == r.Untyped || from.Elem == r.Untyped || from.Elem.Kind == sem.Object && from.Elem.Descends(to.Elem)
	case sem.ShortString:
		return !r.Switches.Has(dialect.StrictVarStrings)
	case sem.LongString:
		return from.Elem == to.Elem
	case sem.Object:
		return from.Descends(to)
	case sem.File:
		return (to == r.UntypedFile || to == r.TypedFile && from != r.UntypedFile) && !from.Is(sem.TextFile)
	}
	return false
}

// matchIntegers prefers the narrowest type that holds every value. Those that do not are all alike, even for a constant.
func (r Rules) matchIntegers(from, to *sem.Type) Match {
	switch {
	case Equivalent(from, to):
		return Ranked(Relabel, Equal)
	case !to.Covers(from):
		return Ranked(ToOrdinal, rankIf(r.StorageOf(from) == r.StorageOf(to), Mild, Mild+2))
	}
	distance := to.Max().Sub(from.Max()).Float() + from.Min().Sub(to.Min()).Float()
	return Match{How: ToOrdinal, Rank: Equal, Distance: distance, changesSign: from.Unsigned != to.Unsigned}
}

// Precision orders the real types.
func (r Rules) Precision(t *sem.Type) int {
	for ; t.Kind == sem.Real && t.Size == 8; t = t.Origin {
		if t == r.Extended {
			return 2
		} else if t.Origin == nil {
			return 1
		}
	}
	return rankIf(t.Kind == sem.Fixed, 4, 0)
}

// LossPenalty is the distance of each step to a less precise real.
const LossPenalty = 16

// MatchReal is MatchTypes where a real, a Currency or a Comp is wanted.
func (r Rules) MatchReal(e sem.Expr, to *sem.Type) Match {
	from, how := e.Type(), ToReal
	if to.Kind == sem.Fixed {
		how = ToFixed
	}
	if from == r.Extended && IsExactSingle(e) {
		from = [...]*sem.Type{r.Single, r.Double}[rankIf(r.Switches.Has(dialect.DoubleConstants), 1, 0)]
	}
	const single, extended = 0, 2
	have, want := r.Precision(from), r.Precision(to)
	switch {
	case from.Kind == sem.Integer:
		return Ranked(how, rankIf(want == single, Mild+2, Mild+3))
	case !from.IsNumber():
		return Match{}
	case from == to:
		return Ranked(how, Exact)
	case from.Kind == sem.Real && to.Kind == sem.Real:
		return Match{How: how, Rank: Equal, Distance: float64(max(want-have, LossPenalty*(have-want)))}
	case from.Scale == to.Scale:
		return Ranked(how, Equal)
	case from.Scale > 1 && want < extended:
		return Ranked(how, rankIf(want == single, Mild+2, Mild+1))
	}
	return Ranked(how, rankIf(have == extended || want == single, Mild+1, Mild))
}

func (r Rules) matchPointer(e sem.Expr, to *sem.Type) Match {
	from := e.Type()
	_, isConst := e.(*sem.Const)
	switch {
	case from == r.Nil && to == r.Pointer:
		return Ranked(Relabel, Exact)
	case from.Kind == sem.Pointer && Equivalent(from, to):
		return Ranked(Relabel, Equal)
	case from.Kind == sem.Pointer && (from.Elem == r.Untyped || to.Elem == r.Untyped):
		return Ranked(Relabel, rankIf(to.IsWide(), Mild+1, Mild))
	case from.Kind == sem.Pointer && from.Elem.Kind == sem.Array && from.Elem.ElemWidth == 0 && Equivalent(from.Elem.Elem, to.Elem):
		return Ranked(Relabel, Mild+1)
	case from.Kind == sem.Pointer && from.Elem.Struct != nil && to.Elem.Struct != nil:
		return matchAncestor(from.Elem, to.Elem)
	case from.Kind == sem.Char && isConst && to.Elem.Kind == sem.Char:
		return Ranked(ToPChar, Mild)
	case from.Kind == sem.Integer && isConst && e.(*sem.Const).Int == 0 && r.Switches.Has(dialect.Delphi):
		return Ranked(Relabel, Mild+4)
	case from.HoldsChars(sem.Array) && from.Low == 0 || from.HoldsChars(sem.OpenArray):
		return MatchIf(Equivalent(from.Elem, to.Elem) || to.Elem == r.Untyped, ToFirstElement, Mild+1)
	}
	if (from.Kind == sem.Array && from.Low == 0 && from.ElemWidth == 0 || from.Kind == sem.OpenArray) && Equivalent(from.Elem, to.Elem) {
		return Ranked(ToFirstElement, Mild)
	}
	isInstance := from.Kind == sem.Class || from.Kind == sem.ClassRef || from.Kind == sem.Interface ||
		from.Kind == sem.DynArray && (!r.Switches.Has(dialect.FPC) || r.InLibrary)
	return MatchIf(to.Elem == r.Untyped && (isInstance || from.Kind == sem.Proc && from.IsAddress()), Relabel, rankIf(from.Kind == sem.DynArray, Equal, Mild+1))
}

func (r Rules) matchArray(e sem.Expr, to *sem.Type) Match {
	from := e.Type()
	sameElements := from.IsArray() && from.ElemWidth == to.ElemWidth && Equivalent(from.Elem, to.Elem)
	switch {
	case to.Kind == sem.OpenArray && from.IsArray() && AreByteStrings(from.Elem, to.Elem) && !sameElements:
		return Ranked(ToOpenArray, Mild+1)
	case to.Kind == sem.OpenArray && sameElements:
		return Ranked(ToOpenArray, rankIf(from.Kind == sem.DynArray, Mild+1, Equal))
	case to.Kind == sem.OpenArray && r.isElement(e, to.Elem):
		return Ranked(ToOpenArray, Mild+2)
	case to.Kind == sem.OpenArray:
		return MatchIf(Equivalent(from, to.Elem) || from.Kind == sem.ShortString && to.Elem == r.Char || r.isElementConstant(e, to), ToOpenArray, BeyondFPC)
	case Equivalent(from, to):
		return Ranked(Relabel, Equal)
	case to.Kind == sem.DynArray && sameElements:
		return MatchIf(from.Kind != sem.OpenArray || r.InLibrary, ToDynArray, rankIf(r.Switches.Has(dialect.Delphi), BeyondFPC, Mild+1))
	case to.Kind == sem.DynArray:
		return MatchIf(from == r.Nil || from == r.Pointer, Relabel, Mild)
	case sameElements && from.Kind == sem.Array:
		return MatchIf(from.Size == to.Size && r.InLibrary, Relabel, Mild)
	}
	return MatchIf(to.Elem.Kind == sem.Char && IsText(from), ToChars, Mild+2)
}

// AreByteStrings reports whether two types of string differ at most in their code pages.
func AreByteStrings(a, b *sem.Type) bool {
	return a.Kind == sem.LongString && b.Kind == sem.LongString && a.Elem == b.Elem
}

// isElement reports whether e alone makes an open array of elem.
func (r Rules) isElement(e sem.Expr, elem *sem.Type) bool {
	from := e.Type()
	if AreByteStrings(from, elem) {
		return from.CodePage == elem.CodePage || from.CodePage == dialect.NoCodePage
	}
	return Equivalent(from, elem) && (from.Kind != sem.Real || r.Precision(from) == r.Precision(elem)) && (from.Kind != sem.Variant || from == elem)
}

func (r Rules) isElementConstant(e sem.Expr, array *sem.Type) bool {
	k, isConst := e.(*sem.Const)
	return isConst && k.T.Kind == sem.Integer && array.Elem.Kind == sem.Integer
}

func (r Rules) matchProc(from, to *sem.Type) Match {
	switch {
	case from == r.Nil && !to.IsAddress():
		return Ranked(ToNilPair, Mild)
	case from == r.Nil || from == r.Pointer && to.IsAddress() && r.Switches.Has(dialect.ClassicProcVars):
		return Ranked(Relabel, Mild)
	case from.Kind != sem.Proc || !CallableAs(from.Sig, to.Sig):
		return Match{}
	}
	return MatchIf(from.Traits == to.Traits, Relabel, Equal)
}

func matchAncestor(from, to *sem.Type) Match {
	if from.Kind == sem.Invalid || to.Kind == sem.Invalid {
		return Ranked(Relabel, Equal)
	}
	distance := from.Distance(to)
	if distance < 0 && HasGaps(from) {
		return Ranked(Relabel, Mild)
	}
	if distance <= 0 {
		return MatchIf(distance == 0, Relabel, Equal)
	}
	return Match{How: Relabel, Rank: Mild, Distance: float64(distance)}
}

// rankAsInstance is the rank of nil or a Pointer that stands for an instance or a class.
func (r Rules) rankAsInstance(from *sem.Type) int {
	switch {
	case r.Switches.Has(dialect.Delphi):
		return Mild + 1
	case from == r.Nil:
		return Mild
	}
	return BeyondFPC
}

func (r Rules) matchInstance(from, to *sem.Type) Match {
	takesPointer := to.Kind == sem.Class || to.Kind == sem.Interface && (to.Corba || r.Switches.Has(dialect.Delphi))
	switch {
	case from == r.Nil || from == r.Pointer && takesPointer:
		return MatchIf(to.Kind != sem.Object, Relabel, r.rankAsInstance(from))
	case to.IsClosure() && from.Sig != nil && CallableAs(from.Sig, to.Sig):
		if from.IsClosure() {
			return Ranked(Relabel, Equal)
		}
		return MatchIf(!from.Is(sem.Nested), ToClosure, Mild)
	case from.Kind == sem.Class && to.Kind == sem.Interface:
		return MatchIf(ListsInterface(from, to) || (from.Unit.Bundled || r.InLibrary) && from.Implementation(to) != nil || from.HasGaps, ToInterface, Mild+1)
	case from.Kind == to.Kind:
		return matchAncestor(from, to)
	}
	return Match{}
}

// ListsInterface reports whether a class, or an ancestor, names this very interface.
func ListsInterface(t, wanted *sem.Type) bool {
	return t.Kind == sem.Class && t.Implementation(wanted) != nil && t.Implementation(wanted).Interface.Struct == wanted.Struct
}

// HasGaps reports whether an error has left members out of t, or of what it refers to.
func HasGaps(t *sem.Type) bool {
	if t.Kind == sem.ClassRef || t.Kind == sem.Pointer {
		return t.Elem.Kind != sem.Pointer && HasGaps(t.Elem)
	}
	return t.Kind == sem.Invalid || t.Struct != nil && t.HasGaps
}

// TakesForRepeat reports whether fpc takes a routine for a repeat of one that it has met before.
// Types that are only alike hide nothing that suits a call better.
func (r Rules) TakesForRepeat(first, second *sem.Routine, isTie bool) bool {
	return first.Sig.ListTail == second.Sig.ListTail && slices.EqualFunc(first.Sig.Params, second.Sig.Params, func(p, q *sem.Param) bool {
		a, b := p.Type, q.Type
		switch {
		case p.Writes() != q.Writes():
			return false
		case Identical(a, b):
			return true
		case a == r.WideString && b == r.UnicodeString, a == r.UnicodeString && b == r.WideString:
			return isTie || !first.Unit.Bundled
		case a.Kind == sem.Integer && b.Kind == sem.Integer:
			return !r.isTypeCopy(a) && !r.isTypeCopy(b) && r.StorageOf(a) == r.StorageOf(b) && b.Covers(a)
		case a.Kind == sem.DynArray && b == r.Pointer:
			return !r.Switches.Has(dialect.FPC)
		}
		return isTie && Equivalent(a, b) && a.Origin == nil && b.Origin == nil
	})
}
