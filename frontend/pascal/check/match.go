package check

import (
	"pxx/frontend/pascal/sem"
	"pxx/frontend/pascal/typing"
)

// Finding a conversion. To the rules of package typing it adds what depends on names: pending operands and operators.

func (c *checker) matchParam(e sem.Expr, param *sem.Param) typing.Match {
	from, to := e.Type(), param.Type
	switch {
	case to.Kind == sem.Untyped:
		_, isList := e.(*listOperand)
		return typing.Ranked(typing.Relabel, either(isList, typing.Equal, typing.AsUntyped))
	case param.IsUniversal && from.Size == to.Size:
		return typing.Ranked(typing.Relabel, typing.Mild)
	case to.Origin == c.Currency && to.Kind == sem.Fixed && to == c.systemType("onlycurrency"):
		if from.Root() != c.Currency {
			return typing.Match{}
		}
		return typing.Ranked(c.match(e, to).How, typing.Exact)
	case !param.Writes():
		return c.match(e, to)
	case from == c.Pending:
		set, isRoutine := e.(*routineOperand)
		if isRoutine && c.resultNamed(set) != nil {
			return c.matchParam(c.ref(c.resultNamed(set)), param)
		}
		return typing.Match{}
	case from == to:
		return typing.Ranked(typing.Relabel, typing.Exact)
	case from.Kind == sem.Real && typing.Equivalent(from, to) && c.rules().Precision(from) != c.rules().Precision(to):
		// A Double serves for an Extended only here.
		return typing.Ranked(typing.Relabel, typing.ViaOperator)
	case typing.Equivalent(from, to) || to.Is(sem.OpenString) && from.Kind == sem.ShortString:
		return typing.Ranked(typing.Relabel, typing.Equal)
	case to.Kind == sem.OpenArray:
		isWhole := from.IsArray() && from.ElemWidth == 0 && typing.Equivalent(from.Elem, to.Elem)
		return typing.MatchIf(isWhole || typing.Equivalent(from, to.Elem), typing.ToOpenArray, either(isWhole, typing.Mild, typing.Mild+2))
	}
	return typing.MatchIf(c.rules().StandsFor(from, to) && (to.Kind != sem.LongString || c.takesAnyCodePage(param)), typing.Relabel, either(to == c.UntypedFile, typing.Mild+1, typing.Mild))
}

// takesAnyCodePage reports whether a var parameter is one of the library's, which may not mind that of a string.
func (c *checker) takesAnyCodePage(param *sem.Param) bool {
	return c.unit.Bundled || param.Name != nil && c.log.Files.At(param.Name.Pos()).Bundled
}

// match finds the implicit conversion of e to a type.
func (c *checker) match(e sem.Expr, to *sem.Type) typing.Match {
	m := c.matchBuiltin(e, to)
	if m.How != typing.Impossible && m.Rank != typing.Exact && typing.IsText(e.Type()) {
		return c.rules().RankText(m, e, to)
	}
	if m.How != typing.Impossible || e.Type() == c.Pending || c.inConversion {
		return m
	}
	if r := c.conversionOperator(implicitOperator, e, to); r != nil {
		return typing.Match{How: typing.ByOperator, Rank: typing.ViaOperator, Routine: r}
	}
	return m
}

func (c *checker) matchBuiltin(e sem.Expr, to *sem.Type) typing.Match {
	e = c.fourCharCode(e, to)
	from := e.Type()
	k, isConst := e.(*sem.Const)
	switch {
	case from == c.Pending:
		return c.matchPending(e, to)
	case isConst && from.IsString() && to.Kind != sem.Variant:
		return typing.MatchLiteral(k, to)
	case from == c.Extended && to == from && typing.IsExactSingle(e):
		return c.rules().MatchReal(e, to)
	case from == to && to.Kind != sem.OpenArray || from.Kind == sem.Invalid || to.Kind == sem.Invalid:
		return typing.Ranked(typing.Relabel, typing.Exact)
	case from.Kind == sem.Untyped:
		return typing.Match{}
	}
	m := c.rules().MatchTypes(e, from, to)
	switch {
	case m.How != typing.Impossible && (from.Sig == nil || to.Sig != nil || !c.callsItself(from)):
		return m
	case c.callsItself(from):
		m = c.matchValue(&sem.Deref{Typed: typed(from.Sig.Result)}, to)
		m.Rank = max(m.Rank, typing.Mild)
	case from.Kind == sem.Variant && c.variantReader(to) != "":
		return typing.Ranked(typing.FromVariant, c.rules().RankFromVariant(from, to))
	}
	return m
}

// matchValue is match for an operand that first becomes the value e.
func (c *checker) matchValue(e sem.Expr, to *sem.Type) typing.Match {
	m := c.match(e, to)
	if m.How != typing.Impossible {
		m.How = typing.FromValue
	}
	return m
}

func (c *checker) matchPending(e sem.Expr, to *sem.Type) typing.Match {
	switch e := e.(type) {
	case *listOperand:
		return c.matchList(e, to)
	case *typeOperand:
		if t := e.denoted; t.Kind == sem.Interface {
			return typing.MatchIf(t.Corba && to.IsString() || !t.Corba && to.Struct != nil && to.Struct == c.systemType("tguid").Struct, typing.ToID, typing.Mild)
		} else if t.Kind == sem.Class {
			return c.matchValue(c.classValue(t), to)
		}
	case *routineOperand:
		if r := c.suitingRoutine(e, to); r != nil {
			return typing.Match{How: typing.FromRoutine, Rank: either(to.IsClosure(), typing.Mild, typing.Equal), Routine: r}
		}
		if e.addressTaken && to.Kind == sem.Pointer && to.Elem == c.Untyped {
			return typing.Match{How: typing.FromRoutine, Rank: typing.Mild, Routine: e.addressed()}
		}
		if e.addressTaken || c.bestOverload(e.routines, nil) != nil {
			return c.matchValue(c.plainValue(e, e.pos), to)
		}
	}
	return typing.Match{}
}
