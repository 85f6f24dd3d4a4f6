// Package typing knows Pascal's types and constants apart from any place in a
// program: which are the same, and how and how well a value converts. It looks
// up no name and reports no error.
package typing

import (
	"pxx/frontend/pascal/dialect"
	"pxx/frontend/pascal/sem"
	"pxx/ir"
)

// The types that the compiler declares in System, and the ways to make others of them.

// Universe has the predeclared types.
type Universe struct {
	// SystemType finds one that System's source declares.
	SystemType func(key string) *sem.Type

	Invalid, Untyped *sem.Type
	// Integers runs from ShortInt and Byte to Int64 and QWord.
	Integers                                 []*sem.Type
	Byte, Word, LongInt, LongWord            *sem.Type
	Int64, QWord, NativeInt, NativeUInt      *sem.Type
	Boolean, Char, WideChar                  *sem.Type
	Single, Double, Extended, Currency, Comp *sem.Type
	Pointer, Nil, Variant, EmptySet          *sem.Type
	ShortString, OpenString                  *sem.Type
	AnsiString, UnicodeString, WideString    *sem.Type
	Text, UntypedFile, TypedFile, Pending    *sem.Type
}

// Integer is the integer type of a size, which is a power of two.
func (u *Universe) Integer(size int64, unsigned bool) *sem.Type {
	i := 2 * min(size/2, 3)
	if unsigned {
		i++
	}
	return u.Integers[i]
}

// IntegerLike is the integer type with the representation of t.
func (u *Universe) IntegerLike(t *sem.Type) *sem.Type {
	return u.Integer(t.Size, t.Unsigned || t.IsAddress())
}

// SmallestInteger is the first integer type that holds both numbers, or else Int64.
func (u *Universe) SmallestInteger(low, high sem.Number) *sem.Type {
	for _, t := range u.Integers {
		if t.Holds(low) && t.Holds(high) {
			return t
		}
	}
	return u.Int64
}

// CoveringInteger is the smallest type that holds the values of both, or else Int64.
func (u *Universe) CoveringInteger(a, b *sem.Type) *sem.Type {
	for _, t := range u.Integers {
		if t.Covers(a) && t.Covers(b) {
			return t
		}
	}
	return u.Int64
}

// StorageOf is the integer type that fpc keeps a subrange in.
func (u *Universe) StorageOf(t *sem.Type) *sem.Type { return u.SmallestInteger(t.Min(), t.Max()) }

// StorageFor is the integer type that stores a range: unsigned unless it goes below zero.
func (u *Universe) StorageFor(low, high sem.Number, leastSize int64) *sem.Type {
	for size := leastSize; size < 8; size *= 2 {
		if t := u.Integer(size, !low.IsNegative()); t.Holds(low) && t.Holds(high) {
			return t
		}
	}
	return u.Integer(8, !u.Int64.Holds(high))
}

// isTypeCopy reports whether t was declared as "type X".
func (u *Universe) isTypeCopy(t *sem.Type) bool {
	return t.Origin != nil && t.Low == t.Origin.Low && t.High == t.Origin.High
}

// LongStringOf is the long string whose characters have the width of those of t.
func (u *Universe) LongStringOf(t *sem.Type) *sem.Type {
	if t.IsWide() {
		return u.UnicodeString
	}
	return u.AnsiString
}

// DefaultString is what the word string means.
func (u *Universe) DefaultString(switches *dialect.Switches) *sem.Type {
	switch {
	case !switches.Has(dialect.LongStrings):
		return u.ShortString
	case switches.Has(dialect.UnicodeStrings):
		return u.UnicodeString
	}
	return u.AnsiString
}

// IsDate reports whether t is TDateTime or a copy of it.
func (u *Universe) IsDate(t *sem.Type) bool {
	for date := u.SystemType("tdatetime"); t != nil; t = t.Origin {
		if t == date {
			return true
		}
	}
	return false
}

// ShortStringOf is string[capacity].
func (u *Universe) ShortStringOf(capacity int64) *sem.Type {
	return &sem.Type{Kind: sem.ShortString, Size: capacity + 1, Align: 1, High: capacity, Elem: u.Char}
}

// AddressType is a type whose values are addresses.
func (u *Universe) AddressType(kind sem.Kind, elem *sem.Type) *sem.Type {
	return &sem.Type{Kind: kind, Size: u.Pointer.Size, Align: u.Pointer.Align, Elem: elem, Unsigned: true}
}

// PointerTo is the type of a typed address, which allows arithmetic.
func (u *Universe) PointerTo(t *sem.Type) *sem.Type {
	p := u.AddressType(sem.Pointer, t)
	p.Traits = sem.PointerMath
	return p
}

// ProcOf is a procedural type. With a trait it is a pair of addresses, the code's first.
func (u *Universe) ProcOf(sig *sem.Signature, traits sem.Traits) *sem.Type {
	t := u.AddressType(sem.Proc, nil)
	t.Sig, t.Traits = sig, traits
	if traits != 0 {
		t.Size *= 2
	}
	return t
}

// ArrayOf is array[index] of elem.
func ArrayOf(elem, index *sem.Type) *sem.Type {
	t := &sem.Type{Kind: sem.Array, Elem: elem, Index: index, Low: index.Low, High: index.High, Align: elem.Align}
	t.Size = t.Count() * elem.Size
	return t
}

// ArrayOfLength is array[0..n-1] of elem, where n may be 0.
func (u *Universe) ArrayOfLength(elem *sem.Type, n int) *sem.Type {
	index := *u.NativeInt
	index.Name, index.Origin, index.Low, index.High = "", u.NativeInt, 0, int64(n)-1
	return ArrayOf(elem, &index)
}

// SetOf is a set whose size is a multiple of unit, or for unit 0 is 4 or 32 bytes.
func (u *Universe) SetOf(elem *sem.Type, unit int64) *sem.Type {
	t := &sem.Type{Kind: sem.Set, Elem: elem, Size: 4, Unsigned: true}
	if unit != 0 {
		t.SetBase = elem.Low &^ (8*unit - 1)
		t.Size = ir.AlignUp(elem.High+1-t.SetBase, 8*unit) / 8
	} else if elem.High >= 32 {
		t.Size = 32
	}
	if t.Size == 3 {
		t.Size = 4
	}
	t.Align = min(t.Size&-t.Size, u.Pointer.Align)
	return t
}
