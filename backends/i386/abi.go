package i386

import (
	"pxx/backends/abi"
	"pxx/backends/mach"
	"pxx/backends/x86"
	"pxx/ir"
)

// systemV is the calling convention of the System V ABI's Intel386 supplement.
type systemV struct{}

func (systemV) Result(pieces []abi.Piece, class ir.Class, _ abi.Role) []abi.Piece {
	switch {
	case class.Aggregate != nil && class.Aggregate.Bare:
		return append(pieces, abi.Piece{Reg: x86.ST0, Type: ir.LongDouble, Size: class.Size(), Remote: true})
	case class.Type.IsFloat():
		return append(pieces, abi.Piece{Reg: x86.ST0, Type: class.Type, Size: class.Size(), Remote: true})
	case class.Type == ir.I64:
		return append(pieces, abi.Piece{Reg: x86.AX, Type: ir.I32, Size: 4}, abi.Piece{Reg: x86.DX, Type: ir.I32, Offset: 4, Size: 4})
	case class.Aggregate != nil:
		return pieces
	}
	return abi.InWords(pieces, class, ir.I32, x86.AX, 1)
}

func (systemV) ResultAddress(c *abi.Cursor) (abi.Piece, mach.Reg) {
	return abi.Piece{Type: ir.I32, Size: 4, Stack: c.Take(4, 4)}, x86.AX
}

func (systemV) Argument(pieces []abi.Piece, c *abi.Cursor, class ir.Class, _ abi.Role) []abi.Piece {
	return abi.OnStack(pieces, c, class, ir.I32, 0, 4)
}
