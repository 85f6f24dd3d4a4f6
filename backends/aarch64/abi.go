package aarch64

import (
	"pxx/backends/abi"
	"pxx/backends/mach"
	"pxx/ir"
)

// aapcs64 is the procedure call standard. A variadic tail follows the same rules as other arguments.
type aapcs64 struct{}

// Each bank has eight registers for arguments.
const argumentRegisters = 8

func inVectors(pieces []abi.Piece, member ir.Type, count int, first mach.Reg) []abi.Piece {
	for i := range int64(count) {
		pieces = append(pieces, abi.Piece{Reg: first + mach.Reg(i), Type: member, Offset: i * member.Size(), Size: member.Size()})
	}
	return pieces
}

func (aapcs64) Result(pieces []abi.Piece, class ir.Class, _ abi.Role) []abi.Piece {
	if member, count := abi.Homogeneous(class); count > 0 {
		return inVectors(pieces, member, count, v0)
	}
	if class.Size() > 16 {
		return pieces
	}
	return abi.InWords(pieces, class, ir.I64, x0, 2)
}

func (aapcs64) ResultAddress(*abi.Cursor) (abi.Piece, mach.Reg) {
	return abi.Address(x0+8, ir.I64), mach.NoReg
}

func (conv aapcs64) Argument(pieces []abi.Piece, c *abi.Cursor, class ir.Class, role abi.Role) []abi.Piece {
	member, count := abi.Homogeneous(class)
	words := abi.Words(class, ir.I64)
	if count == 0 && words == 2 && abi.NaturalAlign(class) == 16 {
		c.Ints += c.Ints & 1
	}
	switch {
	case count > 0 && c.Floats+count <= argumentRegisters:
		c.Floats += count
		return inVectors(pieces, member, count, v0+mach.Reg(c.Floats-count))
	case count > 0:
		c.Floats = argumentRegisters
	case words > 2:
		return abi.ByReference(conv, pieces, c, ir.I64, role)
	case c.Ints+words <= argumentRegisters:
		c.Ints += words
		return abi.InWords(pieces, class, ir.I64, x0+mach.Reg(c.Ints-words), words)
	default:
		c.Ints = argumentRegisters
	}
	return abi.OnStack(pieces, c, class, ir.I64, 0, min(abi.NaturalAlign(class), 16))
}
