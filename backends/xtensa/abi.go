package xtensa

import (
	"pxx/backends/abi"
	"pxx/backends/mach"
	"pxx/ir"
)

// convention names the registers as the callee sees them, and so serves with and without windows.
type convention struct{}

const argumentRegisters = 6

func (convention) Result(pieces []abi.Piece, class ir.Class, _ abi.Role) []abi.Piece {
	if class.Size() > 16 {
		return pieces
	}
	return abi.InWords(pieces, class, ir.I32, a2, 4)
}

func (convention) ResultAddress(c *abi.Cursor) (abi.Piece, mach.Reg) {
	c.Ints++
	return abi.Address(a2, ir.I32), a2
}

func (convention) Argument(pieces []abi.Piece, c *abi.Cursor, class ir.Class, _ abi.Role) []abi.Piece {
	align := max(4, min(abi.Align(class), mach.StackAlign))
	c.Ints = int(ir.AlignUp(int64(c.Ints), align/4))
	if c.Ints+abi.Words(class, ir.I32) > argumentRegisters {
		c.Ints = argumentRegisters
	}
	return abi.Flowing(pieces, c, class, a2, argumentRegisters, align)
}

// The fields of a va_list. One index runs through the saved registers, and from stackIndex on through the stack.
const (
	listStack, listRegisters, listIndex, listSize = 0, 4, 8, 12

	registerBytes, stackIndex = 4 * argumentRegisters, 32
)

func vaList() *abi.List {
	l := &abi.List{Convention: convention{}, Size: listSize, Saved: abi.SavedRun(a2, argumentRegisters, ir.I32, 0), Start: startList}
	l.Step = func(b *ir.Builder, list ir.Value, class ir.Class, transfer abi.Transfer) {
		p, align := l.InMemory(class, ir.I32)
		size, index := ir.AlignUp(p.Size, 4), abi.RoundUp(b, b.Load(ir.I32, list, listIndex), align)
		inRegisters := b.CompareInt(ir.Le, index, registerBytes-size)
		onStack := b.Select(b.CompareInt(ir.Le, index, registerBytes), b.Word(stackIndex), index)
		index = b.Select(inRegisters, index, onStack)
		transfer(p, b.Binary(ir.Add, b.Select(inRegisters, b.Load(ir.I32, list, listRegisters), b.Load(ir.I32, list, listStack)), index))
		b.Store(ir.I32, list, listIndex, b.BinaryInt(ir.Add, index, size))
	}
	return l
}

func startList(b *ir.Builder, list, registers, stack ir.Value, at abi.Cursor) {
	index := 4 * int64(at.Ints)
	if at.Ints == argumentRegisters {
		index = stackIndex + at.Stack
	}
	b.Store(ir.I32, list, listStack, b.BinaryInt(ir.Add, stack, -stackIndex))
	b.Store(ir.I32, list, listRegisters, registers)
	b.Store(ir.I32, list, listIndex, b.Word(index))
}
