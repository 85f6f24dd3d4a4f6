// Package sem is the checked form of a C translation unit: types, objects, and
// a tree in which every conversion is explicit.
package sem

import (
	"pxx/frontend/c/token"
	"pxx/ir"
)

// Kind is the class of a type. Each signed integer is followed by its unsigned one.
type Kind uint8

const (
	Bad Kind = iota // of what has been reported
	Void
	Bool
	Char
	SChar
	UChar
	Short
	UShort
	Int
	UInt
	Long
	ULong
	LongLong
	ULongLong
	Float
	Double
	LongDouble
	Pointer
	Array
	Function
	Struct
	Union
	Exotic // may be declared but not computed with: complex, vector and 128-bit types
)

// Qualifiers is a set of type qualifiers.
type Qualifiers uint8

const (
	ConstQualified Qualifiers = 1 << iota
	Volatile
	Atomic
)

// Unknown is the length of an array that has no constant one.
const Unknown = -1

// Type is a C type. An enumeration is an integer type with a Record.
type Type struct {
	Kind       Kind
	Qualifiers Qualifiers
	Signed     bool
	Plain      *Type // without qualifiers and attributes
	Elem       *Type // what is pointed to, an element, or a result
	Record     *Record
	Name       string // of a basic or an exotic type

	Len      int64
	ByteSize *Object // holds the size of a variable-length array

	Params     []*Object
	Prototyped bool
	Variadic   bool
	ParamSizes []*Expr // sets the ByteSize of each array in Params
	// Foreign names an attribute that gives a function a convention which cannot be translated.
	Foreign string

	// Parts is the number of derivations in the type when it is written out without typedefs.
	Parts int

	size, align int64
	pointer     *Type
	constant    *Type
}

// Record is the definition that the versions of a struct, union or enumeration share.
type Record struct {
	Tag         *token.Name
	Members     []*Member
	Enumerators []*Object
	Size, Align int64
	Natural     int64 // the greatest alignment of a member, or of a bit-field's type
	Preferred   int64 // its alignment outside a struct, if that is more
	Complete    bool
	Open        bool // its definition is being read
	HasConst    bool // a member cannot be assigned to
	Transparent bool // as a parameter, the union accepts any of its members
}

// Member is a member of a struct or union. Without a name it is a nested one, whose members are promoted.
type Member struct {
	Name   *token.Name
	Type   *Type
	Offset int64
	Align  int64
	// A bit-field has Width bits, from bit Bit of the Unit bytes at Offset. If
	// no aligned unit holds it, Unit is 1 and it spans several.
	Width, Bit, Unit int64
	// The units of a plain store, and of volatile accesses.
	Storing, Reading, Writing int64
}

// Through gives a bit-field as it is reached through units of another size.
func (m Member) Through(unit int64) Member {
	bit := 8*m.Offset + m.Bit
	m.Offset, m.Bit, m.Unit = bit/(8*unit)*unit, bit%(8*unit), unit
	return m
}

func (t *Type) IsInteger() bool    { return t.Kind >= Bool && t.Kind <= ULongLong }
func (t *Type) IsFloat() bool      { return t.Kind >= Float && t.Kind <= LongDouble }
func (t *Type) IsArithmetic() bool { return t.Kind >= Bool && t.Kind <= LongDouble }
func (t *Type) IsScalar() bool     { return t.Kind >= Bool && t.Kind <= Pointer }
func (t *Type) IsRecord() bool     { return t.Kind == Struct || t.Kind == Union }
func (t *Type) IsAggregate() bool  { return t.IsRecord() || t.Kind == Array }

// Is reports whether t has any of the qualifiers. An array has those of its elements.
func (t *Type) Is(q Qualifiers) bool {
	for t.Kind == Array {
		t = t.Elem
	}
	return t.Qualifiers&q != 0
}

// IsComplete reports whether t describes objects and says how large they are.
func (t *Type) IsComplete() bool {
	switch {
	case t.Record != nil:
		return t.Record.Complete
	case t.Kind == Array:
		return t.Len != Unknown || t.ByteSize != nil
	}
	return t.Kind != Void && t.Kind != Function
}

// IsVariablyModified reports whether t is derived from a variable-length array.
func (t *Type) IsVariablyModified() bool {
	for t.Elem != nil && t.ByteSize == nil {
		t = t.Elem
	}
	return t.ByteSize != nil
}

// Size is the constant size of t. As in GNU C, that of void and of a function is 1.
func (t *Type) Size() int64 {
	if t.IsRecord() {
		return t.Record.Size
	}
	return t.size
}

func (t *Type) Align() int64 {
	if t.align == 0 {
		return t.Record.Align
	}
	return t.align
}

// Mem is the IR's type for a scalar in memory. A long double is computed as an F64.
func (t *Type) Mem() ir.Type {
	switch {
	case t.Kind == Float:
		return ir.F32
	case t.IsFloat():
		return ir.F64
	}
	return ir.IntType(t.size, t.Signed)
}

// Wrap reduces n to the range of an integer or pointer type.
func (t *Type) Wrap(n int64) int64 {
	if t.size == 4 && !t.Signed {
		return ir.U32.Wrap(n)
	}
	return t.Mem().Wrap(n)
}

func (t *Type) version() *Type {
	other := *t
	other.pointer, other.constant = nil, nil
	return &other
}

// Qualified adds qualifiers.
func (t *Type) Qualified(q Qualifiers) *Type {
	if t.Qualifiers&q == q || t.Kind == Function {
		return t
	}
	if q == ConstQualified && t.constant != nil {
		return t.constant
	}
	other := t.version()
	if t.Kind == Array {
		other.Elem, other.Plain = t.Elem.Qualified(q), other
	} else {
		other.Qualifiers |= q
	}
	// As in gcc, an atomic object that an instruction might move whole is aligned to its size.
	if q&Atomic != 0 && t.Kind != Array && t.IsComplete() && t.Size() <= 8 && t.Size()&(t.Size()-1) == 0 {
		other.align = max(t.Align(), t.Size())
	}
	if q == ConstQualified {
		t.constant = other
	}
	return other
}

// Aligned is t with another alignment, as a typedef may give it.
func (t *Type) Aligned(align int64) *Type {
	other := t.version()
	other.align = align
	return other
}

func newType(t Type) *Type {
	t.Plain = &t
	return &t
}

// NewArray makes an array type, whose length may be Unknown.
func NewArray(elem *Type, length int64) *Type {
	return newType(Type{Kind: Array, Elem: elem, Len: length, Parts: elem.Parts + 1, size: elem.Size() * max(length, 0), align: elem.Align()})
}

// NewFunction makes a function type without a prototype.
func NewFunction(result *Type) *Type {
	return newType(Type{Kind: Function, Elem: result.Plain, size: 1, align: 1})
}

// NewRecord makes an incomplete struct or union.
func NewRecord(kind Kind, tag *token.Name) *Type {
	return newType(Type{Kind: kind, Record: &Record{Tag: tag, Align: 1}})
}

// NewEnum makes an incomplete enumeration.
func NewEnum(tag *token.Name, like *Type) *Type {
	t := newType(Type{Record: &Record{Tag: tag}})
	t.Represent(like)
	return t
}

// Represent gives an enumeration the range of an integer type.
func (t *Type) Represent(like *Type) {
	t.Kind, t.Signed, t.size, t.align, t.constant = like.Kind, like.Signed, like.size, like.align, nil
}

// NewExotic makes a type that may only be declared.
func NewExotic(name string, size, align int64) *Type {
	return newType(Type{Kind: Exotic, Name: name, size: size, align: align})
}

// Compatible reports whether two declarations may give one thing these types.
func Compatible(a, b *Type) bool {
	return a.Qualifiers == b.Qualifiers && Similar(a, b) || a.Kind == Bad || b.Kind == Bad
}

// Similar is Compatible but for the outermost qualifiers.
func Similar(a, b *Type) bool {
	switch {
	case a.Plain == b.Plain:
		return true
	case a.Kind != b.Kind:
		return false
	case a.Kind == Pointer:
		return Compatible(a.Elem, b.Elem)
	case a.Kind == Array:
		return Compatible(a.Elem, b.Elem) && (a.Len == b.Len || a.Len == Unknown || b.Len == Unknown)
	case a.Kind == Function:
		return Compatible(a.Elem, b.Elem) && compatibleParams(a, b)
	case a.Kind == Exotic:
		return a.Name == b.Name && a.size == b.size
	}
	return a.Record == nil || b.Record == nil
}

func compatibleParams(a, b *Type) bool {
	if !a.Prototyped || !b.Prototyped {
		return true
	}
	if len(a.Params) != len(b.Params) || a.Variadic != b.Variadic {
		return false
	}
	for i, param := range a.Params {
		if p, q := param.Type, b.Params[i].Type; !Compatible(p.Plain, q.Plain) && !p.IsTransparent() && !q.IsTransparent() {
			return false
		}
	}
	return true
}

// IsTransparent reports whether t is a transparent union.
func (t *Type) IsTransparent() bool { return t.Kind == Union && t.Record.Transparent }

// Find gives the members that lead to the one with this name, outermost first, or nil.
func (r *Record) Find(name *token.Name) []*Member {
	for i, m := range r.Members {
		if m.Name == name {
			return r.Members[i : i+1 : i+1]
		}
		if m.Name == nil {
			if inner := m.Type.Record.Find(name); inner != nil {
				return append([]*Member{m}, inner...)
			}
		}
	}
	return nil
}
