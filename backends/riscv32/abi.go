package riscv32

import (
	"pxx/backends/abi"
	"pxx/backends/mach"
	"pxx/ir"
)

// ilp32 is the integer calling convention.
type ilp32 struct{}

const argumentRegisters = 8

func (ilp32) Result(pieces []abi.Piece, class ir.Class, _ abi.Role) []abi.Piece {
	if class.Size() > 8 {
		return pieces
	}
	return abi.InWords(pieces, class, ir.I32, a0, 2)
}

func (ilp32) ResultAddress(c *abi.Cursor) (abi.Piece, mach.Reg) {
	c.Ints++
	return abi.Address(a0, ir.I32), mach.NoReg
}

func (conv ilp32) Argument(pieces []abi.Piece, c *abi.Cursor, class ir.Class, role abi.Role) []abi.Piece {
	if class.Size() > 8 {
		return abi.ByReference(conv, pieces, c, ir.I32, role)
	}
	if role == abi.InTail && abi.Align(class) == 8 {
		c.Ints += c.Ints & 1
	}
	return abi.Flowing(pieces, c, class, a0, argumentRegisters, abi.Align(class))
}
