package sem

import (
	"slices"

	"pxx/frontend/pascal/token"
)

// What may be asked about an expression before deciding when, and how often, to evaluate it.

// IsVariable reports whether e stands for memory that outlives the statement.
func IsVariable(e Expr) bool {
	switch e := e.(type) {
	case *VarRef, *Deref:
		return true
	case *FieldRef:
		return e.X.Type().Kind == Class || IsVariable(e.X)
	case *Index:
		return e.X.Type().Kind == DynArray || IsVariable(e.X)
	case *Cast:
		return IsVariable(e.X)
	}
	return false
}

// CallsNothing reports whether e may be evaluated twice, or later than it is written. Checks do
// not count, so turning them on does not change the order of evaluation.
func CallsNothing(e Expr) bool { return isPlain(e, true) }

// IsSimple reports whether e calls nothing and checks nothing.
func IsSimple(e Expr) bool { return isPlain(e, false) }

func isPlain(e Expr, mayCheck bool) bool {
	switch e := e.(type) {
	case nil, *Const, *VarRef:
		return true
	case *FieldRef:
		return isPlain(e.X, mayCheck)
	case *Deref:
		return isPlain(e.X, mayCheck)
	case *AddrOf:
		return isPlain(e.X, mayCheck)
	case *Cast:
		return (mayCheck || !e.Checked) && isPlain(e.X, mayCheck)
	case *Unary:
		return isPlain(e.X, mayCheck)
	case *Convert:
		return (mayCheck || !e.Checked) && isPlain(e.X, mayCheck)
	case *Index:
		return (mayCheck || !e.Checked) && !e.Unique && isPlain(e.X, mayCheck) && isPlain(e.Index, mayCheck)
	case *Bits:
		return isPlain(e.X, mayCheck) && isPlain(e.Start, mayCheck)
	case *Binary:
		checks := e.Checked || e.Op == token.Div || e.Op == token.Mod
		return (mayCheck || !checks) && isPlain(e.Y, mayCheck) && isPlain(e.X, mayCheck)
	case *Compare:
		return isPlain(e.Y, mayCheck) && isPlain(e.X, mayCheck)
	case *Logical:
		return isPlain(e.Y, mayCheck) && isPlain(e.X, mayCheck)
	case *In:
		return isPlain(e.X, mayCheck) && isPlain(e.Set, mayCheck)
	case *Slice:
		return isPlain(e.X, mayCheck) && isPlain(e.Low, mayCheck) && isPlain(e.High, mayCheck)
	case *Compose:
		return !slices.ContainsFunc(e.Parts, func(part Part) bool { return !isPlain(part.Value, mayCheck) })
	case *Builtin:
		return (e.Op < Hold || e.Op > FinalizeVar) && isPlain(e.X, mayCheck)
	}
	return false
}
