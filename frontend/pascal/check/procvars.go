package check

import (
	"pxx/frontend/pascal/dialect"
	"pxx/frontend/pascal/sem"
	"pxx/frontend/pascal/token"
	"pxx/frontend/pascal/typing"
)

// Routines as values.

// procTraits says what kind of procedural value a routine makes.
func procTraits(r *sem.Routine) sem.Traits {
	switch {
	case r.Receiver != nil:
		return sem.OfObject
	case r.Outer != nil:
		return sem.Nested
	}
	return 0
}

// suitingRoutine finds the overload that can be a value of type t, or nil.
func (c *checker) suitingRoutine(set *routineOperand, t *sem.Type) (found *sem.Routine) {
	if t.Sig == nil || !set.addressTaken && !c.has(dialect.ClassicProcVars) && !t.IsClosure() {
		return nil
	}
	for _, r := range set.routines {
		traits := procTraits(r)
		kindSuits := traits == t.Traits || traits == 0 && t.Is(sem.Nested) || t.IsClosure() && traits != sem.Nested
		if kindSuits && typing.CallableAs(r.Sig, t.Sig) && (found == nil || typing.SameParams(r.Sig.Params, t.Sig.Params)) {
			found = r
		}
	}
	return found
}

// routineValue makes a value of type t of a routine. Without t, it takes the type that suits it.
func (c *checker) routineValue(set *routineOperand, r *sem.Routine, t *sem.Type) sem.Expr {
	_, isQualified := set.receiver.(*typeOperand)
	lacksFrame, lacksSelf := r.Outer != nil && !c.has(dialect.NestedProcVars), isQualified && !r.IsClass
	if t == nil && (c.has(dialect.ClassicProcVars) || lacksFrame || lacksSelf) {
		t = c.Pointer
	} else if t == nil {
		t = c.ProcOf(r.Sig, procTraits(r))
	}
	if isQualified && t.Is(sem.OfObject) && !r.IsClass && c.has(dialect.FPC) {
		c.forbid(set.pos, "a method pointer needs an instance, not the name of its type")
	}
	value := &sem.RoutineValue{Typed: typed(t), Method: sem.Method{Routine: r}}
	switch {
	case t.IsClosure():
		return c.wrapInClosure(c.routineValue(set, r, c.ProcOf(r.Sig, procTraits(r))), t)
	case isQualified && !r.IsClass && r.Receiver != nil && (t.IsAddress() || c.instanceFor(set.receiver) == nil):
		value.Self = c.pointerOrClass(set.receiver)
	default:
		value.Method = c.bindMethod(set, r)
	}
	return value
}

// pointerOrClass is the Self of a method that is named through its type: the class, as in fpc, or nil.
func (c *checker) pointerOrClass(name sem.Expr) sem.Expr {
	if name.(*typeOperand).denoted.Kind == sem.Class {
		return c.classOf(name)
	}
	return nil
}

// isAssigned tests an address or a procedural value against nil.
func (c *checker) isAssigned(e sem.Expr) sem.Expr {
	return c.relation(token.NotEqual, c.codeOf(e), typing.OrdinalConst(c.Pointer, 0))
}
