// Package ast is Pascal as it is written. The parser makes it without knowing
// what any name means, and nothing changes it afterwards: each instance of a
// generic is checked from the same tree.
package ast

import (
	"pxx/frontend/pascal/dialect"
	"pxx/frontend/pascal/token"
	"pxx/frontend/source"
)

// At is embedded in every node: where a message about it points.
type At struct {
	Position source.Pos
}

func (a At) Pos() source.Pos { return a.Position }

// Expr is an expression or a type. The two overlap, as in SizeOf(T) and T(X).
type Expr interface {
	Pos() source.Pos
}

type (
	Ident struct {
		At
		*token.Name
	}

	// Literal is a number, a string or nil.
	Literal struct {
		At
		Kind token.Kind
		*token.Literal
	}

	// Unary is one of + - not @.
	Unary struct {
		At
		Op token.Kind
		X  Expr
	}

	Binary struct {
		At
		Op       token.Kind
		X, Y     Expr
		IsSymbol bool // written & or |
	}

	Deref struct {
		At
		X Expr
	}

	Member struct {
		At
		X    Expr
		Name *Ident
	}

	Index struct {
		At
		X    Expr
		Args []Expr
	}

	// Call is also a type cast.
	Call struct {
		At
		X    Expr
		Args []Expr
	}

	// Parens is (X), or the elements of an array constant.
	Parens struct {
		At
		Elems []Expr
	}

	// Brackets is a set, or an open or dynamic array.
	Brackets struct {
		At
		Elems []Expr
	}

	// RecordValue is (Name: Value; ...).
	RecordValue struct {
		At
		Names  []*Ident
		Values []Expr
	}

	// Range is Low..High, also as a type.
	Range struct {
		At
		Low, High Expr
	}

	// Formatted is X:Width:Decimals.
	Formatted struct {
		At
		X, Width, Decimals Expr
	}

	// Inherited is "inherited Name", or without a name the call of the overridden method.
	Inherited struct {
		At
		Name *Ident
	}

	// Specialize is X<Args>.
	Specialize struct {
		At
		X       Expr
		Args    []Expr
		Keyword bool // written with the word specialize
	}

	// Anonymous is a routine in an expression.
	Anonymous struct {
		At
		Routine *Routine
	}
)

// Packing is the word before a structured type.
type Packing uint8

const (
	Unpacked Packing = iota
	Packed
	BitPacked
)

type (
	// ArrayType without Indices is dynamic or open. Without Elem it is "array of const".
	ArrayType struct {
		At
		Indices []Expr
		Elem    Expr
		Packing Packing
	}

	SetType struct {
		At
		Elem Expr
	}

	PointerType struct {
		At
		Elem Expr
	}

	// FileType without Elem is untyped.
	FileType struct {
		At
		Elem Expr
	}

	// StringType is the word string, or string[Capacity].
	StringType struct {
		At
		Capacity Expr
		Switches *dialect.Switches
	}

	// EnumType has a nil value for each name without one.
	EnumType struct {
		At
		Names  []*Ident
		Values []Expr
	}

	ClassRefType struct {
		At
		Class Expr
	}

	// DistinctType is "type X".
	DistinctType struct {
		At
		X Expr
	}

	ProcType struct {
		At
		Heading
		OfObject, IsNested, IsReference bool
	}

	// StructType is a record, object, class, interface or helper.
	StructType struct {
		At
		Kind     token.Kind // for a helper: Class, Record or Type
		Packing  Packing
		Forward  bool
		Abstract bool
		Sealed   bool
		Dispatch bool // a dispinterface
		Parents  []Expr
		Extends  Expr // the type that a helper is for
		GUID     Expr
		Members  []Decl
		Switches *dialect.Switches
	}
)
