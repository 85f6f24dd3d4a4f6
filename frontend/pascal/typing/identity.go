package typing

import (
	"slices"

	"pxx/frontend/pascal/ast"
	"pxx/frontend/pascal/sem"
)

// When two types, or two headings, count as the same.

// Identical reports whether two types are the same, or are spelled the same without a name.
func Identical(a, b *sem.Type) bool {
	if a == b || a.Kind == sem.Invalid || b.Kind == sem.Invalid {
		return true
	}
	if a.Kind != b.Kind || a.Name != "" || b.Name != "" {
		return false
	}
	return (a.Kind == sem.OpenArray || a.Kind == sem.DynArray) && a.Traits == b.Traits && Identical(a.Elem, b.Elem)
}

// Equivalent reports whether a variable of one type can stand for one of the other.
func Equivalent(a, b *sem.Type) bool { return equivalentWithin(a, b, maxTypeComparison) }

// maxTypeComparison stops the comparison of types that refer to themselves.
const maxTypeComparison = 16

func equivalentWithin(a, b *sem.Type, depth int) bool {
	if Identical(a, b) || depth == 0 {
		return true
	}
	if a.Kind != b.Kind || a.Size != b.Size || a.ElemWidth != b.ElemWidth {
		return false
	}
	switch a.Kind {
	case sem.Integer, sem.Char, sem.Boolean:
		return a.Low == b.Low && a.High == b.High
	case sem.Enum:
		return a.Root() == b.Root()
	case sem.Fixed:
		return a.Scale == b.Scale
	case sem.LongString:
		return a.Elem == b.Elem && a.CodePage == b.CodePage
	case sem.Array:
		return a.Low == b.Low && a.High == b.High && equivalentWithin(a.Elem, b.Elem, depth-1)
	case sem.Set:
		return a.SetBase == b.SetBase && SameOrdinalFamily(a.Elem, b.Elem)
	case sem.Pointer, sem.DynArray, sem.OpenArray, sem.ClassRef, sem.File:
		return (a.Traits^b.Traits)&^sem.PointerMath == 0 && equivalentWithin(a.Elem, b.Elem, depth-1)
	case sem.Proc:
		return a.Traits == b.Traits && sameSignature(a.Sig, b.Sig)
	}
	return a.Struct == b.Struct
}

// SameOrdinalFamily reports whether values of two ordinal types mix without a cast.
func SameOrdinalFamily(a, b *sem.Type) bool {
	return a.Kind == b.Kind && (a.Kind != sem.Enum || a.Root() == b.Root())
}

// SameParams reports whether two routines cannot be told apart in a call.
func SameParams(a, b []*sem.Param) bool {
	if len(a) != len(b) {
		return false
	}
	for i := range a {
		if !Identical(a[i].Type, b[i].Type) || a[i].Writes() != b[i].Writes() {
			return false
		}
	}
	return true
}

// sameSignature reports whether one routine can be called as the other.
func sameSignature(a, b *sem.Signature) bool {
	return PassedAlike(a.Params, b.Params) && SameConvention(a, b) && a.VarArgs == b.VarArgs && SameResult(a, b)
}

// SameResult reports whether both are procedures, or functions of equivalent types.
func SameResult(a, b *sem.Signature) bool {
	return a.Result == b.Result || a.Result != nil && b.Result != nil && Equivalent(a.Result, b.Result)
}

// ResultSuits allows a method to give a more derived class than was promised.
func ResultSuits(sig, promised *sem.Signature) bool {
	a, b := sig.Result, promised.Result
	isInstance := a != nil && (a.Kind == sem.Class || a.Kind == sem.Interface)
	return SameResult(sig, promised) || isInstance && b != nil && a.Descends(b)
}

// CallableAs reports whether a routine with the signature sig may be called through one that is wanted.
func CallableAs(sig, wanted *sem.Signature) bool {
	return PassedAlike(sig.Params, wanted.Params) && SameConvention(sig, wanted) && sig.VarArgs == wanted.VarArgs && ResultSuits(sig, wanted)
}

// PassedAlike reports whether two lists of parameters take their arguments in the same way.
func PassedAlike(a, b []*sem.Param) bool {
	if len(a) != len(b) {
		return false
	}
	for i := range a {
		p, q := a[i], b[i]
		isUniversal := (p.IsUniversal || q.IsUniversal) && p.Type.Size == q.Type.Size && (p.Type.Kind == sem.Real) == (q.Type.Kind == sem.Real)
		if p.Mode != q.Mode || !isUniversal && !Equivalent(p.Type, q.Type) || p.Type.IsOpen() != q.Type.IsOpen() {
			return false
		}
	}
	return true
}

// SameConvention lets a heading that names no convention go with any that is called alike.
func SameConvention(a, b *sem.Signature) bool {
	areCalledAlike := a.CDecl == b.CDecl && a.StdCall == b.StdCall && a.SafeCall == b.SafeCall
	return areCalledAlike && (a.Convention == b.Convention || a.Convention == "" || b.Convention == "")
}

// SameSpelling tells apart the overloads of a generic that its type arguments happen to make alike.
func SameSpelling(a, b *sem.Signature) bool {
	return slices.EqualFunc(a.Params, b.Params, func(p, q *sem.Param) bool { return spelling(p.Spelled) == spelling(q.Spelled) })
}

// spelling is the last name in a parameter's type.
func spelling(x ast.Expr) string {
	switch x := x.(type) {
	case *ast.Ident:
		return x.Key
	case *ast.Member:
		return x.Name.Key
	case *ast.ArrayType:
		return "array of " + spelling(x.Elem)
	case *ast.Specialize:
		return spelling(x.X) + "<" + spelling(x.Args[0])
	}
	return ""
}
