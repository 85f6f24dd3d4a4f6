// Package ir is the one intermediate form of both languages and all targets:
// typed SSA, stored flat and addressed by index.
//
// A value is I32, I64, F32 or F64. The narrow types exist only in memory and
// in signatures, so no target has to emulate 8-bit or 16-bit arithmetic. An
// address is an integer of the target's pointer width, and a truth value is an
// I32 that holds 0 or 1.
package ir

// Type is the type of a value, of a memory access or of a scalar argument.
type Type uint8

const (
	Void Type = iota
	I8
	U8
	I16
	U16
	I32
	U32 // only as the source of Extend
	I64
	F32
	F64
	LongDouble // C's, where that is no F64; only as a field of an aggregate
)

var typeNames = [...]string{"void", "i8", "u8", "i16", "u16", "i32", "u32", "i64", "f32", "f64", "longdouble"}
var typeSizes = [...]uint8{0, 1, 1, 2, 2, 4, 4, 8, 4, 8, 16}

func (t Type) String() string { return typeNames[t] }

// Size is the width of t in bytes.
func (t Type) Size() int64 { return int64(typeSizes[t]) }

// Bits is the width of t in bits.
func (t Type) Bits() int64 { return 8 * t.Size() }

func (t Type) IsFloat() bool { return t >= F32 }
func (t Type) IsInt() bool   { return t >= I8 && t <= I64 }

// IsNarrow reports whether t is extended to I32 when it is loaded.
func (t Type) IsNarrow() bool { return t >= I8 && t <= U16 }

// Promoted is the type of the value that holds a t.
func (t Type) Promoted() Type {
	if t.IsNarrow() || t == U32 {
		return I32
	}
	return t
}

// Wrap reduces n to the integer type t and extends it again by t's sign.
func (t Type) Wrap(n int64) int64 {
	switch t {
	case I8:
		return int64(int8(n))
	case U8:
		return int64(uint8(n))
	case I16:
		return int64(int16(n))
	case U16:
		return int64(uint16(n))
	case I32:
		return int64(int32(n))
	case U32:
		return int64(uint32(n))
	}
	return n
}

// Unsigned reads n, a constant of type I32 or I64, as an unsigned number.
func (t Type) Unsigned(n int64) uint64 {
	if t == I32 {
		return uint64(uint32(n))
	}
	return uint64(n)
}

// IntType is the memory type of an integer of the given size in bytes.
func IntType(size int64, signed bool) Type {
	switch {
	case size == 8:
		return I64
	case size == 4:
		return I32
	case size == 2 && signed:
		return I16
	case size == 2:
		return U16
	case signed:
		return I8
	}
	return U8
}

// Layout is all that a frontend or a pass may know about the target.
type Layout struct {
	Ptr          Type  // I32 or I64
	WideAlign    int64 // alignment of I64 and F64 in a C struct
	DivideTraps  bool  // the hardware faults on an integer division by zero
	FloatTraps   bool  // Pascal code has it fault on an invalid operation on floats
	HasStdCall   bool  // see Signature.StdCall
	VaList       *VaList
	SoftFloat    bool // floating-point operations become library calls
	SlowMulHigh  bool // dividing is quicker than multiplying by a reciprocal
	FreeZeroTest bool // a branch on whether a result is 0 needs no comparison
	Strictness   Strictness
}

// Strictness says which loads and stores need an address that is a multiple of their size, or of 4 if that is less.
type Strictness uint8

const (
	Lenient Strictness = iota
	StrictFloats
	Strict
)

// Binds reports whether an access of type t must be aligned.
func (s Strictness) Binds(t Type) bool {
	return s == Strict && t.Size() > 1 || s == StrictFloats && t.IsFloat()
}

// AlignUp rounds n up to a multiple of align, a power of two.
func AlignUp(n, align int64) int64 { return (n + align - 1) &^ (align - 1) }
