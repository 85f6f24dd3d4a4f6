// Package sem is the meaning of a Pascal program: types, symbols, and a small
// typed tree. The checker builds it, having reduced all that it can to calls
// of the library, and lowering reads it.
package sem

import (
	"math"

	"pxx/frontend/pascal/ast"
	"pxx/frontend/pascal/dialect"
	"pxx/ir"
)

// Kind is a family of types.
type Kind uint8

const (
	Invalid Kind = iota // of what has already been reported
	Untyped             // of an untyped parameter, of P^ for a Pointer, and of no result

	Integer
	Boolean
	Char
	Enum

	Real
	Fixed // Currency and Comp
	Pointer
	ShortString
	LongString
	Array
	DynArray
	OpenArray
	Set
	Proc
	File
	Variant
	ClassRef

	Record
	Object
	Class
	Interface
	Helper
)

// Type is a type. Which fields count depends on its kind.
type Type struct {
	Kind        Kind
	Name        string // empty if it has none
	Unit        *Unit
	Size, Align int64

	// Origin is the type that "type X" copied, or whose subrange this is.
	Origin *Type
	// Low and High bound an ordinal or an array's index; High is also a short string's capacity.
	Low, High int64
	Unsigned  bool
	// Elem is what a pointer, string, array, set, file or class reference holds.
	Elem  *Type
	Index *Type
	// ElemWidth is the bits of each element of a bit-packed array, if they have no addresses.
	ElemWidth int64

	Literals []*Constant // of an enumeration
	Scale    int64       // of a Fixed: how many units make 1
	SetBase  int64       // the element that a set's first bit stands for
	CodePage uint16
	Sig      *Signature // of a Proc, and of an Interface that is a "reference to"
	Traits   Traits
	Parts    int32 // how many fields and array levels it has, at any depth
	*Struct
}

// Traits are the finer distinctions within a kind.
type Traits uint16

const (
	CBoolean    Traits = 1 << iota // true is anything but 0, and is stored as -1
	Sparse                         // an enumeration with gaps
	PointerMath                    // a pointer that can be indexed in any mode
	OpenString                     // a short string whose capacity is passed with it
	TextFile
	OfConst   // array of const
	OfObject  // a method pointer
	Decays    // a parameter is the address of the argument, as with an array in C
	Nested    // a procedural type that carries a frame
	BitPacked // an array that is declared so, even if that saves nothing
)

// Struct is what records, objects, classes, interfaces and helpers add to a Type.
type Struct struct {
	Decl       *Type // the type that declared it, which "type X" copies share
	Parent     *Type
	Outer      *Type   // the type that it is declared in
	EarlyHeirs []*Type // the empty classes that derive from it inside it
	Members    Scope
	Fields     []*Field // its own, not the inherited
	Methods    []*Routine
	Properties []*Property
	Default    *Property
	Virtuals   []*Routine // the VMT's or the interface's methods, inherited ones too

	InstanceSize, InstanceAlign int64
	VMTOffset                   int64 // in an object; -1 if it has none
	Interfaces                  []*Implementation
	Extends                     *Type // of a helper
	GUID                        *GUID
	IDText                      string // the GUID as written, or the name of a CORBA interface
	Operators                   [NumLifetimeOps]*Routine
	Variants                    []VariantPath // of a record in ISO Pascal, where New can choose one

	Forward, Complete, Abstract, Sealed, Corba, HasInfo bool
	// HasGaps says that an error or a type parameter hides some of its members, so that no name is surely missing.
	HasGaps  bool
	Dispatch bool // a dispinterface
	// HoldsManaged says that an instance needs initializing and finalizing.
	HoldsManaged bool
}

// VariantPath is an arm of a record's variant part.
type VariantPath struct {
	Tag    *Field // nil if it has no name
	Ranges [][2]int64
	Inner  []VariantPath
}

// GUID is the bytes of a TGuid.
type GUID [16]byte

// LifetimeOp is one of the operations of a managed type, in the order of TLifetime.
type LifetimeOp uint8

const (
	Initialize LifetimeOp = iota
	Finalize
	Retain
	Copy
	NumLifetimeOps
)

// Implementation is how a class provides an interface.
type Implementation struct {
	Interface *Type
	Offset    int64      // of its method table's address in an instance
	Methods   []*Routine // in the interface's order
	Delegate  *Property  // instead of the two above
}

// Signature is the parameters and result of a routine or a procedural type.
type Signature struct {
	Params []*Param
	Result *Type // nil for a procedure
	// Convention is what the user's code calls it, though all are passed alike. A library's is empty, and suits any.
	Convention     string
	CDecl, VarArgs bool
	StdCall        bool // on a target where that differs from cdecl
	SafeCall       bool // it gives an HResult, and its result through a last, hidden parameter
	ListTail       bool // the tail is written as an array of const
}

// Param is a formal parameter.
type Param struct {
	Name        *ast.Ident
	Type        *Type
	Spelled     ast.Expr // its type as written
	Mode        ast.ParamMode
	Default     Expr
	IsUniversal bool // it takes any type of its size
}

// Writes reports whether the callee may change the argument.
func (p *Param) Writes() bool { return p.Mode == ast.ByVar || p.Mode == ast.ByOut }

// PassesBound reports whether an upper bound follows the argument for p. C knows no such thing.
func (s *Signature) PassesBound(p *Param) bool { return p.Type.IsOpen() && !s.CDecl }

func (t *Type) Is(trait Traits) bool { return t.Traits&trait != 0 }
func (t *Type) IsOrdinal() bool      { return t.Kind >= Integer && t.Kind <= Enum }
func (t *Type) IsNumber() bool       { return t.Kind == Integer || t.Kind == Real || t.Kind == Fixed }
func (t *Type) IsString() bool       { return t.Kind == ShortString || t.Kind == LongString }
func (t *Type) IsArray() bool        { return t.Kind >= Array && t.Kind <= OpenArray }
func (t *Type) IsClosure() bool      { return t.Kind == Interface && t.Sig != nil }

// IsOpen reports whether a parameter of type t takes its upper bound from the argument.
func (t *Type) IsOpen() bool { return t.Kind == OpenArray || t.Is(OpenString) }

// IsWide reports whether t is WideChar, or a string, array or pointer of those.
func (t *Type) IsWide() bool {
	return t.Kind == Char && t.Size == 2 || t.Elem != nil && t.Elem.Kind == Char && t.Elem.Size == 2
}

// OwnCodePage is the code page of a type such as UTF8String, and 0 for any other.
func (t *Type) OwnCodePage() uint16 {
	if t.IsWide() || t.CodePage == dialect.NoCodePage {
		return dialect.DefaultCodePage
	}
	return t.CodePage
}

// HoldsChars reports whether t is a pointer to characters, or an array of them, of the given kind.
func (t *Type) HoldsChars(kind Kind) bool {
	return t.Kind == kind && t.Elem.Kind == Char && t.ElemWidth == 0
}

// IsAddress reports whether a value of type t is one address.
func (t *Type) IsAddress() bool {
	switch t.Kind {
	case Pointer, LongString, DynArray, ClassRef, Class, Interface:
		return true
	}
	return t.Kind == Proc && !t.Is(OfObject|Nested)
}

// IsCounted reports whether t is an address with a reference count.
func (t *Type) IsCounted() bool {
	return t.Kind == LongString || t.Kind == DynArray || t.Kind == Interface && !t.Corba
}

// IsManaged reports whether variables of type t need initializing and finalizing.
func (t *Type) IsManaged() bool {
	switch t.Kind {
	case Array:
		return t.Elem.IsManaged()
	case Record, Object:
		return t.HoldsManaged
	}
	return t.Kind == Variant || t.IsCounted()
}

// Contains reports whether t, or a field or element stored inside it, passes the test.
func (t *Type) Contains(test func(*Type) bool) bool {
	if test(t) || t.Kind == Array && t.Elem.Contains(test) {
		return true
	}
	return (t.Kind == Record || t.Kind == Object) && t.AnyField(func(f *Field) bool { return f.Type.Contains(test) })
}

// AnyField reports whether one of t's fields, its own or an inherited one, passes the test.
func (t *Type) AnyField(test func(*Field) bool) bool {
	for ; t != nil; t = t.Parent {
		for _, f := range t.Fields {
			if test(f) {
				return true
			}
		}
	}
	return false
}

// HasOperator reports whether t is a record with this management operator.
func (t *Type) HasOperator(op LifetimeOp) bool { return t.Kind == Record && t.Operators[op] != nil }

// Root is the type that t is a copy or a subrange of, or t.
func (t *Type) Root() *Type {
	for t.Origin != nil {
		t = t.Origin
	}
	return t
}

// Innermost is what a dynamic array holds at its last level. It is still such an array if the type holds itself.
func (t *Type) Innermost() *Type {
	const maxLevels = 64
	for level := 0; t.Kind == DynArray && level < maxLevels; level++ {
		t = t.Elem
	}
	return t
}

// Count is the number of an array's elements.
func (t *Type) Count() int64 { return t.High - t.Low + 1 }

// Min and Max are the bounds of an ordinal type.
func (t *Type) Min() Number { return t.Number(t.Low) }
func (t *Type) Max() Number { return t.Number(t.High) }

// Number reads the bits of a value of the ordinal type t.
func (t *Type) Number(bits int64) Number {
	if t.Unsigned {
		return Number{0, uint64(bits)}
	}
	return NumberOf(bits)
}

// Holds reports whether n is a value of the ordinal type t.
func (t *Type) Holds(n Number) bool { return !n.Less(t.Min()) && !t.Max().Less(n) }

// Covers reports whether each value of the ordinal type u is one of t.
func (t *Type) Covers(u *Type) bool { return t.Holds(u.Min()) && t.Holds(u.Max()) }

// StorageBounds are the least and the greatest value that the bytes of the ordinal type t can hold.
func (t *Type) StorageBounds() (least, most Number) {
	highest := int64(math.MaxInt64) >> (64 - 8*t.Size)
	if t.Unsigned {
		return NumberOf(0), t.Number(highest<<1 | 1)
	}
	return NumberOf(-highest - 1), NumberOf(highest)
}

// Wrap cuts bits down to the size of the ordinal type t.
func (t *Type) Wrap(bits int64) int64 {
	if t.Size == 4 && t.Unsigned {
		return ir.U32.Wrap(bits)
	}
	return ir.IntType(t.Size, !t.Unsigned).Wrap(bits)
}

// Descends reports whether t is ancestor or derives from it.
func (t *Type) Descends(ancestor *Type) bool { return t.Distance(ancestor) >= 0 }

// Distance is the number of generations from t up to ancestor, or -1.
func (t *Type) Distance(ancestor *Type) int {
	for n := 0; t != nil && t.Struct != nil; t, n = t.Parent, n+1 {
		if t.Struct == ancestor.Struct {
			return n
		}
	}
	return -1
}

// Implementation finds how the class t provides an interface, or one derived from it.
func (t *Type) Implementation(wanted *Type) *Implementation {
	var derived *Implementation
	for ; t != nil; t = t.Parent {
		for _, impl := range t.Interfaces {
			if distance := impl.Interface.Distance(wanted); distance == 0 {
				return impl
			} else if distance > 0 && derived == nil {
				derived = impl
			}
		}
	}
	return derived
}
