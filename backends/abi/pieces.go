package abi

import (
	"pxx/backends/mach"
	"pxx/ir"
)

// Steps that several conventions have in common.

// Address is the piece for a pointer in a register.
func Address(r mach.Reg, ptr ir.Type) Piece { return Piece{Reg: r, Type: ptr, Size: ptr.Size()} }

// Align is the alignment of a class.
func Align(class ir.Class) int64 {
	if class.Aggregate != nil {
		return class.Aggregate.Align
	}
	return class.Size()
}

// NaturalAlign is Align without an attribute of the struct as a whole.
func NaturalAlign(class ir.Class) int64 {
	if class.Aggregate != nil && class.Aggregate.Natural != 0 {
		return class.Aggregate.Natural
	}
	return Align(class)
}

// Words is the number of integer registers that a class would fill.
func Words(class ir.Class, word ir.Type) int {
	return int(ir.AlignUp(class.Size(), word.Size()) / word.Size())
}

// InWords appends the pieces for as much of a value as fits in the registers that
// follow each other from first on, count of them. A float travels as its bits.
func InWords(pieces []Piece, class ir.Class, word ir.Type, first mach.Reg, count int) []Piece {
	for i := range min(count, Words(class, word)) {
		p := Piece{Reg: first + mach.Reg(i), Type: word, Offset: int64(i) * word.Size()}
		p.Size = min(word.Size(), class.Size()-p.Offset)
		if class.Type.IsInt() && p.Size == class.Size() {
			p.Type = class.Type
		}
		pieces = append(pieces, p)
	}
	return pieces
}

// OnStack appends the piece for a value from its byte offset on, in whole words at a multiple of align.
func OnStack(pieces []Piece, c *Cursor, class ir.Class, word ir.Type, offset, align int64) []Piece {
	size := class.Size() - offset
	stack := c.Take(ir.AlignUp(size, word.Size()), max(align, word.Size()))
	return append(pieces, Piece{Type: class.Type, Offset: offset, Size: size, Stack: stack})
}

// Flowing appends the pieces of a value that takes the next of count registers
// and goes on to the stack when they run out. It starts at a multiple of align.
func Flowing(pieces []Piece, c *Cursor, class ir.Class, first mach.Reg, count int, align int64) []Piece {
	taken := min(count-c.Ints, Words(class, ir.I32))
	pieces = InWords(pieces, class, ir.I32, first+mach.Reg(c.Ints), taken)
	c.Ints += taken
	if taken == Words(class, ir.I32) {
		return pieces
	}
	return OnStack(pieces, c, class, ir.I32, 4*int64(taken), align)
}

// ByReference appends the piece for the address of a copy.
func ByReference(conv Convention, pieces []Piece, c *Cursor, ptr ir.Type, role Role) []Piece {
	pieces = conv.Argument(pieces, c, ir.Class{Type: ptr}, role)
	pieces[len(pieces)-1].Indirect = true
	return pieces
}

// Homogeneous gives the type and number of the members of a float, or of an
// aggregate that is made of one to four floats of one type. Otherwise the number is 0.
func Homogeneous(class ir.Class) (member ir.Type, count int) {
	a := class.Aggregate
	if class.Type.IsFloat() {
		return class.Type, 1
	}
	if a == nil || len(a.Fields) == 0 {
		return ir.Void, 0
	}
	member, filled := a.Fields[0].Type, 0
	for _, field := range a.Fields {
		if field.Type != member || !member.IsFloat() || a.Size > 4*member.Size() {
			return ir.Void, 0
		}
		filled |= 1 << (field.Offset / member.Size())
	}
	count = int(a.Size / member.Size())
	if filled != 1<<count-1 {
		return ir.Void, 0
	}
	return member, count
}
